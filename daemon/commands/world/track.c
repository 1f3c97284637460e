/* The commands that make, move and list progress tracks. */
#include "daemon/kinds/world/track.h"
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/view.h"
#include "daemon/present/list.h"

static Id named_track(Call *call, const char *param)
{
    return arg_given(call, param) ? name_find(call, KIND_TRACK, 0, arg_text(call, param)) : 0;
}

static Id subject(Call *call)
{
    return arg_given(call, "about") ? subject_find(call, arg_text(call, "about"), REACH_SUBJECT)
                                    : 0;
}

static void put_track(Call *call, Id track)
{
    journal_settle(call);
    if (!call_failed(call))
        json_object_update_new(call->output->result, record_to_json(call, track));
}

static void add(Call *call)
{
    const char *then = arg_text(call, "then");
    TrackPlan plan = {
        .name = arg_text(call, "name"),
        .size = arg_at_least(call, "size", 1, 1),
        .every = arg_text(call, "every"),
        .step = arg_text(call, "step"),
        .then = then && !text_is_blank(then) ? then : NULL,
        .about = subject(call),
        .after = named_track(call, "after"),
    };
    Id track = call_failed(call) ? 0 : track_create(call, plan);

    put_track(call, track);
    if (!call->transaction.entry.secret && record_is_marked_secret(call, track))
        view_styled(call, "dim", 0, "The track is as secret as what its step names");
}

/* A track is the player's if what it is about is. */
static void check_rights(Call *call, Id track)
{
    Id about = value_number(call, track, KEY_ABOUT);

    if (about)
        rights_check_holder(call, about);
    else if (track && call->viewer.is_player)
        call_fail(call, ERROR_FORBIDDEN,
                  "%s is about nobody, so it is not %s's to change; ask the game master",
                  record_name(call, track), call->transaction.entry.author);
}

static void mark(Call *call)
{
    Id track = named_track(call, "track");
    int64_t amount = arg_given(call, "amount") ? arg_number(call, "amount") : 1;

    check_rights(call, track);
    if (amount == 0)
        call_fail(call, ERROR_VALUE, "a mark of 0 moves nothing; give a number such as 2 or -1");
    else if (track && track_mark(call, track, amount) == 0)
        call_fail(call, ERROR_REFUSED,
                  amount > 0 ? "%s is full already; a number below 0 takes it back"
                             : "%s is empty already; a number above 0 moves it on",
                  record_name(call, track));
    put_track(call, track);
}

static void list(Call *call)
{
    Id about = subject(call);
    ListForm form = {.field = "tracks", .columns = kind_track.columns, .if_empty = "No tracks"};

    list_records(call, form, about ? tracks_about(call, about) : records_of(call, KIND_TRACK, 0));
}

static void rename_track(Call *call)
{
    Id track = named_track(call, "track");

    if (track && !g_str_equal(value_text(call, track, KEY_NAME), arg_text(call, "name")))
        track_rename(call, track, arg_text(call, "name"));
}

static void remove_track(Call *call)
{
    Id track = named_track(call, "track");

    if (!track)
        return;
    const Id *followers = track_followers(call, track);

    if (*followers)
        call_limit(call, "%s would begin now, with %s gone; remove what waits for it first",
                   names_list(call, followers), record_name(call, track));
    mentions_forget_names(call);
    track_remove(call, track);
}

#define TRACK ARGUMENT("track", CAMPAIGN_NAME, "the track's name")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "track add", add, GM_WRITES | COMMAND_YIELDS,
        PARAMS(
            ARGUMENT("name", CAMPAIGN_NAME, "what it is called"),
            CAMPAIGN_PARAM("size", CAMPAIGN_NUMBER, CAMPAIGN_REQUIRED, "how many segments it has"),
            OPTION("every", CAMPAIGN_DURATION, "it gains a step at the end of each such period"),
            OPTION("step", CAMPAIGN_NAME, "a formula such as 1d2; 1 by default"),
            OPTION("about", CAMPAIGN_NAME, "whose it is; the step may name their values"),
            OPTION("then", CAMPAIGN_TEXT, "what happens when it is full"),
            OPTION("after", CAMPAIGN_NAME, "the track that must fill before this one begins")),
        "Add a progress track, which may fill as the clock moves",
        "track add \"The ritual\" --size 6 --every 1w --then \"The seal breaks\""),
    CAMPAIGN_COMMAND("track mark", mark, GRANTABLE | COMMAND_YIELDS,
                     PARAMS(TRACK, OPTIONAL("amount", CAMPAIGN_NUMBER,
                                            "how far; 1 by default, below 0 for back")),
                     "Move a track by hand", "track mark \"The ritual\" 2"),
    CAMPAIGN_COMMAND("track list", list, PLAYERS_READ | COMMAND_YIELDS,
                     PARAMS(OPTION("about", CAMPAIGN_NAME, "only the tracks about this"), CURSOR),
                     "List the tracks, and when each will fill", "track list"),
    CAMPAIGN_COMMAND("track rename", rename_track, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(TRACK, ARGUMENT("name", CAMPAIGN_NAME, "its new name")),
                     "Rename a track; the links to it hold",
                     "track rename \"The ritual\" \"The summoning\""),
    CAMPAIGN_COMMAND("track remove", remove_track, GM_WRITES | COMMAND_YIELDS, PARAMS(TRACK),
                     "Remove a track", "track remove \"The ritual\""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(track_commands, "The world", commands);
