/* Parting a note's text from what its writer meant only for themselves. */
#pragma once

#include <glib.h>

/*
 * Gives the text without its %%comments%% and its secret callouts, and adds the text of each of
 * those to `secrets`. Where it is unclear how far one goes, it goes further: an open comment runs
 * to the end, and a callout takes the lines that follow it without a gap.
 */
char *secrets_take_out(const char *text, GPtrArray *secrets);
