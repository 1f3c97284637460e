#include "cli/render/chart.h"

#include "cli/render/layout.h"

enum { USUAL_WIDTH = 80, MOST_WIDTH = 120, LEAST_PLOT = 8, MOST_TICKS = 6, MOST_ROWS = 15 };

typedef struct {
    const char *glyph;
    Style style;
} Dot;

typedef struct {
    double first_x, last_x;
    double bottom, step; /* the value at the lowest tick, and from one tick to the next */
    int ticks;           /* above the lowest */
    int tick_rows;
    int columns;
    Dot dots[MOST_ROWS + 1][MOST_WIDTH];
} Plot;

static double coordinate(const json_t *point, size_t axis)
{
    return json_number_value(json_array_get(point, axis));
}

/* The least and greatest coordinates on an axis. False if there are no points. */
static bool extent(const json_t *all_series, size_t axis, double *least, double *most)
{
    size_t i, j;
    json_t *series, *point;

    *least = G_MAXDOUBLE;
    *most = -G_MAXDOUBLE;
    json_array_foreach (all_series, i, series) {
        json_array_foreach (json_object_get(series, "points"), j, point) {
            *least = MIN(*least, coordinate(point, axis));
            *most = MAX(*most, coordinate(point, axis));
        }
    }
    return *least <= *most;
}

/* Stands in for floor(), so that no command has to wait for libm to be loaded. */
static double round_down(double number)
{
    double whole = (double)(int64_t)CLAMP(number, -1e18, 1e18);

    return whole > number ? whole - 1 : whole;
}

/* Takes the smallest step of 1, 2 or 5 times a power of ten whose ticks span the values. */
static void choose_scale(Plot *plot, double least, double most)
{
    static const double factors[] = {2, 2.5, 2};
    bool whole = least == round_down(least) && most == round_down(most);

    plot->step = whole ? 1 : 0.01;
    for (size_t i = 0;; i++) {
        plot->bottom = round_down(least / plot->step) * plot->step;
        if (plot->bottom + MOST_TICKS * plot->step >= most)
            break;
        plot->step *= factors[i % G_N_ELEMENTS(factors)];
    }
    plot->ticks = 1;
    while (plot->ticks < MOST_TICKS && plot->bottom + plot->ticks * plot->step < most)
        plot->ticks++;
    plot->tick_rows = MIN(MOST_ROWS / plot->ticks, 3);
}

static int row_of(const Plot *plot, double value)
{
    double row = (value - plot->bottom) / plot->step * plot->tick_rows + 0.5;

    return (int)CLAMP(row, 0, plot->ticks * plot->tick_rows);
}

static int column_of(const Plot *plot, double x)
{
    double span = plot->last_x - plot->first_x;

    return span > 0 ? (int)((x - plot->first_x) / span * (plot->columns - 1)) : 0;
}

/* What tells a series from the others: its colour, or where that cannot, its mark. */
static Dot series_dot(const Printer *printer, size_t index, size_t count)
{
    static const char *const marks[] = {"─", "═", "•", "×", "○", "■", "+", "△", "◆", "~", "*"};
    size_t mark = printer->colour && count <= SERIES_STYLES ? 0 : index % G_N_ELEMENTS(marks);

    return (Dot){marks[mark], STYLE_SERIES + index % SERIES_STYLES};
}

static void draw_step(Plot *plot, int column, int from, int to, Style style)
{
    for (int row = MIN(from, to); row <= MAX(from, to); row++)
        plot->dots[row][column] = (Dot){"│", style};
    plot->dots[from][column].glyph = to > from ? "╯" : "╮";
    plot->dots[to][column].glyph = to > from ? "╭" : "╰";
}

/* Each column shows the last value that falls in it. */
static void draw_series(Plot *plot, const json_t *points, Dot dot)
{
    size_t next = 0;
    int row = -1;

    for (int column = 0; column < plot->columns; column++) {
        int before = row;

        for (; next < json_array_size(points); next++) {
            const json_t *point = json_array_get(points, next);

            if (column_of(plot, coordinate(point, 0)) > column)
                break;
            row = row_of(plot, coordinate(point, 1));
        }
        if (before >= 0 && before != row)
            draw_step(plot, column, before, row, dot.style);
        else if (row >= 0)
            plot->dots[row][column] = dot;
    }
}

