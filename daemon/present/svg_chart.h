/* Numbers over game time as SVG. It needs no style sheet, and takes the colour of the text. */
#pragma once

#include "daemon/engine/journal/series.h"

/* What the times of a Series' points are. */
typedef enum { AXIS_GAME_TIME, AXIS_SESSIONS } Axis;

/* Draws some Series, at least one, to fill the width of what holds the chart. It has no legend: a
 * page makes that of svg_swatch() and text, which can wrap and hold links. */
void svg_chart(Call *call, GString *out, const GPtrArray *all, Axis axis, const char *title);

/* A short stroke like the line of the Series with that index. */
void svg_swatch(GString *out, guint index);

/* A chart over game time, with its legend, as a file of its own, under its title. */
void svg_chart_file(Call *call, GString *out, const GPtrArray *all, const char *title);

/* Where a time lies from one to another, from 0 to 100. */
double svg_percent(int64_t time, int64_t from, int64_t to);

/* Within an <svg>, marks the years of a span of time at height `y`, or its ends if it is short. */
void svg_time_axis(Call *call, GString *out, int64_t from, int64_t to, int y);

/* A number as markup has it, whatever the locale. Use it in place: svg_number(2.5).text. */
typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} SvgNumber;

SvgNumber svg_number(double number);
