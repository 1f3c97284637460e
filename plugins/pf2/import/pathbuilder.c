/* Reads Pathbuilder 2e's "Export JSON". It holds a build, and nothing of the state of play. */
#include "build.h"

/* A member of a map. Real exports have stray spaces in their keys, which child() would not find. */
static const CampaignNode *member(CampaignCall *call, const CampaignNode *map, const char *name)
{
    const char *wanted = slug(call, name);

    for (const CampaignNode *node = map ? map->first : NULL; node; node = node->next)
        if (campaign_same(slug(call, node->key), wanted))
            return node;
    return NULL;
}

static const CampaignNode *first_of(CampaignCall *call, const CampaignNode *map, const char *name)
{
    const CampaignNode *list = member(call, map, name);

    return list ? list->first : NULL;
}

static const char *text_of(CampaignCall *call, const CampaignNode *map, const char *name)
{
    const CampaignNode *node = member(call, map, name);

    return node && !campaign_same(node->text, "Not set") ? node->text : "";
}

static int64_t number_of(CampaignCall *call, const CampaignNode *map, const char *name)
{
    return number_in(call, member(call, map, name), name);
}

/* A place in a row such as ["Rope", 1], from 0; NULL past its end. */
static const CampaignNode *cell(const CampaignNode *row, int place)
{
    const CampaignNode *node = row->first;

    while (node && place-- > 0)
        node = node->next;
    return node;
}

static const char *cell_text(const CampaignNode *row, int place)
{
    return cell(row, place) ? cell(row, place)->text : "";
}

static void read_numbers(Build *build, const CampaignNode *source)
{
    static const char *const sizes[] = {"tiny", "small", "medium", "large", "huge", "gargantuan"};
    CampaignCall *call = build->call;
    const CampaignNode *hit_points = member(call, source, "attributes");
    const CampaignNode *scores = member(call, source, "abilities");

    *value_of(build, "level") = number_of(call, source, "level");
    if (member(call, source, "xp"))
        *value_of(build, "xp") = number_of(call, source, "xp");
    if (*text_of(call, source, "size"))
        build->size = sizes[clamp(number_of(call, source, "size"), 0, 5)];
    CAMPAIGN_EACH_TEXT (attribute, attributes)
        if (*text_of(call, scores, *attribute))
            take_score(build, *attribute, number_of(call, scores, *attribute));
    if (*text_of(call, hit_points, "ancestryhp"))
        *value_of(build, "ancestry_hp") = number_of(call, hit_points, "ancestryhp");
    if (*text_of(call, hit_points, "classhp"))
        *value_of(build, "class_hp") = number_of(call, hit_points, "classhp");
    *value_of(build, "hp_bonus") = number_of(call, hit_points, "bonushp");
    *value_of(build, "hp_per_level") = number_of(call, hit_points, "bonushpPerLevel");
    CAMPAIGN_EACH_TEXT (coin, host->rule_rows(call, "coin"))
        raise_member(build, "coins", *coin, number_of(call, member(call, source, "money"), *coin));
}

/* A proficiency is given as its bonus, which is twice the rank. */
static void read_proficiencies(Build *build, const CampaignNode *source)
{
    CampaignCall *call = build->call;

    for (const CampaignNode *each = first_of(call, source, "proficiencies"); each;
         each = each->next)
        raise_rank(build, slug(call, each->key), number_in(call, each, each->key) / 2);
    for (const CampaignNode *lore = first_of(call, source, "lores"); lore; lore = lore->next)
        raise_lore(build, cell_text(lore, 0), number_in(call, cell(lore, 1), "rank in a Lore") / 2);
    for (const CampaignNode *each = first_of(call, source, "mods"); each; each = each->next)
        raise_member(build, "bonus", each->key, number_of(call, each, "Item Bonus"));
}

