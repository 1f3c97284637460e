#include "tests/unit/scene.h"

typedef struct {
    const char *flag;
    const char *character; /* a public one, who keeps these secrets and no others */
} Audience;

static const Audience audiences[AUDIENCES] = {
    {"--secret", "Cy"}, {"--only bob", "Bo"}, {"--only ann", ANN}};

Words distinct_words = {SECRET, BOBS_SECRET, ANNS_SECRET};

#define PAYMENTS(coin)                                                                             \
    ("coins add $WHO 2" coin " --every 1w -m 'Tithe of " SECRET "' --secret"),                     \
        ("coins add $WHO 9" coin), ("coins lend $WHO " SECRET " 1" coin),                          \
        ("coins lend $WHO @band 1" coin " -m 'For " SECRET "' --secret"),                          \
        ("coins spend $WHO 99999" coin " --every 1d -m 'Debt to " SECRET "' --secret")

#define PLANS(activity)                                                                            \
    ("downtime start " activity " " SECRET " --lasts 1y"),                                         \
        ("downtime start " activity " " SECRET " --next")

// NOLINTBEGIN(bugprone-suspicious-missing-comma): SECRET is joined to its line
/* The secrets that differ between rule sets: their activities, their coins and their own kinds. */
static const struct {
    const char *rules;
    const char *const *lines;
    const char *never_secret;
} game_secrets[] = {
    {"forged",
     LINES(PAYMENTS("gp"), PLANS("rest"), "downtime start train $WHO key=skill.axe --secret",
           "maneuver declare " SECRET " guard", "rules set combat.bleeding=1", "hit " SECRET " 22"),
     NULL},
    {"sword-and-swarm",
     LINES(PAYMENTS("gp"), PLANS("rest"),
           "downtime start language $WHO name=" SECRET "ish difficulty=99 --secret",
           "perk $WHO 'Eye of " SECRET "' --force --secret",
           "trait add $WHO 'Heir of " SECRET "' --force --secret",
           "test $WHO tinkering 1 --adjust 20 --on 'Vault of " SECRET "' --secret",
           "test " SECRET " tinkering 99 --on door"),
     NULL},
    {"song-of-swords",
     LINES(PAYMENTS("gp"), PLANS("rest"), "downtime start rest $WHO --secret",
           "pick talent $WHO 'Eye of " SECRET "' --force --secret",
           "pick maneuver $WHO 'Cut of " SECRET "' --force --secret",
           "wound add $WHO chest --level 1 --days 9 --secret",
           "skirmish start " SECRET " $WHO --secret",
           "skirmish act " SECRET " engage --target $WHO --force",
           "skirmish act " SECRET " disengage --force", "skirmish end"),
     NULL},
    {"srd5",
     LINES(PAYMENTS("gp"), PLANS("recuperate"), "coins add $WHO 5gp",
           "downtime start research $WHO days=40 name='End of " SECRET "' --secret"),
     "upkeep"},
    {"examples/rules/lamplighters.yaml",
     LINES(PAYMENTS("penny"), PLANS("patrol"), "coins add $WHO 50penny", "set $WHO wounds=1",
           "downtime start convalesce $WHO --secret"),
     NULL},
    {"pf2",
     LINES(PAYMENTS("gp"), PLANS("rest"), "coins add $WHO 50gp", "loot coins $WHO 5gp --secret",
           "level up " SECRET " --force",
           "downtime start craft $WHO name='Helm of " SECRET
           "' price=5 item_level=1 days=9 --secret",
           "loot item $WHO 'Prize of " SECRET "' 20 --level 1 --secret"),
     NULL},
    {"blades",
     LINES(PAYMENTS("coin"), PLANS("take_the_waters"),
           "downtime start take_the_waters $WHO --secret",
           "harm add $WHO 1 'Curse of " SECRET "' --secret",
           "take ability $WHO 'Eye of " SECRET "' --starting --force --secret",
           "faction add 'House of " SECRET "' --tier 1 --secret",
           "faction status 'House of " SECRET "' -3",
           "faction clock 'House of " SECRET "' 'Scheme of " SECRET "'", "faction turn",
           "action " SECRET " prowl --push"),
     "project"},
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static size_t place_of(const Game *game)
{
    for (size_t i = 0; i < G_N_ELEMENTS(game_secrets); i++)
        if (g_str_equal(game_secrets[i].rules, game->rules))
            return i;
    fail_msg("give %s its row in game_secrets", game->rules);
    return 0;
}

const char *never_secret_kind(const Game *game)
{
    return game_secrets[place_of(game)].never_secret;
}

/* A line is written for the game master's secret. In it, $WHO is the audience's character, and $N
 * its number, for what is public but must be made once for each. */
static void play_line(Table *table, const char *written, int audience, const char *word)
{
    g_autoptr(GString) line = g_string_new(written);
    char number[] = {(char)('1' + audience), '\0'};

    g_string_replace(line, "Ann", ANN, 0);
    g_string_replace(line, SECRET, word, 0);
    g_string_replace(line, "--secret", audiences[audience].flag, 0);
    g_string_replace(line, "$WHO", audiences[audience].character, 0);
    g_string_replace(line, "$N", number, 0);
    table_run(table, "%s", line->str);
}

void keep_secrets(Table *table, int audience, const char *word)
{
    static const char *const secrets[] = {
        "arc add '" SECRET " rises' --for Ann --in Quest --secret",
        "arc add Errand$N --in '" SECRET " rises'",
        "arc link Quest '" SECRET " rises'",
        "arc beat '" SECRET " rises' premise '" SECRET " wakes'",
        "arc beat Quest conflict '" SECRET " is behind it' --secret",
        "note add '" SECRET " did the deed' --about Ann --secret",
        "note add 'He is called " SECRET "' --about " SECRET,
        "item add Ann '" SECRET " ring' --secret",
        "item add " SECRET " crown",
        "remind add 1d '" SECRET " comes' --secret",
        "remind add 9d '" SECRET " comes again' --every 1w --secret",
        "track add '" SECRET " plots' --size 3 --every 1d --then '" SECRET " strikes' --secret",
        "track add 'The plan of " SECRET "' --size 90 --every 1w --about " SECRET,
        "track add 'The ritual $N' --size 900 --every 1w --after 'The plan of " SECRET "'",
        "table add Weather tests/fixtures/tables/road.md --replace",
        "table add '" SECRET " omens' tests/fixtures/tables/leaders.txt --secret",
        "table roll '" SECRET " omens' --every 1w",
        "table roll Weather --for " SECRET " --every 1w",
        "condition add Ann '" SECRET " curse' --lasts 2d --secret",
        "condition add Ann '" SECRET " mark' --secret",
        "group add " SECRET "ites Bo --secret",
        "group add band " SECRET,
        "xp award 5 Ann -m 'A deed for " SECRET "' --secret",
        "xp award 5 Ann " SECRET " -m 'A deed with " SECRET "'",
        "xp award 5 Ann --arc '" SECRET " rises'",
        "arc add '" SECRET " falls' --for Ann --secret",
        "arc resolve '" SECRET " falls' --xp 3000 --outcome '" SECRET " flees' --lore 'Of " SECRET
        "'",
        "lore add place Town$N --text 'Held by [[" SECRET "|its lord]].'",
        "lore add place '" SECRET " Deep' --in Town$N --text 'Under the [[Town$N]].' --secret",
        "lore add room 'Pit of " SECRET "' --in '" SECRET " Deep'",
        "lore edit Ann --alias '" SECRET "spawn' --secret",
        "lore edit Ann --text 'Marked by [[" SECRET "spawn|something]].'",
        "relation add Ann 'serves " SECRET " with' Bo --secret",
        "relation add Town$N fears " SECRET,
        "note add 'Where " SECRET " was seen' --about Town$N --about " SECRET,
        "xp award 5 Ann -m 'Met [[" SECRET "|a stranger]]'",
        "go Town$N Ann " SECRET,
        "go '" SECRET " Deep' Bo --takes 9y",
        "go '" SECRET " Deep' Ann",
        "note add 'A mistake about " SECRET "' --secret",
        "undo",
        "note add 'We met [[" SECRET "|an old man]] in [[Town$N]]'",
        "field add " SECRET "_oath --secret",
        "field add " SECRET "_rune --kind item --type number --secret",
        "field add " SECRET "_stake --kind arc --secret",
        "set Ann " SECRET "_oath='Sworn to " SECRET "' motto=Onward$N",
        "item add Ann lamp " SECRET "_rune=3",
        "arc set Quest " SECRET "_stake='The rule of " SECRET "'",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++)
        play_line(table, secrets[i], audience, word);
    for (const char *const *line = game_secrets[place_of(table->game)].lines; *line; line++)
        play_line(table, *line, audience, word);
    play_line(table, "xp award 5 Ann -m 'A slip of " SECRET "' --dated 1012-10-01 --secret",
              audience, word);
    table_run(table, "amend %" G_GINT64_FORMAT " -m 'A deed of %s'", table_last_entry(table), word);
}

void make_requests(Table *table, const char *player, const char *word)
{
    table_run(table, "player allow %s 'note add' --ask", player);
    table_run(table, "note add 'May I meet %s?' --as %s", word, player);

    g_autoptr(json_t) asked = table_try(table, "note add 'May I rob %s?' --as %s", word, player);

    table_run(table, "request decline %" G_GINT64_FORMAT " -m 'Not %s'",
              json_get_number(asked, "request"), word);
    table_run(table, "player allow %s 'note add' --revoke", player);
}

void cast_the_scene(Table *table, const Game *game, Words words)
{
    table_begin(table, game, "north");
    table_run(table, "character rename Ann " ANN);
    table->cast->pdata[0] = (void *)ANN;
    table_run(table, "player add ann --character " ANN);
    table_run(table, "player add bob --character Bo");
    table_run(table, "field add motto");
    for (int i = 0; i < AUDIENCES; i++) {
        table_run(table, "character add %s %s %s", words[i], game->hero, audiences[i].flag);
        g_ptr_array_add(table->cast, (void *)words[i]);
    }
    table_run(table, "session start --with @party");
}

void set_the_scene(Table *table, const Game *game, Words words, int moves)
{
    cast_the_scene(table, game, words);
    for (int i = 0; i < AUDIENCES; i++)
        keep_secrets(table, i, words[i]);
    make_requests(table, "bob", words[1]);
    make_requests(table, "ann", words[2]);
    table_run(table, "advance 3w");
    for (int i = 0; i < moves; i++)
        table_play(table);
    json_decref(table_try(table, "character restore " ANN));
}

json_t *commands_of(Table *table)
{
    g_autoptr(json_t) params = json_object();
    g_autoptr(json_t) result = table_call(table, "rpc.discover", params);

    return json_incref(json_object_get(result, "commands"));
}

void grant_everything(Table *table, const char *flags)
{
    g_autoptr(json_t) commands = commands_of(table);
    json_t *command;
    size_t i;

    json_array_foreach (commands, i, command)
        if (json_get_flag(command, "players") && json_get_flag(command, "writes") &&
            !g_str_equal(json_get_text(command, "method"), "request.withdraw"))
            table_run(table, "player allow ann %s %s", json_get_text(command, "name"), flags);
}
