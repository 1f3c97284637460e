#include "daemon/dispatch/arguments.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/dice.h"
#include "daemon/engine/input.h"
#include "daemon/engine/names.h"
#include "daemon/engine/subjects.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/session.h"

/* A parameter that is null or an empty list was not given. */
static json_t *given(const Call *call, const CampaignParam *param)
{
    json_t *value = json_object_get(request_of(call)->params, param->name);

    return json_is_null(value) || (json_is_array(value) && !json_array_size(value)) ? NULL : value;
}

const char *param_as_flag(Call *call, const CampaignParam *param)
{
    const char *dashes = param->name[1] ? "--" : "-";

    return g_strdelimit(call_keep(call, g_strconcat(dashes, param->name, NULL)), "_", '-');
}

static const char *shown_name(Call *call, const CampaignParam *param)
{
    return param->flags & CAMPAIGN_POSITIONAL ? param->name : param_as_flag(call, param);
}

bool arguments_check(Call *call)
{
    const Request *request = request_of(call);
    g_autoptr(GPtrArray) params = command_params(request->command, request_rule_set(call));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const char *name;
    json_t *value;

    for (guint i = 0; i < params->len; i++)
        g_ptr_array_add(names, (void *)((const CampaignParam *)params->pdata[i])->name);
    json_object_foreach (request->params, name, value) {
        if (g_str_equal(name, "campaign") || g_str_equal(name, "options") ||
            g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            continue;
        name = call_keep(call, text_excerpt(name, 40));
        return call_fail(call, ERROR_USAGE, "%s has no parameter '%s'%s", request->command->method,
                         name, (char *)call_keep(call, text_suggest(name, names)));
    }
    for (guint i = 0; i < params->len; i++) {
        const CampaignParam *param = params->pdata[i];

        if (!(param->flags & CAMPAIGN_REQUIRED) || param->type == TYPE_PATH || given(call, param))
            continue;
        call_fail(call, ERROR_USAGE, "%s needs `%s`: %s", request->command->method, param->name,
                  param->help);
        call_blame(call, "param", param->name);
        return false;
    }
    return true;
}

static const char *clean_text(Call *call, const CampaignParam *param, const json_t *value)
{
    const char *text = scalar_text(call, value);
    const char *name = shown_name(call, param);

    if (!text)
        call_fail(call, ERROR_USAGE, "%s must be text or a number", name);
    else if (param->type != TYPE_CURSOR && strlen(text) > LIMIT_TEXT_BYTES)
        call_fail(call, ERROR_LIMIT, "%s is longer than the limit of 128 KiB", name);
    if (!text || call_failed(call))
        return "";
    if (param->type == CAMPAIGN_TEXT || param->type == TYPE_CURSOR)
        return text;
    text = g_strstrip(call_keep(call, g_strdup(text)));
    if (g_utf8_strlen(text, -1) > LIMIT_NAME_CHARS)
        call_fail(call, ERROR_LIMIT, "%s is longer than the limit of 200 characters", name);
    else if (!*text || !text_is_one_line(text))
        call_fail(call, ERROR_VALUE, "%s must be one line of text, and not empty", name);
    if (param->type == CAMPAIGN_KEY) {
        text = call_keep(call, text_key(text));
        if (!text_is_key(text))
            call_fail(call, ERROR_VALUE, "%s: '%s' is no key; use letters, digits and _", name,
                      text);
    }
    return text;
}

static const char *const *clean_texts(Call *call, const CampaignParam *param, const json_t *value)
{
    bool listed = json_is_array(value) && (param->flags & (CAMPAIGN_MANY | PARAM_EACH));
    size_t count = listed ? json_array_size(value) : 1;
    const char **texts = call_keep(call, g_new0(const char *, count + 1));

    for (size_t i = 0; i < count; i++)
        texts[i] = clean_text(call, param, listed ? json_array_get(value, i) : value);
    return texts;
}

/* ---- Words that stand for records ---- */

static const Id *characters_of_word(Call *call, const char *word)
{
    if (g_ascii_strcasecmp(word, "@party") == 0)
        return characters_party(call);
    if (g_ascii_strcasecmp(word, "@present") == 0)
        return session_present(call);
    if (*word == '@')
        return characters_active(call, record_links(call, holder_find(call, word), KEY_MEMBER));
    Id *one = call_keep(call, g_new0(Id, 2));

    one[0] = name_find(call, KIND_CHARACTER, 0, word);
    return one;
}

/* The noun whose `list` shows who a word such as @party stands for. */
static const char *lister_of(const char *word)
{
    if (g_ascii_strcasecmp(word, "@party") == 0)
        return "character";
    return g_ascii_strcasecmp(word, "@present") == 0 ? "session" : "group";
}

const Id *who_find(Call *call, const char *const *words)
{
    GArray *found = g_array_new(true, false, sizeof(Id));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);

    for (; *words && !call_failed(call); words++) {
        const Id *characters = characters_of_word(call, *words);

        if (!*characters)
            call_fail(call, ERROR_NOT_FOUND, "%s has no active character; see `campaign %s list`",
                      *words, lister_of(*words));
        for (; *characters; characters++)
            if (g_hash_table_add(seen, (void *)characters))
                g_array_append_val(found, *characters);
    }
    return call_keep_ids(call, found);
}

