/* The generated forms and the game master's screens as `page` gives them, under every rule set.
 * tests/scenarios/web-gm.sh sends their forms. */
#include "common/json.h"
#include "tests/unit/play.h"

enum { MOVES_PLAYED = 60 };

static const char *const gm_pages[] = {"table.html", "decide.html", "tracks.html", "journal.html",
                                       "players.html"};

/* A page's text, or NULL if it is not found. It takes `query`. `player` is NULL for the GM. */
static char *page_for(Table *table, const char *player, const char *path, json_t *query)
{
    g_autoptr(json_t) params =
        json_pack("{ss so* s{ss*}}", "path", path, "query", query, "options", "as", player);
    g_autoptr(json_t) result = table_call(table, "page", params);

    assert_no_error(table->error);
    return json_get_number(result, "status") == 200 ? g_strdup(json_get_text(result, "text"))
                                                    : NULL;
}

static char *form_for(Table *table, const char *player, const char *method)
{
    return page_for(table, player, "command.html", json_pack("{ss}", "do", method));
}

static bool holds(const char *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
static bool holds(const char *page, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_autofree char *part = g_strdup_vprintf(format, args);
    va_end(args);
    return strstr(page, part) != NULL;
}

static void assert_ids_differ(const char *page)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (const char *at = page; (at = strstr(at, " id=\""));) {
        at += strlen(" id=\"");
        if (!g_hash_table_add(seen, g_strndup(at, strcspn(at, "\""))))
            fail_msg("the id of %.60s comes twice", at);
    }
}

/* In what a person reads of a page, up to any answer, which is in the command's own words. */
static void assert_no_syntax(const char *page)
{
    g_autoptr(GRegex) unread = g_regex_new(
        "<div class=\"answer\".*|<datalist.*?</datalist>|<[^>]*>", G_REGEX_DOTALL, 0, NULL);
    g_autofree char *words = g_regex_replace_literal(unread, page, -1, 0, " ", 0, NULL);
    static const char *const marks[] = {"--", "`", "@party", "standard input", "KEY=", " -m"};

    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (strstr(words, marks[i]))
            fail_msg("command syntax: %.120s", MAX(strstr(words, marks[i]) - 60, words));
}

static json_t *commands_of(Table *table)
{
    g_autoptr(json_t) params = json_object();
    g_autoptr(json_t) result = table_call(table, "rpc.discover", params);

    return json_incref(json_object_get(result, "commands"));
}

/* These act on the daemon, on files or on whole campaigns, or are for programs. */
static bool is_for_the_terminal(const json_t *command)
{
    static const char *const methods[] = {"rename",     "archive",     "unarchive", "delete",
                                          "export",     "backup.list", "report",    "restore",
                                          "notify.add", NULL};
    static const char *const scopes[] = {"daemon", "client", "protocol", NULL};

    return g_strv_contains(methods, json_get_text(command, "method")) ||
           g_strv_contains(scopes, json_get_text(command, "scope"));
}

static void assert_asks_for_all(const char *page, const json_t *command)
{
    static const char *const unasked[] = {"cursor", "output", "follow", "svg", NULL};
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param) {
        const char *name = json_get_text(param, "name");
        bool asked = holds(page, " name=\"%s%s\"", name,
                           json_member_is(param, "type", "pairs") ? ":key" : "");

        if (asked == g_strv_contains(unasked, name))
            fail_msg("%s: the field %s", json_get_text(command, "method"), name);
    }
    assert_int_equal(holds(page, "Try without keeping"), json_get_flag(command, "writes"));
}

static Table *table_in_play(const Game *game)
{
    Table *table = table_new(19);

    table_begin(table, game, "forms");
    table_run(table, "player add ann --character Ann");
    for (int move = 0; move < MOVES_PLAYED; move++)
        table_play(table);
    return table;
}

