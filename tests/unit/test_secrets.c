/*
 * Walks the command table as a player, so that a new command is covered from its first day, and
 * the catalog, so that a new kind of record must be given a secret here.
 *
 * The scene is played three times over: for the game master alone, for bob, and for ann. Each time
 * its secrets have one word in them, and everything public goes without.
 */
#include "daemon/base/random.h"
#include "daemon/dispatch/request.h"
#include "tests/unit/browse.h"

#include <sqlite3.h>

#define SECRET "Malgorn"
#define BOBS_SECRET "Vespry"
#define ANNS_SECRET "Quillon"

/* She is public, and a secret may be called Ann or Smith. */
#define ANN "Ann\\ Smith"

enum { MOVES = 150, AUDIENCES = 3 };

typedef struct {
    const char *flag;
    const char *character; /* a public one, who keeps these secrets and no others */
} Audience;

static const Audience audiences[AUDIENCES] = {
    {"--secret", "Cy"}, {"--only bob", "Bo"}, {"--only ann", ANN}};

/* The word for each audience's secrets. */
typedef const char *const Words[AUDIENCES];

static Words distinct_words = {SECRET, BOBS_SECRET, ANNS_SECRET};

typedef struct {
    Table *table;
    bool granted;
    GHashTable *answered; /* the methods that have given a player a result */
} Walk;

/* ---- The scene ---- */

#define LINES(...) ((const char *const[]){__VA_ARGS__, NULL})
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
    const char *never_secret; /* a kind of its own that belongs to the whole world */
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

static void keep_secrets(Table *table, int audience, const char *word)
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

/* Each player has one request that waits, and one that was declined. */
static void make_requests(Table *table, const char *player, const char *word)
{
    table_run(table, "player allow %s 'note add' --ask", player);
    table_run(table, "note add 'May I meet %s?' --as %s", word, player);

    g_autoptr(json_t) asked = table_try(table, "note add 'May I rob %s?' --as %s", word, player);

    table_run(table, "request decline %" G_GINT64_FORMAT " -m 'Not %s'",
              json_get_number(asked, "request"), word);
    table_run(table, "player allow %s 'note add' --revoke", player);
}

/* Begins a campaign in which each audience has a secret character, and nothing else is secret. */
static void cast_the_scene(Table *table, const Game *game, Words words)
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

static void set_the_scene(Table *table, const Game *game, Words words, int moves)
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

/* ---- Asking as a player ---- */

static const char *find_word(const char *said, const char *word)
{
    for (; *said; said++)
        if (g_ascii_strncasecmp(said, word, strlen(word)) == 0)
            return said;
    return NULL;
}

static void assert_lacks(const char *method, const char *said, const char *word)
{
    const char *leak = find_word(said, word);

    if (leak)
        fail_msg("%s shows a player: %.300s", method, leak - MIN(leak - said, 150));
}

static void assert_discreet(const char *method, const char *said)
{
    assert_lacks(method, said, SECRET);
    assert_lacks(method, said, BOBS_SECRET);
}

/* Asks for every page, and gives all that was said. A NULL `player` is the game master. */
static char *ask_as(Walk *walk, const char *player, const char *method, json_t *params,
                    const char *view)
{
    GString *said = g_string_new(NULL);
    g_autoptr(json_t) request = json_deep_copy(params);

    json_object_set_new(request, "options", json_pack("{ss* ss*}", "as", player, "view", view));
    do {
        g_autoptr(json_t) page = table_call(walk->table, method, request);
        g_autofree char *text = page ? json_dumps(page, 0) : g_strdup(walk->table->error->message);

        if (!page && error_exit_status(walk->table->error->code) == EXIT_BROKEN)
            fail_msg("%s: %s", method, text);
        if (page && walk->answered)
            g_hash_table_add(walk->answered, g_strdup(method));
        g_string_append(said, text);
        json_put_text(request, "cursor", json_get_text(page, "cursor"));
    } while (json_get_text(request, "cursor"));
    /* `hello` may have bound the connection. */
    walk->table->caller.bound = (Binding){0};
    return g_string_free(said, false);
}

