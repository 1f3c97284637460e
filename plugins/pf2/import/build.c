/* Gathers a character from another tool, and writes them out in the keys of our sheet. */
#include "build.h"

/* No number on a sheet comes near it, and two such can be multiplied. */
enum { LARGEST_NUMBER = 1000000000 };

const CampaignNode *children(const CampaignNode *node, const char *path)
{
    const CampaignNode *parent = host->child(node, path);

    return parent ? parent->first : NULL;
}

const char *text_at(const CampaignNode *node, const char *path)
{
    const CampaignNode *found = host->child(node, path);

    return found ? found->text : "";
}

int64_t number_in(CampaignCall *call, const CampaignNode *node, const char *what)
{
    int64_t number = 0;

    if (!node || (!*node->text && !node->first))
        return 0;
    if (host->to_number(call, node->text, &number) && number >= -LARGEST_NUMBER &&
        number <= LARGEST_NUMBER)
        return number;
    host->refuse(call, "its %s is '%s'; make that a whole number of a usual size, and export again",
                 what, node->first ? "…" : node->text);
    return 0;
}

int64_t number_at(CampaignCall *call, const CampaignNode *node, const char *path)
{
    return number_in(call, host->child(node, path), path);
}

int64_t *value_of(Build *build, const char *key)
{
    Tally **tally = &build->values;

    while (*tally && !campaign_same((*tally)->key, key))
        tally = &(*tally)->next;
    if (!*tally) {
        *tally = host->allocate(build->call, 1, sizeof **tally);
        (*tally)->key = key;
    }
    return &(*tally)->number;
}

int64_t known_value(const Build *build, const char *key)
{
    for (const Tally *tally = build->values; tally; tally = tally->next)
        if (campaign_same(tally->key, key))
            return tally->number;
    return 0;
}

static void raise_value(Build *build, const char *key, int64_t number)
{
    if (number > known_value(build, key))
        *value_of(build, key) = number;
}

void raise_member(Build *build, const char *family, const char *name, int64_t number)
{
    const char *member = slug(build->call, name);

    if (*member)
        raise_value(build, host->format(build->call, "%s.%s", family, member), number);
}

void raise_rank(Build *build, const char *name, int64_t rank)
{
    if (campaign_among(name, defences))
        raise_value(build, name, rank);
    else if (campaign_among(name, host->rule_rows(build->call, "skill")))
        raise_member(build, "skill", name, rank);
}

/* The tools write "Warfare", "Warfare Lore" and "Lore: Warfare". */
void raise_lore(Build *build, const char *name, int64_t rank)
{
    const char *subject = slug(build->call, name);
    int length = (int)strlen(subject) - (int)strlen("_lore");

    if (length > 0 && campaign_same(subject + length, "_lore"))
        subject = host->format(build->call, "%.*s", length, subject);
    else if (campaign_starts_with(subject, "lore_"))
        subject += strlen("lore_");
    raise_member(build, "lore", subject, rank);
}

void take_score(Build *build, const char *attribute, int64_t score)
{
    *value_of(build, attribute) = score / 2 - 5;
    if (score > 18 && score % 2 == 1)
        raise_member(build, "partial", attribute, true);
}

void add_slots(Build *build, int rank, int64_t slots, int64_t left)
{
    if (slots <= 0)
        return;
    *value_of(build, host->format(build->call, "counter_max.slot_%d", rank)) += slots;
    *value_of(build, host->format(build->call, "counter.slot_%d", rank)) += clamp(left, 0, slots);
}

void add_item(Build *build, Belonging item)
{
    if (item.count <= 0 || !*slug(build->call, item.name))
        return;
    Belonging **end = build->last_item ? &build->last_item->next : &build->items;

    *end = build->last_item = host->allocate(build->call, 1, sizeof item);
    **end = item;
}

void leave_out(Build *build, const char *text)
{
    Omission **last = &build->omissions;

    while (*last)
        last = &(*last)->next;
    *last = host->allocate(build->call, 1, sizeof **last);
    (*last)->text = text;
}

