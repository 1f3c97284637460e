#!/usr/bin/env bash
# Open pages hear of what is theirs to see, of their link's end, and of the daemon's absence.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"

# tells WHO... -- COMMAND...: each of them hears of that command.
tells() {
    local who people=() before=()
    while [[ $1 != -- ]]; do people+=("$1") before+=("$(heard "$1" change)") && shift; done
    run "${@:2}"
    for who in "${!people[@]}"; do
        check "${people[who]} hears of ${*:2}" \
            eventually has_heard "${people[who]}" change $((before[who] + 1))
    done
}

followers() { cat "/proc/$gateway"/task/*/comm 2>/dev/null | grep -cx follower; }
has_followers() { (($(followers) == $1)); }

set_table
start_gateway
declare -A streams
for who in gm ann bob; do
    sit $who
    listen $who
    streams[$who]=$listener
done

test_case "a player hears of nothing that is secret from them"
tells gm -- note add "A plot" --secret
tells gm ann -- note add "A whisper" --only ann
tells gm -- undo $(($(last_entry) - 1))
tells gm ann bob -- xp award 10 Cormac
same "what ann heard: the opening, the whisper and the award" 3 "$(heard ann change)"
same "what bob heard: the opening and the award" 2 "$(heard bob change)"
same "what the events carry" "data: change" "$(grep ^data "$scratch/gm.events" | sort -u)"

test_case "one follower serves every page, and wakes nobody"
same "followers" 1 "$(followers)"
pid=$(daemon_pid)
check "the daemon comes to rest, with pages open" eventually is_alone "$pid"

test_case "pages outlast a restore, a renaming and a restart"
run backup
tells gm ann bob -- xp award 10 Cormac
tells gm ann bob -- restore
tells gm ann bob -- rename north fjords
tells gm ann bob -- xp award 10 Cormac
run daemon stop
for who in gm ann bob; do check "$who hears that it is down" eventually has_heard $who down 1; done
get ann index.html
answers 503 "a page meanwhile"
holds "it" "Refresh: 3" "$headers"
fetch stranger "$(seat_url ann)/index.html"
answers 403 "a stranger's"
exits 1 daemon status
tells gm ann bob -- daemon start
tells gm ann bob -- xp award 10 Cormac

test_case "the end of a link ends its pages, and no others"
# ends WHO COMMAND...
ends() {
    same "what $1 had heard of an end" 0 "$(heard "$1" ended)"
    run "${@:2}"
    check "$1's stream closes" eventually is_gone "${streams[$1]}"
    same "what $1 has heard" 1 "$(heard "$1" ended)"
}
ends ann player invite ann --revoke
ends bob player remove bob
ends gm delete fjords --yes
check "the follower ends" eventually has_followers 0

test_case "a page that is closed is let go of"
set_table
sit ann
listen ann
kill "$listener"
check "its follower ends" eventually has_followers 0

test_case "the gateway stops with a page open"
listen ann
stop_gateway
check "the stream closes" eventually is_gone "$listener"
