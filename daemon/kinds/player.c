#include "daemon/kinds/player.h"
#include "daemon/engine/column.h"

GStrv player_grants(Call *call, Id player)
{
    const char *allowed = value_text(call, player, KEY_ALLOW);

    return g_strsplit(allowed ? allowed : "", " ", -1);
}

static const char *login(Call *call, Id player)
{
    return call->viewer.is_player ? NULL : value_text(call, player, KEY_USER);
}

static json_t *grants_json(Call *call, Id player)
{
    g_auto(GStrv) grants = player_grants(call, player);
    json_t *json = json_array();

    for (char **method = grants; *method; method++)
        json_array_append_new(json, json_string(*method));
    return json;
}

static const char *grants_text(Call *call, Id player)
{
    g_auto(GStrv) grants = player_grants(call, player);

    return call_keep(call, g_strjoinv(", ", grants));
}

static const Column columns[] = {
    {"name", "Player", .key = KEY_NAME},
    {"characters", "Characters", COLUMN_NAMES, .key = KEY_MEMBER},
    {"user", "Login", .text = login},
    {"allowed", NULL, COLUMN_JSON, .json = grants_json},
    {NULL, "May run", .text = grants_text},
    {0},
};

#include "daemon/engine/names.h"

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

const Kind kind_player = {
    .name = KIND_PLAYER,
    .named = true,
    .values = CORE_FIELDS({KEY_USER, .type = FIELD_TEXT, .internal = true},
                          {KEY_ALLOW, .type = FIELD_TEXT, .internal = true}),
    .never_marked = true,
    .columns = columns,
};
