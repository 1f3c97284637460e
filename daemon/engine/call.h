/*
 * One command at work on one campaign. Its first failure sticks: later writes do nothing and reads
 * give safe values, so callers check only where it matters.
 *
 * A call is made of four things that vary apart: who is looking (Viewer), what is being written
 * (Transaction), what is being answered (Output), and which code is running (Frame). The viewer
 * never changes once it is known. To look with other eyes, or at another time, make a call within.
 */
#pragma once

#include "daemon/engine/campaign.h"

typedef struct {
    bool is_player;   /* secrets are hidden */
    Id player;        /* 0 for the game master, and for a reader without a name */
    bool public_only; /* not even what that player has been let in on is shown */
    int64_t as_of;    /* the event after which values are read, or 0 for the present */
} Viewer;

/* What the events of one part of an entry have in common, as those of a ledger's row do. */
typedef struct {
    const char *reason; /* or NULL for the entry's */
    int64_t session;    /* or 0 for the entry's */
} EntryPart;

typedef struct {
    Entry entry; /* it borrows its strings, and has no id before its first event */
    EntryPart part;
    Event *event;           /* what has changed since the last was told */
    const char *event_kind; /* of the next event that a rule set tells, whatever kind it gives */
    bool dry_run;
    bool approved;  /* a player's command runs as a request that the game master approves */
    bool backdated; /* by --dated, so its events are filed under `backdated_to` */
    int64_t backdated_to;
    bool rules_changed;
    bool removed_record; /* some record has ceased to exist */

    int64_t ahead; /* how far the party that is acting is ahead of the world */
    bool in_timer; /* what happens is due to time passing */
    bool wants_gm; /* something has happened that ends `advance --until-todo` */
    /* The call's time has been put back, to play out days that have gone by. */
    bool catching_up;
    int64_t present; /* the world's time meanwhile, under which events are filed */

    GPtrArray *stale;           /* Records to derive again */
    GQueue changed;             /* Slots whose change has not yet been reacted to */
    GPtrArray *touched;         /* Slots to check as the entry ends */
    GPtrArray *touched_records; /* Records likewise */

    /* For an entry with --secret or --only; see journal/secrecy.h. */
    struct {
        const Id *only;   /* the players that --only names, or NULL */
        const char *kind; /* of the records that it applies to */
        bool has_reason;
        bool hides_some; /* of its sentences, from the other players */
        bool shows_some;
        Id left_out; /* one of `only` who cannot see all of it */
    } secrecy;
} Transaction;

typedef struct {
    json_t *result;
    json_t *view;            /* its blocks; NULL unless one was asked for */
    bool csv;                /* the view is for a spreadsheet; that is daemon/present/'s affair */
    GPtrArray *open_results; /* the maps and lists of the result that a rule set is filling */
    json_t *told;            /* the first events of a write */
    int64_t told_count;
    json_t *shown_dice; /* rolled by a command that only reads */
    struct {
        int64_t offered; /* rows of all its lists, on this page or not */
        int64_t rows;
        size_t bytes;
        int64_t next; /* the first row that did not fit, or 0 */
    } page;           /* see daemon/present/pager.h */
} Output;

/* What the running code may do. */
typedef enum { MAY_READ, MAY_WRITE, MAY_DERIVE, MAY_REPORT, MAY_TRANSLATE } Permission;

/* Frames nest as the code does; see frame.h. */
typedef struct {
    Permission may;
    int hooks;                      /* how many hooks it is inside; 0 in the core */
    int part;                       /* of a derivation; see values.h */
    Layer *layer;                   /* whose code that is; NULL for the rule set's own */
    const CampaignCommand *command; /* the one whose function it is, or NULL */
    bool sees_secrets;              /* it works the books out, which is the same whoever asked */
    Id cause;                       /* the record whose timer or activity it runs for, or 0 */
    const Id *secret_causes; /* the secret ones among that and the outer frames' causes, or NULL */
    bool unseen_cause;       /* the viewer may not see one of those */
    bool secret_name;        /* it has read a secret record's name since its last sentence */
    guint first_named;       /* its own part of the call's `named` begins here */
    GPtrArray *todos;        /* what the todo hook is adding to */
    GArray *workmates;       /* of Id: the activities that an activity_ends hook has timed as one */
    Document *document;      /* what a translating hook is reading */
    guint kept;              /* as it began: the length of the call's `kept`, */
    guint open_results;      /* and of the output's `open_results` */
} Frame;

/* Called about ten times a second during long work; `total` may be 0. False cancels the work. */
typedef bool Pulse(void *data, const char *doing, int64_t done, int64_t total);

/* One die of a forecast. Its faces count from 0. */
typedef struct {
    uint32_t sides;
    uint32_t face;
} Throw;

