#!/usr/bin/env bash
# The time for a notification's post, a second under and a second over. It goes by the clock, so only
# `make check-limits` runs it.
# shellcheck source=notify-lib.sh
. "$(dirname "$0")/notify-lib.sh"
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# answer_after SECONDS: there is news, and the service takes so long to accept it.
answer_after() {
    run note add "After $1 seconds"
    forget hook
    plan hook hold
    { eventually test -s "$MOCK/hook.log" && sleep "$1" && echo 1<>"$MOCK/gate"; } &
}

# limits_post SECONDS
limits_post() {
    answer_after $(($1 - 1))
    says "1 message sent" notify send
    wait $!
    answer_after $(($1 + 1))
    fails_with 1 "gave no answer (Timeout" notify send
    wait $!
    says "1 message sent" notify send
}

run new north --rules srd5
target hook json

test_case "a post has 10 seconds, and is then tried again"
limits_post 10

test_case "it has 30 at most, whatever is asked for"
export CAMPAIGN_NOTIFY_TIMEOUT=99
limits_post 30