static char *ask(Walk *walk, const char *method, json_t *params, const char *view)
{
    return ask_as(walk, "ann", method, params, view);
}

static void check(Walk *walk, const char *method, json_t *params)
{
    static const char *const views[] = {NULL, "text", "csv"};

    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autofree char *said = ask(walk, method, params, views[i]);

        assert_discreet(method, said);
    }
}

static bool is_one_of(const char *type, const char *types)
{
    g_auto(GStrv) list = g_strsplit(types, " ", -1);

    return g_strv_contains((const char *const *)list, type);
}

/* Neither a near miss nor the very name may tell a secret from something that is not there. */
static void probe(Walk *walk, const char *method, json_t *params, const char *name)
{
    g_autoptr(json_t) changed = json_deep_copy(params);
    static const char *const guesses[] = {"Malgor", "Malgor rises", "@Malgorites",
                                          "Vespr",  "deed",         "@band"};

    for (size_t i = 0; i < G_N_ELEMENTS(guesses); i++) {
        json_put_text(changed, name, guesses[i]);
        check(walk, method, changed);
    }
    if (walk->granted)
        return;
    json_put_text(changed, name, BOBS_SECRET);

    g_autoptr(GString) for_secret = g_string_new(NULL);
    g_autofree char *said = ask(walk, method, changed, "text");

    json_put_text(changed, name, "Zalgoq");

    g_autofree char *for_nobody = ask(walk, method, changed, "text");

    g_string_replace(g_string_assign(for_secret, said), BOBS_SECRET, "Zalgoq", 0);
    g_string_replace(for_secret, "vespry", "zalgoq", 0);
    if (!strstr(for_nobody, "\"dice\""))
        assert_string_equal(for_secret->str, for_nobody);
}

/* The command's own example, with this campaign's names in it. */
static json_t *example_of(Table *table, const json_t *command)
{
    const json_t *described = json_object_get(command, "params");
    const char *example = json_get_text(command, "example");
    g_autoptr(json_t) found = NULL;
    json_t *params = *example ? table_parse(table, example, &found) : json_object();
    const char *who = "Ann Smith";

    json_object_del(params, "at");
    for (size_t i = 0; i < json_array_size(described); i++) {
        const char *name = json_get_text(json_array_get(described, i), "name");
        const char *type = json_get_text(json_array_get(described, i), "type");

        if (json_object_get(params, name) && is_one_of(type, "character holder")) {
            json_put_text(params, name, who);
            who = "Bo";
        } else if (json_object_get(params, name) && g_str_equal(type, "arc")) {
            json_put_text(params, name, "Quest");
        }
    }
    return params;
}

static void check_completion(Walk *walk, const char *method, const char *name)
{
    g_autoptr(json_t) params = json_pack("{ss ss}", "method", method, "param", name);
    g_autofree char *said = ask(walk, "complete", params, NULL);

    assert_discreet("complete", said);
}

static void walk_command(Walk *walk, const json_t *command)
{
    const char *method = json_get_text(command, "method");
    const json_t *described = json_object_get(command, "params");
    g_autoptr(json_t) params = example_of(walk->table, command);

    check(walk, method, params);
    for (size_t i = 0; i < json_array_size(described); i++) {
        const char *name = json_get_text(json_array_get(described, i), "name");
        const char *type = json_get_text(json_array_get(described, i), "type");
        g_autoptr(json_t) changed = json_deep_copy(params);

        check_completion(walk, method, name);
        if (is_one_of(type, "character holder arc name key text"))
            probe(walk, method, params, name);
        json_object_del(changed, name);
        check(walk, method, changed);
        json_put_text(changed, name,
                      g_str_equal(type, "flag")       ? "yes"
                      : g_str_equal(type, "when")     ? "entry:20"
                      : g_str_equal(type, "duration") ? "1y"
                                                      : "999");
        check(walk, method, changed);
    }
}

static json_t *commands_of(Table *table)
{
    g_autoptr(json_t) params = json_object();
    g_autoptr(json_t) result = table_call(table, "rpc.discover", params);

    return json_incref(json_object_get(result, "commands"));
}

