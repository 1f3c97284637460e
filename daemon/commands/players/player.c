/* Players, and what they may do. */
#include "daemon/kinds/player.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/present/list.h"

#include <pwd.h>

static void set_user(Call *call, Id player, const char *login)
{
    const struct passwd *account = getpwnam(login);
    Id other = account ? player_of_user(call, account->pw_uid) : 0;

    if (!account)
        call_fail(call, ERROR_VALUE, "this machine has no user '%s'; give their Unix login", login);
    else if (other && other != player)
        call_fail(call, ERROR_CONFLICT, "%s logs in as %s already; a login has one player",
                  record_name(call, other), login);
    value_set_text(call, player, KEY_USER, login);
}

static void describe(Call *call, Id player, const char *kind)
{
    g_autoptr(GArray) dropped = g_array_new(true, false, sizeof(Id));

    if (arg_given(call, "user"))
        set_user(call, player, arg_text(call, "user"));
    if (arg_number(call, "no_user"))
        value_unset(call, player, KEY_USER);
    if (arg_given(call, "character"))
        EACH_ID (character, record_links(call, player, KEY_MEMBER))
            if (!ids_contain(arg_ids(call, "character"), character)) {
                record_link(call, player, KEY_MEMBER, character, false);
                g_array_append_val(dropped, character);
            }
    EACH_ID (character, arg_ids(call, "character"))
        record_link(call, player, KEY_MEMBER, character, true);

    const Id *played = record_links(call, player, KEY_MEMBER);

    if (call->transaction.event->changes->len > 0)
        tell(call, kind, "%s plays %s%s%s", record_name(call, player),
             *played ? names_list(call, played) : "no character yet",
             dropped->len ? ", and no longer " : "",
             dropped->len ? names_list(call, (const Id *)dropped->data) : "");
}

static void add(Call *call)
{
    const char *name = arg_text(call, "name");
    Id namesake = record_by_handle(call, name_handle(call, KIND_PLAYER, 0, name));
    Id player = record_create(call, KIND_PLAYER, 0, name);

    if (g_ascii_strcasecmp(name, GM_AUTHOR) == 0 || g_ascii_strcasecmp(name, "campaignd") == 0)
        call_fail(call, ERROR_VALUE, "the journal keeps the name '%s' for itself; choose another",
                  name);
    if (namesake)
        call_fail(call, ERROR_CONFLICT,
                  "the player '%s' exists already; choose another name, or change whom they play "
                  "with `campaign player set`",
                  record_name(call, namesake));
    name_claim(call, player, name);
    json_put_number(call->output->result, "id", player);
    describe(call, player, "player.add");
}

static Id chosen_player(Call *call)
{
    return name_find(call, KIND_PLAYER, 0, arg_text(call, "player"));
}

static void set(Call *call)
{
    describe(call, chosen_player(call), "player.set");
}

/* Whether a word is the id of the campaign's rule set, or of one of its add-ons. */
static bool begins_methods(Call *call, const char *word)
{
    const GPtrArray *layers = call_rulebook(call)->layers;

    for (guint i = 0; i < layers->len; i++)
        if (g_strcmp0(((const Layer *)layers->pdata[i])->add_on, word) == 0)
            return true;
    return g_str_equal(word, call->campaign->rule_set);
}

/* Takes the first command from words such as "xp" "award" "rest", or a method's name. */
static const Command *next_command(Call *call, char ***words)
{
    const CommandTable *table = request_commands(call);
    guint taken = 0;
    const Command *command =
        command_for_words(table, (const char *const *)*words, call->campaign->rule_set, &taken);

    if (!command && begins_methods(call, **words) && (*words)[1])
        command = command_for_words(table, (const char *const *)++*words, call->campaign->rule_set,
                                    &taken);
    if (!command)
        call_fail(call, ERROR_VALUE,
                  "no command begins with '%s'; name one whole, as in `xp award`", **words);
    else if (!(command->spec->flags & CAMPAIGN_PLAYERS))
        call_fail(call, ERROR_REFUSED, "`%s` is for the game master alone", command->spec->name);
    else if (!(command->spec->flags & CAMPAIGN_WRITES))
        call_fail(call, ERROR_REFUSED, "`%s` only reads, and every player may run it",
                  command->spec->name);
    *words += taken;
    return call_failed(call) ? NULL : command;
}

