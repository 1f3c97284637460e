#include "daemon/store/steps.h"

#include "daemon/store/sql.h"

#define STEP_COLUMNS                                                                               \
    "SELECT e.entry, e.kind, e.time, c.before, c.after, " STANDS("e.entry") ", e.past "
#define STEPS                                                                                      \
    STEP_COLUMNS "FROM change c CROSS JOIN event e ON e.id = c.event WHERE c.record = ? AND "

static void visit_steps(Store *store, Rows *rows, StepVisitor *visit, void *data)
{
    for (bool wanted = true; wanted && sql_next(store, rows);) {
        Step step = {
            .entry = sqlite3_column_int64(rows, 0),
            .kind = (const char *)sqlite3_column_text(rows, 1),
            .time = sqlite3_column_int64(rows, 2),
            .before = column_value(rows, 3),
            .after = column_value(rows, 4),
            .stands = sqlite3_column_int(rows, 5),
            .backdated = sqlite3_column_int(rows, 6) == PAST_BACKDATED,
        };

        wanted = visit(data, &step);
        value_clear(&step.before);
        value_clear(&step.after);
    }
}

void store_each_step(Store *store, Id record, const char *key, StepVisitor *visit, void *data)
{
    g_autoptr(Rows) rows = sql_query(store, STEPS "c.key = ? ORDER BY c.event", "it", record, key);

    visit_steps(store, rows, visit, data);
}

void store_each_step_back(Store *store, Id record, const char *key, int64_t event,
                          StepVisitor *visit, void *data)
{
    g_autoptr(Rows) rows = sql_query(
        store, STEPS "c.key = ? AND c.event <= ? ORDER BY c.event DESC", "iti", record, key, event);

    visit_steps(store, rows, visit, data);
}

void store_each_past_step(Store *store, Id record, const char *key, const char *other_key,
                          StepVisitor *visit, void *data)
{
    g_autoptr(Rows) rows = sql_query(store,
                                     STEPS "c.key IN ('" PAST_PREFIX "' || ?, '" PAST_PREFIX
                                           "' || ?) ORDER BY e.time, c.event",
                                     "itt", record, key, other_key);

    visit_steps(store, rows, visit, data);
}

void store_each_backdated_step(Store *store, Id record, const char *key, StepVisitor *visit,
                               void *data)
{
    g_autoptr(Rows) rows =
        sql_query(store,
                  STEP_COLUMNS
                  "FROM event e INDEXED BY event_backdated CROSS JOIN change c ON c.event = e.id "
                  "WHERE e.past = " G_STRINGIFY(PAST_BACKDATED) " AND c.record = ? AND c.key = ? "
                                                                "ORDER BY e.time, e.id",
                  "it", record, key);

    visit_steps(store, rows, visit, data);
}

static Value column_number(Rows *rows, int column)
{
    int type = sqlite3_column_type(rows, column);

    if (type == SQLITE_NULL)
        return NO_VALUE;
    return value_of_number(type == SQLITE_INTEGER ? sqlite3_column_int64(rows, column) : 0);
}

static void visit_moves(Store *store, Rows *rows, bool of_family, MoveVisitor *visit, void *data)
{
    for (bool wanted = true; wanted && sql_next(store, rows);) {
        const char *member = of_family ? (const char *)sqlite3_column_text(rows, 3) : NULL;

        wanted = visit(data, sqlite3_column_int64(rows, 0), member ? member : "",
                       column_number(rows, 1), column_number(rows, 2));
    }
}

void store_each_move(Store *store, Id record, const char *key, Stretch within, MoveVisitor *visit,
                     void *data)
{
    g_autoptr(Rows) rows =
        sql_query(store,
                  "SELECT event, before, after FROM change "
                  "WHERE record = ? AND key = ? AND event BETWEEN ? AND ? ORDER BY event",
                  "itii", record, key, within.first, within.last);

    visit_moves(store, rows, false, visit, data);
}

void store_each_family_move(Store *store, Id record, const char *family, Stretch within,
                            MoveVisitor *visit, void *data)
{
    /* One seek finds each member, and another its changes among those events. */
    static const char sql[] =
        "WITH RECURSIVE keys (name) AS ("
        "  SELECT ?2 || '.' UNION ALL"
        "  SELECT (SELECT min(key) FROM change WHERE record = ?1 AND key > name AND key < ?2 || "
        "'/')"
        "  FROM keys WHERE name IS NOT NULL) "
        "SELECT event, before, after, substr(key, length(?2) + 2) FROM keys CROSS JOIN change "
        "WHERE record = ?1 AND key = name AND event BETWEEN ?3 AND ?4 ORDER BY event";
    g_autoptr(Rows) rows = sql_query(store, sql, "itii", record, family, within.first, within.last);

    visit_moves(store, rows, true, visit, data);
}

/* The timeline has a time that was undone and redone at the redo, but it is the events that were
 * redone that stand. */
int64_t store_first_event_from(Store *store, int64_t time)
{
    int64_t arrival = store_last_event_before(store, time) + 1;
    int64_t redone = sql_number(store,
                                "SELECT min(e.first_event) FROM reversal r CROSS JOIN entry e "
                                "ON e.id = r.target WHERE r.restores "
                                "AND r.entry >= (SELECT entry FROM event WHERE id = ?)",
                                "i", arrival);

    return redone ? MIN(redone, arrival) : arrival;
}
