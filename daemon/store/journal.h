/*
 * The journal as it is stored: entries hold events, and events hold changes. It is only ever
 * appended to. An undo is a later entry with a Reversal, and an entry "stands" while it is not
 * undone.
 *
 * append.c writes the journal, and history.c reads it.
 */
#pragma once

#include "daemon/store/values.h"

/* What one command did. */
typedef struct {
    int64_t id;
    int64_t first_event;
    int64_t last_event;
    int64_t at; /* real time */
    char *author;
    char *command;
    char *reason;       /* as it reads today, or NULL */
    bool amended;       /* its reason has been replaced; see amendments.h */
    char *first_reason; /* what an amended one was written with, or NULL */
    int64_t session;    /* its number, or 0 */
    bool secret;        /* its reason is secret */
    bool forced;
    int64_t undone_by; /* 0 while it stands */
    bool reverses;     /* it is an undo or a redo */
} Entry;

/* How a value changed, which decides how undo takes it back. These numbers are stored. */
typedef enum {
    CHANGE_SET,     /* it was given a new value */
    CHANGE_ADDED,   /* an amount was added to it */
    CHANGE_DERIVED, /* it was worked out from other values */
    CHANGE_PAST,    /* imported history: the key has PAST_PREFIX, and `after` is the amount */
} ChangeHow;

/* One value's change in one event. It owns its key and values. */
typedef struct {
    Id record;
    char *key;
    int64_t event;
    ChangeHow how;
    Value before;
    Value after;
} Change;

/* One thing that happened, with the sentence that tells it. */
typedef struct {
    int64_t id;
    int64_t entry;
    char *kind;
    int64_t time;
    char *text;       /* "" for bookkeeping that is not shown */
    char *reason;     /* its own, or NULL for the entry's */
    int64_t session;  /* its number, or 0 */
    int64_t amount;   /* of an award, else 0 */
    bool past;        /* imported history, under its own date */
    bool backdated;   /* it changed the books as it was written, but has an earlier time */
    GArray *mentions; /* of Id; the first is whom it is about */
    json_t *dice;     /* [{purpose, sides, faces, table}], or NULL */
    GArray *changes;  /* of Change; empty in one that was read, until store_read_changes() */
} Event;

/* What the column `past` holds for a backdated event, where imported history has 1. */
#define PAST_BACKDATED 2

/* That an entry undid the entry `target` or, with `restores`, redid it. */
typedef struct {
    int64_t target;
    bool restores;
} Reversal;

void entry_free(Entry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, entry_free)

Event *event_new(void);
void event_free(Event *event);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Event, event_free)

/* An array of Change that clears them. */
GArray *changes_new(void);

/* ---- Writing ---- */

void store_append_entry(Store *store, const Entry *entry);

/* Appends the next event with its changes, and indexes it. It does not apply the changes. */
void store_append_event(Store *store, const Entry *entry, const Event *event);

/* Has a stored event mention one more record. It is for mending what an earlier release missed. */
void store_add_mention(Store *store, int64_t event, Id record);

void store_append_reversal(Store *store, int64_t entry, Reversal reversal);

/* ---- Reading ---- */

/* 0 in a new file. */
int64_t store_last_entry(Store *store);
int64_t store_last_event(Store *store);

/* NULL if there is none. */
Entry *store_entry(Store *store, int64_t id);
Event *store_event(Store *store, int64_t id);

void store_read_changes(Store *store, Event *event);

/* Which events to read. A zero or NULL field does not narrow them. */
typedef struct {
    int64_t after; /* event ids, exclusive */
    int64_t before;
    Id mentions;
    const GArray *as_if_mentioned; /* of int64_t, rising: events that need not have that mention */
    int64_t session;
    const char *kind; /* also matches what begins with it and a dot */
    bool dated;       /* from <= time < until */
    int64_t from;
    int64_t until;
    const char *words; /* all must occur; any text is valid */
    bool skip_reasons; /* look for the words in what the events say alone */
    bool with_silent;  /* bookkeeping too */
    bool newest_first;
} EventFilter;

/* Up to `count` Events. It moves the filter past them, so that the next call goes on. */
GPtrArray *store_events(Store *store, EventFilter *filter, int count);

/* Some events in a row, by their ids. */
typedef struct {
    int64_t first;
    int64_t last;
} Stretch;

/* The entries among some events that are undone, or are undos or redos, as Stretches in order. */
GArray *store_fallen(Store *store, Stretch within);

typedef enum { WORDS_ANYWHERE, WORDS_IN_SENTENCE, WORDS_IN_REASON, WORDS_PLACES } WordsPlace;

/* The ids of those among some events that have all of the words in that place, in order. */
GArray *store_events_saying(Store *store, const char *words, WordsPlace place, Stretch within);

/* Up to `count` Changes of one value between two events, both exclusive. */
GArray *store_changes(Store *store, Id record, const char *key, int64_t after, int64_t before,
                      bool newest_first, int count);

/* The last event before the clock last came to `time` or beyond; the journal's last if it has not
 * yet, and 0 if the campaign began later. */
int64_t store_last_event_before(Store *store, int64_t time);

/* The Reversals that an entry made, by target. */
GArray *store_reversals(Store *store, int64_t entry);

/* The last entry to undo or restore this one, or any that this one undid or restored; or 0. */
int64_t store_last_reversal(Store *store, int64_t entry);

/*
 * The next four find what could be in the way of undoing `entry`: the first later entry that stands
 * and is no undo or redo, or 0. The first takes any such entry. The others take one that changes
 * that value in that way, mentions that record, or belongs to that game session.
 */
int64_t store_later_entry(Store *store, const Entry *entry);
int64_t store_later_change(Store *store, const Entry *entry, Id record, const char *key,
                           ChangeHow how);
int64_t store_later_mention(Store *store, const Entry *entry, Id record);
int64_t store_later_in_session(Store *store, const Entry *entry, int64_t session);

/* An author's last entry that stands and is no undo, redo or `skipped_command`; or 0. */
int64_t store_last_standing(Store *store, const char *author, const char *skipped_command);

/* An author's last undo of which something is still undone; or 0. */
int64_t store_last_undo(Store *store, const char *author);