/* What the calls of one forecast share. Their store is an overlay, so they keep nothing. */
typedef struct {
    uint64_t dice;  /* the state of its random numbers; see random_below_from() */
    bool rolled;    /* some run has thrown a die */
    GArray *throws; /* unless NULL, each Throw is added to it */
    /* Unless NULL, this hears each sentence that `heard` tells and that its viewer may see. */
    void (*listen)(Call *call, const Event *event, void *data);
    void *data;
    const Call *heard;
} Imagining;

/* A checked argument. Its members last as long as the call. */
typedef struct {
    int64_t number;
    const char *text;
    const Id *ids;
    const char *const *texts;
    json_t *json;      /* as it was sent */
    bool for_rule_set; /* the rule set added it to a core command, whose handler does not get it */
} Arg;

struct CampaignCall {
    Campaign *campaign; /* NULL for a command of the daemon as a whole */
    Call *outer;        /* the call that this one is within, or NULL */
    int64_t now;        /* the world's time */
    GHashTable *args;   /* name to Arg */

    Viewer viewer;
    Transaction transaction;
    Output *output;
    Frame frame;
    Imagining *imagining; /* NULL unless it is part of a forecast */

    GError *error;
    json_t *error_data;
    struct {
        Pulse *pulse; /* or NULL */
        void *data;
        int64_t next;
    } progress;
    struct {
        GArray *faces; /* of int64_t; NULL where the host rolls */
        guint used;
    } table_dice;

    GHashTable *records;        /* those read so far; see values.h */
    struct Record *last_record; /* of those, the one that was asked for last */
    GHashTable *remembered;     /* see record_remember(); or NULL */
    GPtrArray *old_texts;       /* values that were replaced, but may still be pointed to */
    GArray *named;              /* see mentions.h */
    GPtrArray *kept;
};

/* Begins a call that only reads. `campaign` may be NULL; else its transaction must be open. */
Call *call_new(Campaign *campaign);

/* The same, as the first member of a zeroed struct of `size` bytes. */
Call *call_new_sized(Campaign *campaign, size_t size);

/* A call within another, which only reads, and answers into the same output. */
Call *call_within(Call *outer, Viewer viewer);

/* The same, but with no arguments, and with a result and a view of its own, which nobody is sent.
 */
Call *call_aside(Call *outer, Viewer viewer);

/* Has a call answer into another's output, in place of its own. */
void call_share_output(Call *call, Call *other);

/* The failure of a call within another becomes the outer one's. */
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

/* The description of the rule set or the layer whose code is running. */
static inline const CampaignPlugin *call_plugin(const Call *call)
{
    return call->frame.layer ? call->frame.layer->plugin : call->campaign->plugin;
}

/* The id of the add-on whose code is running, or NULL. */
static inline const char *call_add_on(const Call *call)
{
    return call->frame.layer ? call->frame.layer->add_on : NULL;
}

/* Makes what has been written to RULES take effect, which ends the life of every Field and
 * Declaration of the old rulebook. False if the call has failed. */
bool reload_rules(Call *call);

/* ---- Failure ---- */

bool call_failed(Call *call);

/* These three return false, so that a failure takes one statement. */
bool call_fail(Call *call, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Takes the error, putting "ABOUT: " before its message unless `about` is NULL. */
bool call_take_error(Call *call, GError *error, const char *about);

/* Fails for a mistake in the rule set's code, naming the rule set, or a script's line. */
bool call_misused(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* If the call has failed, and its error has no data yet, names what was at fault there. `what` is
 * "param" or "key" (docs/protocol.md). Ask call_failed() before the check that may fail it. */
void call_blame(Call *call, const char *what, const char *name);

/* Refuses unless --force was given. */
void call_limit(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether the viewer is a player, and what the running code says now could give a secret away. Its
 * lines are then dropped, and its refusals lose their words. */
static inline bool call_must_keep_quiet(const Call *call)
{
    return call->viewer.is_player && (call->frame.unseen_cause || call->frame.secret_name);
}

/* What a player is told in place of a refusal that names a secret. */
#define DISCREET_REFUSAL "the rules refuse it; ask the game master"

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

/* Loops over a zero-terminated list, declaring the Id `id`. */
#define EACH_ID(id, list)                                                                          \
    for (Id const *id##_next = (list); *id##_next; id##_next++)                                    \
        for (Id id = *id##_next; id; id = 0) /* NOLINT(bugprone-macro-parentheses): declared */

/* The first `most` of a list. */
const Id *ids_first(Call *call, const Id *ids, size_t most);

size_t ids_count(const Id *ids);
bool ids_contain(const Id *ids, Id id);

/* For sorting ids, times and other such numbers upward. */
int compare_int64(const void *a, const void *b);

/* Puts an array of Id in rising order, which is oldest first. */
void ids_sort(GArray *ids);

/* ---- Arguments: one that was not given reads as 0, NULL or an empty list ---- */

bool arg_given(Call *call, const char *name);
int64_t arg_number(Call *call, const char *name);
const char *arg_text(Call *call, const char *name);
const Id *arg_ids(Call *call, const char *name);
const char *const *arg_texts(Call *call, const char *name);
json_t *arg_json(Call *call, const char *name);
