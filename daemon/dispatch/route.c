/* Which process a request is sent to, as far as its row in the command table tells. */
#include "common/limits.h"
#include "daemon/dispatch/request.h"
#include "daemon/dispatch/service.h"

/* The server looks no name up that is too long to be one, since nothing limits its own work. */
static char *campaign_of(const Service *service, const Caller *caller, const json_t *params)
{
    const char *typed = json_get_text(params, "campaign");

    if (!typed && caller->bound.player)
        typed = caller->bound.campaign;
    if (!typed || strlen(typed) > 4 * LIMIT_NAME_CHARS)
        return NULL;
    return home_find(service->home, typed, NULL);
}

static bool runs_in_server(const Command *command, const Caller *caller, const json_t *params)
{
    /* An unknown method may be a script's, which only the request's campaign can tell. */
    if (!command)
        return !json_object_get(params, "campaign") && !caller->bound.player;
    if (!(command->spec->flags & COMMAND_IN_SERVER))
        return false;
    /* Of these, only the ones that players may run look into a campaign that they are named. */
    return !(command->spec->flags & CAMPAIGN_PLAYERS) || !json_object_get(params, "campaign");
}

static Venue venue_of(unsigned flags, bool for_player)
{
    /* Its handler knows which campaign it is about, and a reader can find that out at once. */
    if (flags & COMMAND_ENTERS_LATER)
        return VENUE_READER;
    if (flags & CAMPAIGN_WRITES)
        return VENUE_WORKER;
    /* Whatever a player reads, no write waits for it. */
    return for_player || (flags & COMMAND_READS_LONG) ? VENUE_READER : VENUE_EITHER;
}

Route service_route(Service *service, const Caller *caller, const char *method,
                    const json_t *params)
{
    const Command *command = g_hash_table_lookup(service->table->by_method, method);
    Route route = {.venue = VENUE_SERVER,
                   .for_player = caller_is_player(caller) ||
                                 json_get_text(json_object_get(params, "options"), "as")};

    if (runs_in_server(command, caller, params))
        return route;
    /* A script's command is taken for a read. A reader hands it on if it turns out to write. */
    unsigned flags = command ? command->spec->flags : 0;

    if (!(flags & SCOPE_DAEMON))
        route.campaign = campaign_of(service, caller, params);
    route.venue = route.campaign ? venue_of(flags, route.for_player) : VENUE_READER;
    return route;
}
