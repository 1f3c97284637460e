/*
 * One command at work on one campaign, within one transaction. Its first failure sticks: later
 * writes do nothing and reads give safe values, so callers check only where it matters.
 */
#pragma once

#include "daemon/engine/campaign.h"
#include "daemon/store/journal.h"

typedef struct CampaignCall Call;

/* What the running code may do. */
typedef enum { MAY_READ, MAY_WRITE, MAY_DERIVE, MAY_REPORT, MAY_TRANSLATE } Permission;

/* A checked argument. Its members last as long as the call. */
typedef struct {
    int64_t number;
    const char *text;
    const Id *ids;
    const char *const *texts;
    json_t *json; /* as it was sent */
} Arg;

/* What the events of one part of an entry have in common, as those of a ledger's row do. */
typedef struct {
    const char *reason; /* or NULL for the entry's */
    int64_t session;    /* or 0 for the entry's */
} EntryPart;

enum { RECENT_NAMES = 32 };

struct CampaignCall {
    Campaign *campaign; /* NULL for a command of the daemon as a whole */
    void *request;      /* the command layer's own */
    GHashTable *args;   /* name to Arg */
    bool (*pulse)(Call *call, const char *doing, int64_t done, int64_t total);
    int64_t next_pulse;

    Entry entry; /* being written: borrows its strings, and has no id before its first event */
    EntryPart part;
    bool dry_run;
    bool for_player; /* secrets are hidden */
    Id player;       /* 0 for the game master, and for a reader without a name */
    int64_t as_of;   /* the event after which values are read, or 0 for the present */

    GError *error;
    json_t *error_data;
    json_t *result;
    GPtrArray *open_results; /* the maps and lists that a rule set is filling */
    json_t *view;            /* NULL unless one was asked for */
    bool csv;
    GPtrArray *kept;

    int64_t now;
    int64_t ahead;      /* how far the party that is acting is ahead of the world */
    bool in_timer;      /* what happens is due to time passing */
    bool wants_gm;      /* something has happened that ends `advance --until-todo` */
    GArray *table_dice; /* of int64_t, or NULL where the host rolls */
    guint table_dice_used;
    json_t *shown_dice; /* rolled in a command that only reads, for its next line */

    Permission may;
    int hook_depth;
    bool unveiled;          /* a rule is being worked out, and must see secrets too */
    const char *event_kind; /* of the next event that a rule set tells, whatever it says */
    GPtrArray *todos;       /* what the todo hook is adding to */
    Document *document;     /* what a translating hook is reading */

    GHashTable *records;        /* those read so far */
    GPtrArray *old_texts;       /* values that were replaced, but may still be pointed to */
    GPtrArray *stale;           /* characters to derive again */
    GQueue changed;             /* values that the rules have not yet reacted to */
    GPtrArray *touched;         /* values to check as the entry ends */
    Id named[RECENT_NAMES + 1]; /* by record_name(), oldest first, and then 0 */
    const char *secret_kind;    /* of the records that --secret applies to */
    bool hid, bared; /* with --secret: whether players miss some of the entry, and see some */
    bool rules_changed;
    Event *event; /* being written */
    json_t *told;
    int64_t told_count;
};

/* Begins a call that only reads. `campaign` may be NULL; else its transaction must be open. */
Call *call_new(Campaign *campaign);

void call_free(Call *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Call, call_free)

static inline Store *call_store(const Call *call)
{
    return call->campaign->store;
}

static inline const Rulebook *call_rulebook(const Call *call)
{
    return call->campaign->rulebook;
}

static inline const Calendar *call_calendar(const Call *call)
{
    return call->campaign->calendar;
}

/* ---- Failure ---- */

bool call_failed(Call *call);

/* These three return false, so that a failure takes one statement. */
bool call_fail(Call *call, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Takes the error, putting "ABOUT: " before its message unless `about` is NULL. */
bool call_take_error(Call *call, GError *error, const char *about);

/* Fails for a mistake in the rule set's code, naming the rule set. */
bool call_misused(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Refuses unless --force was given. */
void call_limit(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/*
 * For work that will fail anyway, but goes on to find its other faults: takes a refusal off the
 * call, and forgets what was half done. NULL if the call is sound, was cancelled or is broken.
 */
GError *call_take_back_refusal(Call *call);

/* Reports progress in long work, and fails the call if the client cancels. It is cheap. */
void call_pulse(Call *call, const char *doing, int64_t done, int64_t total);

/* ---- Memory that lasts until the call ends, or until call_release() ---- */

/* Takes what g_free() frees, and gives it back. */
void *call_keep(Call *call, void *memory);

const char *call_format(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *call_vformat(Call *call, const char *format, va_list args) G_GNUC_PRINTF(2, 0);

/* "1 entry", or "4,500 entries". */
const char *count_text(Call *call, int64_t count, const char *one, const char *several);

/* Takes a zero-terminated array of Id. */
const Id *call_keep_ids(Call *call, GArray *ids);

/* Takes an array of strings, and gives copies that end with NULL. */
const char *const *call_keep_texts(Call *call, GPtrArray *texts);

/* A long loop releases what each turn kept. */
guint call_mark(const Call *call);
void call_release(Call *call, guint mark);

/* Lets go of the records read so far, and of their texts. What they changed must be settled and
 * validated. */
void call_forget_records(Call *call);

/* Keeps the names read so far from being taken for mentions in the sentences to come. */
void call_forget_names(Call *call);

/* Loops over a zero-terminated list, declaring the Id `id`. */
#define EACH_ID(id, list)                                                                          \
    for (Id const *id##_next = (list); *id##_next; id##_next++)                                    \
        for (Id id = *id##_next; id; id = 0) /* NOLINT(bugprone-macro-parentheses): declared */

size_t ids_count(const Id *ids);
bool ids_contain(const Id *ids, Id id);

/* ---- Arguments: one that was not given reads as 0, NULL or an empty list ---- */

bool arg_given(Call *call, const char *name);
int64_t arg_number(Call *call, const char *name);
const char *arg_text(Call *call, const char *name);
const Id *arg_ids(Call *call, const char *name);
const char *const *arg_texts(Call *call, const char *name);
json_t *arg_json(Call *call, const char *name);
