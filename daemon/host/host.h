/* The functions that rule sets are offered. Each checks how it is called, then asks the core. */
#pragma once

#include "daemon/engine/records.h"

extern CampaignHost campaign_host;

/* What a rule set gets in place of a name that the viewer may not see. No text that holds it is
 * shown. It is a noncharacter, which Unicode keeps for such use inside a program. */
#define HIDDEN_NAME "\xef\xb7\x90"

/* Fills in `campaign_host`, by way of the functions below. */
void host_init(void);

void host_offer_records(CampaignHost *host);
void host_offer_play(CampaignHost *host);
void host_offer_words(CampaignHost *host);
void host_offer_compiled(CampaignHost *host);
void host_offer_tracks(CampaignHost *host);
void host_offer_lore(CampaignHost *host);
void host_offer_layers(CampaignHost *host);

/* Each check fails the call for misuse, naming `function`, and gives false. */

/* The string is UTF-8. */
bool host_text(Call *call, const char *function, const char *text);

/* The running hook may read records. */
bool host_reads(Call *call, const char *function);

/* It may write, and the call has not failed. */
bool host_writes(Call *call, const char *function);

/* The record exists, and is of that kind unless it is NULL. */
bool host_record(Call *call, const char *function, Id record, const char *kind);

/* These two refuse what is past its limit. It may be what a person typed, so it is no misuse. */
bool host_name_fits(Call *call, const char *name);
bool host_text_fits(Call *call, const char *text);

/* The declaration of what a rule set means by that key of a record, or NULL. */
const Field *host_field(Call *call, Id record, const char *key);

/* A rule set's printf, kept by the call; "" after misuse. */
const char *host_vformat(Call *call, const char *function, const char *format, va_list args)
    G_GNUC_PRINTF(3, 0);

/* Declares `sentence` from a variadic function's `format` and what follows it. */
#define HOST_SENTENCE(call, function, format)                                                      \
    va_list args;                                                                                  \
    va_start(args, format);                                                                        \
    const char *sentence = host_vformat(call, function, format, args);                             \
    va_end(args)
