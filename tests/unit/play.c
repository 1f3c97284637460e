#include "cli/parse/arguments.h"
#include "daemon/base/random.h"
#include "daemon/dispatch/request.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>

#include "tests/unit/play.h"

/* In a move, $A and $B are two characters, $N is 1 to 5, and $X is 1 to 1,500. */
static const char *const common_moves[] = {
    "xp award $X $A -m 'Deed $N'",
    "xp award $X @party --split",
    "xp award -$N $A",
    "level up $A",
    "damage $A $N",
    "damage $A $B 1d4-1",
    "heal $A $N",
    "advance $Nd",
    "advance $Nw",
    "advance $Nmo --until-todo",
    "advance $Nd --for $A",
    "downtime stop $A",
    "downtime stop $A --next",
    "downtime routine --off $A",
    "item add $A rope --count $N",
    "item give $A $B rope --count 1",
    "item give $A @band --all",
    "item remove $A rope",
    "counter add $A luck --max $N --reset session",
    "counter spend $A luck",
    "group add band $A",
    "group remove band $A",
    "arc add 'Tale $N' --for $A --in Quest",
    "arc beat 'Tale $N' conflict 'A turn, $X'",
    "arc link 'Tale $N' Quest",
    "arc resolve 'Tale $N' --lore 'Lore $X'",
    "arc abandon 'Tale $N'",
    "note add 'Note $X' --about $A",
    "lore add place 'Site $N' size=$N --text 'Near [[Site 1]], by [[Quest|a quest]].'",
    "lore edit 'Site $N' --in 'Site 1' --alias 'Spot $X'",
    "lore rename 'Site $N' 'Ruin $X'",
    "lore remove 'Site $N' --force",
    "adjust 'Site $N' size 1 -m 'Because of [[Site 2]]'",
    "note add 'Seen at [[Site $N]]' --about Quest --about $A",
    "relation add $A trusts $B --standing $N",
    "relation add $A guards 'Site $N'",
    "relation remove $A trusts $B",
    "go 'Site $N' $A $B --takes $Nd",
    "go 'Site $N' $A",
    "remind add $Nw 'Soon, $X' --every 1mo",
    "remind add $Nd 'Once, $X'",
    "todo dismiss --all",
    "field add rank --min 0 --max 9$N",
    "field add omen --secret",
    "adjust $A rank $N",
    "set $A rank=$N omen=Omen$X",
    "field remove rank --force",
    "player add pat",
    "note add 'Aside $X' -m 'Asked for' --only pat",
    "reveal omen --to pat",
    "track add 'Plot $N' --size 1$N --every $Nw --step 1d4-1 --about $A --then 'Doom $X'",
    "track add 'Sequel $N' --size $N --every 1mo --after 'Plot $N'",
    "track mark 'Plot $N' $N",
    "track mark 'Plot $N' -$N",
    "track rename 'Plot $N' 'Plot $N'",
    "track remove 'Plot $N'",
    "table add Leaders tests/fixtures/tables/leaders.txt --deck --replace",
    "table add Road tests/fixtures/tables/road.md",
    "table roll Road --for $A",
    "table roll Road --every $Nw",
    "table stop Road",
    "table rename Leaders 'Chiefs $N'",
    "condition add $A poisoned --lasts $Nw --value $N",
    "condition remove $A poisoned",
    "session start --with $A --with $B",
    "session end",
    "session leave $A",
    "session join $A --session $N",
    "session leave $A --session $N",
    "session set $N --title 'Night $X' --played 2026-03-0$N",
    "amend $N$N -m 'Rather [[Site $N]], $X'",
    "xp award $X $A --dated 1012-11-0$N",
    "item add $A rope --dated 1012-11-0$N",
    "item rename $A rope 'cord $X'",
    "arc rename 'Tale $N' 'Saga $X'",
    "todo answer $N 'So it was, $X'",
    "character retire $A",
    "character restore @band $A",
    "character restore $A",
    NULL,
};

