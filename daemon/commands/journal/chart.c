/* A number over game time. */
#include "daemon/dispatch/command.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/present/list.h"
#include "daemon/present/svg_chart.h"

static const Id *chosen_holders(Call *call)
{
    bool named = arg_given(call, "characters") || arg_given(call, "group");
    GArray *chosen = g_array_new(true, false, sizeof(Id));

    EACH_ID (character, named ? arg_ids(call, "characters") : characters_party(call))
        g_array_append_val(chosen, character);
    EACH_ID (group, arg_ids(call, "group"))
        g_array_append_val(chosen, group);

    const Id *holders = call_keep_ids(call, chosen);

    if (!*holders)
        call_fail(call, ERROR_REFUSED,
                  "there is nobody to chart; name someone from `campaign character list`");
    if (ids_count(holders) > MOST_SERIES)
        call_fail(call, ERROR_LIMIT, "a chart is limited to %d characters; name those to show",
                  MOST_SERIES);
    return holders;
}

/* The key, if it is a number that each of them has; else NULL after refusing. */
static const char *chosen_key(Call *call, const Id *holders)
{
    const char *key = NULL;

    EACH_ID (holder, holders) {
        key = key_find(call, holder, arg_text(call, "key"));
        if (key && value_field(call, holder, key)->type != FIELD_NUMBER)
            call_fail(call, ERROR_VALUE, "%s is not a number; `campaign why` traces any value",
                      without_core_prefix(key));
    }
    return call_failed(call) ? NULL : key;
}

/* In JSON each series holds its points. Only CSV lists them, since text draws them. */
static void list_series(Call *call, const GPtrArray *all, const char *key)
{
    const Column *columns =
        COLUMNS({NULL, "Character", .view = FOR_CSV}, {"date", "Date", .view = FOR_CSV},
                {"time", "Time", .view = FOR_CSV}, {"value", key, COLUMN_NUMBER, .view = FOR_CSV});
    json_t *listed = json_put_array(call->output->result, "series");
    List list = list_begin(call, (ListForm){.columns = columns, .paging = NOT_PAGED});

    for (guint i = 0; i < all->len; i++) {
        const Series *series = all->pdata[i];
        const char *name = record_name(call, series->holder);
        json_t *json = json_pack("{sI ss sb}", "id", (json_int_t)series->holder, "name", name,
                                 "thinned", series->thinned);

        json_array_append_new(listed, json);
        list.rows = json_put_array(json, "points");
        for (guint j = 0; j < series->points->len; j++) {
            Point point = series_point(series, j);

            list_add(&list, 0,
                     CELLS(TEXT_CELL(name), TEXT_CELL(numeric_day(call, point.time)),
                           TEXT_CELL(time_of_day(call, point.time)), NUMBER_CELL(point.value)));
        }
    }
    list_end(&list);
}

static void show_chart(Call *call, const GPtrArray *all, const char *title)
{
    Point least, most;

    view_title(call, "%s", title);

    json_t *block = view_block(call, "chart");
    json_t *lines = json_put_array(block, "series");

    series_extent(all, &least, &most);
    json_put_text(block, "from", day_text(call, least.time));
    json_put_text(block, "to", day_text(call, most.time));
    for (guint i = 0; i < all->len; i++) {
        const Series *series = all->pdata[i];
        json_t *line = json_pack("{ss}", "name", record_name(call, series->holder));
        json_t *points = json_put_array(line, "points");

        for (guint j = 0; j < series->points->len; j++) {
            Point point = series_point(series, j);

            json_array_append_new(
                points, json_pack("[II]", (json_int_t)point.time, (json_int_t)point.value));
        }
        json_array_append_new(lines, line);
    }
}

static void put_svg(Call *call, const GPtrArray *all, const char *title)
{
    g_autoptr(GString) svg = g_string_new(NULL);

    svg_chart_file(call, svg, all, title);
    json_put_text(call->output->result, "text", svg->str);
}

static void chart(Call *call)
{
    const Id *holders = chosen_holders(call);
    const char *key = chosen_key(call, holders);
    bool svg = arg_number(call, "svg");

    if (svg && view_is_csv(call))
        call_fail(call, ERROR_USAGE, "a chart cannot be both SVG and CSV; give --svg or --csv");
    if (call_failed(call))
        return;
    g_autoptr(GPtrArray) all = series_read(call, holders, key);
    const char *title = key_label(call, *holders, key);

    key = key_shown(record_declaration(call, *holders), key);
    json_put_text(call->output->result, "key", key);
    list_series(call, all, key);
    if (svg)
        put_svg(call, all, title);
    else if (call->output->view)
        show_chart(call, all, title);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "chart", chart, PLAYERS_READ,
        PARAMS(ARGUMENT("key", CAMPAIGN_NAME, "the number's key"),
               OPTIONALS("characters", CAMPAIGN_CHARACTER, "who; the party by default"),
               OPTIONS("group", CAMPAIGN_HOLDER, "a group's own sheet, such as its purse"),
               CAMPAIGN_PARAM("svg", CAMPAIGN_FLAG, PARAM_FOR_TERMINAL, "as an SVG picture"),
               CAMPAIGN_PARAM("output", TYPE_PATH, PARAM_FOR_TERMINAL, "the file to write it to")),
        "Draw a number over game time", "chart xp Cormac Ingrid"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(chart_commands, "The journal", commands);