static void every_command_has_a_form(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_in_play(game);
        g_autoptr(json_t) commands = commands_of(table);
        g_autofree char *index = page_for(table, NULL, "commands.html", NULL);
        size_t i;
        json_t *command;

        assert_no_syntax(index);
        json_array_foreach (commands, i, command) {
            const char *method = json_get_text(command, "method");
            g_autofree char *page = form_for(table, NULL, method);

            if (!page != is_for_the_terminal(command) || !page == holds(index, "?do=%s\"", method))
                fail_msg("%s: %s is wrongly offered or left out", game->rules, method);
            if (!page)
                continue;
            assert_asks_for_all(page, command);
            assert_ids_differ(page);
            assert_no_syntax(page);
        }
        for (i = 0; i < G_N_ELEMENTS(gm_pages); i++) {
            g_autofree char *page = page_for(table, NULL, gm_pages[i], NULL);

            assert_non_null(page);
            assert_ids_differ(page);
        }
    }
}

static Table *table_with_secrets(void)
{
    Table *table = table_new(19);

    table_begin(table, games, "forms");
    table_run(table, "player add ann --character Ann");
    table_run(table, "player allow ann 'coins give' --ask");
    table_run(table, "player allow ann set");
    table_run(table, "character add Hushed %s --secret", games->hero);
    table_run(table, "arc add Hushed-arc --secret");
    table_run(table, "lore add place Hushed-place --secret");
    table_run(table, "track add Hushed-track --size 4 --secret");
    table_run(table, "field add hushed_field --secret");
    return table;
}

static void a_player_gets_only_what_they_may_run(void **state G_GNUC_UNUSED)
{
    static const char *const writes[] = {"coins.give", "set", "request.withdraw", NULL};
    g_autoptr(Table) table = table_with_secrets();
    g_autoptr(json_t) commands = commands_of(table);
    g_autofree char *index = page_for(table, "ann", "commands.html", NULL);
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        const char *method = json_get_text(command, "method");
        g_autofree char *page = form_for(table, "ann", method);
        bool may = json_get_flag(command, "players") && !is_for_the_terminal(command) &&
                   (!json_get_flag(command, "writes") || g_strv_contains(writes, method));

        if (may != (page != NULL) || may != holds(index, "?do=%s&", method))
            fail_msg("%s is wrongly offered or left out", method);
        if (page && (holds(page, "ushed") || holds(page, "name=\"_secret\"")))
            fail_msg("%s tells of a secret", method);
    }
    for (i = 0; i < G_N_ELEMENTS(gm_pages); i++) {
        assert_null(page_for(table, "ann", gm_pages[i], NULL));
        assert_false(holds(index, "%s", gm_pages[i]));
    }
    g_autofree char *set = form_for(table, "ann", "set");
    g_autofree char *give = form_for(table, "ann", "coins.give");
    g_autofree char *own = form_for(table, NULL, "set");

    assert_true(holds(set, "value=\"Ann\"") && !holds(set, "value=\"Bo\""));
    assert_true(holds(give, "value=\"Bo\"") && holds(give, "approval"));
    assert_true(holds(give, "name=\"only\" value=\"ann\"") && holds(give, "Only for me"));
    assert_true(holds(own, "needs a reason to hide"));
    assert_true(holds(own, "Hushed (secret)") && holds(own, "hushed_field"));
}

static void the_filter_keeps_what_has_each_word(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_with_secrets();
    g_autofree char *some =
        page_for(table, NULL, "commands.html", json_pack("{ss}", "q", " LOAN coins"));
    g_autofree char *none = page_for(table, NULL, "commands.html", json_pack("{ss}", "q", "zzz"));

    assert_true(holds(some, "?do=coins.lend\"") && !holds(some, "?do=coins.add\""));
    assert_true(holds(none, "Nothing has those words") && !holds(none, "?do="));
}

