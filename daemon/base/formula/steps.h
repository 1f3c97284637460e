/* A parsed formula: steps for a stack of numbers, so that working one out takes no recursion. */
#pragma once

#include "daemon/base/formula/dice.h"

typedef enum {
    /* Each of these five leaves a number. */
    STEP_NUMBER,
    STEP_NAME,
    STEP_NAME_AS_TRUTH, /* a name that stands alone, and so may hold text */
    STEP_NAME_TO_TEXT,  /* a name compared with a quoted text */
    STEP_NAME_TO_NAME,
    /* These two turn the top number into 1 or 0. */
    STEP_TRUTH,
    STEP_NOT,
    /* These two drop the top number, unless it settles the matter: then they jump. */
    STEP_AND,
    STEP_OR,
    /* Each of the rest takes two numbers and leaves one. For dice they are count and sides. */
    STEP_DICE,
    STEP_ADD,
    STEP_SUBTRACT,
    STEP_MULTIPLY,
    STEP_DIVIDE,
    STEP_MIN,
    STEP_MAX,
    STEP_COMPARE,
} StepKind;

typedef struct {
    StepKind kind;
    int64_t operand;   /* the number, or an index into `names`, `dice` or `steps` */
    Relation relation; /* of a comparison */
    guint other;       /* what a name is compared with: an index into `texts` or `names` */
} Step;

struct Formula {
    GArray *steps;
    GArray *dice;
    GPtrArray *names;
    GPtrArray *texts;
    GString *shown; /* the text, evenly spaced */
};
