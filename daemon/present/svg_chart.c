#include "daemon/present/svg_chart.h"

#include "common/text.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/present/markup.h"

/* In pixels. Across, all but the lines is placed by percent, so that text keeps its size. */
enum {
    WIDTH = 720,
    PLOT_TOP = 20,
    PLOT_HEIGHT = 200,
    AXIS_HEIGHT = 34,
    LEGEND_ROW = 22,
    FILE_MARGIN = 24,
    FILE_TITLE = 48,
};

enum { MOST_TICKS = 5, LEGEND_COLUMNS = 2, LEGEND_CHARS = 20 };

/* Lines that end on one value are drawn this many pixels apart. */
enum { LINE_GAP = 3 };

typedef struct {
    int64_t from, to;
    int64_t bottom, step; /* the value of the lowest line, and from one line to the next */
    int ticks;            /* above the lowest */
} Scale;

SvgNumber svg_number(double number)
{
    SvgNumber result;

    g_ascii_formatd(result.text, sizeof result.text, "%.1f", number);
    return result;
}

double svg_percent(int64_t time, int64_t from, int64_t to)
{
    double share = to > from ? ((double)time - (double)from) / ((double)to - (double)from) : 0;

    return 100 * CLAMP(share, 0, 1);
}

/* The least of 1, 2, 5, 10, 20 and so on of which `count` steps cover a span. */
static int64_t round_step(int64_t span, int count)
{
    static const int factors[] = {1, 2, 5};
    int64_t least = (span + count - 1) / count;

    for (int64_t power = 1;; power *= 10)
        for (size_t i = 0; i < G_N_ELEMENTS(factors); i++)
            if (power * factors[i] >= least)
                return power * factors[i];
}

static int64_t round_down(int64_t number, int64_t step)
{
    return number - (number % step + step) % step;
}

static Scale scale_of(const GPtrArray *all)
{
    Point least, most;

    series_extent(all, &least, &most);

    int64_t lowest = MIN(least.value, 0);
    int64_t step = round_step(most.value - lowest, MOST_TICKS);
    int64_t bottom = round_down(lowest, step);

    return (Scale){least.time, most.time, bottom, step,
                   (int)MAX((most.value - bottom + step - 1) / step, 1)};
}

static double height_of(const Scale *scale, int64_t value)
{
    return PLOT_HEIGHT * (1 - (double)(value - scale->bottom) / (double)scale->step / scale->ticks);
}

static void draw_time_mark(GString *out, double percent, int y, const char *label)
{
    SvgNumber x = svg_number(percent);
    const char *anchor = percent < 5 ? "start" : percent > 95 ? "end" : "middle";

    markup(out, "<line x1=\"%s%%\" x2=\"%s%%\" y1=\"%d\" y2=\"%d\" stroke=\"currentColor\"/>",
           x.text, x.text, y, y + 5);
    markup(out, "<text x=\"%s%%\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x.text, y + 19, anchor,
           label);
}

void svg_time_axis(Call *call, GString *out, int64_t from, int64_t to, int y)
{
    const Calendar *calendar = call_calendar(call);
    int64_t first = calendar_date(calendar, from - 1).year + 1;
    int64_t last = calendar_date(calendar, to).year;

    markup(out, "<g fill=\"currentColor\" font-size=\"12\" opacity=\".7\">\n");
    if (last > first) {
        int64_t step = round_step(last - first, MOST_TICKS);

        for (int64_t year = -round_down(-first, step); year <= last; year += step) {
            int64_t start = calendar_nearest_time(calendar, (Date){year, 1, 1});

            draw_time_mark(
                out, svg_percent(start, from, to), y,
                call_format(call, "%" G_GINT64_FORMAT, calendar_date(calendar, start).year));
        }
    } else {
        draw_time_mark(out, 0, y, day_text(call, from));
        draw_time_mark(out, 100, y, day_text(call, to));
    }
    markup(out, "</g>\n");
}

static void draw_session_axis(Call *call, GString *out, const Scale *scale)
{
    int64_t step = round_step(scale->to - scale->from, MOST_TICKS);

    markup(out, "<g fill=\"currentColor\" font-size=\"12\" opacity=\".7\">\n");
    draw_time_mark(out, 0, PLOT_TOP + PLOT_HEIGHT, "Session");
    for (int64_t number = scale->from + step; number <= scale->to; number += step)
        draw_time_mark(out, svg_percent(number, scale->from, scale->to), PLOT_TOP + PLOT_HEIGHT,
                       call_format(call, "%" G_GINT64_FORMAT, number));
    markup(out, "</g>\n");
}

static void draw_grid(GString *out, const Scale *scale)
{
    markup(out, "<g fill=\"currentColor\" font-size=\"12\">\n");
    for (int tick = 0; tick <= scale->ticks; tick++) {
        int64_t value = scale->bottom + tick * scale->step;
        int y = PLOT_TOP + (int)(height_of(scale, value) + 0.5);

        markup(out,
               "<line x2=\"100%%\" y1=\"%d\" y2=\"%d\" stroke=\"currentColor\" opacity=\"%s\"/>", y,
               y, value ? ".14" : ".5");
        /* Most lines begin where a 0 at the foot would stand. */
        if (value || tick)
            markup(out, "<text y=\"%d\" opacity=\".7\">%s</text>\n", y - 5,
                   text_number(value).text);
    }
    markup(out, "</g>\n");
}

