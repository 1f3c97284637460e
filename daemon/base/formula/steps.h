/* A parsed formula: steps for a stack of numbers, so that working one out takes no recursion. */
#pragma once

#include "daemon/base/formula/dice.h"

typedef enum {
    STEP_NUMBER,
    STEP_NAME,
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
    int64_t operand; /* the number, a Relation, or an index into `names` or `dice` */
} Step;

struct Formula {
    GArray *steps;
    GArray *dice;
    GPtrArray *names;
    GString *shown; /* the text, evenly spaced */
};
