#include "daemon/kinds/arc.h"

#include "daemon/engine/audience.h"
#include "daemon/engine/column.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/names.h"

enum { DEEPEST_ARC = 32 };

Id arc_parent(Call *call, Id arc)
{
    Id parent = value_number(call, arc, KEY_PARENT);

    return record_found(call, parent, KIND_ARC) ? parent : 0;
}

int64_t arc_last_touched(Call *call, Id arc)
{
    EventFilter filter = {.mentions = arc, .newest_first = true};
    g_auto(Story) story = story_begin(call, filter, INT64_MAX);
    int64_t latest = INT64_MIN;

    /* What was written before a backdated event may have happened after it. */
    while (story_next(&story)) {
        latest = MAX(latest, story.event->time);
        if (!story.event->backdated)
            return latest;
    }
    return MAX(latest, value_number(call, arc, KEY_STARTED));
}

const char *arc_kind(Call *call, Id arc)
{
    const char *kind = value_text(call, arc, KEY_ARC_KIND);

    return with_hyphens(call, kind ? kind : "");
}

const char *arc_state(Call *call, Id arc)
{
    const char *status = value_display(call, arc, KEY_STATUS);
    const char *audience = audience_label(call, arc);

    return audience ? call_format(call, "%s, %s", status, audience) : status;
}

typedef enum { WELL_PLACED, INSIDE_ITSELF, TOO_DEEP } Placement;

static Placement placement(Call *call, Id arc)
{
    Id above = value_number(call, arc, KEY_PARENT);

    for (int depth = 1; above && above != arc && depth < DEEPEST_ARC; depth++)
        above = value_number(call, above, KEY_PARENT);
    return !above ? WELL_PLACED : above == arc ? INSIDE_ITSELF : TOO_DEEP;
}

static void check_place(Call *call, Id arc)
{
    Placement found = placement(call, arc);

    if (found == INSIDE_ITSELF)
        call_fail(call, ERROR_REFUSED, "%s cannot sit inside itself; move the other arc out first",
                  record_name(call, arc));
    else if (found == TOO_DEEP)
        call_fail(call, ERROR_LIMIT, "arcs are limited to %d deep", DEEPEST_ARC);
}

/* Undoing an old move can make a ring of arcs too, so this is checked here and not by `arc move`.
 */
static void validate(Call *call, Id arc)
{
    if (!value_touched(call, arc, KEY_PARENT) || !value_number(call, arc, KEY_PARENT))
        return;
    check_place(call, arc);
    /* An arc that has moved takes others along. One made in this entry holds none from before. */
    if (!value_touched(call, arc, KEY_KIND))
        EACH_ID (other, records_of(call, KIND_ARC, 0))
            check_place(call, other);
}

static const char *fault(Call *call, Id arc)
{
    return placement(call, arc) == WELL_PLACED ? NULL
                                               : "is an arc that is part of itself, or too deep";
}

static void check_rules(Call *call, Id arc)
{
    const char *kind = value_text(call, arc, KEY_ARC_KIND);
    const GPtrArray *kinds = call_rulebook(call)->arc_kinds;

    if (value_has(call, arc, KEY_OPEN) && kind && kinds->len > 0 && !declarations_find(kinds, kind))
        call_fail(call, ERROR_REFUSED,
                  "%s is an open %s, a kind of arc that those rules lack; keep the kind in them "
                  "until it ends",
                  record_name(call, arc), kind);
}

static const Column columns[] = {
    {"title", "Arc", .key = KEY_NAME},
    {"kind", "Kind", .text = arc_kind},
    {"status", NULL, .key = KEY_STATUS},
    {NULL, "State", .view = FOR_TEXT, .key = KEY_STATUS},
    {NULL, "State", .view = FOR_CSV, .text = arc_state},
    {"in", NULL, COLUMN_NAME, .key = KEY_PARENT},
    {"characters", "Who", COLUMN_NAMES, .key = KEY_MEMBER},
    {"links", NULL, COLUMN_NAMES, .key = KEY_LINK},
    {"started", NULL, COLUMN_TIME, .key = KEY_STARTED},
    {"ended", NULL, COLUMN_TIME, .key = KEY_ENDED},
    {"outcome", NULL, .key = KEY_OUTCOME},
    {"values", NULL, COLUMN_JSON, .json = record_values_json},
    {0},
};

const Kind kind_arc = {
    .name = KIND_ARC,
    .named = true,
    .takes_fields = true,
    .prose_key = KEY_OUTCOME,
    .reach = REACH_SUBJECT,
    .values = CORE_FIELDS({KEY_ARC_KIND, .type = FIELD_KEY, .internal = true, .needed = true},
                          {KEY_STATUS, .type = FIELD_KEY, .choices = "open resolved abandoned",
                           .internal = true, .needed = true},
                          {KEY_PARENT, .type = FIELD_RECORD, .internal = true},
                          {FAMILY(KEY_LINK), .type = FIELD_FLAG, .internal = true},
                          {KEY_OUTCOME, .type = FIELD_TEXT, .internal = true},
                          {KEY_STARTED, .type = FIELD_TIME, .internal = true},
                          {KEY_ENDED, .type = FIELD_TIME, .internal = true}),
    .extensible = true,
    .lister = "arc tree",
    .validate = validate,
    .check_rules = check_rules,
    .fault = fault,
    .page = page_by_id,
    .columns = columns,
};