static bool is_everyone(const char *word)
{
    return g_ascii_strcasecmp(word, "@party") == 0 || g_ascii_strcasecmp(word, "@present") == 0;
}

/* A rule set expects a character or a group. In a command of release 1.0 those come first, even by
 * their first words. */
static Id find_holder(Call *call, const CampaignParam *param, const char *name)
{
    const Command *command = request_of(call)->command;
    Reach reach = param_reach(param);

    if (command->rule_set || (!param_shared(param) && command_param_is_added(command, param)))
        return holder_find(call, name);
    if ((command->spec->flags & COMMAND_YIELDS) && *name != '@')
        return subject_find(call, name, reach);
    /* An item's name is its own only within its holder's pack. */
    if (reach == REACH_LINK && !holder_lookup(call, name) && !subject_named(call, name, reach) &&
        *items_named(call, name))
        return *items_named(call, name);
    return holder_or_subject_find(call, name, reach);
}

/* "Everyone, and Ann" must not pay Ann twice. */
static void add_record(GArray *ids, const CampaignParam *param, Id record)
{
    if (!(param->flags & PARAM_EACH) || !ids_contain((const Id *)ids->data, record))
        g_array_append_val(ids, record);
}

static const Id *find_each(Call *call, const CampaignParam *param, const char *const *words)
{
    GArray *ids = g_array_new(true, false, sizeof(Id));

    for (; *words && !call_failed(call); words++) {
        if (param->type == CAMPAIGN_HOLDER && is_everyone(*words)) {
            EACH_ID (character, who_find(call, (const char *[]){*words, NULL}))
                add_record(ids, param, character);
            continue;
        }
        Id one = param->type == CAMPAIGN_ARC ? name_find(call, KIND_ARC, 0, *words)
                                             : find_holder(call, param, *words);

        add_record(ids, param, one);
    }
    return call_keep_ids(call, ids);
}

static const Id *find_records(Call *call, const CampaignParam *param, const char *const *words)
{
    bool several = param->flags & (CAMPAIGN_MANY | PARAM_EACH);

    if (param->type == CAMPAIGN_ARC ||
        (param->type == CAMPAIGN_HOLDER && (several || !is_everyone(words[0]))))
        return find_each(call, param, words);
    if (!several && *words[0] == '@')
        call_fail(call, ERROR_VALUE, "%s takes one character%s, not %s",
                  g_str_equal(shown_name(call, param), "character") ? "this command"
                                                                    : shown_name(call, param),
                  param->type == CAMPAIGN_HOLDER ? " or group (`campaign group add` makes one)"
                                                 : "",
                  words[0]);
    return who_find(call, words);
}

static void check_writable(Call *call, const CampaignParam *param, Id record)
{
    if (!(param->flags & CAMPAIGN_ANYONE))
        rights_check_holder(call, record);
    if (param->type == CAMPAIGN_CHARACTER && !(param->flags & PARAM_ANY_STATUS) &&
        !character_is_active(call, record))
        call_limit(call, "%s is %s; `campaign character restore` brings them back",
                   record_name(call, record), value_text(call, record, KEY_STATUS));
}

static void bind_records(Call *call, const CampaignParam *param, Arg *arg, GArray *named)
{
    bool writes = request_of(call)->command->spec->flags & CAMPAIGN_WRITES;

    if (!call->campaign) {
        call_fail(call, ERROR_NOT_FOUND, "%s needs a campaign; choose one with `campaign use NAME`",
                  shown_name(call, param));
        return;
    }
    arg->ids = find_records(call, param, arg->texts);
    arg->number = arg->ids[0];
    if (!writes || param->type == CAMPAIGN_ARC || call_failed(call))
        return;
    EACH_ID (record, arg->ids) {
        check_writable(call, param, record);
        g_array_append_val(named, record);
    }
}

/* ---- Binding each argument by its type ---- */