int64_t build_hit_points(const Build *build)
{
    int64_t each_level = known_value(build, "class_hp") + known_value(build, "con") +
                         known_value(build, "hp_per_level");

    return known_value(build, "ancestry_hp") + known_value(build, "hp_bonus") +
           clamp(known_value(build, "level"), 1, MAX_LEVEL) * each_level;
}

/* The rules add a feat's hit points and Bulk themselves, so the tool's count of them comes off. */
static void take_off_feats(Build *build, const char *column, const char *key)
{
    CampaignCall *call = build->call;

    CAMPAIGN_EACH_TEXT (feat, host->rule_rows(call, "feat")) {
        int64_t bonus = host->rule(call, host->format(call, "feat.%s.%s", *feat, column));

        if (known_value(build, host->format(call, "feat.%s", *feat)) &&
            known_value(build, key) >= bonus)
            *value_of(build, key) -= bonus;
    }
}

/* Whether a value only repeats the rules, or what an unset value means anyway. */
static bool goes_without_saying(const Build *build, const Tally *value)
{
    static const char *const zero_unless_set[] = {"hp_bonus",   "hp_per_level", "hp_temp",
                                                  "bulk_bonus", "focus_max",    NULL};
    CampaignCall *call = build->call;
    bool is_class = campaign_same(value->key, "class_hp");

    if (!is_class && !campaign_same(value->key, "ancestry_hp"))
        return value->number == 0 && campaign_among(value->key, zero_unless_set);

    const char *row = is_class ? build->class : build->ancestry;
    const char *rule =
        host->format(call, "%s.%s.hp", is_class ? "class" : "ancestry", slug(call, row ? row : ""));
    return host->has_rule(call, rule) && host->rule(call, rule) == value->number;
}

static void put_known(CampaignCall *call, const char *key, const char *text)
{
    if (text && *text)
        host->put_text(call, key, text);
}

/* A text without the stray spaces that the tools leave around it. */
static const char *trimmed(CampaignCall *call, const char *text)
{
    const char *start = text ? text + strspn(text, " \t\r\n") : "";
    size_t length = strlen(start);

    while (length > 0 && strchr(" \t\r\n", start[length - 1]))
        length--;
    return host->format(call, "%.*s", (int)length, start);
}

static void put_values(const Build *build)
{
    CampaignCall *call = build->call;

    put_known(call, "ancestry", slug(call, trimmed(call, build->ancestry)));
    put_known(call, "heritage", trimmed(call, build->heritage));
    put_known(call, "background", trimmed(call, build->background));
    put_known(call, "class", slug(call, trimmed(call, build->class)));
    put_known(call, "size", build->size);
    for (const Tally *value = build->values; value; value = value->next) {
        if (!goes_without_saying(build, value))
            host->put(call, value->key, value->number);
        if (campaign_starts_with(value->key, "counter_max."))
            host->put_text(call, host->format(call, "counter_reset%s", strchr(value->key, '.')),
                           "night");
    }
}

static void put_item(CampaignCall *call, const Belonging *item)
{
    host->open_map(call, NULL);
    host->put_text(call, "name", trimmed(call, item->name));
    host->put(call, "count", item->count);
    host->open_map(call, "values");
    put_known(call, "bulk", item->bulk);
    put_known(call, "kept", item->kept);
    if (item->per > 1)
        host->put(call, "per", item->per);
    if (item->level > 0)
        host->put(call, "level", item->level);
    if (item->price > 0)
        host->put_text(call, "price", price_text(call, item->price));
    host->close(call);
    host->close(call);
}

void build_put(Build *build)
{
    CampaignCall *call = build->call;

    take_off_feats(build, "hp_per_level", "hp_per_level");
    take_off_feats(build, "bulk", "bulk_bonus");
    host->put_text(call, "name", trimmed(call, build->name));
    host->open_map(call, "values");
    put_values(build);
    host->close(call);
    host->open_list(call, "items");
    for (const Belonging *item = build->items; item; item = item->next)
        put_item(call, item);
    host->close(call);
    host->open_list(call, "left_out");
    for (const Omission *omission = build->omissions; omission; omission = omission->next)
        host->put_text(call, NULL, omission->text);
    host->close(call);
}
