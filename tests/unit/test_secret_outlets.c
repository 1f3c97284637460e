/* The live site and the notifications keep to their audience. */
#include "tests/unit/asking.h"
#include "tests/unit/browse.h"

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

/* An argument is a pattern for the names of the tests to run. */
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_page_shows_a_player_a_secret),
        cmocka_unit_test(test_news_keeps_to_its_audience),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
