#include "daemon/present/overview.h"

#include "daemon/engine/frame.h"
#include "daemon/engine/view.h"

static void show_rows(Call *call, const json_t *rows)
{
    json_t *fields = view_fields(call);

    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);

        view_field(fields, json_string_value(json_array_get(row, 0)),
                   json_string_value(json_array_get(row, 1)));
    }
}

void overview_show(Call *call)
{
    json_t *view = call->output->view;

    if (!view || !call->campaign->plugin)
        return;
    g_autoptr(json_t) said = json_array();

    call->output->view = said;
    RUN_HOOK(call, MAY_REPORT, overview);
    call->output->view = view;
    for (size_t i = 0; i < json_array_size(said); i++) {
        const json_t *block = json_array_get(said, i);
        const json_t *rows = json_object_get(block, "rows");

        if (rows)
            show_rows(call, rows);
        else
            view_heading(call, "%s", json_get_text(block, "text"));
    }
}
