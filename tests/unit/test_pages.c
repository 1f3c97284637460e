/* The live site's frame and its players' screens, through the method `page`. */
#include "tests/unit/browse.h"

#define SHEET "character-3.html"
#define MARKUP "<i x\"1\">&'"

static void assert_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("this lacks %s:\n%s", part, text);
}

static void assert_lacks(const char *text, const char *part)
{
    const char *found = strstr(text, part);

    if (found)
        fail_msg("this has %s: %.400s", part, found - MIN(found - text, 200));
}

static void page_has(Table *table, const char *player, const char *address, const char *part)
{
    g_autofree char *text = browse(table, player, address);

    assert_has(text, part);
}

static void page_lacks(Table *table, const char *player, const char *address, const char *part)
{
    g_autofree char *text = browse(table, player, address);

    assert_lacks(text, part);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* Ann, who is record 3, is ann's. */
static Table *seated(const Game *game)
{
    Table *table = table_new(1);

    table_begin(table, game, "north");
    table_run(table, "player add ann --character Ann");
    return table;
}

static const Game *game_of(const char *rules)
{
    const Game *game = games;

    while (!g_str_equal(game->rules, rules))
        game++;
    return game;
}

/* Runs a command line as a form would, and gives the page that comes back. It takes `fields`. */
static char *send_form(Table *table, const char *player, const char *address, const char *form,
                       json_t *fields, const char *line)
{
    g_autoptr(json_t) command = NULL;
    g_autoptr(json_t) params = table_parse(table, line, &command);
    const char *method = json_get_text(command, "method");

    json_object_set_new(params, "options", json_pack("{ss* ss}", "as", player, "view", "text"));
    json_put_text(params, "campaign", table->campaign);
    json_object_set_new(fields, "_do", json_pack("[s]", method));

    Answer answer = service_call(table->service, &table->caller, method, params);
    json_t *outcome =
        json_pack("{ss so sO*}", "form", form, "fields", fields, "result", answer.result);

    if (answer.error)
        json_object_set_new(outcome, "error",
                            json_pack("{si ss sO*}", "code", answer.error->code, "message",
                                      answer.error->message, "data", answer.error_data));
    answer_clear(&answer);

    g_autoptr(json_t) page =
        browse_with(table, player, address, json_pack("{so}", "outcome", outcome));

    return g_strdup(json_get_text(page, "text"));
}

/* ---- Whole sites ---- */

static void assert_ids_differ(const char *address, const char *text)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (const char *id = text; (id = strstr(id, " id=\""));) {
        id += strlen(" id=\"");
        if (!g_hash_table_add(ids, g_strndup(id, strcspn(id, "\""))))
            fail_msg("%s has this id twice: %.40s", address, id);
    }
}

/* Each element that is opened is closed, in the right order. */
static void assert_nests(const char *address, const char *text)
{
    static const char *const unclosed[] = {"meta", "link", "input", "br", "hr", "!DOCTYPE", NULL};
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(g_free);

    for (const char *tag = text; (tag = strchr(tag, '<'));) {
        bool closes = *++tag == '/';
        g_autofree char *name = g_strndup(tag + closes, strcspn(tag + closes, " />"));

        if (closes && (open->len == 0 || !g_str_equal(name, open->pdata[open->len - 1])))
            fail_msg("%s closes %s out of turn, before: %.200s", address, name, tag);
        if (closes)
            g_ptr_array_remove_index(open, open->len - 1);
        else if (!g_strv_contains(unclosed, name) && tag[strcspn(tag, ">") - 1] != '/')
            g_ptr_array_add(open, g_steal_pointer(&name));
    }
    assert_int_equal(open->len, 0);
}

static void check_site(Table *table, const char *player)
{
    g_autoptr(json_t) site = browse_site(table, player);
    const char *address;
    json_t *page;

    json_object_foreach (site, address, page) {
        const char *text = json_string_value(page);

        assert_ids_differ(address, text);
        assert_nests(address, text);
        assert_lacks(text, "<i x");
        assert_lacks(text, "(null)");
        if (count_of(text, "<h1") != 1)
            fail_msg("%s has %d titles", address, count_of(text, "<h1"));
    }
}