/* A row is the name, what was chosen for it, and its type. Heritages are listed among the feats. */
static void read_feats(Build *build, const CampaignNode *source)
{
    CampaignCall *call = build->call;

    for (const CampaignNode *feat = first_of(call, source, "feats"); feat; feat = feat->next) {
        const char *name = cell_text(feat, 0);

        if (campaign_same(slug(call, name), "assurance"))
            name = host->joined(call, name, " ", cell_text(feat, 1));
        if (!campaign_same(slug(call, cell_text(feat, 2)), "heritage"))
            raise_member(build, "feat", name, true);
    }
    for (const CampaignNode *each = first_of(call, source, "languages"); each; each = each->next)
        if (!campaign_same(slug(call, each->text), "none_selected"))
            raise_member(build, "language", each->text, true);
}

/* Older exports keep the focus pool with a caster, and newer ones with the build. */
static void read_spellcasting(Build *build, const CampaignNode *source)
{
    CampaignCall *call = build->call;
    int64_t focus = 0;

    for (const CampaignNode *caster = first_of(call, source, "spellCasters"); caster;
         caster = caster->next) {
        const CampaignNode *per_day = member(call, caster, "perDay");

        focus += number_of(call, caster, "focusPoints");
        if (!per_day || campaign_same(text_of(call, caster, "innate"), "true"))
            continue;
        for (int rank = 1; rank <= MAX_SPELL_RANK; rank++) {
            int64_t slots = number_in(call, cell(per_day, rank), "perDay");

            add_slots(build, rank, slots, slots);
        }
    }
    *value_of(build, "focus_max") =
        clamp(campaign_max(focus, number_of(call, source, "focusPoints")), 0, 3);
}

static void read_arms(Build *build, const CampaignNode *source, const char *list)
{
    CampaignCall *call = build->call;

    for (const CampaignNode *item = first_of(call, source, list); item; item = item->next) {
        const char *shown = text_of(call, item, "display");

        if (!campaign_same(text_of(call, item, "prof"), "unarmed"))
            add_item(build, (Belonging){.name = *shown ? shown : text_of(call, item, "name"),
                                        .count = number_of(call, item, "qty")});
    }
}

/* A row is the name, the count, and then a container's id, "Invested" or both. */
static void read_equipment(Build *build, const CampaignNode *source)
{
    CampaignCall *call = build->call;
    const CampaignNode *containers = member(call, source, "equipmentContainers");

    read_arms(build, source, "weapons");
    read_arms(build, source, "armor");
    for (const CampaignNode *row = first_of(call, source, "equipment"); row; row = row->next) {
        const CampaignNode *container = member(call, containers, cell_text(row, 2));
        Belonging item = {.name = cell_text(row, 0),
                          .count = number_in(call, cell(row, 1), "count of an item")};

        if (campaign_same(text_of(call, container, "bagOfHolding"), "true"))
            item.kept = "elsewhere";
        else if (campaign_same(text_of(call, container, "backpack"), "true"))
            item.kept = "backpack";
        add_item(build, item);
    }
}

bool read_pathbuilder(CampaignCall *call, const CampaignNode *file)
{
    const CampaignNode *source = member(call, file, "build") ? member(call, file, "build") : file;

    if (campaign_same(text_of(call, file, "success"), "false")) {
        host->refuse(call, "Pathbuilder answered that it has no such build; export it again");
        return true;
    }
    if (!member(call, member(call, source, "attributes"), "classhp"))
        return false;

    Build build = {
        .call = call,
        .name = text_of(call, source, "name"),
        .ancestry = text_of(call, source, "ancestry"),
        .heritage = text_of(call, source, "heritage"),
        .background = text_of(call, source, "background"),
        .class = text_of(call, source, "class"),
    };
    read_numbers(&build, source);
    read_proficiencies(&build, source);
    read_feats(&build, source);
    read_spellcasting(&build, source);
    read_equipment(&build, source);
    if (*text_of(call, source, "dualClass"))
        leave_out(&build,
                  host->format(call, "the second class, %s", text_of(call, source, "dualClass")));
    if (build.items)
        leave_out(&build, "the items' Bulk and Price, which Pathbuilder does not export");
    leave_out(&build, "spells, formulas, class features, attacks, AC and companions");
    build_put(&build);
    return true;
}
