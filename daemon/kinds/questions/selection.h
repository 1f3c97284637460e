/*
 * Choosing records for a question: those of one kind that the call's viewer may see, at the time
 * that they read, of which a formula is true, in the order of one of their facts. `find`, `total`
 * and `attendance` come by their records in no other way, so each of them hides and looks back.
 */
#pragma once

#include "daemon/kinds/questions/question.h"

typedef struct {
    const char *kind;      /* of record */
    const char *lore_kind; /* of pages: only those of this kind, or NULL */
    bool only_active;      /* of characters: neither the retired nor the dead */
    const Question *where; /* or NULL */
    /* A key, or NULL for their names. Those that have no value for it come last either way. */
    const char *sort;
    bool reverse;
} Selection;

/* Gives `selection` the kind that a word such as "characters", "place" or "places" stands for.
 * False if there is none to be seen. */
bool selection_choose_kind(Call *call, Selection *selection, const char *word);

/* The words that there are for that. The call keeps the texts. */
GPtrArray *selection_kind_words(Call *call);

/* Every record of its kind, oldest first, whatever else it asks. */
const Id *selection_candidates(Call *call, const Selection *selection);

/* The records that it chooses, in order. It lets go of what it reads, as records_forget() does. */
const Id *selection_records(Call *call, const Selection *selection);

/* The kind of page that a word is, or is the plural of; NULL if there is none. */
const char *selection_lore_kind(Call *call, const char *word);