static void grant_play(Table *table, const char *flags)
{
    static const char *const commands[] = {
        "damage",         "heal",          "adjust",           "counter spend", "counter gain",
        "coins add",      "coins spend",   "coins give",       "item add",      "item remove",
        "item give",      "condition add", "condition remove", "note add",      "note edit",
        "downtime start", "downtime stop", "downtime routine", "rest",          "undo"};

    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        table_run(table, "player allow ann '%s' %s", commands[i], flags);
}

static void test_every_rule_set_has_a_sound_site(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = seated(game);
        g_autoptr(json_t) listed = table_try(table, "downtime list");
        size_t i;
        json_t *kind;

        grant_play(table, "");
        json_array_foreach (json_object_get(listed, "activity_kinds"), i, kind) {
            g_autofree char *form =
                g_strdup_printf("id=\"start-%s-3\"", json_get_text(kind, "name"));

            page_has(table, "ann", "downtime.html", form);
        }
        assert_true(i > 0);
        page_has(table, "ann", "index.html", "<h1>Ann</h1>");
        page_has(table, "ann", "index.html", "id=\"dice-3\"");
        for (i = 0; i < 120; i++)
            table_play(table);
        check_site(table, "ann");
        check_site(table, NULL);
    }
}

static void test_markup_in_any_text_stays_text(void **state G_GNUC_UNUSED)
{
    static const char *const lines[] = {"character rename Ann $1",
                                        "group add $2 $1",
                                        "session start $3",
                                        "arc add $4 --for $1",
                                        "arc beat $4 conflict $5",
                                        "lore add place $6 key=$7 --text $8 --alias $9",
                                        "go $6 $1",
                                        "item add $1 $2 note=$3",
                                        "coins add $1 5gp -m $4",
                                        "coins spend $1 1gp --every 1w -m $5",
                                        "note add $6 --about $1 --as ann",
                                        "note add $7 --only ann",
                                        "track add $5 --size 4",
                                        "relation add $1 $7 $6",
                                        "downtime start research $1 days=9 name=$8",
                                        "downtime start research $1 days=9 name=$9 --next",
                                        "remind add 1d $1",
                                        "player allow ann 'item add' --ask",
                                        "item add $1 $3 -m $2 --as ann"};
    g_autoptr(Table) table = seated(game_of("srd5"));
    g_autoptr(GRegex) word = g_regex_new("\\$(\\d)", 0, 0, NULL);

    grant_play(table, "");
    table_run(table, "coins add Ann 500gp");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *line =
            g_regex_replace(word, lines[i], -1, 0, "'<i x\"1\">&'\\\\''\\1'", 0, NULL);

        table_run(table, "%s", line);
    }
    check_site(table, "ann");
    check_site(table, NULL);
    page_has(table, "ann", "index.html", "<h1>&lt;i x&quot;1&quot;&gt;&amp;&apos;1</h1>");
    page_has(table, "ann", "requests.html", "&lt;i x&quot;1&quot;&gt;&amp;&apos;3");
    page_has(table, "ann", "search.html?q=%3Ci%20x", "In the story");
    page_lacks(table, "ann", "search.html?q=%3Ci%20x", "<i x");

    g_autofree char *refused =
        send_form(table, "ann", SHEET, "roll-3", json_pack("{s[s]}", "expression", MARKUP),
                  "roll '<i x\"1\">'");

    assert_has(refused, "value=\"&lt;i x&quot;1&quot;&gt;&amp;&apos;\"");
    assert_lacks(refused, "<i x");
}

/* ---- What is offered ---- */

static void test_only_what_is_granted_is_offered(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(game_of("srd5"));

    table_run(table, "counter add Ann luck --max 3");
    page_has(table, "ann", SHEET, "Luck");
    page_lacks(table, "ann", SHEET, "damage");
    page_lacks(table, "ann", SHEET, "counter.spend");
    page_lacks(table, "ann", "downtime.html", "<form");
    page_has(table, "ann", "downtime.html", "Tell the game master");
    page_lacks(table, "ann", "notes.html", "<form");

    table_run(table, "player allow ann damage");
    table_run(table, "player allow ann 'counter spend' --ask");
    page_has(table, "ann", SHEET,
             "class=\"danger\" name=\"_set\" value=\"amount=1&amp;_do=damage\"");
    page_has(table, "ann", SHEET, "Luck: one less (asks the game master)");
    page_lacks(table, "ann", SHEET, "_do=heal");
    page_lacks(table, "ann", "character-4.html", "<form");
    page_has(table, NULL, "character-4.html", "_do=heal");

    table_run(table, "character retire Ann");
    page_lacks(table, "ann", SHEET, "<form");
}