static void assert_cut_after(Table *table, const char *path, int most, const char *add)
{
    for (int count = 1; count <= most + 1; count++) {
        g_autoptr(GString) line = g_string_new(add);
        g_autofree char *name = g_strdup_printf("No%d", count);

        g_string_replace(line, "$", name, 0);
        table_run(table, "%s", line->str);
        if (count < most)
            continue;
        g_autofree char *page = page_for(table, NULL, path, NULL);

        assert_int_equal(holds(page, "And 1 more"), count > most);
    }
}

static void a_long_list_links_to_the_rest(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(19);

    table_run(table, "new long --rules blades");
    assert_cut_after(table, "tracks.html", 60, "track add $ --size 1 --then Boom");
    assert_cut_after(table, "decide.html", 60, "track mark $");
    assert_cut_after(table, "table.html", 48, "character add Rogue$");
}

static void foes_are_chosen_in_order(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(19);

    table_run(table, "new melee --rules forged");
    table_run(table, "character add Ann size=9 strength=9 dexterity=9 prowess=9");
    table_run(table, "character add Bo size=9 strength=9 dexterity=9 prowess=9");
    g_autofree char *page = page_for(table, NULL, "command.html",
                                     json_pack("{ss ss}", "do", "forged.fight", "foe", "Bo"));

    assert_true(g_regex_match_simple(">Foe 1<.*?\"Bo\" selected.*>Foe 2</label>\n<select", page,
                                     G_REGEX_DOTALL, 0));
    assert_false(holds(strstr(page, ">Foe 2<"), "\"Bo\" selected"));
}

static void a_setting_suggests_only_its_own_family(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(19);

    table_run(table, "new march --rules pf2");
    table_run(table, "character add Ann ancestry=human class=fighter skill.crafting=1");
    table_run(table, "player add ann --character Ann");
    table_run(table, "player allow ann 'downtime start'");
    g_autofree char *page = page_for(table, "ann", "downtime.html", NULL);

    assert_true(holds(page, "<option value=\"crafting\">"));
    assert_false(holds(page, "<option value=\"xp\">"));
}

/* `expected` has the values of the first menu of foes, of which the first is empty. */
static void assert_foes(Table *table, const char *fighter, const char *expected)
{
    g_autofree char *page =
        page_for(table, NULL, "command.html",
                 json_pack("{ss ss*}", "do", "forged.fight", "character", fighter));
    const char *at = strstr(page, " name=\"foe\"");
    const char *end = strstr(at, "</select>");
    g_autoptr(GString) foes = g_string_new(NULL);

    while ((at = strstr(at, " value=\"")) && at < end) {
        at += strlen(" value=\"");
        g_string_append_printf(foes, " %.*s", (int)strcspn(at, "\""), at);
    }
    assert_string_equal(foes->str + 1, expected);
}

static void the_other_side_comes_first_among_foes(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(19);

    table_run(table, "new melee --rules forged");
    table_run(table, "character add Ann %s", games->hero);
    g_autofree char *alone = form_for(table, NULL, "forged.throw");

    assert_false(holds(strstr(alone, " name=\"foe\""), "\"Ann\" selected"));
    table_run(table, "character add Bo %s", games->hero);
    table_run(table, "character add Orc %s npc=yes", games->hero);
    assert_foes(table, NULL, " Orc Ann Bo @party");
    assert_foes(table, "Ann", " Orc Bo @party Ann");
    assert_foes(table, "Orc", " Ann Bo @party Orc");
}

static void labels_have_the_capitals_of_the_game(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(19);

    table_run(table, "new saga --rules forged");
    table_run(table, "character add Ann %s", games->hero);
    table_run(table, "player add ann --character Ann");
    table_run(table, "player allow ann set --ask");
    table_run(table, "set Ann hero_points=2 free_bubbles=1 --as ann");
    g_autofree char *asked = page_for(table, NULL, "decide.html", NULL);
    g_autofree char *sheet = page_for(table, NULL, "character-3.html", NULL);

    assert_true(holds(asked, "<dt>Hero Points<") && holds(asked, "<dt>Free bubbles<"));
    assert_true(holds(sheet, ">XP award<"));
    table_run(table, "new range --rules song-of-swords");
    g_autofree char *shot = form_for(table, NULL, "song-of-swords.shoot");

    assert_true(holds(shot, ">STR required<"));
}

