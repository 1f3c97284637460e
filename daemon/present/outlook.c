#include "daemon/present/outlook.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/forecast/happenings.h"
#include "daemon/kinds/purse.h"
#include "daemon/present/list.h"

/* Records are read from `run`, which is the future, and lists are made by `call`, the present. */

static const char *marked_text(Call *call, const Happening *happening)
{
    return happening->audience ? call_format(call, "%s (%s)", happening->text, happening->audience)
                               : happening->text;
}

static void list_news(Call *call, const Happenings *happenings)
{
    const Column *columns =
        COLUMNS({"date", "Date", .type = COLUMN_TIME, .ditto = true},
                {"kind", NULL, .type = COLUMN_TEXT}, {"text", NULL, .type = COLUMN_TEXT},
                {NULL, "What", .type = COLUMN_TEXT}, {"secret", NULL, .type = COLUMN_FLAG});
    const char *if_empty =
        happenings->routines->len ? NULL : "Nothing finishes, falls due or runs out";
    List list =
        list_begin(call, (ListForm){"events", columns, .set_in = true, .if_empty = if_empty});

    for (guint i = 0; i < happenings->news->len; i++) {
        const Happening *news = &g_array_index(happenings->news, Happening, i);

        list_add(&list, 0,
                 CELLS(NUMBER_CELL(news->time), TEXT_CELL(news->kind), TEXT_CELL(news->text),
                       TEXT_CELL(marked_text(call, news)), NUMBER_CELL(news->audience != NULL)));
    }
    list_end(&list);
}

static void list_routines(Call *call, const Happenings *happenings)
{
    const Column *columns =
        COLUMNS({"count", NULL, .type = COLUMN_NUMBER}, {"first", NULL, .type = COLUMN_TIME},
                {"last", NULL, .type = COLUMN_TIME}, {"kind", NULL, .type = COLUMN_TEXT},
                {"text", NULL, .type = COLUMN_TEXT}, {"secret", NULL, .type = COLUMN_FLAG},
                {NULL, "Times", .type = COLUMN_TEXT}, {NULL, "The last", .type = COLUMN_TEXT});
    List list =
        list_begin(call, (ListForm){"repeated", columns, "Again and again, with the last of each",
                                    .set_in = true, .aside = true});

    for (guint i = 0; i < happenings->routines->len; i++) {
        const Routine *routine = &g_array_index(happenings->routines, Routine, i);
        const Happening *last = &routine->last;
        const char *times =
            call_format(call, "%s times, last on %s", text_number(routine->count).text,
                        day_text(call, last->time));

        list_add(&list, 0,
                 CELLS(NUMBER_CELL(routine->count), NUMBER_CELL(routine->first_time),
                       NUMBER_CELL(last->time), TEXT_CELL(last->kind), TEXT_CELL(last->text),
                       NUMBER_CELL(last->audience != NULL), TEXT_CELL(times),
                       TEXT_CELL(marked_text(call, last))));
    }
    list_end(&list);
}

/* ---- How things will stand ---- */

/* What has a sheet, now and then, and was touched in the run; oldest first. */
static const Id *touched_sheets(Call *call, Call *run, const Id *concerned)
{
    const GPtrArray *touched = run->transaction.touched_records;
    GArray *sheets = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; i < touched->len; i++) {
        Id record = ((const Record *)touched->pdata[i])->id;

        if (kind_of(run, record)->reach >= REACH_SHEET &&
            record_found(call, record, record_kind(run, record)) &&
            record_concerns(run, record, concerned))
            g_array_append_val(sheets, record);
    }
    ids_sort(sheets);
    return call_keep_ids(call, sheets);
}

static void add_phrase(GString *text, const char *phrase)
{
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", phrase);
}

/* Adds a value to `changes` if it will differ, and to `text` if a sheet would show it. What is
 * derived only follows from the others. */