static void test_a_sheet_has_taps_for_the_games_own_values(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(game_of("pf2"));

    table_run(table, "item add Ann rope");
    table_run(table, "item add Ann sword note=heirloom");
    page_has(table, NULL, SHEET, "aria-label=\"Focus Points: one less\"");
    page_lacks(table, NULL, SHEET, "Level: one more");
    page_lacks(table, NULL, SHEET, "XP: one more");
    page_has(table, NULL, SHEET, "rope: one less");
    page_lacks(table, NULL, SHEET, "sword: one less");
}

static void test_the_first_page_fits_the_players_characters(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);

    table_run(table, "player add bob");
    page_has(table, "bob", "index.html", "You have no character here yet");
    page_has(table, "bob", "downtime.html", "no character");
    check_site(table, "bob");
    table_run(table, "player set bob --character Bo --character Cy");
    page_has(table, "bob", "index.html", "<h1>Bo</h1>");
    page_has(table, "bob", "index.html",
             "href=\"character-5.html?as=bob\" aria-current=\"false\">Cy");
    table_run(table, "character retire Bo");
    page_has(table, "bob", "index.html", "<h1>Cy</h1>");
    page_has(table, "bob", "downtime.html?who=3", "Nothing here");
}

static void test_downtime_has_its_dates_and_its_settings(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(game_of("srd5"));

    grant_play(table, "");
    table_run(table, "coins add Ann 500gp");
    page_has(table, "ann", "downtime.html", "Ann is free");
    page_has(table, "ann", "downtime.html", "name=\"settings.name\" required");
    page_has(table, "ann", "downtime.html", "<option value=\"tool\">Tool</option>");
    page_lacks(table, "ann", "downtime.html", "name=ITEM");
    page_has(table, "ann", "downtime.html", "Learn a language, or a tool");
    table_run(table, "downtime start research Ann days=20 name=Comets");
    table_run(table, "downtime start research Ann days=5 --next");
    table_run(table, "downtime routine profession Ann");
    table_run(table, "advance 5d");

    g_autofree char *text = browse(table, "ann", "downtime.html");

    assert_has(text, "Research: Comets");
    assert_has(text, "Done on <b>21 November 1012</b>");
    assert_has(text, "15 days to go");
    assert_has(text, "Done about 26 November 1012");
    assert_has(text, "Drop the routine");
    assert_has(text, "name=\"next\" value=\"yes\"");
}

/* ---- Outcomes ---- */

static void test_a_refusal_stands_beside_its_field(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(game_of("srd5"));

    grant_play(table, "");

    g_autofree char *number = send_form(table, "ann", SHEET, "add-item-3",
                                        json_pack("{s[s] s[s]}", "item", "rope", "count", "lots"),
                                        "item add Ann rope --count lots");
    g_autofree char *setting =
        send_form(table, "ann", "downtime.html", "start-research-3",
                  json_pack("{s[s]}", "settings.days", "0"), "downtime start research Ann days=0");
    g_autofree char *queued = send_form(table, "ann", "downtime.html", "start-research-3",
                                        json_pack("{s[s]}", "settings.days", "0"),
                                        "downtime start research Ann days=0 --next");

    table_run(table, "player allow ann 'downtime start' --ask");

    g_autofree char *asked =
        send_form(table, "ann", "downtime.html", "start-research-3",
                  json_pack("{s[s]}", "settings.days", "0"), "downtime start research Ann days=0");
    g_autofree char *rule =
        send_form(table, "ann", SHEET, "coins-3", json_object(), "coins spend Ann 9999gp");

    assert_has(number, "id=\"add-item-3-fold\" open");
    assert_has(number, "name=\"item\" required value=\"rope\"");
    assert_has(number, "name=\"count\" placeholder=\"1\" aria-invalid=\"true\" "
                       "aria-describedby=\"add-item-3-count-2-fault\" value=\"lots\"");
    assert_has(number, "-fault\" role=\"alert\">&quot;lots&quot;");
    assert_int_equal(count_of(number, "role=\"alert\""), 1);
    assert_has(setting, "name=\"settings.days\" aria-invalid=\"true\"");
    assert_has(queued, "role=\"alert\">Must be from 1");
    assert_has(asked, "role=\"alert\">Must be from 1");
    assert_has(rule, "</form>\n<div class=\"outcome refusal\"");
    assert_lacks(rule, "`");
}

