/* How the core describes its commands: as rule sets do, with a few more types and flags. */
#pragma once

#include "daemon/engine/call.h"
#include "daemon/host/loader.h"

enum {
    TYPE_WHEN = 100, /* arg_number() is the event after which to read; see look_back() */
    TYPE_FILE,       /* see uploads.h */
    TYPE_RULES,      /* arg_text() is a rule set's id, or NULL for a file */
    TYPE_PATH,       /* a file that the client reads or writes itself */
    TYPE_CURSOR,   /* arg_text(), of any length: a cursor, or other text that only programs send */
    TYPE_CAMPAIGN, /* arg_text() */
    TYPE_DICE,     /* a number or dice; see arg_roll() */
    TYPE_REQUESTS, /* arg_json() is a list */
};

/* Flags of a parameter. */
enum {
    PARAM_ANY_STATUS = 1 << 16, /* a write may name the dead and the retired */
    PARAM_EACH = 1 << 17,       /* typed as one word, but may stand for several: use arg_ids() */
    PARAM_YIELDS = 1 << 18,  /* it came after 1.0, so one of its name that a rule set adds wins */
    PARAM_FOLDER = 1 << 23,  /* of a file: a folder will do, packed as common/folder.h says */
    PARAM_SHEET = 1 << 24,   /* of a holder: anything with REACH_SHEET will do */
    PARAM_SUBJECT = 1 << 25, /* of a holder: anything with REACH_SUBJECT will do */
    PARAM_PERIOD = 1 << 26,  /* of a date: a month or a year will do; see arg_event_filter() */
    PARAM_LINKED = 1 << 27,  /* of a holder: anything with REACH_LINK will do */
    PARAM_FOR_TERMINAL = 1 << 28, /* no form asks for it, and the command does without */
};

/* Flags of a command. Without a scope it needs a campaign. docs/protocol.md explains the scopes. */
enum {
    SCOPE_ANY = 1 << 16,
    SCOPE_DAEMON = 1 << 17,
    SCOPE_EACH = 1 << 18,
    SCOPE_CLIENT = 1 << 19,
    SCOPE_PROTOCOL = 1 << 20,
    COMMAND_UNATTENDED = 1 << 21, /* it belongs to no game session, and may say nothing */
    COMMAND_YIELDS = 1 << 22,     /* it came after 1.0, so any rule set's command that fits wins */
    COMMAND_DATABLE = 1 << 23,    /* it takes --dated, and so never moves the clock */
    COMMAND_NEEDS_NO_GRANT = 1 << 24, /* it writes, and yet every player may run it */
    COMMAND_FOR_TERMINAL = 1 << 26,   /* the web has no form for it */
    COMMAND_ENTERS_LATER = 1 << 27,   /* its handler decides whether it needs the campaign */
    COMMAND_READS_LONG = 1 << 28,     /* a reader runs it, so that it holds up no write */
    COMMAND_IN_SERVER = 1 << 29,   /* it is quick, and opens no campaign unless it is named one */
    COMMAND_MENDS_RULES = 1 << 30, /* it must run even where a script is broken */

    /* Who may run it. */
    PLAYERS_READ = CAMPAIGN_PLAYERS,
    GM_READS = 0,
    GM_WRITES = CAMPAIGN_WRITES,
    GRANTABLE = CAMPAIGN_WRITES | CAMPAIGN_PLAYERS,

    /* It writes only the side file; see request_enter_as_worker(). */
    OUTSIDE_THE_JOURNAL = GM_WRITES | COMMAND_ENTERS_LATER | COMMAND_YIELDS,
};

#define PARAMS(...) ((const CampaignParam[]){__VA_ARGS__, CAMPAIGN_END})
#define ARGUMENT(name, type, help) CAMPAIGN_PARAM(name, type, CAMPAIGN_ARGUMENT, help)
#define ARGUMENTS(name, type, help)                                                                \
    CAMPAIGN_PARAM(name, type, CAMPAIGN_ARGUMENT | CAMPAIGN_MANY, help)
#define OPTIONAL(name, type, help) CAMPAIGN_PARAM(name, type, CAMPAIGN_POSITIONAL, help)
#define OPTIONALS(name, type, help)                                                                \
    CAMPAIGN_PARAM(name, type, CAMPAIGN_POSITIONAL | CAMPAIGN_MANY, help)
#define OPTION(name, type, help) CAMPAIGN_PARAM(name, type, 0, help)
#define OPTIONS(name, type, help) CAMPAIGN_PARAM(name, type, CAMPAIGN_MANY, help)
#define CURSOR OPTION("cursor", TYPE_CURSOR, "where the last page ended")

/* What a parameter of the type CAMPAIGN_HOLDER takes, in a command of the core. */
static inline Reach param_reach(const CampaignParam *param)
{
    if (param->flags & PARAM_LINKED)
        return REACH_LINK;
    if (param->flags & PARAM_SUBJECT)
        return REACH_SUBJECT;
    return param->flags & PARAM_SHEET ? REACH_SHEET : REACH_HOLDER;
}

/* One file's commands. */
typedef struct {
    const char *topic; /* their heading in --help */
    const CampaignCommand *commands;
} CommandFamily;

/* Defines a family for a row of daemon/commands/catalog.c. */
#define COMMAND_FAMILY(family, topic, commands)                                                    \
    extern const CommandFamily family;                                                             \
    const CommandFamily family = {topic, commands}