#define COIN_MOVES(coin)                                                                           \
    ("coins add $A $X" coin), ("coins spend $A $N" coin),                                          \
        ("coins spend $A $X" coin " --every 2w"), ("coins give $A @band $N" coin),                 \
        ("coins lend $A $B $N" coin), ("coins repay $A $B 1" coin), "coins forgive $A $B",         \
        ("coins spend $A $X" coin " --every 3w --to @band --arrears"), "coins split @band",        \
        "coins stop $A"
#define MOVES(...) ((const char *const[]){__VA_ARGS__, NULL})

const Game games[] = {
    {"forged", "size=11 strength=12 dexterity=12 prowess=12 skill.axe=16 weapon=long_axe",
     MOVES(COIN_MOVES("gp"), "rest week $A $B", "downtime start rest $A",
           "downtime routine rest $A", "downtime start train $A key=skill.axe --next --lasts $Nmo",
           "downtime start train $A key=skill.axe", "hero spend $A skill.axe 1",
           "hero spend $A heroic.brawn $N", "hero grant $A mastery.axe $N", "phase open",
           "phase close", "xp deed deadly $A --fame", "fight $A $B", "hit $A 1$N", "stand $A",
           "set $A size=1$N", "adjust $A hero_points $N", "rules set advancement=block",
           "rules unset advancement", "stance $A", "check $A strength", "check $A axe --adjust -$N",
           "fight $A $B --foe-forgo both", "shoot $A $B --weapon bow --range $N0",
           "maneuver declare $A guard", "maneuver read $A $B --force",
           "rules set combat.bleeding=1", "bleed $A --rounds $N", "stanch $A",
           "hero grant $A health_max 1", "rules set rest.week.duration=$Nd")},
    {"sword-and-swarm", "class=sage mallet=3 key=3 runes=4 coronet=2 star_max=9",
     MOVES(COIN_MOVES("gp"), "treasure $X @party", "rest short $A", "rest long $A $B",
           "rest bed $A", "downtime start rest $A", "downtime routine rest $A",
           "downtime start language $A name=Cant$N difficulty=9 --next --lasts $Nmo",
           "downtime start language $A name=Tongue$N difficulty=9", "train $A climbing",
           "perk $A 'Perk $X'", "test $A tinkering 9 --on lock", "climb $A $N",
           "set $A damaged.mallet=1", "rules set xp_table=threshold", "set $A damaged.boots=1",
           "test $A tinkering --against 5", "climb $A $N --down --adjust 1 --encounter",
           "perish $A --encounter", "character restore $A", "character restore $B",
           "rules set language.study=$Nmo rest.bed.duration=$Nd")},
    {"song-of-swords", "str=4 agi=5 end=4 hlt=4 wil=5 wit=4 int=3 per=5 proficiency.bow=yes",
     MOVES(COIN_MOVES("gp"), "level up $A --to $N", "rest breather $A", "rest night $A $B",
           "downtime start rest $A", "downtime routine rest $A",
           "downtime start rest $A --next --lasts $Nd", "adjust $A fatigue $N",
           "pick talent $A 'Talent $X'",
           "wound add $A chest --level 2 --stun 1 --pain $N --blood-loss 1 --days 1$N",
           "wound treat $A", "wound list", "sprint $A",
           "shoot $A $B --weapon bow --band 50 --range 20 --damage 8 --aim 3",
           "odds $A $B --weapon bow --band 50 --range 20", "skirmish start $A $B",
           "skirmish act $A aim --target $B", "skirmish next", "skirmish show", "skirmish end",
           "item add $A Bodkins ammo=bodkin", "exert $N $A", "skirmish act $A hide --cover half",
           "skirmish act $A engage --target $B", "melee shoot $A $B head --weapon bow --damage 8",
           "melee odds $A $B chest --weapon bow")},
    {"srd5", "class=wizard str=10 dex=12 con=14 int=16 wis=10 cha=10",
     MOVES(COIN_MOVES("gp"), "level up $A --class fighter --roll", "rest short $A --hit-dice 1",
           "rest long $A $B", "set $A con=1$N", "set $A exhaustion=$N", "set $A lifestyle=modest",
           "downtime start rest $A", "downtime start training $A name=Tongue$N",
           "downtime start craft $A $B name=Helm value=$N0", "downtime start recuperate $A",
           "downtime routine craft $A name=Dart value=$N5",
           "downtime start research $A days=$N --next",
           "downtime start profession $A --next --lasts $Nw", "rules set edition=2024",
           "rules unset edition", "counter add $A wand --max 7 --reset dawn --regain 1d4-1",
           "counter spend $A wand $N", "rules set downtime.sleeps=yes lifestyle.when_idle=yes",
           "rations $A $B --food scant --water none",
           "set $A caster.fighter=third reduced.con=$N")},
    {"examples/rules/lamplighters.yaml", "calling=scout might=3 grace=3 wits=3",
     MOVES(COIN_MOVES("penny"), "rest breather $A", "rest night $A $B", "rest infirmary $A",
           "downtime start patrol $A", "downtime routine patrol $A",
           "downtime start patrol $A --next --lasts $Nw", "downtime start convalesce $A",
           "buy $A talent.lore", "prices $A", "set $A wounds=1", "set $A might=$N")},
    {"pf2",
     "ancestry=dwarf class=cleric level=3 con=1 focus=2 hero_points=1 skill.medicine=2 "
     "skill.crafting=1 feat.toughness=yes",
     MOVES(COIN_MOVES("gp"), "encounter --creature $N --hazard $N --award",
           "accomplishment major $A $B", "choose feat $A class 'Feat $X'",
           "choose skill $A survival", "choose boosts $A str con int wis", "choose skip $A",
           "check $A medicine --dc 1$N", "hero grant $A $B", "hero spend $A", "hero recover $A",
           "damage $A 4$N --critical --hero", "recovery $A", "treat $A $B", "focus spend $A",
           "rest refocus $A", "rest night $A $B", "set $A drained=$N", "set $A doomed=1",
           "set $A lifestyle=comfortable", "item add $A anvil bulk=$N", "loot coins $A $Xsp",
           "loot item $A 'Prize $N' $X --level $N", "treasure",
           "downtime start earn $A skill=crafting task=$N days=1$N",
           "downtime routine rest $A days=$N", "downtime start rest $A --next --lasts $Nd",
           "downtime start craft $A name=Helm price=$N item_level=1 days=$N", "craft finish $A",
           "craft abandon $A", "downtime start subsist $A place=hills",
           "downtime start retrain $A from=medicine to=nature", "downtime start rest $A days=$N")},
    {"blades", "playbook=Lurk action.prowl=2 action.hunt=1 action.sway=1 coins.coin=3",
     MOVES(COIN_MOVES("coin"), "action $A prowl --push --assist $B --position desperate",
           "resist $A prowess", "adjust $A stress $N", "trauma $A cold", "harm add $A 2 Cut$N",
           "harm remove $A Cut$N", "mark $A prowess $N", "take dot $A wreck",
           "take ability $A Knack$N", "stash put $A 1", "stash cash $A 1", "crew pay $A 1",
           "crew xp $N", "crew advance Vault", "crew develop", "conviction", "entanglement",
           "faction add Gang$N --tier 2", "faction status Gang$N -3", "faction turn",
           "faction clock Gang$N Scheme$N", "score $N --exposure loud", "downtime end",
           "downtime project $A Plan$N hunt --pay coin", "downtime recover $A --healer 2",
           "downtime acquire $A Boat --coin 1", "downtime heat $A sway", "downtime vice $A",
           "downtime train $A playbook",
           "rules add examples/add-ons/winter.yaml --script examples/add-ons/winter.lua",
           "downtime start take_the_waters $A --lasts $Nmo")},
    {NULL, NULL, NULL},
};