static void walk_table(Walk *walk)
{
    g_autoptr(json_t) commands = commands_of(walk->table);
    json_t *command;
    size_t i;

    json_array_foreach (commands, i, command) {
        if (walk->granted && !json_get_flag(command, "writes"))
            continue;
        if (!g_str_equal(json_get_text(command, "scope"), "client"))
            walk_command(walk, command);
    }
}

static void expect_answers(const Walk *walk, GHashTable *expected)
{
    g_autoptr(json_t) commands = commands_of(walk->table);
    json_t *command;
    size_t i;

    json_array_foreach (commands, i, command) {
        const char *method = json_get_text(command, "method");
        bool open = json_get_flag(command, "players") && !json_get_flag(command, "writes");

        if (!open && g_hash_table_contains(walk->answered, method))
            fail_msg("%s answered a player who was granted nothing", method);
        if (open && !json_object_get(command, "rule_set") &&
            !g_str_equal(json_get_text(command, "scope"), "client"))
            g_hash_table_add(expected, g_strdup(method));
    }
}

static void test_a_player_sees_no_secret_and_writes_nothing(void **state G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) answered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) expected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter iter;
    void *method;

    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(7);
        Walk walk = {table, false, answered};

        set_the_scene(table, game, distinct_words, MOVES);

        g_autofree char *before = table_state(table);
        int64_t entries = table_last_entry(table);

        walk_table(&walk);
        expect_answers(&walk, expected);
        assert_takes_text(table_state(table), before);
        assert_int_equal(table_last_entry(table), entries);
    }
    /* A read that was only ever refused would have shown nothing, secret or not. */
    for (g_hash_table_iter_init(&iter, expected); g_hash_table_iter_next(&iter, &method, NULL);)
        if (!g_hash_table_contains(answered, method))
            fail_msg("%s never answered the player", (char *)method);
}

static void grant_everything(Table *table, const char *flags)
{
    g_autoptr(json_t) commands = commands_of(table);
    json_t *command;
    size_t i;

    json_array_foreach (commands, i, command)
        if (json_get_flag(command, "players") && json_get_flag(command, "writes") &&
            !g_str_equal(json_get_text(command, "method"), "request.withdraw"))
            table_run(table, "player allow ann %s %s", json_get_text(command, "name"), flags);
}

static void test_a_players_own_writes_show_no_secret(void **state G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) answered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(8);
        Walk walk = {table, true, answered};

        set_the_scene(table, game, distinct_words, MOVES);
        grant_everything(table, "");
        table_refuse(table, "not ann's", "xp award 5 Bo --as ann");
        table_refuse(table, "game master", "xp award 5 Ann --as ann --force");
        table_refuse(table, "their own", "undo 2 --as ann");
        for (int i = 0; i < MOVES; i++) {
            g_autofree char *move = table_move(table);
            g_autoptr(json_t) command = NULL;
            g_autoptr(json_t) params = table_parse(table, move, &command);

            if (!strstr(move, SECRET) && !strstr(move, BOBS_SECRET))
                check(&walk, json_get_text(command, "method"), params);
        }
        walk_table(&walk);
        table_run(table, "verify");
    }
    assert_true(g_hash_table_contains(answered, "xp.award"));
    assert_true(g_hash_table_contains(answered, "rest"));
}

/* Every move that a player can be granted is asked for, and then approved. */
static void test_requests_show_no_secret_and_wait_for_approval(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(10);
        int approved = 0;

        set_the_scene(table, game, distinct_words, 0);
        table_run(table, "player set ann --character " ANN " --character Bo --character Cy");
        grant_everything(table, "--ask");
        for (int i = 0; i < MOVES; i++) {
            g_autofree char *move = table_move(table);

            if (strstr(move, SECRET) || strstr(move, BOBS_SECRET))
                continue;
            int64_t before = table_last_entry(table);
            g_autoptr(json_t) asked = table_try(table, "%s --as ann", move);
            g_autofree char *said = asked ? json_dumps(asked, 0) : g_strdup(table->error->message);
            int64_t request = json_get_number(asked, "request");

            assert_discreet(move, said);
            assert_int_equal(table_last_entry(table), before + (request != 0));
            if (!request)
                continue;
            assert_int_equal(json_array_size(json_object_get(asked, "events")), 1);

            g_autoptr(json_t) done = table_try(table, "request approve %" G_GINT64_FORMAT, request);

            approved += done != NULL;
        }
        assert_true(approved > 0);
        table_run(table, "verify");
    }
}

