/* Pages, places and relations. A page's values go through host_records.c, as any record's do. */
#include "common/text.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/links.h"
#include "daemon/engine/subjects.h"
#include "daemon/host/host.h"
#include "daemon/kinds/world/journey.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/relation.h"

static const Id no_ids[] = {0};

/* The record exists, and is of a kind that reaches so far. */
static bool need_reach(Call *call, const char *function, Id record, Reach reach)
{
    if (!host_record(call, function, record, NULL))
        return false;
    return kind_of(call, record)->reach >= reach ||
           call_misused(call, "gave %s() a %s", function, record_kind(call, record));
}

/* A name or a label may be what a person typed, so a bad one is their mistake. */
static bool need_name(Call *call, const char *function, const char *name)
{
    if (!host_text(call, function, name) || !host_name_fits(call, name))
        return false;
    return (!text_is_blank(name) && text_is_one_line(name)) ||
           call_fail(call, ERROR_VALUE, "a name must be one line of text, and not empty");
}

static Id lookup(Call *call, const char *name)
{
    if (!host_reads(call, "lookup") || !host_text(call, "lookup", name))
        return 0;
    return subject_lookup(call, name, REACH_SUBJECT);
}

static const char *page_kind(Call *call, Id record)
{
    bool is_page = host_reads(call, "page_kind") && record_is(call, record, KIND_LORE);

    return is_page ? value_text(call, record, KEY_LORE_KIND) : "";
}

static const Id *pages(Call *call, const char *kind)
{
    if (!host_reads(call, "pages") || (kind && !host_text(call, "pages", kind)))
        return no_ids;
    g_autofree char *wanted = kind ? text_key(kind) : NULL;
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (page, records_of(call, KIND_LORE, 0))
        if (!wanted || g_strcmp0(value_text(call, page, KEY_LORE_KIND), wanted) == 0)
            g_array_append_val(found, page);
    return call_keep_ids(call, found);
}

static Id add_page(Call *call, const char *kind, const char *name, Id place)
{
    if (!host_writes(call, "add_page") || !host_text(call, "add_page", kind) ||
        !need_name(call, "add_page", name) ||
        (place && !host_record(call, "add_page", place, KIND_LORE)))
        return 0;
    const char *key = call_keep(call, text_key(kind));

    if (!text_is_key(key))
        return call_fail(call, ERROR_VALUE, "'%s' is no kind of page; use letters, digits and _",
                         kind);
    Id page = lore_create(call, key, name, place);

    record_take_audiences(call, page, records_named_in(call, name));
    lore_tell_added(call, page);
    return page;
}

static const char *page_text(Call *call, Id record)
{
    if (!need_reach(call, "page_text", record, REACH_SUBJECT) || !record_visible(call, record))
        return "";
    const char *words = prose_words(call, prose_of(call, record));

    return words ? words : "";
}

static void set_page_text(Call *call, Id record, const char *text)
{
    if (!host_writes(call, "set_page_text") || !host_text(call, "set_page_text", text) ||
        !host_record(call, "set_page_text", record, NULL))
        return;
    if (g_strcmp0(kind_of(call, record)->prose_key, KEY_PROSE) != 0)
        call_misused(call, "gave set_page_text() a %s", record_kind(call, record));
    else if (host_text_fits(call, text))
        lore_change_text(call, record, text);
}

static Id place(Call *call, Id record)
{
    return host_record(call, "place", record, NULL) ? place_of(call, record) : 0;
}

static const Id *contents(Call *call, Id page)
{
    return host_record(call, "contents", page, NULL) ? place_contents(call, page) : no_ids;
}

static void go(Call *call, Id traveller, Id page, const char *takes)
{
    if (host_writes(call, "go") && need_reach(call, "go", traveller, REACH_HOLDER) &&
        host_record(call, "go", page, KIND_LORE) && (!takes || host_text(call, "go", takes)))
        journey_begin(call, (Id[]){traveller, 0}, page, takes);
}

static const Id *related(Call *call, Id from, const char *label, Id to)
{
    if (!host_record(call, "related", from ? from : to, NULL) ||
        (label && !host_text(call, "related", label)))
        return no_ids;
    GArray *ends = g_array_new(true, false, sizeof(Id));

    EACH_ID (relation, relations_of(call, from ? from : to, G_MAXUINT)) {
        Id first = value_number(call, relation, KEY_OWNER);
        Id second = value_number(call, relation, KEY_TARGET);
        Id end = from ? second : first;

        if ((!from || first == from) && (!to || second == to) &&
            (!label || relation_between(call, first, label, second) == relation) &&
            !ids_contain((const Id *)ends->data, end))
            g_array_append_val(ends, end);
    }
    return call_keep_ids(call, ends);
}

static int64_t standing(Call *call, Id from, const char *label, Id to)
{
    if (!host_reads(call, "standing") || !host_text(call, "standing", label))
        return 0;
    return value_number(call, relation_between(call, from, label, to), KEY_STANDING);
}

static void relate(Call *call, Id from, const char *label, Id to, int64_t number)
{
    if (!host_writes(call, "relate") || !need_reach(call, "relate", from, REACH_SUBJECT) ||
        !need_reach(call, "relate", to, REACH_SUBJECT) || !need_name(call, "relate", label))
        return;
    bool has_one = number != 0 || standing(call, from, label, to) != 0;

    relation_set(call, from, label, to, has_one ? value_of_number(number) : NO_VALUE);
}

static void unrelate(Call *call, Id from, const char *label, Id to)
{
    if (!host_writes(call, "unrelate") || !host_text(call, "unrelate", label))
        return;
    Id relation = relation_between(call, from, label, to);

    if (relation)
        relation_end(call, relation);
}

void host_offer_lore(CampaignHost *host)
{
    host->lookup = lookup;
    host->page_kind = page_kind;
    host->pages = pages;
    host->add_page = add_page;
    host->page_text = page_text;
    host->set_page_text = set_page_text;
    host->place = place;
    host->contents = contents;
    host->go = go;
    host->related = related;
    host->standing = standing;
    host->relate = relate;
    host->unrelate = unrelate;
}
