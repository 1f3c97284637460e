/*
 * `--dated DATE`: booking late what was forgotten. The command runs now, on today's sheets, and
 * only its events carry the earlier date.
 */
#include "daemon/dispatch/request.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/time/game_time.h"

static bool is_datable(const CampaignCommand *command)
{
    return command->flags & COMMAND_DATABLE;
}

static void take_date(Call *call, const Arg *arg)
{
    if (!rights_need_approval(call, "--dated"))
        return;
    if (arg_given(call, "every"))
        call_fail(call, ERROR_USAGE,
                  "a payment with --every begins now; book what is overdue with --dated alone");
    else if (arg->number > call->now)
        call_fail(call, ERROR_VALUE, "--dated: %s has not come yet, as it is now %s", arg->text,
                  time_text(call, call->now));
    call->transaction.backdated = true;
    call->transaction.backdated_to = arg->number;
}

extern const SharedParam dated_param;
const SharedParam dated_param = {
    .param = OPTION("dated", CAMPAIGN_DATE, "file it under this earlier game date"),
    .fits = is_datable,
    .take = take_date,
};