/* ---- Comparing what is read ---- */

/* A command line as [METHOD, PARAMS]. */
static json_t *question_of(Table *table, const char *line)
{
    g_autoptr(json_t) command = NULL;
    json_t *params = table_parse(table, line, &command);

    return json_pack("[so]", json_get_text(command, "method"), params);
}

/* One player's answers to each command that players may read with: as its example has it, and
 * with nothing but what it needs. They are keyed by the question. */
static json_t *read_everything(Table *table, const char *player)
{
    static const char *const more[] = {
        "log --after 0", "show Bo",      "show Cy",          "show @band",        "show Town1",
        "show Town2",    "show Town3",   "where Bo",         "where Cy",          "search rest",
        "search may",    "search smith", "todo --within 1y", "request list --all"};
    static const char *const asked[] = {
        "find characters --keys player,place,last_seen,coins,status,motto --sort place",
        "find items --keys holder,player,place,count --sort holder --reverse",
        "find arcs --keys parent,characters,outcome,last_seen",
        "find lore --keys kind,place,last_seen --sort last_seen",
        "find sessions --keys characters",
        "find groups",
        "forecast 3mo",
        "forecast 2w Cy @band",
        "forecast --until 'coins.gp > 99' --for Bo --within 1mo --runs 3",
        "forecast --until 'place == \"Town1\"' --for Bo --within 1mo --runs 3",
        "find place",
        "total xp --by reason",
        "total xp --by character --matching deed",
        "total coins --by reason",
        "total coins Bo Cy --by kind",
        "attendance -n 2"};
    g_autoptr(json_t) commands = commands_of(table);
    g_autoptr(json_t) questions = json_array();
    g_autoptr(GRegex) real_time = g_regex_new("\\d{4}-\\d\\d-\\d\\dT[\\d:]+Z", 0, 0, NULL);
    json_t *answers = json_object();
    json_t *each;
    size_t i;

    json_array_foreach (commands, i, each) {
        const char *method = json_get_text(each, "method");

        if (json_get_flag(each, "players") && !json_get_flag(each, "writes") &&
            is_one_of(json_get_text(each, "scope"), "campaign any")) {
            json_array_append_new(questions, json_pack("[so]", method, example_of(table, each)));
            json_array_append_new(questions, json_pack("[s{}]", method));
        }
    }
    for (i = 0; i < G_N_ELEMENTS(more); i++)
        json_array_append_new(questions, question_of(table, more[i]));
    for (i = 0; i < G_N_ELEMENTS(asked); i++)
        json_array_append_new(questions, question_of(table, asked[i]));
    json_array_foreach (questions, i, each) {
        g_autofree char *question = json_dumps(each, 0);

        random_seed(1);

        g_autofree char *said =
            ask_as(&(Walk){.table = table}, player, json_string_value(json_array_get(each, 0)),
                   json_array_get(each, 1), "text");
        g_autofree char *timeless = g_regex_replace_literal(real_time, said, -1, 0, "", 0, NULL);

        json_put_text(answers, question, timeless);
    }
    return answers;
}

static void assert_same_answers(json_t *expected, const json_t *answers)
{
    const char *question;
    json_t *answer;

    json_object_foreach (expected, question, answer) {
        const char *one = json_string_value(answer);
        const char *other = json_get_text(answers, question);
        size_t at = 0;

        assert_non_null(other);
        while (one[at] && one[at] == other[at])
            at++;
        if (one[at] != other[at])
            fail_msg("%s differs:\n%.400s\n%.400s", question, one + at - MIN(at, 200),
                     other + at - MIN(at, 200));
    }
}