/* Middle tones, which show on light and on dark. When they run out, dashes tell lines apart. */
static void write_stroke(GString *out, guint index)
{
    static const char *const colours[] = {"#c8553d", "#2f8fb5", "#c9971c",
                                          "#4c9a62", "#9a6fc4", "#8c8279"};
    static const char *const dashes[] = {"none", "6 3", "2 3"};

    markup(out, " stroke=\"%s\" stroke-width=\"2.5\" stroke-dasharray=\"%s\"",
           colours[index % G_N_ELEMENTS(colours)],
           dashes[index / G_N_ELEMENTS(colours) % G_N_ELEMENTS(dashes)]);
}

static int64_t last_value(const Series *series)
{
    return series_point(series, series->points->len - 1).value;
}

/* How far below its true place a line is drawn, so that those which end alike lie side by side. */
static double shift_of(const GPtrArray *all, guint index)
{
    int before = 0;
    int alike = 0;

    for (guint i = 0; i < all->len; i++) {
        bool same = last_value(all->pdata[i]) == last_value(all->pdata[index]);

        alike += same;
        before += same && i < index;
    }
    return (before - (alike - 1) / 2.0) * MIN(LINE_GAP, (double)PLOT_TOP / alike);
}

static void draw_series(GString *out, const Scale *scale, const GPtrArray *all, guint index)
{
    const Series *series = all->pdata[index];
    double shift = shift_of(all, index);

    markup(out, "<path d=\"");
    for (guint i = 0; i < series->points->len; i++) {
        Point point = series_point(series, i);
        double x = WIDTH * svg_percent(point.time, scale->from, scale->to) / 100;

        /* One that begins at the very end still gets a stroke. */
        markup(out, i ? "H%sV%s" : "M%s %s",
               svg_number(i ? MIN(x + shift, WIDTH - 4) : MIN(x, WIDTH - 4)).text,
               svg_number(height_of(scale, point.value) + shift).text);
    }
    markup(out, "H%d\" fill=\"none\" stroke-linejoin=\"round\"", WIDTH);
    write_stroke(out, index);
    markup(out, " vector-effect=\"non-scaling-stroke\"/>\n");
}

void svg_swatch(GString *out, guint index)
{
    markup(out, "<svg width=\"18\" height=\"6\" aria-hidden=\"true\"><path d=\"M0 3h18\"");
    write_stroke(out, index);
    markup(out, "/></svg>");
}

/* The number comes first, so that only a name can run out of room. */
static void draw_legend(Call *call, GString *out, const Series *series, guint index)
{
    g_autofree char *name = text_excerpt(record_name(call, series->holder), LEGEND_CHARS);

    markup(out, "<svg x=\"%u%%\" y=\"%u\" width=\"%d%%\" height=\"%d\">",
           index % LEGEND_COLUMNS * (100 / LEGEND_COLUMNS),
           PLOT_TOP + PLOT_HEIGHT + AXIS_HEIGHT + index / LEGEND_COLUMNS * LEGEND_ROW,
           100 / LEGEND_COLUMNS, LEGEND_ROW);
    markup(out, "<path d=\"M0 10h15\"");
    write_stroke(out, index);
    markup(out,
           "/><text x=\"21\" y=\"14\" font-size=\"13\" fill=\"currentColor\">"
           "<tspan opacity=\".7\">%s</tspan> %s</text></svg>\n",
           text_number(last_value(series)).text, name);
}

static int chart_height(const GPtrArray *all)
{
    return PLOT_TOP + PLOT_HEIGHT + AXIS_HEIGHT +
           (int)(all->len + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS * LEGEND_ROW;
}

static void draw(Call *call, GString *out, const GPtrArray *all, Axis axis)
{
    Scale scale = scale_of(all);

    draw_grid(out, &scale);
    if (axis == AXIS_SESSIONS)
        draw_session_axis(call, out, &scale);
    else
        svg_time_axis(call, out, scale.from, scale.to, PLOT_TOP + PLOT_HEIGHT);
    markup(out,
           "<svg y=\"%d\" width=\"100%%\" height=\"%d\" viewBox=\"0 0 %d %d\" "
           "preserveAspectRatio=\"none\" overflow=\"visible\">\n",
           PLOT_TOP, PLOT_HEIGHT, WIDTH, PLOT_HEIGHT);
    for (guint i = all->len; i-- > 0;)
        draw_series(out, &scale, all, i);
    markup(out, "</svg>\n");
}

void svg_chart(Call *call, GString *out, const GPtrArray *all, Axis axis, const char *title)
{
    markup(out,
           "<svg class=\"chart\" width=\"100%%\" height=\"%d\" role=\"img\" aria-label=\"%s\">\n",
           PLOT_TOP + PLOT_HEIGHT + AXIS_HEIGHT, title);
    draw(call, out, all, axis);
    markup(out, "</svg>\n");
}

void svg_chart_file(Call *call, GString *out, const GPtrArray *all, const char *title)
{
    int width = WIDTH + 2 * FILE_MARGIN;
    int height = FILE_TITLE + chart_height(all) + FILE_MARGIN;

    markup(out,
           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
           "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" color=\"#2b2622\">\n"
           "<title>%s</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
           width, height, width, height, title);
    markup(out, "<text x=\"%d\" y=\"%d\" font-size=\"18\" fill=\"currentColor\">%s</text>\n",
           FILE_MARGIN, FILE_TITLE - 12, title);
    markup(out, "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" overflow=\"visible\">\n",
           FILE_MARGIN, FILE_TITLE, WIDTH, chart_height(all));
    draw(call, out, all, AXIS_GAME_TIME);
    for (guint i = 0; i < all->len; i++)
        draw_legend(call, out, all->pdata[i], i);
    markup(out, "</svg>\n</svg>\n");
}
