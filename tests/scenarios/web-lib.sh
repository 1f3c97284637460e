# shellcheck shell=bash disable=SC2034
# daemon-lib.sh, and a gateway on a free port of loopback, with curl as each person's browser.
# shellcheck source=daemon-lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/daemon-lib.sh"

command -v campaign-web >/dev/null || skip "this build has no campaign-web"
gateway='' posts=0

stop_gateway() {
    [[ $gateway ]] || return 0
    kill "$gateway"
    wait "$gateway"
    same "the gateway's status" 0 $?
    gateway=''
}

finish_web() {
    local status=$?
    stop_gateway
    (exit "$status")
    finish
}
trap finish_web EXIT

# start_gateway [OPTION...]: its process is then $gateway, and its address $site. All that it prints
# is in $scratch/gateway.log.
# shellcheck disable=SC2120 # the options may be left out
start_gateway() {
    rm -f "$scratch/gateway.log"
    campaign-web --json --listen 127.0.0.1:0 "$@" >"$scratch/gateway.log" 2>&1 </dev/null &
    gateway=$!
    eventually test -s "$scratch/gateway.log"
    site=http://$(jq -r .listen "$scratch/gateway.log") || exit
}

# invite WHO: puts a new link for `gm` or a player in $link.
invite() {
    local words=(player invite "$1")
    [[ $1 != gm ]] || words=(serve invite)
    link=$site$(campaign --json "${words[@]}" | jq -r .path)
}

# browser WHO CURL_ARGUMENT...: curl with that person's cookies.
browser() { curl -qs --noproxy '*' -b "$scratch/$1.jar" -c "$scratch/$1.jar" "${@:2}"; }

# fetch WHO CURL_ARGUMENT...: sets $status, $body and $headers.
fetch() {
    : >"$scratch/body"
    status=$(browser "$1" -m 60 -o "$scratch/body" -D "$scratch/headers" -w '%{http_code}' "${@:2}")
    body=$(<"$scratch/body") headers=$(<"$scratch/headers")
}

# enter WHO LINK: opens it in their browser.
enter() {
    fetch "$1" "$2"
    same "the status of $1's link" 303 "$status"
    sed -n 's|^Location: .*\(/at/[0-9a-f]*\)/.*|\1|p' <<<"$headers" >"$scratch/$1.seat"
}

# sit WHO: invites them, and lets them enter.
sit() {
    invite "$1"
    enter "$1" "$link"
}

# seat_url WHO: what their pages' addresses begin with. It has no slash at the end.
seat_url() { echo "$site$(<"$scratch/$1.seat")"; }

# get WHO PAGE
get() { fetch "$1" "$(seat_url "$1")/$2"; }

# post WHO PAGE FIELD=VALUE...: as a form of the site's would. It has a new _once unless given one.
post() {
    local field fields=(-d "_once=$((posts += 1))")
    for field in "${@:3}"; do fields+=(--data-urlencode "$field"); done
    fetch "$1" -H "Origin: $site" "${fields[@]}" "$(seat_url "$1")/$2"
}

# answers STATUS WHAT: the last request had that status.
answers() { same "the status of $2" "$1" "$status"; }

# lacks WHAT PART WHOLE
lacks() {
    if [[ $3 != *"$2"* ]]; then pass; else fail "$1: has '$2'"; fi
}

# listen WHO: opens their stream of events, and waits for its first. Its process is then $listener,
# and it ends with the gateway.
listen() {
    : >"$scratch/$1.events"
    curl -qsN --noproxy '*' -b "$scratch/$1.jar" -o "$scratch/$1.events" "$(seat_url "$1")/events" &
    listener=$!
    check "$1's stream begins" eventually has_heard "$1" change 1
}

# heard WHO EVENT: how often.
heard() { grep -c "^event: $2" "$scratch/$1.events"; }

# has_heard WHO EVENT COUNT: at least so often.
has_heard() { (($(heard "$1" "$2") >= $3)); }

# set_table: a campaign in which ann plays Cormac, and bob Thaern.
set_table() {
    run new north --rules srd5 --date 1492-03-01
    run character add Cormac class=fighter
    run character add Thaern class=rogue
    run player add ann --character Cormac
    run player add bob --character Thaern
}