/* What reads as a number is one, so "4,500" and "010" mean what they do elsewhere. */
static bool parse_dice(Call *call, const char *text, int64_t *number, GError **error)
{
    g_autoptr(GError) as_number = NULL;

    if (text_to_number(text, number, &as_number))
        return true;
    g_autoptr(GError) as_dice = NULL;
    g_autoptr(Formula) formula = formula_parse(text, &as_dice);

    if (formula && formula_names(formula)->len > 0)
        return text_refuse(error, ERROR_VALUE, text, "is neither a number nor dice");
    if (!formula)
        g_propagate_error(error, strpbrk(text, "dD") ? g_steal_pointer(&as_dice)
                                                     : g_steal_pointer(&as_number));
    else if (!formula_rolls(formula))
        *number = dice_evaluate(call, text, 0, "", NULL);
    return formula != NULL;
}

static bool parse_scalar(Call *call, const CampaignParam *param, const char *text, int64_t *number,
                         GError **error)
{
    Duration duration;
    int64_t first;
    int64_t until;
    bool flag = false;

    switch (param->type) {
    case CAMPAIGN_NUMBER:
        return text_to_number(text, number, error);
    case TYPE_DICE:
        return parse_dice(call, text, number, error);
    case CAMPAIGN_DECIMAL:
        return text_to_thousandths(text, number, error);
    case CAMPAIGN_FLAG:
        *number = text_to_flag(text, &flag, error) && flag;
        return !*error;
    case CAMPAIGN_DATE:
        return param->flags & PARAM_PERIOD
                   ? period_parse(call_calendar(call), text, number, &until, error)
                   : date_parse(call_calendar(call), text, number, error);
    case CAMPAIGN_DURATION:
        return duration_parse(call_calendar(call), text, &duration, error);
    case TYPE_WHEN:
        when_parse(call, text, &first, number);
        return true;
    default:
        return true;
    }
}

/* A word in the wrong place is best answered by showing the right order. */
static void refuse_value(Call *call, const CampaignParam *param, GError *error)
{
    const char *example = request_of(call)->command->spec->example;

    if (example &&
        (param->type == CAMPAIGN_NUMBER || param->type == TYPE_DICE ||
         param->type == CAMPAIGN_DURATION) &&
        (param->flags & CAMPAIGN_POSITIONAL))
        call_fail(call, error->code, "%s: %s\nexample: campaign %s", param->name, error->message,
                  example);
    else
        call_fail(call, error->code, "%s: %s", shown_name(call, param), error->message);
    g_error_free(error);
}

static void bind_param(Call *call, const CampaignParam *param, Arg *arg, GArray *named)
{
    GError *error = NULL;

    if (param->type == TYPE_REQUESTS) {
        if (!json_is_array(arg->json))
            call_fail(call, ERROR_USAGE, "%s must be a list", param->name);
        return;
    }
    if (param->type == CAMPAIGN_PAIRS || param->type == TYPE_FILE ||
        (param->type == TYPE_RULES && !json_is_string(arg->json))) {
        if (!json_is_object(arg->json))
            call_fail(call, ERROR_USAGE, "%s must be an object", param->name);
        return;
    }
    arg->texts = clean_texts(call, param, arg->json);
    /* An empty cursor asks for the first page: it counts as given, but has no text to go on from.
     */
    arg->text = param->type == TYPE_CURSOR && !*arg->texts[0] ? NULL : arg->texts[0];
    if (call_failed(call))
        return;
    if (param->type >= CAMPAIGN_CHARACTER && param->type <= CAMPAIGN_ARC) {
        bind_records(call, param, arg, named);
        return;
    }
    /* Backwards, so that the number that stays is the first one's. */
    for (size_t i = g_strv_length((char **)arg->texts); i-- > 0;) {
        if (!parse_scalar(call, param, arg->texts[i], &arg->number, &error)) {
            refuse_value(call, param, error);
            return;
        }
    }
}

static void bind_shared(Call *call, const SharedParam *shared, GArray *named)
{
    Arg arg = {.json = given(call, &shared->param)};

    bind_param(call, &shared->param, &arg, named);
    if (!call_failed(call))
        shared->take(call, &arg);
}

const Id *arguments_bind(Call *call)
{
    g_autoptr(GPtrArray) params = command_params(request_of(call)->command, request_rule_set(call));
    GArray *named = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; i < params->len && !call_failed(call); i++) {
        const CampaignParam *param = params->pdata[i];

        if (!given(call, param))
            continue;
        if (param_shared(param)) {
            bind_shared(call, param_shared(param), named);
            call_blame(call, "param", param->name);
            continue;
        }
        Arg *arg = g_new0(Arg, 1);

        arg->json = given(call, param);
        arg->for_rule_set = command_param_is_added(request_of(call)->command, param);
        g_hash_table_insert(call->args, (void *)param->name, arg);
        bind_param(call, param, arg, named);
        call_blame(call, "param", param->name);
    }
    return call_keep_ids(call, named);
}

