/*
 * What the host must know of a game besides its rules, in the form of docs/rules-yaml.md: the
 * sheet, and the kinds of rest, activity and arc. The parts of the file that only the host needs,
 * such as labels, are read and checked here.
 */
#include "read.h"

#include <ctype.h>

#define SHEET_KEYS "label section hidden sparse summary"
#define RESET_KEYS "start session_start session_end"

/* The keys that campaignd and this rule set use themselves, and the special words. */
static const char reserved[] =
    "kind name owner about secret handle open member due every anchor period status npc "
    "away_until coins counter counter_max counter_reset level xp xp_spent xp_total xp_next "
    "progress last_rest stopped_why stopped_command d " FULL " " NEW_RANK " " CHOSEN;

/* Puts the text of `map`'s entry `key` into the result, if it has one. */
static void copy_text(const Reader *reader, const Node *map, const char *key)
{
    const char *text = read_text(reader, host->child(map, key), NULL);

    if (text)
        host->put_text(reader->call, key, text);
}

static void copy_flag(const Reader *reader, const Node *map, const char *key, bool fallback)
{
    const Node *node = host->child(map, key);

    host->put_flag(reader->call, key, node ? read_flag(reader, node) : fallback);
}

static void check_value_name(const Reader *reader, const Value *value)
{
    CampaignCall *call = reader->call;
    const char *key = value->key;
    const Value *first = reader->game->values;

    while (!first->node || !campaign_same(first->key, key))
        first = first->next;
    if (!expect_name(reader, value->node, key))
        return;
    if (campaign_among(key, words_of(call, reserved)))
        host->mistake(call, value->node,
                      "'%s' is a name that campaignd uses itself; choose another", key);
    else if (!campaign_among(key, host->formula_names(call, key)))
        host->mistake(call, value->node, "a formula would not read '%s' as a name; choose another",
                      key);
    else if (reader->game->is_add_on &&
             *host->field(call, 0, value->role == FAMILY ? host->key(call, "%s.*", key) : key)
                  ->type)
        host->mistake(
            call, value->node,
            "the rules beneath this add-on already have the value '%s'; choose another name", key);
    else if (first != value)
        host->mistake(call, value->node, "%s is declared on line %d too; rename one of them", key,
                      first->node->line);
}

/* Whether a pool says `max: POOL_max` of this value. It is then shown with the pool. */
static bool is_named_maximum(const Reader *reader, const Value *value)
{
    EACH (const Value, pool, reader->game->values) {
        const Node *max = pool->maximum == value ? host->child(pool->node, "max") : NULL;

        if (max && campaign_same(max->text, value->key))
            return true;
    }
    return false;
}

/* Begins a value's declaration with its place on the sheet. */
static void open_value(const Reader *reader, const Value *value, const char *place)
{
    CampaignCall *call = reader->call;
    const Node *node = value->node;

    host->open_map(call, value->role == FAMILY ? host->key(call, "%s.*", value->key) : value->key);
    copy_text(reader, node, "label");
    host->put_text(call, "section", read_text(reader, host->child(node, "section"), place));
    copy_flag(reader, node, "hidden", is_named_maximum(reader, value));
    copy_flag(reader, node, "summary", read_flag(reader, host->child(node, "health")));
    copy_flag(reader, node, "sparse", value->role == FAMILY || value->type != NUMBER);
}

/* A bound that is a plain number, else `fallback`. */
static int64_t plain_bound(const Reader *reader, const Formula *bound, int64_t fallback)
{
    int64_t number = 0;

    return bound && host->to_number(reader->call, bound->parsed->text, &number) ? number : fallback;
}

static void declare_number(const Reader *reader, const Value *value)
{
    int64_t min = plain_bound(reader, value->min, -LARGEST_NUMBER);
    int64_t max = plain_bound(reader, value->max, LARGEST_NUMBER);
    const Node *fallback = host->child(value->node, "default");

    if (fallback && min <= max)
        host->put(reader->call, "default", read_number(reader, fallback, min, max));
    if (value->role == STAT)
        copy_flag(reader, value->node, "required",
                  !fallback && !value->set_at[START] && (min > 0 || max < 0));
}

