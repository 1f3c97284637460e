#include "daemon/engine/journal/events.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/formula/formula.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"

/* A line shows this many faces of one roll. The journal has them all. */
enum { SHOWN_FACES = 40 };

enum { REASON_CHARS = 200 };

static void append_roll(GString *text, const json_t *roll)
{
    const json_t *faces = json_object_get(roll, "faces");
    const char *purpose = json_get_text(roll, "purpose");
    size_t count = json_array_size(faces);

    if (count != 1)
        g_string_append_printf(text, "%zu", count);
    if (json_get_number(roll, "sides") == DIE_FATE)
        g_string_append(text, "dF");
    else
        g_string_append_printf(text, "d%d", (int)json_get_number(roll, "sides"));
    if (purpose && *purpose)
        g_string_append_printf(text, " for %s", purpose);
    g_string_append_c(text, ':');
    for (size_t i = 0; i < MIN(count, SHOWN_FACES); i++)
        g_string_append_printf(text, " %d", (int)json_integer_value(json_array_get(faces, i)));
    if (count > SHOWN_FACES)
        g_string_append(text, " …");
}

const char *dice_text(Call *call, const json_t *dice)
{
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < json_array_size(dice); i++) {
        g_string_append(text, i ? "; " : "");
        append_roll(text, json_array_get(dice, i));
    }
    return call_keep(call, g_string_free(text, false));
}

const char *event_line(Call *call, const Event *event, bool dated)
{
    const char *line = event->text;

    if (event->dice)
        line = call_format(call, "%s [%s]", line, dice_text(call, event->dice));
    return dated ? call_format(call, "%s: %s", day_text(call, event->time), line) : line;
}

const char *event_mark(Call *call, const Event *event)
{
    return audience_mark(call, (const Id *)event->mentions->data);
}

const char *reason_mark(Call *call, const Entry *entry, const Event *event)
{
    Id bearer = entry->secret ? reason_bearer(call, entry->id) : 0;

    if (record_is_secret(call, bearer))
        return audience_mark(call, (Id[]){bearer, 0});
    if (call->viewer.is_player || (!entry->secret && entry->first_event == entry->last_event))
        return "";
    /* A reason is also kept from the public where another event of its entry is. */
    g_autoptr(Call) anyone = call_within(call, (Viewer){.is_player = true, .public_only = true});

    return reason_visible(anyone, entry, event) ? "" : " (secret)";
}

const char *reason_clause(Call *call, const Event *event, const char *reason)
{
    if (!reason || strstr(event->text, call_format(call, " for %s,", reason)))
        return "";
    return call_format(call, " — %s", (char *)call_keep(call, text_excerpt(reason, REASON_CHARS)));
}

const char *event_retold(Call *call, const Entry *entry, const Event *event, const char *line,
                         const char *reason)
{
    bool marked = call->output->view && !call->output->csv;
    const char *mark = marked ? event_mark(call, event) : "";
    const char *why = reason_clause(call, event, reason);
    /* Nobody sees a reason without its event, so only one that fewer see needs a second mark. */
    const char *second =
        marked && *why && (!*mark || entry->secret) ? reason_mark(call, entry, event) : "";

    return call_format(call, "%s%s%s%s", line, mark, why, g_str_equal(second, mark) ? "" : second);
}

/* The kind that a record had before it was removed, or NULL. */
static const char *former_kind(Call *call, Id record)
{
    g_autoptr(GArray) last =
        store_changes(call_store(call), record, KEY_KIND, 0, INT64_MAX, true, 1);

    if (last->len == 0)
        return NULL;
    const Change *change = &g_array_index(last, Change, 0);
    const char *kind = change->before.text ? change->before.text : change->after.text;

    return kind ? kind_name_shown(call, call_keep(call, g_strdup(kind))) : NULL;
}

static void add_mention(Call *call, json_t *mentions, Id record)
{
    const char *kind = kind_shown(call, record);
    json_t *mention = json_object();

    json_put_number(mention, "id", record);
    json_put_text(mention, "kind", *kind ? kind : NULL);
    if (!*kind)
        json_put_text(mention, "was", former_kind(call, record));
    json_put_text(mention, "name", value_stored(call, record, KEY_NAME).text);
    json_array_append_new(mentions, mention);
}

/* Only what a sheet could show is listed: the rest is the daemon's own affair. */
static void add_change(Call *call, json_t *changes, const Change *change)
{
    static const char *const hows[] = {"set", "added", "derived", "past"};
    const char *key = change->key;

    if (change->how == CHANGE_PAST && g_str_has_prefix(key, PAST_PREFIX))
        key += strlen(PAST_PREFIX);
    const Field *field = value_field(call, change->record, key);

    if (!field || field->internal || field->type == FIELD_RECORD || change->record <= RULES ||
        g_str_equal(key, KEY_TEXT) || !viewer_sees(call, change->record) ||
        !viewer_sees(call, field->record))
        return;
    json_t *json = json_object();

    json_put_number(json, "record", change->record);
    json_put_text(json, "key", key_shown(record_declaration(call, change->record), key));
    json_put_text(json, "how", hows[change->how]);
    json_object_set_new(json, "before", field_json(call, field, change->before));
    json_object_set_new(json, "after", field_json(call, field, change->after));
    json_array_append_new(changes, json);
}

json_t *event_to_json(Call *call, const Event *event)
{
    json_t *json = json_object();

    json_put_text(json, "kind", event->kind);
    put_date(call, json, event->time);
    json_put_text(json, "text", event->text);
    if (event->amount)
        json_put_number(json, "amount", event->amount);
    if (event->past)
        json_put_flag(json, "past", true);
    if (event->backdated)
        json_put_flag(json, "backdated", true);
    if (event->session)
        json_put_number(json, "session", event->session);
    json_object_set_new(json, "dice", event->dice ? json_incref(event->dice) : json_array());

    json_t *mentions = json_put_array(json, "mentions");
    json_t *changes = json_put_array(json, "changes");

    EACH_ID (record, (const Id *)event->mentions->data)
        add_mention(call, mentions, record);
    for (guint i = 0; i < event->changes->len; i++)
        add_change(call, changes, &g_array_index(event->changes, Change, i));
    return json;
}

static json_t *number_or_null(int64_t number)
{
    return number ? json_integer(number) : json_null();
}

json_t *entry_to_json(Call *call, const Entry *entry)
{
    json_t *json = json_object();
    g_autofree char *at = real_time_text(entry->at);

    json_put_number(json, "entry", entry->id);
    json_put_text(json, "at", at);
    json_put_text(json, "author", entry->author);
    json_put_text(json, "command", entry->command);
    json_put_text(json, "reason", reason_source(call, entry, NULL));
    json_object_set_new(json, "session", number_or_null(entry->session));
    json_put_flag(json, "forced", entry->forced);
    json_object_set_new(json, "undone_by", number_or_null(entry->undone_by));
    if (call->viewer.is_player)
        return json;
    if (entry->amended)
        json_put_flag(json, "amended", true);
    json_put_flag(json, "secret", entry->secret);

    Id bearer = entry->secret ? reason_bearer(call, entry->id) : 0;

    if (record_is_secret(call, bearer))
        json_object_set_new(json, "only", names_to_json(call, record_audience(call, bearer)));
    return json;
}