Table *table_new(guint32 seed)
{
    Table *table = g_new0(Table, 1);

    table->home = g_dir_make_tmp("campaignd-XXXXXX", NULL);
    table->service = service_new(table->home, NULL);
    table->caller.owner = true;
    table->rand = g_rand_new_with_seed(seed);
    table->cast = g_ptr_array_new();
    random_seed(seed);
    return table;
}

static int remove_file(const char *path, const struct stat *status G_GNUC_UNUSED,
                       int type G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

void remove_tree(const char *path)
{
    nftw(path, remove_file, 8, FTW_DEPTH | FTW_PHYS);
}

void table_restart(Table *table, const char *folder)
{
    home_free(table->service->home);
    table->service->home = home_new(folder);
}

void table_free(Table *table)
{
    caller_clear(&table->caller);
    service_free(table->service);
    remove_tree(table->home);
    g_free(table->home);
    g_free(table->campaign);
    g_rand_free(table->rand);
    g_ptr_array_unref(table->cast);
    g_clear_error(&table->error);
    g_free(table);
}

json_t *table_call(Table *table, const char *method, json_t *params)
{
    if (table->campaign && !json_object_get(params, "campaign"))
        json_put_text(params, "campaign", table->campaign);

    Answer answer = service_call(table->service, &table->caller, method, params);
    json_t *result = answer.wait ? json_object() : g_steal_pointer(&answer.result);

    g_clear_error(&table->error);
    table->error = g_steal_pointer(&answer.error);
    answer_clear(&answer);
    if (json_get_text(result, "current_campaign")) {
        g_free(table->campaign);
        table->campaign = g_strdup(json_get_text(result, "current_campaign"));
    }
    return result;
}

/* A file that does not exist is sent as an empty one. */
static void inline_files(const json_t *command, json_t *params)
{
    const json_t *described = json_object_get(command, "params");

    for (size_t i = 0; i < json_array_size(described); i++) {
        const char *name = json_get_text(json_array_get(described, i), "name");
        const char *type = json_get_text(json_array_get(described, i), "type");
        const char *word = json_get_text(params, name);

        if (!word ||
            !(g_str_equal(type, "file") || (g_str_equal(type, "rules") && strchr(word, '.'))))
            continue;
        g_autofree char *path = g_canonicalize_filename(word, g_getenv("SOURCE_DIR"));
        g_autofree char *text = NULL;

        g_file_get_contents(path, &text, NULL, NULL);
        json_object_set_new(params, name,
                            json_pack("{ss ss}", "name", word, "text", text ? text : ""));
    }
}

json_t *table_parse(Table *table, const char *text, json_t **command)
{
    g_auto(GStrv) words = NULL;
    g_auto(Line) line = {0};
    g_autoptr(GError) error = NULL;

    assert_true(g_shell_parse_argv(text, NULL, &words, NULL));
    assert_true(line_read(&line, (const char *const *)words, NULL));

    g_autoptr(json_t) query =
        json_pack("{so ss*}", "words", line_words(&line), "campaign", line.option[OPTION_CAMPAIGN]);
    g_autoptr(json_t) found = table_call(table, "rpc.discover", query);

    *command = json_incref(json_array_get(json_object_get(found, "commands"), 0));
    if (!*command)
        fail_msg("no such command: %s", text);

    json_t *params = arguments_parse(*command, &line, &error);

    assert_no_error(error);
    inline_files(*command, params);
    json_object_set_new(params, "options", line_request_options(&line, NULL));
    if (line.option[OPTION_CAMPAIGN])
        json_put_text(params, "campaign", line.option[OPTION_CAMPAIGN]);
    return params;
}

static json_t *try_line(Table *table, const char *line)
{
    g_autoptr(json_t) command = NULL;
    g_autoptr(json_t) params = table_parse(table, line, &command);

    return table_call(table, json_get_text(command, "method"), params);
}

#define FORMATTED(line, format)                                                                    \
    va_list args;                                                                                  \
    va_start(args, format);                                                                        \
    g_autofree char *line = g_strdup_vprintf(format, args); /* NOLINT: a declaration */            \
    va_end(args)

json_t *table_try(Table *table, const char *format, ...)
{
    FORMATTED(line, format);

    return try_line(table, line);
}

int64_t table_run(Table *table, const char *format, ...)
{
    FORMATTED(line, format);
    g_autoptr(json_t) result = try_line(table, line);

    if (!result)
        fail_msg("%s: %s", line, table->error->message);
    return json_get_number(result, "entry");
}

void table_refuse(Table *table, const char *words, const char *format, ...)
{
    FORMATTED(line, format);
    int64_t before = table_last_entry(table);
    g_autoptr(json_t) result = try_line(table, line);

    if (result || error_exit_status(table->error->code) != EXIT_REFUSED ||
        !strstr(table->error->message, words))
        fail_msg("%s: expected a refusal with '%s', not: %s", line, words,
                 result ? "success" : table->error->message);
    assert_int_equal(table_last_entry(table), before);
}

int64_t table_get(Table *table, const char *who, const char *key)
{
    g_autoptr(json_t) result = table_try(table, "get %s %s", who, key);

    assert_no_error(table->error);
    return json_get_number(result, "value");
}

int64_t table_last_entry(Table *table)
{
    g_autoptr(json_t) result = table_try(table, "status");

    assert_no_error(table->error);
    return json_get_number(result, "last_entry");
}

void table_begin(Table *table, const Game *game, const char *name)
{
    static const char *const heroes[] = {"Ann", "Bo", "Cy"};

    table->game = game;
    g_ptr_array_set_size(table->cast, 0);
    table_run(table, "new %s --rules %s --date 1012-11-01", name, game->rules);
    for (size_t i = 0; i < G_N_ELEMENTS(heroes); i++) {
        table_run(table, "character add %s %s", heroes[i], game->hero);
        g_ptr_array_add(table->cast, (void *)heroes[i]);
    }
    table_run(table, "group add band Ann Bo");
    table_run(table, "arc add Quest");
    for (const char *const *move = game->moves; *move; move++)
        if (g_str_has_prefix(*move, "rules add"))
            table_run(table, "%s", *move);
}

char *table_move(Table *table)
{
    const char *const *moves = g_rand_boolean(table->rand) ? common_moves : table->game->moves;
    int cast = (int)table->cast->len;
    int first = g_rand_int_range(table->rand, 0, cast);
    int second = (first + g_rand_int_range(table->rand, 1, cast)) % cast;
    GString *move =
        g_string_new(moves[g_rand_int_range(table->rand, 0, (int)g_strv_length((char **)moves))]);
    g_autofree char *small = g_strdup_printf("%d", g_rand_int_range(table->rand, 1, 6));
    g_autofree char *large = g_strdup_printf("%d", g_rand_int_range(table->rand, 1, 1501));

    g_string_replace(move, "$A", table->cast->pdata[first], 0);
    g_string_replace(move, "$B", table->cast->pdata[second], 0);
    g_string_replace(move, "$N", small, 0);
    g_string_replace(move, "$X", large, 0);
    return g_string_free(move, false);
}

int64_t table_play(Table *table)
{
    g_autofree char *move = table_move(table);
    g_autoptr(json_t) result = try_line(table, move);

    if (!result && error_exit_status(table->error->code) != EXIT_REFUSED)
        fail_msg("%s, in %s: %s", move, table->game->rules, table->error->message);
    return json_get_number(result, "entry");
}

static int append_line(void *state, int columns G_GNUC_UNUSED, char **texts,
                       char **names G_GNUC_UNUSED)
{
    g_string_append_printf(state, "%s\n", texts[0]);
    return 0;
}

char *table_state(Table *table)
{
    g_autofree char *path = home_path(table->service->home, table->campaign);
    GString *state = g_string_new(NULL);
    sqlite3 *db = NULL;

    assert_int_equal(sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db,
                                  "SELECT format('%d %s %.80s', record, key, value) FROM value "
                                  "WHERE value IS NOT 0 "
                                  "AND record IN (SELECT record FROM value WHERE key = 'kind') "
                                  "ORDER BY record, key",
                                  append_line, state, NULL),
                     SQLITE_OK);
    sqlite3_close(db);
    assert_true(state->len > 0);
    return g_string_free(state, false);
}

char *table_export(Table *table)
{
    g_autoptr(json_t) params = json_object();
    GString *text = g_string_new(NULL);

    do {
        g_autoptr(json_t) page = table_call(table, "export", params);

        assert_no_error(table->error);
        g_string_append(text, json_get_text(page, "text"));
        json_object_set(params, "cursor", json_object_get(page, "cursor"));
    } while (json_get_text(params, "cursor"));
    return g_string_free(text, false);
}

json_t *table_import(Table *table, const char *export, const char *name)
{
    g_autoptr(json_t) params =
        json_pack("{s{ss ss} ss}", "file", "name", "export.jsonl", "text", export, "name", name);

    return table_call(table, "import", params);
}