static void declare_text(const Reader *reader, const Node *value)
{
    CampaignCall *call = reader->call;
    const Node *choices = host->child(value, "choices");
    const Node *fallback = host->child(value, "default");
    bool fits = true;

    if (expect_list(reader, choices)) {
        fits = !fallback;
        host->open_list(call, "choices");
        EACH (const Node, choice, choices->first) {
            host->put_text(call, NULL, read_text(reader, choice, ""));
            fits = fits || campaign_same(choice->text, fallback->text);
        }
        host->close(call);
    }
    if (!fits)
        host->mistake(call, fallback, "'%s' is not among the choices; add it", fallback->text);
    copy_text(reader, value, "default");
    copy_flag(reader, value, "required", false);
}

static void declare_stat_or_family(const Reader *reader, const Value *value)
{
    static const char *const types[] = {[NUMBER] = "number", [FLAG] = "flag", [TEXT] = "text"};
    CampaignCall *call = reader->call;
    bool family = value->role == FAMILY;
    const char *type = read_word(reader, host->child(value->node, "type"), types[value->type]);
    const char *keys = "";

    open_value(reader, value,
               family && *value->key
                   ? host->format(call, "%c%s", toupper((unsigned char)*value->key), value->key + 1)
                   : "Stats");
    host->put_text(call, "type", type);
    if (value->cost)
        host->put_text(call, "offered_by", "buy");
    if (value->type == NUMBER) {
        keys = family ? "min max default cost " : "min max default cost " RESET_KEYS " ";
        declare_number(reader, value);
    } else if (value->type == FLAG) {
        keys = "default cost ";
        copy_flag(reader, value->node, "default", false);
    } else if (campaign_same(type, "text") && !family) {
        keys = "default choices ";
        declare_text(reader, value->node);
    } else {
        host->mistake(call, value->node, "%s cannot have the type '%s'; use number%s", value->key,
                      type, family ? " or flag" : ", flag or text");
    }
    expect_keys(reader, value->node,
                host->format(call, "type %s%s " SHEET_KEYS, keys, family ? "members" : "required"));
    host->close(call);
}

static void declare_derived(const Reader *reader, const Value *value)
{
    if (value->node->type == CAMPAIGN_NODE_MAP)
        expect_keys(reader, value->node, "formula table " SHEET_KEYS);
    if (!value->formula)
        host->mistake(reader->call, value->node, "%s needs a formula", value->key);
    open_value(reader, value, "Stats");
    host->put_flag(reader->call, "derived", true);
    host->close(reader->call);
}

/* Begins a value that the file does not declare, with `flags` such as "hidden derived". */
static void open_built_in(const Reader *reader, const char *key, const char *label,
                          const char *section, const char *flags)
{
    host->open_map(reader->call, key);
    if (label)
        host->put_text(reader->call, "label", label);
    host->put_text(reader->call, "section", section);
    CAMPAIGN_EACH_TEXT (flag, words_of(reader->call, flags))
        host->put_flag(reader->call, *flag, true);
}

/* One of advancement's values. Each that is not derived is at least 0. */
static void declare_built_in(const Reader *reader, const char *key, const char *label,
                             const char *flags)
{
    open_built_in(reader, key, label, "Advancement", flags);
    if (!strstr(flags, "derived"))
        host->put(reader->call, "min", 0);
    host->close(reader->call);
}

/* A value that only this rule set touches. */
static void declare_internal(const Reader *reader, const char *key, const char *type)
{
    host->open_map(reader->call, key);
    host->put_text(reader->call, "type", type);
    host->put_flag(reader->call, "internal", true);
    host->close(reader->call);
}

static void declare_pool(const Reader *reader, const Value *pool)
{
    CampaignCall *call = reader->call;
    const char *maximum = pool->maximum->key;
    const Value *rival = family_named(reader->game, maximum);

    if (pool->maximum->node && !is_named_maximum(reader, pool->maximum))
        rival = pool->maximum;
    expect_keys(reader, pool->node, "max min health " RESET_KEYS " " SHEET_KEYS);
    if (!host->child(pool->node, "max"))
        host->mistake(call, pool->node, "%s needs a max; a number with none is a stat", pool->key);
    else if (rival && rival->node)
        host->mistake(call, rival->node,
                      "%s is the name of %s's maximum; rename it, or say `max: %s`", maximum,
                      pool->key, maximum);
    open_value(reader, pool, "Condition");
    host->put_text(call, "of", maximum);
    host->put(call, "min", pool->least);
    host->close(call);
    if (!pool->maximum->node)
        declare_built_in(reader, maximum, host->format(call, "Most %s", pool->key),
                         "hidden derived");
}

