/*
 * A question about a record, as `find --where` and `forecast --until` ask it: a formula without
 * dice, whose names are the record's facts (fact.h). It is read once, and holds nothing of a call,
 * so it may be asked of many records, by many calls, each with its own viewer and time.
 */
#pragma once

#include "daemon/engine/records.h"

typedef struct Question Question;

/* NULL after refusing a formula that cannot be read, or that rolls. `flag`, such as "--where",
 * begins each refusal, and must outlast the question. */
Question *question_new(Call *call, const char *flag, const char *formula);

void question_free(Question *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

/* The keys that it names, lower-cased, each once. They belong to the question. */
const GPtrArray *question_keys(const Question *question);

/* Refuses, with a suggestion, a key that means nothing for this record. Call it once, first. */
bool question_check(Call *call, const Question *question, Id record);

/* The same for some records of a kind, of which there may be none. */
bool question_check_kind(Call *call, const Question *question, const char *kind, const Id *records);

/* Whether it is true of the record, as the call's viewer sees that. False after refusing, as for
 * text where a number is needed. It keeps memory in the call; see call_mark(). */
bool question_holds(Call *call, const Question *question, Id record);

/* Adds a line to the view for each way in which it may not ask what was meant: a text that none of
 * the records has, though one has nearly that, and a division, which rounds. */
void question_show_doubts(Call *call, const Question *question, const Id *records);