static void grant(Call *call, Id player, const Command *command)
{
    static const char *const verbs[] = {
        [GRANT_NONE] = "no longer run", [GRANT_ASK] = "now ask for", [GRANT_RUN] = "now run"};
    Grant wanted = arg_number(call, "ask") ? GRANT_ASK : GRANT_RUN;

    /* This is no refusal, since a program may well grant all that players can write. */
    if (command->spec->flags & COMMAND_NEEDS_NO_GRANT) {
        view_styled(call, "dim", 0, "`%s` needs no grant", command->spec->name);
        return;
    }
    if (arg_number(call, "revoke"))
        wanted = GRANT_NONE;
    if (player_grant(call, player, command->method) == wanted)
        return;
    player_set_grant(call, player, command->method, wanted);
    tell(call, "player.allow", "%s may %s `%s`", record_name(call, player), verbs[wanted],
         command->spec->name);
}

static void allow(Call *call)
{
    Id player = chosen_player(call);
    g_autofree char *joined = g_strjoinv(" ", (char **)arg_texts(call, "commands"));
    g_auto(GStrv) all = g_strsplit_set(joined, " .,", -1);

    for (char **words = all; *words && !call_failed(call);) {
        const Command *command = **words ? next_command(call, &words) : NULL;

        if (command)
            grant(call, player, command);
        else if (!call_failed(call))
            words++;
    }
}

static void remove_player(Call *call)
{
    Id player = chosen_player(call);

    EACH_ID (petition, records_open(call, KIND_PETITION))
        if (value_number(call, petition, KEY_OWNER) == player)
            petition_drop(call, petition, PETITION_WITHDRAWN);
    record_remove(call, player);
    tell(call, "player.remove", "%s is no longer a player", record_name(call, player));
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The commands whose methods a player has under KEY_ALLOW or KEY_ASK, as they are typed. */
static const char *commands_text(Call *call, Id player, const char *key)
{
    const char *granted = value_text(call, player, key);
    g_auto(GStrv) names = g_strsplit(granted ? granted : "", " ", -1);

    for (char **name = names; *name; name++) {
        const Command *command = g_hash_table_lookup(request_commands(call)->by_method, *name);

        if (command) {
            g_free(*name);
            *name = g_strdup(command->spec->name);
        }
    }
    qsort(names, g_strv_length(names), sizeof *names, by_name);
    return call_keep(call, g_strjoinv(", ", names));
}

static const char *may_run(Call *call, Id player)
{
    return commands_text(call, player, KEY_ALLOW);
}

static const char *may_ask_for(Call *call, Id player)
{
    return commands_text(call, player, KEY_ASK);
}

static void list(Call *call)
{
    static const Column grants[] = {{NULL, "May run", .view = FOR_TEXT, .text = may_run},
                                    {NULL, "May ask for", .view = FOR_TEXT, .text = may_ask_for}};
    g_autoptr(GArray) columns = g_array_new(true, false, sizeof(Column));

    for (const Column *column = kind_player.columns; column->field || column->title; column++)
        g_array_append_val(columns, *column);
    g_array_append_vals(columns, grants, G_N_ELEMENTS(grants));

    ListForm form = {.field = "players",
                     .columns = (const Column *)columns->data,
                     .if_empty =
                         "No players; add one with `campaign player add NAME --character WHO`"};

    list_records(call, form, records_of(call, KIND_PLAYER, 0));
}

#define PLAYER ARGUMENT("player", CAMPAIGN_NAME, "the player")
#define PLAYS                                                                                      \
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_MANY | PARAM_ANY_STATUS,              \
                   "whom they play, and nobody else"),                                             \
        OPTION("user", CAMPAIGN_NAME, "their Unix login, for the shared mode")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("player add", add, GM_WRITES,
                     PARAMS(ARGUMENT("name", CAMPAIGN_NAME, "the player's name"), PLAYS),
                     "Add a player, who may read what is public",
                     "player add ann --character Cormac"),
    CAMPAIGN_COMMAND(
        "player set", set, GM_WRITES,
        PARAMS(PLAYER, PLAYS, OPTION("no_user", CAMPAIGN_FLAG, "take their login away")),
        "Change a player's characters or login", "player set ann --character Ingrid"),
    CAMPAIGN_COMMAND(
        "player allow", allow, GM_WRITES,
        PARAMS(PLAYER, ARGUMENTS("commands", CAMPAIGN_NAME, "commands that write"),
               OPTION("revoke", CAMPAIGN_FLAG, "take them away instead"),
               OPTION("ask", CAMPAIGN_FLAG, "each use waits for your approval, as a request")),
        "Let a player run commands for their own characters",
        "player allow ann \"note add\" \"coins spend\""),
    CAMPAIGN_COMMAND("player remove", remove_player, GM_WRITES, PARAMS(PLAYER), "Remove a player",
                     "player remove ann"),
    CAMPAIGN_COMMAND("player list", list, PLAYERS_READ, PARAMS(CURSOR), "List the players",
                     "player list"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(player_commands, "Players", commands);