static void declare_advancement(const Reader *reader)
{
    CampaignCall *call = reader->call;
    const Levels *levels = &reader->game->levels;
    const Node *xp = host->child(reader->file, "xp");
    const char *label = read_text(reader, host->child(xp, "label"), "XP");

    expect_keys(reader, xp, "label start");
    if (levels->highest) {
        open_built_in(reader, "level", "Level", "Advancement", "summary");
        host->put(call, "min", 1);
        host->put(call, "default", 1);
        host->close(call);
    }
    declare_built_in(reader, "xp", label, xp || levels->count ? "summary" : "sparse");
    declare_built_in(reader, "xp_spent", host->format(call, "%s spent", label), "sparse");
    declare_built_in(reader, "xp_total", host->format(call, "%s earned", label), "hidden derived");
    if (levels->count)
        declare_built_in(reader, "xp_next", "Next level at", "sparse derived");
}

static void declare_sheet(const Reader *reader)
{
    static const Role sheet_order[] = {STAT, DERIVED, POOL, FAMILY};
    CampaignCall *call = reader->call;
    const Game *game = reader->game;

    host->open_map(call, "values");
    if (!reader->game->is_add_on)
        declare_advancement(reader);
    for (size_t i = 0; i < sizeof sheet_order / sizeof *sheet_order; i++) {
        EACH (const Value, value, reader->game->values) {
            if (!value->node || value->role != sheet_order[i])
                continue;
            check_value_name(reader, value);
            if (value->role == DERIVED)
                declare_derived(reader, value);
            else if (value->role == POOL)
                declare_pool(reader, value);
            else
                declare_stat_or_family(reader, value);
        }
    }
    pass_on_values(reader);
    open_built_in(reader, own_key(call, game, "progress.*"), NULL, "Work in progress",
                  "sparse discreet");
    host->put(call, "min", 0);
    host->close(call);
    declare_internal(reader, own_key(call, game, "progress.*.activity"), "text");
    declare_internal(reader, own_key(call, game, "last_rest.*"), "time");
    declare_internal(reader, own_key(call, game, "stopped_why"), "text");
    declare_internal(reader, own_key(call, game, "stopped_command"), "text");
    host->close(call);
}

/* The file's own kinds of record, and the projects in which progress.c keeps unfinished work. */
static void declare_records(const Reader *reader)
{
    CampaignCall *call = reader->call;

    host->open_map(call, "records");
    pass_on_records(reader);
    host->open_map(call, own_key(call, reader->game, "project"));
    host->put_text(call, "title", "Projects");
    host->open_map(call, "values");
    declare_internal(reader, "activity", "record");
    host->open_map(call, "progress");
    /* progress, values, the project and records */
    for (int open = 4; open > 0; open--)
        host->close(call);
}

static void expect_entry(const Reader *reader, const Node *map, const char *key,
                         const char *example)
{
    if (!host->child(map, key))
        host->mistake(reader->call, map, "%s needs `%s`, as in %s: %s", map->key, key, key,
                      example);
}

/* False, with nothing opened, if it only adds to a kind that the section `where` has beneath. */
static bool open_kind(const Reader *reader, const char *where, const Node *kind, const char *keys)
{
    expect_name(reader, kind, kind->key);
    expect_keys(reader, kind, keys);
    if (where && extends_kind(reader, where, kind))
        return false;
    host->open_map(reader->call, kind->key);
    copy_text(reader, kind, "summary");
    return true;
}

