#!/usr/bin/env bash
# SIGKILL at random moments for the server, a worker and a reader in turn, while clients write, tick,
# import and back up. $KILLS says how often, and $SEED decides the waits in between.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

# A sanitizer complains if it is killed as it looks for leaks.
export ASAN_OPTIONS=${ASAN_OPTIONS-}:detect_leaks=0

kills=${KILLS:-30} kills_per_home=30 rows=40 pace_began=1767225600
RANDOM=${SEED:-1}
work=$scratch/work
answered=0 unanswered=0

award() { campaign xp award 1 Ann -m "award-$1"; }
tick() { campaign -c north tick --now "$(TZ=UTC printf '%(%FT%TZ)T' $((pace_began + $1 * 3600)))"; }
backup() { campaign --json backup | jq -r .path >>"$work/paths"; return "${PIPESTATUS[0]}"; }
copy() { campaign import "$work/seed.jsonl" --name "copy-$1"; }
ledger() {
    { echo character,xp,reason && seq -f "Bo,1,ledger-$1-%g" $rows; } >"$work/ledger.csv"
    campaign import "$work/ledger.csv"
}

# keep_doing JOB: notes the number and the exit status of each turn.
keep_doing() {
    local turn=0
    until [[ -e $work/stop ]]; do
        "$1" $((++turn)) >/dev/null 2>>"$work/complaints"
        echo "$turn $?" >>"$work/$1"
    done
}

answered_turns() { awk '$2 == 0 { print $1 }' "$work/$1"; }

begin() {
    mkdir "$work"
    run new north --rules forged --date 1012-03-01
    for name in Ann Bo; do run character add $name size=11 strength=12 dexterity=12 prowess=12; done
    run pace set 1d --every 1h --now 2026-01-01T00:00:00Z
    run export --output "$work/seed.jsonl"
}

# The clients start each daemon, in this test's own home.
find_daemon() {
    [[ $(send '{"jsonrpc":"2.0","id":1,"method":"daemon.status"}' 2>&1) =~ \"pid\":([0-9]+) ]] &&
        pid=${BASH_REMATCH[1]}
}

# try_to_kill KIND: sets `victim`. A worker or a reader may just have left.
try_to_kill() {
    local pid candidates
    find_daemon || return
    candidates=("$pid")
    [[ $1 == server ]] || mapfile -t candidates < <(pool_of "$pid" "$1")
    ((${#candidates[@]} > 0)) || return
    victim=${candidates[RANDOM % ${#candidates[@]}]}
    kill -KILL "$victim" 2>/dev/null
}

kill_one() {
    local victim wait
    printf -v wait '0.%03d' $((RANDOM % 120))
    eventually find_daemon || exit
    sleep "$wait"
    check "killing a $1" eventually try_to_kill "$1"
    eventually is_gone "$victim"
}

check_writes() {
    campaign export | jq -r 'select(.author or .amount) | .reason // empty' | sort >"$work/kept"
    same "writes that were kept twice" "" "$(uniq -d "$work/kept")"
    same "answered awards that are missing" "" \
        "$(answered_turns award | sed 's/^/award-/' | sort | comm -23 - "$work/kept")"
    same "answered ledgers that are missing" "" \
        "$(answered_turns ledger | sed 's/.*/ledger-&-1/' | sort | comm -23 - "$work/kept")"
    same "ledgers that were kept in part" "" \
        "$(awk -F- -v all=$rows '/^ledger/ { n[$2]++ } END { for (i in n) if (n[i] != all) print i }' "$work/kept")"
    has Ann "xp=$(grep -c ^award "$work/kept")"
    has Bo "xp=$(grep -c ^ledger "$work/kept")"
}

check_clock() {
    local last
    last=$(wc -l <"$work/tick")
    check "a last tick" tick "$last" >/dev/null
    json .date "$(date -ud "1012-03-01 + $last days" +%F)" date
}

check_files() {
    local name path
    campaign --json list | jq -r '.campaigns[].name' | grep ^copy | sort >"$work/copies"
    same "answered imports that are missing" "" \
        "$(answered_turns copy | sed 's/^/copy-/' | sort | comm -23 - "$work/copies")"
    while read -r name; do
        check "$name is whole" cmp -s "$work/seed.jsonl" <(campaign -c "$name" export)
    done <"$work/copies"
    while read -r path; do check "$path is there" test -s "$path"; done <"$work/paths"
    for path in "$CAMPAIGN_HOME"/backups/north/*; do run restore "$path" --dry-run; done
    run backup
    same "leftovers" "" "$(find "$CAMPAIGN_HOME" -name '.partial*' -o -name '.draft*')"
}

export CAMPAIGN=north
victims=(server worker reader)
tasks=(award tick ledger copy backup)
for ((killed = 0; killed < kills; )); do
    test_case "clients go on through the kills"
    begin
    for task in "${tasks[@]}"; do keep_doing "$task" & done
    for ((i = 0; i < kills_per_home && killed < kills; i++, killed++)); do
        kill_one "${victims[killed % 3]}"
    done
    touch "$work/stop"
    wait

    for task in "${tasks[@]}"; do
        check "some $task was answered" grep -q ' 0$' "$work/$task"
        same "a $task that was refused" "" "$(grep -v ' [03]$' "$work/$task" && sort -u "$work/complaints")"
        answered=$((answered + $(grep -c ' 0$' "$work/$task")))
        unanswered=$((unanswered + $(grep -c ' 3$' "$work/$task")))
    done
    test_case "what was answered is there once, and nothing is there in part"
    run verify
    check_writes
    check_clock
    check_files
    run daemon stop
    rm -r "$work" "$CAMPAIGN_HOME"
done
echo "$kills kills; $answered commands were answered, and $unanswered were not"
