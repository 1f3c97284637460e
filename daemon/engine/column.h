/*
 * One fact about each row of a list, described once: its name in JSON, its title for a person, its
 * type, and where it comes from. daemon/present/list.h makes JSON, text and CSV of that. A kind of
 * record describes itself so, which is why the type is here.
 */
#pragma once

#include "daemon/engine/kind.h"

/*                     in JSON                  for a person        in CSV, where that differs */
typedef enum {
    COLUMN_TEXT,
    COLUMN_NUMBER,
    COLUMN_ID,    /* the row's record; JSON has its `id` anyway */
    COLUMN_FLAG,  /* true                     yes */
    COLUMN_DAY,   /* "1012-03-12 08:00"       12 March 1012       1012-03-12 */
    COLUMN_TIME,  /* the same                 12 March 1012 08:00 1012-03-12 08:00 */
    COLUMN_NAME,  /* the name of a record, or null */
    COLUMN_NAMES, /* ["Ann", "Bo"]            Ann and Bo */
    COLUMN_COINS, /* {"gp": 3}                3 gp */
    COLUMN_JSON,  /* as it is given */
} ColumnType;

typedef struct Column {
    /* NULL keeps it out of JSON. With "", an object's members are merged into the row. A day or a
     * time called "date" becomes the two fields `date` and `time`. */
    const char *field;
    const char *title; /* NULL keeps it out of the view */
    ColumnType type;
    enum { FOR_TEXT_AND_CSV, FOR_TEXT, FOR_CSV } view;
    bool ditto; /* text leaves it blank where it is the same as in the row above */
    /* In text, a secret row's mark follows the last such cell that is not empty. Where there is
     * none, it follows the row's first text. */
    bool marked;

    /* It is read from the row's record by one of these; without any, it is given with the row. */
    const char *key; /* for names and coins, a family */
    const char *(*text)(Call *call, Id record);
    bool (*flag)(Call *call, Id record);
    const Id *(*records)(Call *call, Id record);
    json_t *(*json)(Call *call, Id record);
} Column;

/* A list of Columns, each written as {FIELD, TITLE, .type = ...}. */
#define COLUMNS(...) ((const Column[]){__VA_ARGS__, {0}})
