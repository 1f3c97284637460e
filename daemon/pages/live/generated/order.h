/*
 * A command with some of its arguments: what a player has asked for, what a rule suggests for a
 * decision, or what a link fills in. A page shows it in words, or as a form.
 */
#pragma once

#include "daemon/pages/live/screen.h"

typedef struct {
    const Command *command; /* NULL if it is none that the web can run */
    /* As a request has them, with `options`. An empty text is a blank for a person to fill in. */
    json_t *params;
} Order;

void order_clear(Order *order);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Order, order_clear)

/* From the words after "campaign", which may be NULL. A word in capitals, as in `perk Ann TEXT`,
 * is a blank, unless someone has that name. */
Order order_of_line(Screen *screen, const char *text);

/* Whether an argument is a blank, or a list or pairs that hold one. */
bool order_has_blank(const json_t *value);

Order order_of_petition(Screen *screen, Id petition);

/* From the page's query: `do` is the method, and the rest are arguments. */
Order order_of_query(Screen *screen);

static inline bool param_takes_records(const CampaignParam *param)
{
    return param->type >= CAMPAIGN_CHARACTER && param->type <= CAMPAIGN_ARC;
}

/* The parameters of a command that a form can ask for, in this campaign. They are borrowed. */
GPtrArray *order_params(Screen *screen, const Command *command);

/* Its arguments under their labels, but for one that is just `said`, which may be NULL. */
void order_write(Screen *screen, const Order *order, const char *said);
