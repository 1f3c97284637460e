/*
 * Presets: the numbers that follow from one house rule, as an edition's do from `edition=2024`.
 * They are laid between a rule set's own numbers and the campaign's house rules, so a rule set
 * reads each number in one place, `rules show` tells what is in force, and a house rule still wins.
 */
#pragma once

#include "daemon/rules/rulebook.h"

/* Reads the section `presets` of a rules.yaml, once its rules are declared. `section` may be NULL.
 * Mistakes are noted in the document. */
void presets_read(Rulebook *book, Document *document, const Node *section,
                  const Calendar *calendar);

/* Gives `book` the numbers and notices of those of its presets that the rules of `chooser` choose.
 * The two may be the same. */
void presets_apply(Rulebook *book, const Rulebook *chooser);
