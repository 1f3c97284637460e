# shellcheck shell=bash
# lib.sh, and more for the scenarios that treat the daemon as a process.
# shellcheck source=lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

export XDG_CONFIG_HOME=$scratch/config
: "${SOURCE_DIR:=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)}"
socket=$CAMPAIGN_HOME/socket

# check WHAT COMMAND...: the command succeeds.
check() {
    local what=$1
    shift
    if "$@"; then pass; else fail "$what"; fi
}

# holds WHAT PART WHOLE
holds() {
    if [[ $3 == *"$2"* ]]; then pass; else fail "$1: no '$2' in: $3"; fi
}

# eventually COMMAND...: tries it until it succeeds, for a minute at most.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || return
        sleep 0.02
    done
}

# is_gone PID: it has exited, whether or not its parent has noticed.
is_gone() { ! grep -qs '^State:[^Z]*$' "/proc/$1/status"; }

# send LINE...: prints the daemon's answers.
send() { printf '%s\n' "$@" | socat -t 60 - "UNIX-CONNECT:$socket"; }

# completions METHOD PARAM PREFIX [PLAYER]: what the daemon offers in the current campaign, as JSON.
completions() {
    send "$(campaign --json status | jq -c --args '$ARGS.positional as [$method, $param, $prefix, $player]
        | {jsonrpc: "2.0", id: 1, method: "complete", params: {campaign, $method, $param, $prefix,
            options: (if $player then {"as": $player} else {} end)}}' "$@")" | jq -c .result.words
}

# daemon_pid: starts one if none runs.
daemon_pid() { campaign list >/dev/null && campaign --json daemon status | jq -r .pid; }

# pool_of PID [KIND]: the processes of that daemon, or only each `worker` or `reader`. It fails if
# there is none.
pool_of() {
    local children=() child name status=1
    read -ra children <"/proc/$1/task/$1/children"
    for child in "${children[@]}"; do
        { read -r name <"/proc/$child/comm"; } 2>/dev/null && [[ $name == *"${2-}" ]] &&
            echo "$child" && status=0
    done
    return $status
}

# is_alone PID: that daemon has no worker or reader.
is_alone() { ! pool_of "$1" >/dev/null; }

# request METHOD PARAMS: a line of the protocol, where PARAMS is jq's notation for an object.
request() { jq -cn --arg method "$1" "{jsonrpc: \"2.0\", id: 1, \$method, params: $2}"; }

# hold KIND METHOD PARAMS: begins long work, and freezes the `worker` or `reader` in the midst of it.
# No other may be at work. The process is then $held, and descriptor 7 writes to the connection.
hold() {
    local pid
    pid=$(daemon_pid)
    eventually is_alone "$pid"
    rm -f "$scratch"/held.{in,out} && mkfifo "$scratch/held.in"
    socat -t 600 - "UNIX-CONNECT:$socket" <"$scratch/held.in" >"$scratch/held.out" &
    holder=$!
    exec 7>"$scratch/held.in"
    request "$2" "($3 | .options.progress = true)" >&7
    eventually test -s "$scratch/held.out"
    held=$(pool_of "$pid" "$1")
    kill -STOP "$held"
    same "what $2 has sent so far" progress "$(jq -r .method "$scratch/held.out" | sort -u)"
}

# let_go: thaws it, if it is still there, and puts the request's answer in $answer.
let_go() {
    kill -CONT "$held" 2>/dev/null
    exec 7>&-
    wait "$holder"
    # shellcheck disable=SC2034 # for the scenario
    answer=$(tail -n 1 "$scratch/held.out")
}

# skip WHY: ends a scenario that cannot run here.
skip() {
    trap - EXIT
    rm -rf "$scratch"
    echo "skipped: $*"
    exit 77
}

# isolated COMMAND...: runs it where its mounts are its own.
isolated() {
    if ((EUID == 0)); then unshare --mount "$@"; else unshare --mount --map-current-user --keep-caps "$@"; fi
}

can_isolate() { isolated mount -t tmpfs none "$scratch" 2>/dev/null; }