static void test_the_game_master_may_overrule_a_refusal(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);

    table_run(table, "character retire Ann");

    g_autofree char *text =
        send_form(table, NULL, SHEET, "hp-3", json_pack("{s[s]}", "amount", "5"), "damage Ann 5");

    assert_has(text, "<p>Ann is retired</p>");
    assert_has(text, "name=\"amount\" value=\"5\">\n<input type=\"hidden\" name=\"_force\"");
    assert_has(text, "Do it anyway");
}

static void test_a_success_can_be_undone_where_it_was_made(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);

    table_run(table, "player allow ann damage");

    g_autofree char *kept = send_form(table, "ann", SHEET, "hp-3", json_object(), "damage Ann 1");

    assert_has(kept, "</form>\n<div class=\"outcome success\"");
    assert_lacks(kept, "Undo");
    table_run(table, "player allow ann undo");

    g_autofree char *hurt = send_form(table, "ann", SHEET, "hp-3", json_object(), "damage Ann 2");
    g_autofree char *entry =
        g_strdup_printf("name=\"entry\" value=\"%" G_GINT64_FORMAT "\"", table_last_entry(table));
    g_autofree char *undone = send_form(table, "ann", SHEET, "hp-3-undo", json_object(), "undo");
    g_autofree char *rolled = send_form(table, "ann", SHEET, "dice-3", json_object(), "roll 3d1+4");
    g_autofree char *gone = send_form(table, "ann", SHEET, "gone", json_object(), "damage Ann 1");

    assert_has(hurt, entry);
    assert_has(undone, "</form>\n<div class=\"outcome success\"");
    assert_has(rolled, "<b class=\"total\">7</b>");
    assert_int_equal(count_of(rolled, "<b class=\"die\">1</b>"), 3);
    assert_has(gone, "<div id=\"outcome\"><div class=\"outcome success\"");
}

static void test_a_request_waits_and_is_answered(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);

    table_run(table, "player allow ann 'item add' --ask");

    g_autofree char *asked =
        send_form(table, "ann", SHEET, "add-item-3", json_object(), "item add Ann rope --count 2");
    g_autoptr(json_t) waiting = table_try(table, "request list");
    const json_t *request = json_array_get(json_object_get(waiting, "requests"), 0);

    assert_has(asked, "This waits for the game master");
    assert_has(asked, "request.withdraw");
    page_has(table, "ann", "requests.html", "<dt>Item</dt><dd>rope</dd>");
    page_has(table, "ann", "requests.html", "Withdraw");
    table_run(table, "request decline %" G_GINT64_FORMAT " -m 'No shop here'",
              json_get_number(request, "id"));
    page_has(table, "ann", "requests.html", "<blockquote>No shop here");
    page_lacks(table, "ann", "requests.html", "Withdraw");
    page_has(table, "ann", "news.html", "was declined");
    page_lacks(table, "ann", "news.html", "--count");
}

static void test_an_outcome_of_any_shape_is_survived(void **state G_GNUC_UNUSED)
{
    static const char *const outcomes[] = {
        "{}", "{\"form\":7,\"fields\":[],\"error\":3}",
        "{\"form\":\"hp-amount-3\",\"fields\":{\"amount\":1},\"error\":{\"data\":{\"param\":"
        "\"amount\"}}}",
        "{\"form\":\"hp-3\",\"error\":{\"code\":1011,\"message\":\"\"}}",
        "{\"form\":\"hp-3\",\"result\":{\"view\":[1,{\"type\":\"table\"},{\"style\":\"\"}],"
        "\"events\":[2],\"dice\":[{\"faces\":[null]}]}}"};
    g_autoptr(Table) table = seated(games);

    for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++) {
        json_t *more = json_pack("{so}", "outcome", json_loads(outcomes[i], 0, NULL));
        g_autoptr(json_t) page = browse_with(table, NULL, SHEET, more);

        assert_non_null(more);
        assert_has(json_get_text(page, "text"), "class=\"outcome ");
        assert_nests(outcomes[i], json_get_text(page, "text"));
    }
}

