/* Walks the command table as a player, so that a new command is covered from its first day. */
#include "tests/unit/play.h"

#define SECRET "Malgorn"

enum { MOVES = 150 };

typedef struct {
    Table *table;
    bool granted;
    GHashTable *answered; /* the methods that have given a player a result */
} Walk;

/* Everything secret has the one word in it, and everything public goes without. */
static void set_the_scene(Table *table, const Game *game)
{
    static const char *const secrets[] = {
        "arc add '" SECRET " rises' --for Ann --in Quest --secret",
        "arc add Errand --in '" SECRET " rises'",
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
        "track add 'The ritual' --size 900 --every 1w --after 'The plan of " SECRET "'",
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
        "lore add place Keep --text 'Held by [[" SECRET "|its lord]].'",
        "lore add place '" SECRET " Deep' --in Keep --text 'Under the [[Keep]].' --secret",
        "lore add room 'Pit of " SECRET "' --in '" SECRET " Deep'",
        "lore edit Ann --alias '" SECRET "spawn' --secret",
        "lore edit Ann --text 'Marked by [[" SECRET "spawn|something]].'",
        "relation add Ann 'serves " SECRET " with' Bo --secret",
        "relation add Keep fears " SECRET,
        "note add 'Where " SECRET " was seen' --about Keep --about " SECRET,
        "xp award 5 Ann -m 'Met [[" SECRET "|a stranger]]'",
        "go Keep Ann " SECRET,
        "go '" SECRET " Deep' Bo --takes 9y",
        "go '" SECRET " Deep' Ann",
        "note add 'A mistake about " SECRET "' --secret",
        "undo",
        "player add ann --character Ann",
    };

    table_begin(table, game, "north");
    table_run(table, "character add " SECRET " %s --secret", game->hero);
    g_ptr_array_add(table->cast, (void *)SECRET);
    table_run(table, "session start --with @party");
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++)
        table_run(table, "%s", secrets[i]);
    for (int i = 0; i < MOVES; i++)
        table_play(table);
    json_decref(table_try(table, "character restore Ann"));
}

static void assert_discreet(const char *method, const char *said)
{
    g_autofree char *lower = g_ascii_strdown(said, -1);
    const char *leak = strstr(lower, "malgorn");

    if (leak)
        fail_msg("%s shows a player: %.300s", method, leak - MIN(leak - lower, 150));
}

/* Asks for every page as a player, and gives all that was said. */
static char *ask(Walk *walk, const char *method, json_t *params, const char *view)
{
    GString *said = g_string_new(NULL);
    g_autoptr(json_t) request = json_deep_copy(params);

    json_object_set_new(request, "options", json_pack("{ss ss*}", "as", "ann", "view", view));
    do {
        g_autoptr(json_t) page = table_call(walk->table, method, request);
        g_autofree char *text = page ? json_dumps(page, 0) : g_strdup(walk->table->error->message);

        if (!page && error_exit_status(walk->table->error->code) == EXIT_BROKEN)
            fail_msg("%s: %s", method, text);
        if (page)
            g_hash_table_add(walk->answered, g_strdup(method));
        g_string_append(said, text);
        json_put_text(request, "cursor", json_get_text(page, "cursor"));
    } while (json_get_text(request, "cursor"));
    /* `hello` may have bound the connection. */
    walk->table->caller.bound = (Binding){0};
    return g_string_free(said, false);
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
    static const char *const guesses[] = {"Malgor", "Malgor rises", "@Malgorites", "deed", "@band"};

    for (size_t i = 0; i < G_N_ELEMENTS(guesses); i++) {
        json_put_text(changed, name, guesses[i]);
        check(walk, method, changed);
    }
    if (walk->granted)
        return;
    json_put_text(changed, name, SECRET);

    g_autoptr(GString) for_secret = g_string_new(NULL);
    g_autofree char *said = ask(walk, method, changed, "text");

    json_put_text(changed, name, "Zalgorq");

    g_autofree char *for_nobody = ask(walk, method, changed, "text");

    g_string_replace(g_string_assign(for_secret, said), "Malgorn", "Zalgorq", 0);
    g_string_replace(for_secret, "malgorn", "zalgorq", 0);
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
    const char *who = "Ann";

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

        set_the_scene(table, game);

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

static void grant_everything(Table *table)
{
    g_autoptr(json_t) commands = commands_of(table);
    json_t *command;
    size_t i;

    json_array_foreach (commands, i, command)
        if (json_get_flag(command, "players") && json_get_flag(command, "writes"))
            table_run(table, "player allow ann %s", json_get_text(command, "name"));
}

static void test_a_players_own_writes_show_no_secret(void **state G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) answered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(8);
        Walk walk = {table, true, answered};

        set_the_scene(table, game);
        grant_everything(table);
        table_refuse(table, "not ann's", "xp award 5 Bo --as ann");
        table_refuse(table, "game master", "xp award 5 Ann --as ann --force");
        table_refuse(table, "their own", "undo 2 --as ann");
        for (int i = 0; i < MOVES; i++) {
            g_autofree char *move = table_move(table);
            g_autoptr(json_t) command = NULL;
            g_autoptr(json_t) params = table_parse(table, move, &command);

            if (!strstr(move, SECRET))
                check(&walk, json_get_text(command, "method"), params);
        }
        walk_table(&walk);
        table_run(table, "verify");
    }
    assert_true(g_hash_table_contains(answered, "xp.award"));
    assert_true(g_hash_table_contains(answered, "rest"));
}

static void test_the_game_master_sees_what_is_hidden(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(7);

    set_the_scene(table, games);
    table_refuse(table, "no character", "show " SECRET " --as ann");
    table_run(table, "show " SECRET);
    table_run(table, "reveal " SECRET);
    table_run(table, "show " SECRET " --as ann");
    table_run(table, "show " SECRET " --as ann --at entry:9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_player_sees_no_secret_and_writes_nothing),
        cmocka_unit_test(test_a_players_own_writes_show_no_secret),
        cmocka_unit_test(test_the_game_master_sees_what_is_hidden),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
