#include "daemon/kinds/arc.h"

#include "daemon/engine/audience.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/names.h"
#include "daemon/engine/values.h"

enum { DEEPEST_ARC = 32 };

Id arc_parent(Call *call, Id arc)
{
    Id parent = value_number(call, arc, "parent");

    return record_is(call, parent, "arc") && record_visible(call, parent) ? parent : 0;
}

void arc_check_place(Call *call, Id arc)
{
    int depth = 0;

    for (Id above = value_number(call, arc, "parent"); above && !call_failed(call);
         above = value_number(call, above, "parent")) {
        if (above == arc)
            call_fail(call, ERROR_REFUSED,
                      "%s cannot sit inside itself; move the other arc out first",
                      record_name(call, arc));
        if (++depth >= DEEPEST_ARC)
            call_fail(call, ERROR_LIMIT, "arcs are limited to %d deep", DEEPEST_ARC);
    }
}

int64_t arc_last_touched(Call *call, Id arc)
{
    EventFilter filter = {.mentions = arc, .newest_first = true};
    g_auto(Story) story = story_begin(call, filter, INT64_MAX);

    return story_next(&story) ? story.event->time : value_number(call, arc, "started");
}

json_t *arc_to_json(Call *call, Id arc)
{
    Id parent = arc_parent(call, arc);
    json_t *json = json_object();

    json_put_text(json, "title", record_name(call, arc));
    json_put_text(json, "kind", arc_kind(call, arc));
    json_put_text(json, "status", value_text(call, arc, "status"));
    json_put_flag(json, "secret", record_is_secret(call, arc));
    json_put_text(json, "in", parent ? record_name(call, parent) : NULL);
    json_object_set_new(json, "characters", names_to_json(call, record_links(call, arc, "member")));
    json_object_set_new(json, "links", names_to_json(call, record_links(call, arc, "link")));
    json_object_set_new(json, "started", sheet_value_json(call, arc, "started"));
    json_object_set_new(json, "ended", sheet_value_json(call, arc, "ended"));
    json_put_text(json, "outcome", value_text(call, arc, "outcome"));
    return json;
}

const char *arc_kind(Call *call, Id arc)
{
    const char *kind = value_text(call, arc, "arc_kind");

    return kind_spelling(call, kind ? kind : "");
}

const char *arc_state(Call *call, Id arc)
{
    return call_format(call, "%s%s", sheet_value_text(call, arc, "status"),
                       record_is_secret(call, arc) ? ", secret" : "");
}