/* ---- Reading ---- */

static void test_news_is_parted_at_the_last_visit(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);
    int64_t seen = table_run(table, "item add Ann rope");

    table_run(table, "note add Hidden --secret");

    g_autoptr(json_t) quiet =
        browse_with(table, "ann", "news.html", json_pack("{sI}", "seen", (json_int_t)seen));

    assert_has(json_get_text(quiet, "text"), "Nothing is new");
    assert_int_equal(json_get_number(quiet, "last_entry"), seen);
    table_run(table, "item add Ann lamp");

    g_autoptr(json_t) page =
        browse_with(table, "ann", "news.html", json_pack("{sI}", "seen", (json_int_t)seen));
    const char *fresh = strstr(json_get_text(page, "text"), "Since your last visit");

    assert_non_null(fresh);
    assert_has(fresh, "lamp");
    assert_has(strstr(fresh, "lamp"), "Earlier");
    assert_has(strstr(fresh, "Earlier"), "rope");
}

/* Follows a list's links to its end, and gives the number of its pages. */
static int read_whole(Table *table, const char *address, const char *row, int *rows)
{
    g_autofree char *next = g_strdup(address);
    int pages = 0;

    for (*rows = 0; next; pages++) {
        g_autofree char *text = browse(table, "ann", next);
        const char *more = strstr(text, "<a class=\"more\"");
        g_autoptr(GPtrArray) links = browse_links(more ? more : "");

        assert_true(strlen(text) < 512 << 10);
        *rows += count_of(text, row);
        g_free(next);
        next = links->len ? g_strdup(links->pdata[0]) : NULL;
    }
    return pages;
}

static void assert_continues(Table *table, const char *address, const char *row, int expected)
{
    int rows;

    assert_true(read_whole(table, address, row, &rows) > 1);
    assert_int_equal(rows, expected);
}

static void test_a_long_list_is_cut_and_continued(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);
    int rows;

    for (int i = 0; i < 20; i++) {
        table_run(table, "note add 'Jotting %d' --about Ann", i);
        table_run(table, "note add 'Hidden %d' --about Ann --secret", i);
    }
    assert_int_equal(read_whole(table, SHEET "?tab=history", "Jotting", &rows), 1);
    table_run(table, "note add 'Jotting 20' --about Ann");
    assert_continues(table, SHEET "?tab=history", "Jotting", 21);
    assert_continues(table, "notes.html", "Jotting", 21);
    for (int i = 0; i < 45; i++) {
        table_run(table, "arc add 'Tale %d'", i);
        table_run(table, "session start 'Night %d'", i);
        table_run(table, "session end");
    }
    assert_continues(table, "arcs.html", ">Tale ", 45);
    assert_continues(table, "sessions.html", ">Night ", 45);
    for (int i = 0; i < 201; i++)
        table_run(table, "lore add place 'Site %d'", i);
    assert_continues(table, "lore.html", ">Site ", 201);
    table_run(table, "coins add Ann 1gp --every 1d -m tolls");
    table_run(table, "advance 400d");
    assert_continues(table, "session-45.html", "tolls", 401);
    assert_continues(table, "news.html", "tolls", 401);

    table_run(table, "arc add Errand --for Ann");
    table_run(table, "arc abandon Errand");
    for (int i = 45; i <= 300; i++) {
        if (i == 300)
            page_has(table, "ann", SHEET "?tab=history", ">Errand</a>");
        table_run(table, "session start");
        table_run(table, "session end");
    }
    page_has(table, "ann", SHEET "?tab=history", "?list=arcs&amp;from=0&amp;as=ann\">Past arcs");
    page_has(table, "ann", SHEET "?list=arcs&from=0", ">Errand</a>");
}

static void test_long_notes_fit_in_a_reply(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);
    g_autofree char *text = repeated("Jotting", " and on", 15000, "");

    for (int i = 0; i < 6; i++)
        table_run(table, "note add '%s' --about Ann", text);
    assert_continues(table, SHEET "?tab=history", "Jotting", 6);
    assert_continues(table, "notes.html", "Jotting", 6);
    assert_continues(table, "news.html", "Jotting", 6);
}