#define MARKUP "<i x=\"y\">&"

static void markup_in_names_stays_text(void **state G_GNUC_UNUSED)
{
    static const char *const lines[] = {
        "character rename Ann '" MARKUP "A'",
        "group rename band '" MARKUP "G'",
        "arc add '" MARKUP "R'",
        "lore add place '" MARKUP "L'",
        "player add '" MARKUP "P' --character Bo",
        "player allow '" MARKUP "P' 'note add' --ask",
        "session start '" MARKUP "S'",
        "note add '" MARKUP "' --as '" MARKUP "P' -m '" MARKUP "'",
        "track add '" MARKUP "T' --size 1 --then '" MARKUP "' --about '" MARKUP "L'",
        "track mark '" MARKUP "T' -m '" MARKUP "'",
        "remind add 2d '" MARKUP "'",
    };
    g_autoptr(Table) table = table_with_secrets();
    g_autoptr(json_t) commands = commands_of(table);
    g_autoptr(GString) all = g_string_new(NULL);
    size_t i;
    json_t *command;

    for (i = 0; i < G_N_ELEMENTS(lines); i++)
        table_run(table, "%s", lines[i]);
    for (i = 0; i <= G_N_ELEMENTS(gm_pages); i++) {
        g_autofree char *page = page_for(table, NULL, i ? gm_pages[i - 1] : "index.html", NULL);

        assert_true(holds(page, "&lt;i x=&quot;y&quot;&gt;&amp;"));
        g_string_append(all, page);
    }
    json_array_foreach (commands, i, command) {
        g_autofree char *page =
            page_for(table, NULL, "command.html",
                     json_pack("{sO ss ss}", "do", json_object_get(command, "method"), "character",
                               MARKUP, "text", MARKUP));

        g_string_append(all, page ? page : "");
    }
    g_autofree char *index = page_for(table, NULL, "commands.html", json_pack("{ss}", "q", MARKUP));

    g_string_append(all, index);
    assert_false(holds(all->str, "<i x") || holds(all->str, "x=\"y\""));
}

/* A client hands the result back, so it may hold anything. */
static void a_misshapen_answer_is_passed_over(void **state G_GNUC_UNUSED)
{
    static const char text[] =
        "{\"path\": \"command.html\", \"query\": {\"do\": \"chart\"}, \"outcome\": {\"form\": "
        "\"command\", \"result\": {\"rows\": [{\"id\": 9999}, {\"id\": -1}, 3], \"view\": [7, {}, "
        "{\"type\": \"table\"}, {\"type\": \"chart\"}, {\"type\": \"chart\", \"series\": [{}]}, "
        "{\"type\": \"chart\", \"series\": [{\"points\": [[9223372036854775807, 1]]}]}, "
        "{\"type\": \"raw\", \"text\": \"<last>\"}]}}}";
    g_autoptr(Table) table = table_with_secrets();
    g_autoptr(json_t) params = json_loads(text, 0, NULL);
    g_autoptr(json_t) result = table_call(table, "page", params);

    assert_no_error(table->error);
    assert_true(holds(json_get_text(result, "text"), "&lt;last&gt;</pre>"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_a_form),
        cmocka_unit_test(a_player_gets_only_what_they_may_run),
        cmocka_unit_test(the_filter_keeps_what_has_each_word),
        cmocka_unit_test(a_long_list_links_to_the_rest),
        cmocka_unit_test(foes_are_chosen_in_order),
        cmocka_unit_test(a_setting_suggests_only_its_own_family),
        cmocka_unit_test(the_other_side_comes_first_among_foes),
        cmocka_unit_test(labels_have_the_capitals_of_the_game),
        cmocka_unit_test(markup_in_names_stays_text),
        cmocka_unit_test(a_misshapen_answer_is_passed_over),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