/* ---- For handlers ---- */

int64_t arg_at_least(Call *call, const char *name, int64_t least, int64_t fallback)
{
    if (!arg_given(call, name))
        return fallback;
    if (arg_number(call, name) >= least)
        return arg_number(call, name);
    if (call_failed(call))
        return MAX(fallback, least);
    call_fail(call, ERROR_VALUE, "%s must be at least %s, not %s", name, text_number(least).text,
              arg_text(call, name));
    call_blame(call, "param", name);
    return MAX(fallback, least);
}

bool arg_roll(Call *call, const char *name, const char *purpose)
{
    Arg *arg = g_hash_table_lookup(call->args, name);
    g_autoptr(Formula) formula = arg ? formula_parse(arg->text, NULL) : NULL;

    if (!formula || !formula_rolls(formula))
        return false;
    arg->number =
        dice_work_out((Evaluation){.call = call, .purpose = purpose}, formula, arg->text, NULL);
    return true;
}

EventFilter arg_event_filter(Call *call)
{
    EventFilter filter = {.session = call->transaction.entry.session,
                          .dated = arg_given(call, "from") || arg_given(call, "to"),
                          .from = arg_given(call, "from") ? arg_number(call, "from") : INT64_MIN,
                          .until = INT64_MAX};
    int64_t start;

    if (arg_given(call, "to"))
        period_parse(call_calendar(call), arg_text(call, "to"), &start, &filter.until, NULL);
    return filter;
}

static bool entries_span(Call *call, int64_t from, int64_t to, int64_t *first, int64_t *last)
{
    g_autoptr(Entry) begin = store_entry(call_store(call), from);
    g_autoptr(Entry) end = store_entry(call_store(call), to);

    if (!begin || !end)
        return call_fail(call, ERROR_NOT_FOUND, "there is no entry %s; see `campaign log`",
                         text_number(from).text);
    *first = begin->first_event;
    *last = end->last_event;
    return true;
}

/* An imported game session has no entries of its own, only events. */
static int64_t session_edge(Call *call, int64_t number, bool last)
{
    EventFilter filter = {.session = number, .with_silent = true, .newest_first = last};
    g_autoptr(GPtrArray) events = store_events(call_store(call), &filter, 1);

    return events->len ? ((const Event *)events->pdata[0])->id : 0;
}

static bool session_span(Call *call, int64_t number, int64_t *first, int64_t *last)
{
    Id session = session_find(call, number);
    int64_t ended = value_number(call, session, KEY_LAST_ENTRY);

    if (session && !value_has(call, session, KEY_FIRST_ENTRY)) {
        *first = session_edge(call, number, false);
        *last = session_edge(call, number, true);
        return true;
    }
    return session && entries_span(call, value_number(call, session, KEY_FIRST_ENTRY),
                                   ended ? ended : store_last_entry(call_store(call)), first, last);
}

bool when_parse(Call *call, const char *text, int64_t *first, int64_t *last)
{
    const Calendar *calendar = call_calendar(call);
    bool is_entry = g_str_has_prefix(text, "entry:");
    GError *error = NULL;
    int64_t number;

    if (is_entry || g_str_has_prefix(text, "session:")) {
        if (!text_to_number(strchr(text, ':') + 1, &number, &error))
            return call_take_error(call, error, text);
        return is_entry ? entries_span(call, number, number, first, last)
                        : session_span(call, number, first, last);
    }
    if (!date_parse(calendar, text, &number, &error))
        return call_take_error(call, error, "give entry:N, session:N or a date");
    number = calendar_day_start(calendar, number);
    if (number > call->now)
        return call_fail(call, ERROR_VALUE, "%s has not come yet; see `campaign date`", text);
    *first = store_last_event_before(call_store(call), number) + 1;
    *last = store_last_event_before(call_store(call), number + calendar_day_seconds(calendar));
    return true;
}

Call *look_back(Call *call, Id record)
{
    Viewer viewer = call->viewer;

    viewer.as_of = arg_number(call, "at");
    Call *then = call_within(call, viewer);

    if (arg_given(call, "at") && !(viewer.as_of && (!record || *record_kind(then, record))))
        call_fail(then, ERROR_NOT_FOUND, "%s was not in the books at %s",
                  record ? record_name(call, record) : "the campaign", arg_text(call, "at"));
    return then;
}
