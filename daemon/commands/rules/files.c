#include "daemon/commands/rules/files.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/dispatch/uploads.h"
#include "daemon/host/add_ons.h"
#include "daemon/host/translate.h"

enum { LONGEST_ADD_ON_NAME = 40 };

static bool is_file_reader(const RuleSet *set)
{
    return set && set->plugin.read_rules && !set->is_game;
}

static void refuse_rule_set(Call *call, const char *id)
{
    const RuleSets *sets = service_of(call)->rule_sets;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_autoptr(GString) skipped = g_string_new(NULL);

    for (guint i = 0; i < sets->loaded->len; i++)
        if (!is_file_reader(sets->loaded->pdata[i]))
            g_ptr_array_add(ids, (void *)((const RuleSet *)sets->loaded->pdata[i])->plugin.id);
    for (guint i = 0; i < sets->skipped->len; i++)
        g_string_append_printf(skipped, "\nskipped %s", (const char *)sets->skipped->pdata[i]);
    g_ptr_array_add(ids, (void *)"a YAML file of your own");
    call_fail(call, ERROR_NOT_FOUND, "there is no rule set '%s'; choose %s%s", id,
              (char *)call_keep(call, text_list(ids, "or")), skipped->str);
}

/* The campaign's own rule set if it reads rule files, else the first that does. */
static const RuleSet *file_reader(Call *call)
{
    const GPtrArray *sets = service_of(call)->rule_sets->loaded;
    const RuleSet *own = request_rule_set(call);

    if (own && own->plugin.read_rules)
        return own;
    for (guint i = 0; i < sets->len; i++)
        if (is_file_reader(sets->pdata[i]))
            return sets->pdata[i];
    call_fail(call, ERROR_NOT_FOUND,
              "no installed rule set reads rule files; see `campaign rules list`");
    return NULL;
}

static const char *as_stored(Call *call, const json_t *json)
{
    return json ? call_keep(call, json_dumps(json, JSON_COMPACT)) : NULL;
}

static Document *read_document(Call *call, const char *param)
{
    size_t length = 0;
    const char *bytes = file_read(call, param, LIMIT_YAML_BYTES, &length);
    GError *error = NULL;
    Document *file =
        bytes ? document_from_yaml(file_name(call, param), bytes, length, &error) : NULL;

    if (error)
        call_take_error(call, error, NULL);
    return file;
}

/* Players see a script's name in its errors, so it is kept without its folder. */
static json_t *script_of(Call *call, const char *path, const char *text, size_t length)
{
    g_autofree char *name = g_path_get_basename(path);

    if (g_utf8_validate_len(text, length, NULL))
        return json_pack("{ss ss}", "name", name, "text", text);
    call_fail(call, ERROR_FILE, "%s is not text in UTF-8; give a script's source, saved as that",
              name);
    return NULL;
}

/* The argument "script" as {name, text}. NULL if it was not given, or after a refusal. */
static json_t *read_script(Call *call)
{
    size_t length = 0;
    const char *text =
        arg_given(call, "script") ? file_read(call, "script", LIMIT_SCRIPT_BYTES, &length) : NULL;

    return text ? script_of(call, file_name(call, "script"), text, length) : NULL;
}

/* Gives a script's mistakes after those that `error` may already have, so that one run tells all.
 */
static bool conclude(Call *call, Campaign *trial, json_t *script, GError *error)
{
    g_autoptr(GError) in_script = NULL;

    if (trial && script)
        trial_check_script(trial, script, &in_script);
    if (trial)
        trial_end(trial);
    if (error && in_script)
        g_prefix_error(&in_script, "%s\n", error->message);
    if (in_script)
        call_take_error(call, g_steal_pointer(&in_script), NULL);
    if (error)
        call_take_error(call, error, NULL);
    return !call_failed(call);
}

/* Nothing in a file says that it is an add-on. Read as a whole game, one lacks all that lies
 * beneath it, and the mistakes would have its author declare those names again. */
static void mention_add_ons(GError **error)
{
    g_autoptr(GError) mistakes = g_steal_pointer(error);

    fail(error, mistakes->code,
         "%s\nif it is an add-on, name the rules beneath it: `campaign rules check FILE --over ID`",
         mistakes->message);
}

static ChosenRules translate_game(Call *call, const RuleSet *set, Document *file, json_t *script,
                                  const Calendar *calendar)
{
    if (call_failed(call))
        return (ChosenRules){0};
    GError *error = NULL;
    const char *rulebook = call_keep(call, translate_rules(set, calendar, file, &error));
    g_autoptr(json_t) json = node_to_json(document_root(file));
    Campaign *trial = trial_begin(service_of(call)->rule_sets, set, set->rulebook, calendar, NULL);
    bool may_be_add_on = error && is_file_reader(set) && !arg_given(call, "over");

    if (!conclude(call, trial, script, error)) {
        if (may_be_add_on)
            mention_add_ons(&call->error);
        return (ChosenRules){0};
    }
    return (ChosenRules){set, rulebook, as_stored(call, json), as_stored(call, script)};
}

static ChosenRules read_own_game(Call *call, const char *param, const Calendar *calendar)
{
    const RuleSet *set = file_reader(call);

    if (!set)
        return (ChosenRules){0};
    g_autoptr(Document) file = read_document(call, param);
    /* The script is the add-on's, where this file is only what that is checked over. */
    g_autoptr(json_t) script = file && !arg_given(call, "over") ? read_script(call) : NULL;

    return translate_game(call, set, file, script, calendar);
}