/* If nothing leaks and nothing public is hidden, ann cannot tell what the secrets are called. */
static void test_secrets_named_by_common_words_change_nothing(void **state G_GNUC_UNUSED)
{
    static Words twins[] = {{"May", "Ann", ANNS_SECRET}, {"Rest", "Smith", ANNS_SECRET}};

    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) first = table_new(9);

        set_the_scene(first, game, distinct_words, MOVES);

        g_autoptr(json_t) expected = read_everything(first, "ann");

        for (size_t i = 0; i < G_N_ELEMENTS(twins); i++) {
            g_autoptr(Table) twin = table_new(9);

            set_the_scene(twin, game, twins[i], MOVES);

            g_autoptr(json_t) answers = read_everything(twin, "ann");

            assert_same_answers(expected, answers);
        }
    }
}

/* Wherever the game master reads the word, so does the player, and neither of the other two. */
static void assert_knows_only(Table *table, json_t *all, const char *player, const char *word,
                              const char *others)
{
    g_autoptr(json_t) answers = read_everything(table, player);
    const char *question;
    json_t *answer;
    int told = 0;

    json_object_foreach (answers, question, answer) {
        bool knows = find_word(json_string_value(answer), word);

        assert_lacks(question, json_string_value(answer), SECRET);
        assert_lacks(question, json_string_value(answer), others);
        if (!knows && find_word(json_get_text(all, question), word) && !strstr(question, "report"))
            fail_msg("%s hides %s from %s", question, word, player);
        told += knows;
    }
    assert_true(told > 0);
}

static void test_two_players_know_different_things(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(7);

        set_the_scene(table, game, distinct_words, 0);

        g_autoptr(json_t) all = read_everything(table, NULL);

        assert_knows_only(table, all, "ann", ANNS_SECRET, BOBS_SECRET);
        assert_knows_only(table, all, "bob", BOBS_SECRET, ANNS_SECRET);
        table->caller.locked = true;

        g_autoptr(json_t) public = read_everything(table, "ann");
        g_autofree char *said = json_dumps(public, 0);

        assert_discreet("a connection with players' rights", said);
        assert_lacks("a connection with players' rights", said, ANNS_SECRET);
    }
}

/* The answer to a question about a word, with that word taken out of it. */
static char *answer_about(Table *table, const char *player, const char *form, const char *word)
{
    g_autoptr(GString) line = g_string_new(form);

    g_string_replace(line, SECRET, word, 0);

    g_autoptr(json_t) question = question_of(table, line->str);
    g_autoptr(GRegex) anywhere = g_regex_new(word, G_REGEX_CASELESS, 0, NULL);
    g_autofree char *said =
        ask_as(&(Walk){.table = table}, player, json_string_value(json_array_get(question, 0)),
               json_array_get(question, 1), "text");

    return g_regex_replace_literal(anywhere, said, -1, 0, "", 0, NULL);
}

/* A count or a sum can give a secret away without naming it. */
static void test_a_question_cannot_tell_a_secret_from_nothing(void **state G_GNUC_UNUSED)
{
    static const char *const forms[] = {
        "find characters --where 'name == \"" SECRET "\"' --keys player",
        "find characters --where 'name == \"" SECRET "spawn\"' --keys player",
        "find lore --where 'place == \"" SECRET " Deep\"' --keys player",
        "find characters --where condition." SECRET "_mark --keys player",
        "find characters --sort " SECRET "_oath --keys player",
        "find items --where 'holder == \"" SECRET "\"' --keys count",
        "find items --where '" SECRET "_rune > 0' --keys count",
        "find arcs --where 'parent == \"" SECRET " rises\"'",
        "total xp --matching " SECRET,
        "total coins --matching " SECRET " --by month",
        "total xp " SECRET};
    g_autoptr(Table) table = table_new(7);

    set_the_scene(table, games, distinct_words, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *known = answer_about(table, NULL, forms[i], SECRET);
        g_autofree char *unknown = answer_about(table, NULL, forms[i], "Zalgoqu");
        g_autofree char *nothing = answer_about(table, "ann", forms[i], "Zalgoqu");

        if (g_str_equal(known, unknown))
            fail_msg("`%s` finds no secret even for the game master", forms[i]);
        assert_takes_text(answer_about(table, "ann", forms[i], SECRET), nothing);
    }
}

/* ---- The live site ---- */

/* No page of a player's has another's secret, and some have their own. Any page of the game
 * master's that they cannot reach answers as one that does not exist. */
