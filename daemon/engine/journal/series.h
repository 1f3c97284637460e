/* A number over game time, as the entries that stand tell it. */
#pragma once

#include "daemon/engine/records.h"

/* The value from this time on. */
typedef struct {
    int64_t time;
    int64_t value;
} Point;

typedef struct {
    Id holder;
    GArray *points; /* of Point: at least one, in rising time, ending with the present value */
    bool thinned;
} Series;

/* A chart has room for this many series. */
enum { MOST_SERIES = 200 };

/*
 * A Series for each of up to MOST_SERIES holders. A long one keeps only the lowest, highest and
 * last value of each stretch of time. It holds totals alone, so it is the same for players.
 */
GPtrArray *series_read(Call *call, const Id *holders, const char *key);

/*
 * The same where game time stands still, with some other measure of the story's progress in place
 * of each point's time. `stages` has at least one Point, in rising order: from the entry `time` on,
 * that measure is `value`. Before the first it is one less. With NULL it goes by game time.
 *
 * A `sketch` takes a time that does not grow with the journal: in a long one it only samples.
 */
GPtrArray *series_read_by_stage(Call *call, const Id *holders, const char *key,
                                const GArray *stages, bool sketch);

static inline Point series_point(const Series *series, guint index)
{
    return g_array_index(series->points, Point, index);
}

/* The least and the greatest time and value in some Series, of which there must be one. */
void series_extent(const GPtrArray *all, Point *least, Point *most);