ChosenRules rules_of_installed_game(Call *call, const RuleSet *set, const Calendar *calendar)
{
    GError *error = NULL;
    g_autoptr(Document) file = rule_set_file(set, &error);
    const char *name = call_format(call, "%s.lua", set->plugin.id);
    g_autoptr(json_t) script =
        set->script ? script_of(call, name, set->script, strlen(set->script)) : NULL;

    if (error)
        call_take_error(call, error, NULL);
    return translate_game(call, set, file, script, calendar);
}

ChosenRules rules_choose(Call *call, const char *param, const Calendar *calendar)
{
    const char *id = arg_text(call, param);

    if (!id)
        return read_own_game(call, param, calendar);
    const RuleSet *set = rule_sets_find(service_of(call)->rule_sets, id);

    if (!set)
        refuse_rule_set(call, id);
    else if (is_file_reader(set))
        call_fail(call, ERROR_VALUE, "%s plays a file of your own; give that, as --rules game.yaml",
                  id);
    else if (arg_given(call, "script") && !arg_given(call, "over"))
        call_fail(
            call, ERROR_VALUE,
            "--script goes with a rule file; to lay one over %s, begin the campaign, and then "
            "use `campaign rules add FILE --script FILE`",
            id);
    if (!set || call_failed(call))
        return (ChosenRules){0};
    return set->is_game ? rules_of_installed_game(call, set, calendar)
                        : (ChosenRules){.set = set, .rulebook = set->rulebook};
}

/* ---- Add-ons ---- */

size_t add_ons_find(const json_t *add_ons, const char *name)
{
    g_autofree char *id = add_on_id(name);
    size_t place = 0;

    while (place < json_array_size(add_ons) &&
           !json_member_is(json_array_get(add_ons, place), "id", id))
        place++;
    return place;
}

/* `fresh`, unless NULL, is the one of them that `file` has just been read as. */
static bool try_all(Call *call, ChosenRules rules, const Calendar *calendar, json_t *add_ons,
                    const json_t *fresh, Document *file)
{
    GError *error = NULL;
    Campaign *trial =
        trial_begin(service_of(call)->rule_sets, rules.set, rules.rulebook, calendar, &error);

    for (size_t i = 0; i < json_array_size(add_ons) && !error; i++) {
        json_t *add_on = json_array_get(add_ons, i);

        if (!trial_add(trial, add_on, add_on == fresh ? file : NULL, &error) && add_on != fresh)
            g_prefix_error(&error, "an add-on would no longer fit; change or drop it first\n");
    }
    return conclude(call, trial, json_object_get(fresh, "script"), error);
}

bool add_ons_try(Call *call, ChosenRules rules, const Calendar *calendar, json_t *add_ons)
{
    return try_all(call, rules, calendar, add_ons, NULL, NULL);
}

/* An add-on's id begins its methods and the kinds of its events, as these words begin others'. */
static bool is_word_in_use(Call *call, const char *id)
{
    const GPtrArray *commands = service_of(call)->table->commands;
    const char *stem = call_format(call, "%s.", id);

    for (guint i = 0; i < commands->len; i++)
        if (g_str_has_prefix(((const Command *)commands->pdata[i])->method, stem))
            return true;
    return rule_sets_find(service_of(call)->rule_sets, id) != NULL;
}

static json_t *new_add_on(Call *call, Document *file)
{
    const Node *node = node_child(document_root(file), "name");
    const char *name = document_text(file, node, "");
    g_autofree char *id = add_on_id(name);
    GError *error = NULL;

    if (!*id || g_utf8_strlen(name, -1) > LONGEST_ADD_ON_NAME || !text_is_one_line(name))
        document_mistake(file, node ? node : document_root(file),
                         "an add-on needs a name of at most %d characters; begin the file with "
                         "`name: Town life`",
                         LONGEST_ADD_ON_NAME);
    else if (is_word_in_use(call, id))
        document_mistake(file, node, "'%s' is a word that campaignd uses; give a longer name",
                         name);
    if (!document_check(file, &error)) {
        call_take_error(call, error, NULL);
        return NULL;
    }
    return json_pack("{ss ss so so*}", "id", id, "name", name, "file",
                     node_to_json(document_root(file)), "script", read_script(call));
}

json_t *add_on_read(Call *call, ChosenRules rules, const Calendar *calendar, json_t *add_ons)
{
    g_autoptr(Document) file = call_failed(call) ? NULL : read_document(call, "file");
    g_autoptr(json_t) add_on = file ? new_add_on(call, file) : NULL;

    if (call_failed(call))
        return NULL;
    size_t place = add_ons_find(add_ons, json_get_text(add_on, "name"));

    json_array_remove(add_ons, place);
    json_array_insert(add_ons, place, add_on);
    if (json_array_size(add_ons) > LIMIT_ADD_ONS)
        call_fail(call, ERROR_LIMIT, "that is past the limit of %d add-ons; join some in one file",
                  LIMIT_ADD_ONS);
    else if (try_all(call, rules, calendar, add_ons, add_on, file))
        return json_array_get(add_ons, place);
    return NULL;
}