static void assert_site_knows_only(Table *table, json_t *all, const char *player, const char *word,
                                   const char *others)
{
    g_autoptr(json_t) site = browse_site(table, player);
    g_autofree char *missing = browse(table, player, "character-99999.html");
    const char *address;
    json_t *page;
    int told = 0, hidden = 0;

    json_object_foreach (site, address, page) {
        assert_lacks(address, json_string_value(page), SECRET);
        assert_lacks(address, json_string_value(page), others);
        told += find_word(json_string_value(page), word) != NULL;
    }
    json_object_foreach (all, address, page) {
        if (strchr(address, '?') || json_object_get(site, address))
            continue;
        assert_takes_text(browse(table, player, address), missing);
        hidden++;
    }
    assert_true(told > 0 && hidden > 0);
    for (const char *const *words = LINES("deed", "may", "rises", "malg", "vesp", "quill"); *words;
         words++) {
        g_autofree char *search = g_strconcat("search.html?q=", *words, NULL);
        g_autofree char *found = browse(table, player, search);

        assert_lacks(search, found, SECRET);
        assert_lacks(search, found, others);
    }
}

static void test_no_page_shows_a_player_a_secret(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(7);

        set_the_scene(table, game, distinct_words, MOVES / 5);
        grant_everything(table, "");

        g_autoptr(json_t) all = browse_site(table, NULL);

        assert_site_knows_only(table, all, "ann", ANNS_SECRET, BOBS_SECRET);
        assert_site_knows_only(table, all, "bob", BOBS_SECRET, ANNS_SECRET);
    }
}

/* ---- Notifications ---- */

/* Takes all that waits for a target as its sender would, and posts it nowhere. */
static void hear_news(Table *table, const char *target, GString *heard)
{
    g_autoptr(json_t) taking = json_pack("{ss ss}", "name", target, "sender", "test");
    g_autoptr(json_t) settling = json_pack("{ss ss ss sb}", "name", target, "sender", "test",
                                           "outcome", "sent", "last", true);

    for (;;) {
        g_autoptr(json_t) taken = table_call(table, "notify.take", taking);

        assert_non_null(taken);
        if (json_member_is(taken, "state", "idle"))
            return;
        if (json_member_is(taken, "state", "more"))
            continue;
        g_autofree char *bulletin = json_dumps(json_object_get(taken, "bulletin"), 0);
        g_autoptr(json_t) settled = table_call(table, "notify.settle", settling);

        assert_non_null(settled);
        g_string_append(heard, bulletin);
    }
}

static void test_news_keeps_to_its_audience(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(12);
        g_autoptr(GString) public = g_string_new(NULL);
        g_autoptr(GString) anns = g_string_new(NULL);

        cast_the_scene(table, game, distinct_words);
        table_run(table, "notify add all http://127.0.0.1/all --kind json");
        table_run(table, "notify add ann http://127.0.0.1/ann --kind json --player ann");
        table_run(table, "session end");
        for (int i = 0; i < AUDIENCES; i++)
            keep_secrets(table, i, distinct_words[i]);
        make_requests(table, "bob", BOBS_SECRET);
        make_requests(table, "ann", ANNS_SECRET);
        table_run(table, "advance 3w");
        for (int i = 0; i <= MOVES / 3; i++) {
            table_play(table);
            if (i % 10 != 0)
                continue;
            hear_news(table, "all", public);
            hear_news(table, "ann", anns);
            json_decref(table_try(table, "undo"));
        }
        assert_discreet("the public's news", public->str);
        assert_lacks("the public's news", public->str, ANNS_SECRET);
        assert_discreet("ann's news", anns->str);
        assert_non_null(strstr(public->str, "We met an old man"));
        assert_non_null(strstr(anns->str, ANNS_SECRET " strikes"));
    }
}

/* ---- What the scene covers ---- */

/* The first column of a query's rows, as the keys of an object. */
static json_t *query(Table *table, const char *sql)
{
    g_autofree char *path = home_path(table->service->home, table->campaign);
    json_t *found = json_object();
    sqlite3 *db = NULL;
    sqlite3_stmt *rows = NULL;

    assert_int_equal(sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &rows, NULL), SQLITE_OK);
    while (sqlite3_step(rows) == SQLITE_ROW)
        json_object_set_new(found, (const char *)sqlite3_column_text(rows, 0), json_true());
    sqlite3_finalize(rows);
    sqlite3_close(db);
    return found;
}