static void declare_rest(const Reader *reader, const Node *rest)
{
    CampaignCall *call = reader->call;
    const Node *includes = host->child(rest, "includes");

    if (!open_kind(reader, "rests", rest, "summary duration once_in if cost recover includes"))
        return;
    expect_entry(reader, rest, "duration", "8h");
    if (campaign_same(rest->key, "session"))
        host->mistake(call, rest, "counters use 'session' for game sessions; rename the rest");
    if (expect_list(reader, includes)) {
        host->open_list(call, "includes");
        EACH (const Node, other, includes->first) {
            const char *name = read_word(reader, other, "");

            if (!*name || !(host->child(host->child(reader->file, "rests"), name) ||
                            host->declares(call, "rests", name)))
                host->mistake(call, other, "there is no rest '%s'; declare it", name);
            host->put_text(call, NULL, name);
        }
        host->close(call);
    }
    host->close(call);
}

static void declare_activity(const Reader *reader, const Node *activity)
{
    CampaignCall *call = reader->call;

    open_kind(reader, NULL, activity,
              "summary every choose if cost gain goal progress reward restful values");
    expect_entry(reader, activity, "every", "7d");
    if (host->child(activity, "reward") || host->child(activity, "progress"))
        expect_entry(reader, activity, "goal", "10");
    copy_flag(reader, activity, "restful", false);
    host->open_map(call, "values");
    if (host->child(activity, "choose")) {
        host->open_map(call, "subject");
        host->put_text(call, "type", "key");
        host->put_flag(call, "required", true);
        host->put_text(call, "about",
                       host->format(call, "Which %s",
                                    host->words(call, host->child(activity, "choose")->text)));
        host->close(call);
    }
    pass_on_settings(reader, activity);
    CAMPAIGN_EACH_TEXT (key, words_of(call, "paid.* paid.*.* gained.* gained.*.*"))
        declare_internal(reader, *key, "number");
    host->close(call);
    host->close(call);
}

static void declare_arc_kind(const Reader *reader, const Node *arc)
{
    if (!open_kind(reader, "arc_kinds", arc, "summary default xp reward"))
        return;
    copy_flag(reader, arc, "default", false);
    host->close(reader->call);
}

static void declare_kinds(const Reader *reader, const char *from, const char *to,
                          void (*declare)(const Reader *, const Node *))
{
    host->open_map(reader->call, to);
    EACH (const Node, kind, section(reader, from))
        declare(reader, kind);
    host->close(reader->call);
}

/* The name of the only entry of a section that has a flag, or NULL. `one` words the mistake. */
static const char *only_one(const Reader *reader, const char *name, const char *flag,
                            const char *one)
{
    const char *found = NULL;

    EACH (const Node, entry, section(reader, name)) {
        if (!read_flag(reader, host->child(entry, flag)))
            continue;
        if (found)
            host->mistake(reader->call, entry, "%s is the %s already; only %s can be", found, flag,
                          one);
        else
            found = entry->key;
    }
    return found;
}

static void declare_terms(const Reader *reader)
{
    CampaignCall *call = reader->call;
    const char *health = only_one(reader, "pools", "health", "one pool");

    host->open_map(call, "terms");
    host->put_text(call, "xp", "xp");
    host->put_text(call, "growth", "xp_total");
    if (health)
        host->put_text(call, "health", health);
    host->close(call);
}

void declare_game(const Reader *reader)
{
    CampaignCall *call = reader->call;
    const Node *file = reader->file;

    expect_keys(reader, file,
                "name summary notice stats families derived pools xp levels coins sessions rests "
                "activities arcs values records rules");
    CAMPAIGN_EACH_TEXT (
        name,
        words_of(call,
                 "stats families derived pools coins rests activities arcs values records rules"))
        expect_map(reader, host->child(file, *name));
    if (!host->child(file, "name") || !*host->child(file, "name")->text)
        host->mistake(call, file, "the game needs a name; begin the file with `name: My Game`");
    copy_text(reader, file, "name");
    copy_text(reader, file, "summary");
    copy_text(reader, file, "notice");
    if (reader->game->is_add_on)
        check_add_on(reader);
    else
        declare_terms(reader);
    declare_sheet(reader);
    declare_records(reader);
    declare_kinds(reader, "rests", "rests", declare_rest);
    declare_kinds(reader, "activities", "activities", declare_activity);
    declare_kinds(reader, "arcs", "arc_kinds", declare_arc_kind);
    only_one(reader, "arcs", "default", "one");
}
