#include "daemon/kinds/player.h"
#include "daemon/engine/column.h"
#include "daemon/engine/names.h"

/* `key` is KEY_ALLOW or KEY_ASK. */
static GStrv methods_under(Call *call, Id player, const char *key)
{
    const char *methods = value_text(call, player, key);

    return g_strsplit(methods ? methods : "", " ", -1);
}

static bool is_listed(Call *call, Id player, const char *key, const char *method)
{
    g_auto(GStrv) methods = methods_under(call, player, key);

    return g_strv_contains((const char *const *)methods, method);
}

Grant player_grant(Call *call, Id player, const char *method)
{
    if (is_listed(call, player, KEY_ASK, method))
        return GRANT_ASK;
    return is_listed(call, player, KEY_ALLOW, method) ? GRANT_RUN : GRANT_NONE;
}

static void set_listed(Call *call, Id player, const char *key, const char *method, bool listed)
{
    g_auto(GStrv) before = methods_under(call, player, key);
    g_autoptr(GString) after = g_string_new(listed ? method : "");

    for (char **other = before; *other; other++)
        if (!g_str_equal(*other, method))
            g_string_append_printf(after, "%s%s", after->len ? " " : "", *other);
    value_set_text(call, player, key, after->len ? after->str : NULL);
}

void player_set_grant(Call *call, Id player, const char *method, Grant grant)
{
    set_listed(call, player, KEY_ALLOW, method, grant == GRANT_RUN);
    set_listed(call, player, KEY_ASK, method, grant == GRANT_ASK);
}

static const char *login(Call *call, Id player)
{
    return call->viewer.is_player ? NULL : value_text(call, player, KEY_USER);
}

static json_t *methods_json(Call *call, Id player, const char *key)
{
    g_auto(GStrv) methods = methods_under(call, player, key);
    json_t *json = json_array();

    for (char **method = methods; *method; method++)
        json_array_append_new(json, json_string(*method));
    return json;
}

static json_t *allowed_json(Call *call, Id player)
{
    return methods_json(call, player, KEY_ALLOW);
}

static json_t *askable_json(Call *call, Id player)
{
    return methods_json(call, player, KEY_ASK);
}

static const char *methods_text(Call *call, Id player, const char *key)
{
    g_auto(GStrv) methods = methods_under(call, player, key);

    return call_keep(call, g_strjoinv(", ", methods));
}

static const char *allowed_text(Call *call, Id player)
{
    return methods_text(call, player, KEY_ALLOW);
}

static const char *askable_text(Call *call, Id player)
{
    return methods_text(call, player, KEY_ASK);
}

static const Column columns[] = {
    {"name", "Player", .key = KEY_NAME},
    {"characters", "Characters", COLUMN_NAMES, .key = KEY_MEMBER},
    {"user", "Login", .text = login},
    {"allowed", NULL, COLUMN_JSON, .json = allowed_json},
    {NULL, "May run", .view = FOR_CSV, .text = allowed_text},
    {"may_ask", NULL, COLUMN_JSON, .json = askable_json},
    {NULL, "May ask for", .view = FOR_CSV, .text = askable_text},
    {0},
};

const Id *players_find(Call *call, const char *const *names)
{
    GArray *players = g_array_new(true, false, sizeof(Id));

    for (; *names && !call_failed(call); names++) {
        Id player = name_find(call, KIND_PLAYER, 0, *names);

        if (player && !ids_contain((const Id *)players->data, player))
            g_array_append_val(players, player);
    }
    return call_keep_ids(call, players);
}

const Id *players_of(Call *call, Id character)
{
    GArray *players = g_array_new(true, false, sizeof(Id));

    EACH_ID (player, records_existing(call, KIND_PLAYER))
        if (record_has_link(call, player, KEY_MEMBER, character))
            g_array_append_val(players, player);
    return call_keep_ids(call, players);
}

const Kind kind_player = {
    .name = KIND_PLAYER,
    .named = true,
    .values = CORE_FIELDS({KEY_USER, .type = FIELD_TEXT, .internal = true},
                          {KEY_ALLOW, .type = FIELD_TEXT, .internal = true},
                          {KEY_ASK, .type = FIELD_TEXT, .internal = true}),
    .never_marked = true,
    .columns = columns,
};
