/*
 * A character's classes. What a class gives comes from the rules, unless the character has a
 * `hit_die` or `caster` of their own for it: that is how a subclass casts spells, and how a class
 * that one character brings needs no house rule.
 */
#include "srd5.h"

#include <inttypes.h>
#include <stdlib.h>

const char *class_key(CampaignCall *call, const char *class)
{
    return host->key(call, "classes.%s", class);
}

int64_t class_level(CampaignCall *call, CampaignId who, const char *class)
{
    return *class ? host->get(call, who, class_key(call, class)) : 0;
}

int64_t total_level(CampaignCall *call, CampaignId who)
{
    int64_t total = 0;

    CAMPAIGN_EACH_TEXT (class, host->family(call, who, "classes"))
        total += class_level(call, who, *class);
    return total;
}

const char *only_class(CampaignCall *call, CampaignId who)
{
    int64_t total = total_level(call, who);

    CAMPAIGN_EACH_TEXT (class, host->family(call, who, "classes"))
        if (total > 0 && class_level(call, who, *class) == total)
            return *class;
    return "";
}

int hit_die(CampaignCall *call, CampaignId who, const char *class)
{
    int64_t own = host->get(call, who, host->key(call, "hit_die.%s", class));

    /* A value's range is checked only as the command ends, and callers index by the result. */
    if (own > 0)
        return (int)campaign_min(own, MAX_HIT_DIE);
    return (int)host->rule(call, host->key(call, "class.%s.hit_die", class));
}

const char *caster_kind(CampaignCall *call, CampaignId who, const char *class)
{
    const char *own = host->get_text(call, who, host->key(call, "caster.%s", class));

    return *own ? own : host->rule_text(call, host->key(call, "class.%s.caster", class));
}

static bool is_class(CampaignCall *call, CampaignId who, const char *class)
{
    return campaign_among(class, host->rule_rows(call, "class")) ||
           campaign_among(class, host->family(call, who, "hit_die"));
}

bool need_class(CampaignCall *call, CampaignId who, const char *class)
{
    return is_class(call, who, class) || host->need_row(call, "class", class);
}

void classes_validate(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_TEXT (class, host->family(call, who, "classes"))
        if (need_class(call, who, *class) && hit_die(call, who, *class) == 0)
            host->refuse(call, "a %s has no hit die; give one with `rules set class.%s.hit_die=N`",
                         *class, *class);
    CAMPAIGN_EACH_TEXT (class, host->family(call, who, "caster"))
        need_class(call, who, *class);
}

/* "Fighter 3" */
static const char *class_text(CampaignCall *call, CampaignId who, const char *class)
{
    return host->format(call, "%s %" PRId64, host->label(call, class_key(call, class)),
                        class_level(call, who, class));
}

/* Each class with its level, the first class first. */
static const char *levels_text(CampaignCall *call, CampaignId who)
{
    const char *first = host->get_text(call, who, "class");
    const char *text = *first ? class_text(call, who, first) : "";

    CAMPAIGN_EACH_TEXT (class, host->family(call, who, "classes"))
        if (!campaign_same(*class, first) && class_level(call, who, *class) > 0)
            text = host->joined(call, text, " / ", class_text(call, who, *class));
    return text;
}

const char *classes_text(CampaignCall *call, CampaignId who)
{
    const char *first = host->get_text(call, who, "class");

    if (!*first)
        return "";
    if (campaign_same(first, only_class(call, who)))
        return host->label(call, class_key(call, first));
    return levels_text(call, who);
}

/* ---- Classes as people write them: "Rogue 2 / Wizard 1" ---- */

#define DIGITS "0123456789"

/* What stands between two classes, and between the words of one. */
#define BETWEEN_CLASSES "/,;+&|\n"
#define BETWEEN_WORDS " \t\r-_.:()[]"

/* One class of such a text. */
typedef struct {
    const char *name;     /* as a key */
    const char *subclass; /* the words in brackets, or "" */
    int64_t level;
    int numbers; /* how many it holds: 0 if it gives no level */
} WrittenClass;

static bool means_level(const char *word)
{
    return campaign_among(word, (const char *const[]){"level", "lvl", "lv", NULL});
}

/* Reads "Fighter 3", "Fighter-3", "Fighter (Champion) 3" or "Level 3 fighter". */
static WrittenClass read_class(CampaignCall *call, const char *text)
{
    WrittenClass class = {.name = "", .subclass = ""};
    bool in_brackets = false;

    while (*text) {
        size_t digits = strspn(text, DIGITS);
        size_t length = digits ? digits : strcspn(text, BETWEEN_WORDS DIGITS);
        const char *word = host->format(call, "%.*s", (int)length, text);

        if (length == 0) {
            in_brackets = strchr("([", *text) || (in_brackets && !strchr(")]", *text));
        } else if (digits) {
            class.level = strtoll(word, NULL, 10);
            class.numbers++;
        } else if (means_level(host->key(call, "%s", word))) {
            /* The word adds nothing to its number. */
        } else if (in_brackets) {
            class.subclass = host->joined(call, class.subclass, " ", word);
        } else {
            class.name = host->joined(call, class.name, "_", host->key(call, "%s", word));
        }
        text += length ? length : 1;
    }
    return class;
}

static void take_class(CampaignCall *call, CampaignId who, const char *written, bool first)
{
    WrittenClass class = read_class(call, written);

    if (!*class.name || class.numbers > 1 ||
        (class.numbers && (class.level < 1 || class.level > MAX_LEVEL))) {
        host->refuse(call,
                     "'%s' is no class with a level from 1 to %d; write it like Fighter 3, or "
                     "Rogue 2 / Wizard 1",
                     written, MAX_LEVEL);
        return;
    }
    if (!need_class(call, who, class.name))
        return;

    const char *key = class_key(call, class.name);
    if (first)
        host->set_text(call, who, "class", class.name);
    if (class.numbers && host->has(call, who, key) && host->get(call, who, key) != class.level)
        host->refuse(call, "the levels as a %s are given twice, and differ; give them once",
                     class.name);
    else if (class.numbers)
        host->set(call, who, key, class.level);
    else if (!first && !host->has(call, who, key))
        host->refuse(call, "say how many levels are as a %s, as in Rogue 2 / Wizard 1", class.name);
    if (*class.subclass)
        host->say(call, "%s's subclass, %s, is not kept; if it casts spells, set caster.%s=third",
                  host->name(call, who), class.subclass, class.name);
}

void read_given_classes(CampaignCall *call, CampaignId who)
{
    const char *text = host->get_text(call, who, "class_given");
    const char *as_key = host->key(call, "%s", text);

    /* A house rule's class may have a digit in its name, so the whole text is tried first. */
    if (is_class(call, who, as_key)) {
        host->set_text(call, who, "class", as_key);
        host->unset(call, who, "class_given");
        return;
    }
    if (strlen(text) > LONGEST_PHRASE)
        host->refuse(call, "that is too long for a class; write it like Rogue 2 / Wizard 1");
    for (bool first = true; *text && !host->failed(call); first = false) {
        size_t length = strcspn(text, BETWEEN_CLASSES);

        take_class(call, who, host->format(call, "%.*s", (int)length, text), first);
        text += length + strspn(text + length, BETWEEN_CLASSES " ");
    }
}

void renew_given_classes(CampaignCall *call, CampaignId who)
{
    if (host->has(call, who, "class_given"))
        host->set_text(call, who, "class_given", levels_text(call, who));
}