static void test_the_scene_has_a_secret_of_every_kind(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(7);

        set_the_scene(table, game, distinct_words, 0);

        g_autoptr(json_t) secret = query(
            table, "WITH RECURSIVE secret (id) AS (SELECT record FROM change WHERE key = 'secret' "
                   "UNION SELECT record FROM change JOIN secret ON after = id WHERE key = 'owner') "
                   "SELECT kind FROM record JOIN secret USING (id)");
        g_autoptr(json_t) own = query(
            table, "SELECT kinds.key FROM value, json_each(value.value, '$.records') AS kinds "
                   "WHERE value.key = 'rulebook'");
        g_autoptr(GString) lacking = g_string_new(NULL);
        const char *name;
        json_t *unused;

        for (const Kind *const *kind = kinds_registered(); *kind; kind++)
            if (!(*kind)->never_marked && !json_object_get(secret, (*kind)->name))
                g_string_append_printf(lacking, " %s", (*kind)->name);
        json_object_foreach (own, name, unused)
            if (!*kind_named(name)->name && !json_object_get(secret, name) &&
                g_strcmp0(name, game_secrets[place_of(game)].never_secret) != 0)
                g_string_append_printf(lacking, " %s", name);
        if (lacking->len > 0)
            fail_msg("in %s, the scene has no secret of these kinds:%s", game->rules, lacking->str);
        /* A notice is never marked on request, but takes the audience of what it tells. */
        assert_non_null(json_object_get(secret, "todo"));
    }
}

/* Hiding goes by mentions alone, so a sentence must mention every character that it names. */
static void test_an_event_mentions_each_character_that_it_names(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(11);

        cast_the_scene(table, game, distinct_words);
        for (int i = 0; i < 4 * MOVES; i++)
            if (table_play(table) && i % 10 == 0)
                json_decref(table_try(table, "undo"));

#define NAMING                                                                                     \
    "SELECT event.kind || ': ' || event.text FROM event, characters "                              \
    "WHERE ' ' || event.text || ' ' GLOB '*[^A-Za-z]' || characters.name || '[^A-Za-z]*'"
        g_autoptr(json_t) naming = query(table, NAMING);
        g_autoptr(json_t) unstated =
            query(table,
                  NAMING " AND characters.id NOT IN (SELECT value FROM json_each(event.mentions))");

        assert_true(json_object_size(naming) > MOVES);
        if (json_object_size(unstated) > 0)
            fail_msg("in %s, this names a character without a mention: %s", game->rules,
                     json_object_iter_key(json_object_iter(unstated)));
    }
}

static void test_the_game_master_sees_what_is_hidden(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(7);

    set_the_scene(table, games, distinct_words, 0);
    table_refuse(table, "no character", "show " SECRET " --as ann");
    table_run(table, "show " SECRET);
    table_run(table, "reveal " SECRET);
    table_run(table, "show " SECRET " --as ann");
    table_run(table, "show " SECRET " --as ann --at entry:20");
}

/* An argument is a pattern for the names of the tests to run. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_player_sees_no_secret_and_writes_nothing),
        cmocka_unit_test(test_a_players_own_writes_show_no_secret),
        cmocka_unit_test(test_requests_show_no_secret_and_wait_for_approval),
        cmocka_unit_test(test_secrets_named_by_common_words_change_nothing),
        cmocka_unit_test(test_two_players_know_different_things),
        cmocka_unit_test(test_a_question_cannot_tell_a_secret_from_nothing),
        cmocka_unit_test(test_no_page_shows_a_player_a_secret),
        cmocka_unit_test(test_news_keeps_to_its_audience),
        cmocka_unit_test(test_the_scene_has_a_secret_of_every_kind),
        cmocka_unit_test(test_an_event_mentions_each_character_that_it_names),
        cmocka_unit_test(test_the_game_master_sees_what_is_hidden),
    };

    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
