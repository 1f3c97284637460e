/* A request's parameters, checked against the command's description and read by their types. */
#pragma once

#include "daemon/dispatch/request.h"

/* A parameter's name as a command line has it: "--no-advance", or "-n". */
const char *param_as_flag(Call *call, const CampaignParam *param);

/* Refuses unknown and missing parameters. It reads no record. */
bool arguments_check(Call *call);

/* Reads each by its type, for the arg_*() functions, and gives the characters that were named. */
const Id *arguments_bind(Call *call);

/* The characters that a list of names, @party, @present and @GROUP stands for, each once. */
const Id *who_find(Call *call, const char *const *words);

/* Refuses a number below `least`. Gives it, or `fallback` if it was not given. */
int64_t arg_at_least(Call *call, const char *name, int64_t least, int64_t fallback);

/* Rolls a TYPE_DICE argument, if it has dice, and gives whether it had. From then on arg_number()
 * is the total, for a rule set's hooks too. */
bool arg_roll(Call *call, const char *name, const char *purpose);

/* The parameters that arg_event_filter() reads. */
#define FROM_AND_TO                                                                                \
    CAMPAIGN_PARAM("from", CAMPAIGN_DATE, PARAM_PERIOD, "only from this day, month or year on"),   \
        CAMPAIGN_PARAM("to", CAMPAIGN_DATE, PARAM_PERIOD,                                          \
                       "only up to the end of this day, month or year")

/* The events that --session, --from and --to narrow a command to. */
EventFilter arg_event_filter(Call *call);

/* The first and last events of entry:N, session:N or a day. The first is past the last if none
 * happened then. */
bool when_parse(Call *call, const char *text, int64_t *first, int64_t *last);

/* A call within this one that reads values as they stood at the TYPE_WHEN argument `at`, if that
 * was given. It has failed if the record did not exist then; with 0, if the campaign did not. */
Call *look_back(Call *call, Id record);