static char *tick_label(const Plot *plot, int tick)
{
    return layout_decimal(plot->bottom + tick * plot->step);
}

static int labels_width(const Plot *plot)
{
    int widest = 0;

    for (int tick = 0; tick <= plot->ticks; tick++) {
        g_autofree char *label = tick_label(plot, tick);

        widest = MAX(widest, (int)strlen(label));
    }
    return widest;
}

static void print_row(Printer *printer, const Plot *plot, int row, int margin)
{
    bool on_tick = row % plot->tick_rows == 0;
    g_autofree char *label = on_tick ? tick_label(plot, row / plot->tick_rows) : g_strdup("");

    printer_pad(printer, margin - (int)strlen(label));
    printer_text(printer, STYLE_DIM, label);
    printer_text(printer, STYLE_DIM, on_tick ? " ┤" : " │");
    for (const Dot *dot = plot->dots[row]; dot < plot->dots[row] + plot->columns; dot++) {
        if (dot->glyph)
            printer_text(printer, dot->style, dot->glyph);
        else
            printer_pad(printer, 1);
    }
    printer_end_line(printer);
}

static void print_time_axis(Printer *printer, const json_t *chart, int margin, int columns)
{
    const char *from = json_member_text(chart, "from");
    const char *to = json_member_text(chart, "to");
    int gap = columns - layout_width(from) - layout_width(to);

    printer_pad(printer, margin);
    printer_text(printer, STYLE_DIM, " └");
    for (int i = 0; i < columns; i++)
        printer_text(printer, STYLE_DIM, "─");
    printer_end_line(printer);
    if (gap < 2) {
        g_autofree char *both = g_strconcat(from, " to ", to, NULL);

        printer_lines(printer, STYLE_DIM, margin + 2, both);
        return;
    }
    printer_pad(printer, margin + 2);
    printer_text(printer, STYLE_DIM, from);
    printer_pad(printer, gap);
    printer_text(printer, STYLE_DIM, to);
    printer_end_line(printer);
}

/* Names each series with its mark and its last value. */
static void print_legend(Printer *printer, const json_t *all_series, int indent, int room)
{
    int used = 0;
    size_t i;
    json_t *series;

    json_array_foreach (all_series, i, series) {
        const json_t *points = json_object_get(series, "points");
        const json_t *last = json_array_get(points, json_array_size(points) - 1);
        g_autofree char *value = layout_value(json_array_get(last, 1));
        g_autofree char *text = g_strdup_printf(" %s %s", json_member_text(series, "name"), value);
        Dot dot = series_dot(printer, i, json_array_size(all_series));
        int width = 2 + layout_width(text);

        if (used > 0 && used + width > room) {
            printer_end_line(printer);
            used = 0;
        }
        printer_pad(printer, used > 0 ? 3 : indent);
        printer_text(printer, dot.style, dot.glyph);
        printer_text(printer, dot.style, dot.glyph);
        printer_text(printer, STYLE_PLAIN, g_strchomp(text));
        used += width + 3;
    }
    printer_end_line(printer);
}

void chart_print(Printer *printer, const json_t *chart)
{
    const json_t *all_series = json_object_get(chart, "series");
    size_t count = json_array_size(all_series);
    g_autofree Plot *plot = g_new0(Plot, 1);
    double least, most;

    if (!extent(all_series, 0, &plot->first_x, &plot->last_x) ||
        !extent(all_series, 1, &least, &most))
        return;
    choose_scale(plot, least, most);

    int margin = labels_width(plot);
    int width = printer->width ? MIN(printer->width, MOST_WIDTH) : USUAL_WIDTH;

    plot->columns = MAX(width - margin - 2, LEAST_PLOT);
    for (size_t i = count; i-- > 0;)
        draw_series(plot, json_object_get(json_array_get(all_series, i), "points"),
                    series_dot(printer, i, count));
    for (int row = plot->ticks * plot->tick_rows; row >= 0; row--)
        print_row(printer, plot, row, margin);
    print_time_axis(printer, chart, margin, plot->columns);
    print_legend(printer, all_series, margin + 2, plot->columns);
}
