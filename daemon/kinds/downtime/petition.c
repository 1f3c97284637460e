#include "daemon/kinds/downtime/petition.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/wikilink.h"
#include "daemon/engine/column.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"

static size_t count_waiting(Call *call, Id player)
{
    size_t count = 0;

    EACH_ID (petition, records_open(call, KIND_PETITION))
        count += value_number(call, petition, KEY_OWNER) == player;
    return count;
}

Id petition_create(Call *call, const char *method, const json_t *params, const char *words)
{
    Id player = call->viewer.player;
    g_autofree char *stored = json_dumps(params, JSON_COMPACT);
    /* A bot's connection sees none of the player's own. */
    Frame outer = frame_enter_with_secrets(call);

    if (count_waiting(call, player) >= LIMIT_WAITING_REQUESTS)
        call_fail(call, ERROR_LIMIT,
                  "a player is limited to %d waiting requests; `campaign request withdraw` takes "
                  "one back",
                  LIMIT_WAITING_REQUESTS);
    frame_leave(call, outer);
    if (strlen(stored) > LIMIT_TEXT_BYTES)
        call_fail(call, ERROR_LIMIT, "the request is longer than the limit of 128 KiB");

    Id petition = record_create(call, KIND_PETITION, player, NULL);

    record_mark_secret(call, petition, (Id[]){player, 0});
    value_set_text(call, petition, KEY_OPEN, KIND_PETITION);
    value_set_text(call, petition, KEY_STATUS, "waiting");
    value_set(call, petition, KEY_TIME, call->now);
    value_set_text(call, petition, KEY_ASKED_METHOD, method);
    value_set_text(call, petition, KEY_ASKED_PARAMS, stored);
    value_set_text(call, petition, KEY_ASKED_WORDS, words);
    return petition;
}

/* A request's number is easily confused with its line's in `todo`. */
static const char *waiting_numbers(Call *call)
{
    enum { MOST_NAMED = 8 };
    const Id *waiting = records_open(call, KIND_PETITION);
    g_autoptr(GPtrArray) numbers = g_ptr_array_new();

    if (!*waiting)
        return "none waits";
    EACH_ID (petition, ids_first(call, waiting, MOST_NAMED))
        g_ptr_array_add(numbers, (void *)call_format(call, "%" G_GINT64_FORMAT, petition));
    if (ids_count(waiting) > MOST_NAMED)
        g_ptr_array_add(numbers, (void *)"more");
    return call_format(call, waiting[1] ? "requests %s wait" : "request %s waits",
                       (char *)call_keep(call, text_list(numbers, "and")));
}

Id petition_find(Call *call, int64_t number)
{
    if (!record_found(call, number, KIND_PETITION))
        return call_fail(call, ERROR_NOT_FOUND,
                         "there is no request %s; %s, as `campaign request list` shows",
                         text_number(number).text, waiting_numbers(call));
    if (!value_has(call, number, KEY_OPEN))
        return call_fail(call, ERROR_REFUSED, "request %" G_GINT64_FORMAT " was %s already", number,
                         value_text(call, number, KEY_STATUS));
    return number;
}

void petition_settle(Call *call, Id petition, const char *outcome, const char *reply)
{
    /* A link may hold a secret name, so only its words are kept. */
    g_autofree char *words = reply ? wikilinks_to_words(reply) : NULL;

    value_unset(call, petition, KEY_OPEN);
    value_set_text(call, petition, KEY_STATUS, outcome);
    value_set_text(call, petition, KEY_REPLY, words);
}

void petition_drop(Call *call, Id petition, const char *outcome)
{
    const Entry *entry = &call->transaction.entry;

    petition_settle(call, petition, outcome, entry->secret ? NULL : entry->reason);
    tell(call, call_format(call, "request.%s", outcome), "Request %" G_GINT64_FORMAT " is %s: %s",
         petition, outcome, value_text(call, petition, KEY_ASKED_WORDS));
}

static const char *player_name(Call *call, Id petition)
{
    return record_name(call, value_number(call, petition, KEY_OWNER));
}

static const char *describe(Call *call, Id petition)
{
    return call_format(call, "%s asks: %s", player_name(call, petition),
                       value_text(call, petition, KEY_ASKED_WORDS));
}

static json_t *params_json(Call *call, Id petition)
{
    json_t *params = json_loads(value_text(call, petition, KEY_ASKED_PARAMS), 0, NULL);

    return params ? params : json_null();
}

static const char *fault(Call *call, Id petition)
{
    g_autoptr(json_t) params = params_json(call, petition);

    return json_is_object(params) ? NULL : "is a request whose parameters cannot be read";
}

static const Column columns[] = {
    {NULL, "Request", .type = COLUMN_ID},
    {"date", "Asked", COLUMN_DAY, .key = KEY_TIME},
    {"player", "Player", .text = player_name},
    {"command", "Command", .marked = true, .key = KEY_ASKED_WORDS},
    {"method", NULL, .key = KEY_ASKED_METHOD},
    {"params", NULL, COLUMN_JSON, .json = params_json},
    {"status", "Status", .key = KEY_STATUS},
    {"reply", "Reply", .key = KEY_REPLY},
    {0},
};

const Kind kind_petition = {
    .name = KIND_PETITION,
    .values = CORE_FIELDS({KEY_ASKED_METHOD, .type = FIELD_TEXT, .internal = true, .needed = true},
                          {KEY_ASKED_PARAMS, .type = FIELD_TEXT, .internal = true, .needed = true},
                          {KEY_ASKED_WORDS, .type = FIELD_TEXT, .internal = true, .needed = true},
                          {KEY_STATUS, .type = FIELD_KEY, .needed = true},
                          {KEY_TIME, .type = FIELD_TIME}, {KEY_REPLY, .type = FIELD_TEXT}),
    .never_marked = true,
    .fault = fault,
    .describe = describe,
    .columns = columns,
};