static void test_search_finds_pages_and_has_an_end(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);

    table_run(table, "lore add place 'Old Tollgate'");
    page_has(table, "ann", "search.html?q=tollgate", "Old Tollgate</a> <small>place");
    page_has(table, "ann", "search.html?q=nowhere", "Nothing has those words");
    table_run(table, "coins add Ann 1gp --every 1d -m fares");
    table_run(table, "advance 299d");
    page_has(table, "ann", "search.html?q=fares", "search.html?q=fares&amp;n=300");
    page_lacks(table, "ann", "search.html?q=fares&n=300", "There are more");
    table_run(table, "advance 1d");
    page_has(table, "ann", "search.html?q=fares&n=999", "There are more");
}

/* Past 20,000 events a live chart is drawn from samples, which leave out what was undone. */
static void test_a_long_journals_chart_is_sketched(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(game_of("srd5"));

    table_run(table, "xp award 700 Ann");

    int64_t slip = table_run(table, "xp award 900000 Ann");

    table_run(table, "coins add @party 1gp --every 1h");
    table_run(table, "advance 280d");
    table_run(table, "undo %" G_GINT64_FORMAT, slip);
    table_run(table, "xp award 50 Ann");
    page_has(table, "ann", SHEET "?tab=history", "Ann</a><b>750</b>");
    page_lacks(table, "ann", SHEET "?tab=history", "00,000");
}

static void test_what_is_no_page_is_not_found(void **state G_GNUC_UNUSED)
{
    static const char *const addresses[] = {"character-03.html",
                                            "arc-3.html",
                                            "character--1.html",
                                            "character-3",
                                            "session-0.html",
                                            "../index.html",
                                            "",
                                            "arcs.html?list=nothing",
                                            "character-99999999999999999999.html"};
    g_autoptr(Table) table = seated(games);

    for (size_t i = 0; i < G_N_ELEMENTS(addresses); i++) {
        g_autoptr(json_t) page = browse_with(table, "ann", addresses[i], NULL);

        assert_int_equal(json_get_number(page, "status"), 404);
    }
    page_has(table, "ann", "style.css", "#menu");
    page_has(table, "ann", "manifest.webmanifest", "\"name\": \"north\"");
}

static void test_links_keep_the_game_master_in_a_players_view(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = seated(games);
    g_autoptr(json_t) hello = json_pack("{ss}", "player", "ann");

    table_run(table, "lore edit Ann --text '[out](https://example.org/a.html)'");
    page_has(table, "ann", SHEET, "href=\"character-3.html?tab=history&amp;as=ann\"");
    page_has(table, "ann", SHEET, "href=\"https://example.org/a.html\"");
    page_has(table, "ann", SHEET, "<a href=\"index.html\">Leave</a>");
    page_has(table, "ann", "search.html", "name=\"as\" value=\"ann\"");
    json_decref(table_call(table, "hello", hello));
    page_has(table, NULL, "index.html", "<h1>Ann</h1>");
    page_lacks(table, NULL, "index.html", "as=ann");
}

/* An argument is a pattern for the names of the tests to run. */
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_rule_set_has_a_sound_site),
        cmocka_unit_test(test_markup_in_any_text_stays_text),
        cmocka_unit_test(test_only_what_is_granted_is_offered),
        cmocka_unit_test(test_a_sheet_has_taps_for_the_games_own_values),
        cmocka_unit_test(test_the_first_page_fits_the_players_characters),
        cmocka_unit_test(test_downtime_has_its_dates_and_its_settings),
        cmocka_unit_test(test_a_refusal_stands_beside_its_field),
        cmocka_unit_test(test_the_game_master_may_overrule_a_refusal),
        cmocka_unit_test(test_a_success_can_be_undone_where_it_was_made),
        cmocka_unit_test(test_a_request_waits_and_is_answered),
        cmocka_unit_test(test_an_outcome_of_any_shape_is_survived),
        cmocka_unit_test(test_news_is_parted_at_the_last_visit),
        cmocka_unit_test(test_a_long_list_is_cut_and_continued),
        cmocka_unit_test(test_long_notes_fit_in_a_reply),
        cmocka_unit_test(test_search_finds_pages_and_has_an_end),
        cmocka_unit_test(test_a_long_journals_chart_is_sketched),
        cmocka_unit_test(test_what_is_no_page_is_not_found),
        cmocka_unit_test(test_links_keep_the_game_master_in_a_players_view),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