static void compare_value(Call *call, Call *run, Id record, const char *key, json_t *changes,
                          GString *text)
{
    const Field *field = value_field(run, record, key);
    const char *shown = key_shown(record_declaration(call, record), key);
    g_autoptr(json_t) before = value_json(call, record, key);
    g_autoptr(json_t) after = value_json(run, record, key);

    if (!field || field->derived || json_equal(before, after) || json_object_get(changes, shown))
        return;
    json_object_set_new(changes, shown, json_pack("{sO sO}", "before", before, "after", after));
    if (field->hidden || field_holds_text(field))
        return;
    add_phrase(text, call_format(call, "%s %s → %s", key_label(run, record, key),
                                 field_display(call, field, value_get(call, record, key)),
                                 value_display(run, record, key)));
}

/* A sheet may change in nothing that a person is shown, so text has a list of its own. */
static void add_sheet(List *in_json, List *in_text, Call *run, Id record)
{
    Call *call = in_json->call;
    g_autoptr(json_t) changes = json_object();
    g_autoptr(GString) text = g_string_new(NULL);

    for (const char *const *key = record_shown_keys(run, record); *key; key++)
        compare_value(call, run, record, *key, changes, text);
    for (const char *const *key = record_shown_keys(call, record); *key; key++)
        compare_value(call, run, record, *key, changes, text);
    if (!g_str_equal(purse_text(call, record), purse_text(run, record)))
        add_phrase(text,
                   call_format(call, "%s → %s", purse_text(call, record), purse_text(run, record)));
    if (json_object_size(changes) > 0)
        list_add(in_json, record, CELLS(JSON_CELL(json_incref(changes))));
    if (text->len > 0)
        list_add(in_text, record, CELLS(TEXT_CELL(text->str)));
}

static void list_sheets(Call *call, Call *run, const Id *concerned)
{
    const Column *json_columns =
        COLUMNS({"name", NULL, .key = KEY_NAME}, {"changes", NULL, .type = COLUMN_JSON});
    const Column *text_columns =
        COLUMNS({NULL, "Who", .text = record_name}, {NULL, "Changes", .type = COLUMN_TEXT});
    List in_json = list_begin(call, (ListForm){.field = "sheets", .columns = json_columns});
    List in_text =
        list_begin(call, (ListForm){NULL, text_columns, "By then", .set_in = true, .aside = true});

    EACH_ID (record, touched_sheets(call, run, concerned))
        add_sheet(&in_json, &in_text, run, record);
    list_end(&in_json);
    list_end(&in_text);
}

static void list_unfinished(Call *call, Call *run, const Id *concerned)
{
    const Column *columns =
        COLUMNS({"character", "Who", .type = COLUMN_TEXT}, {"activity", NULL, .type = COLUMN_TEXT},
                {"ends", NULL, .type = COLUMN_JSON}, {NULL, "Activity", .type = COLUMN_TEXT});
    List list = list_begin(
        call, (ListForm){"activities", columns, "Still under way", .set_in = true, .aside = true});

    EACH_ID (activity, records_of(run, KIND_ACTIVITY, 0)) {
        if (!record_concerns(run, activity, concerned))
            continue;
        const char *text =
            call_format(call, "%s%s", marked_if_secret(run, activity, activity_text(run, activity)),
                        activity_until_clause(run, activity));

        list_add(&list, 0,
                 CELLS(TEXT_CELL(record_name(run, value_number(run, activity, KEY_OWNER))),
                       TEXT_CELL(record_name(run, activity)),
                       JSON_CELL(end_to_json(run, activity_ends(run, activity))), TEXT_CELL(text)));
    }
    list_end(&list);
}

void outlook_show(Call *call, int64_t until, const Id *concerned)
{
    g_autoptr(Future) future = future_new(call);
    Call *run = future_begin_run(future, NULL);
    g_auto(Happenings) happenings = happenings_until(future, run, until, concerned);

    run->frame.may = MAY_READ;
    json_object_set_new(call->output->result, "until", time_to_json(call, until));
    json_put_flag(call->output->result, "rolled", future->imagining.rolled);
    if (page_is_first(call))
        view_title(call, "From now to %s%s", time_text(call, until),
                   future->imagining.rolled ? ": one possible future, since dice are rolled" : "");
    list_news(call, &happenings);
    list_routines(call, &happenings);
    list_sheets(call, run, concerned);
    list_unfinished(call, run, concerned);
    future_end_run(future, run);
}
