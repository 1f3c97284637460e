#!/bin/bash
# Usage: make bench, or tests/bench/run.sh [MEASURE...] from the build folder.
# Prints the table of docs/performance.md. The campaigns that it builds stay in bench/built for the
# next run; remove them after a change to what is stored.
# shellcheck disable=SC2016 # the backquotes are Markdown's
set -euo pipefail

campaign=$PWD/stage/bin/campaign
measure=$PWD/tests/bench/measure
empty=$PWD/tests/bench/empty
browser=$PWD/tests/bench/browser
work=$PWD/bench
export CAMPAIGN_HOME=$work/home
unset CAMPAIGN CAMPAIGN_SOCKET
# shellcheck source=tests/bench/campaigns.sh
. "$(dirname "$0")/campaigns.sh"

for tool in ledger hledger socat jq sqlite3 git curl; do
    command -v "$tool" >/dev/null || { echo "make bench needs $tool" >&2 && exit 1; }
done

# row MEASURE OURS REFERENCE TARGET: both in microseconds; the target is the most their ratio may be.
row() {
    awk -v what="$1" -v ours="$2" -v reference="$3" -v most="$4" '
    function time(us) { return us < 1e6 ? sprintf("%.3g ms", us / 1e3) : sprintf("%.3g s", us / 1e6) }
    function ratio(r) { return r < 0.1 ? sprintf("1/%.0f", 1 / r) : sprintf("%.2fx", r) }
    BEGIN {
        printf "| %s | %s | %s | %s | %s | %s |\n", what, time(ours), time(reference),
            ratio(ours / reference), ratio(most), ours / reference <= most ? "met" : "**missed**"
    }'
}

# amount MEASURE OURS MOST UNIT
amount() {
    echo "| $1 | $2${4:+ $4} | | | $3${4:+ $4} | $( (($2 <= $3)) && echo met || echo '**missed**') |"
}

# race MEASURE TARGET RUNS OURS... :: REFERENCE...
race() {
    local times
    times=$("$measure" race "${@:3}" | cut -d' ' -f1 | xargs)
    row "$1" "${times% *}" "${times#* }" "$2"
}

once() { "$measure" race 1 "$@" | cut -d' ' -f1; }
median() { sort -n | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }
stop() { "$campaign" daemon stop >/dev/null; }
daemon_pid() { "$campaign" --json daemon status | jq .pid; }

# processes: the server, its workers and its readers.
processes() {
    local server
    server=$(daemon_pid)
    echo "$server $(<"/proc/$server/task/$server/children")"
}

# memory FIELD FILE SUM: in megabytes, the largest of those processes, or with SUM=1 all together.
memory() {
    local process
    for process in $(processes); do cat "/proc/$process/$2" 2>/dev/null || true; done |
        awk -v field="$1:" -v sum="$3" '$1 == field { all = sum ? all + $2 : $2 > all ? $2 : all }
            END { print int((all + 1023) / 1024) }'
}

measure_get() {
    race '`get` at a million entries / an empty C program' 2.5 1001 \
        "$campaign" -c large get Hero3 xp :: "$empty"
    journal 100000 >"$work/awards.journal"
    local ours theirs
    ours=$("$campaign" -c awards get Hero3 xp_total)
    theirs=$(ledger -f "$work/awards.journal" bal xp:Hero3 | awk '{ print $1 }')
    [[ $ours == "$theirs" ]] || { echo "ledger has $theirs XP, and we have $ours" >&2 && exit 1; }
    row '`get` at 100,000 awards / `ledger bal`' \
        "$("$measure" race 301 "$campaign" -c awards get Hero3 xp | cut -d' ' -f1)" \
        "$("$measure" race 5 "$(command -v ledger)" -f "$work/awards.journal" bal xp:Hero3 | cut -d' ' -f1)" \
        0.003333
}

measure_reads() {
    local words
    for command in "show Hero3" "show Hero3 --at 1012-02-01" "log -n 20" "why Hero3 xp" todo prep \
        "search ford"; do
        read -ra words <<<"$command"
        race "\`$command\` at a million entries / at a thousand" 1.5 301 \
            "$campaign" -c large "${words[@]}" :: "$campaign" -c small "${words[@]}"
    done
}

measure_questions() {
    local words ours theirs
    for command in "find characters" "total xp --session 5"; do
        read -ra words <<<"$command"
        race "\`$command\` at a million entries / at a thousand" 1.5 301 \
            "$campaign" -c large "${words[@]}" :: "$campaign" -c small "${words[@]}"
    done
    journal 100000 >"$work/awards.journal"
    ours=$("$campaign" -c awards --json total xp --by character | jq '.rows[3].gained')
    theirs=$(ledger -f "$work/awards.journal" bal xp:Hero3 | awk '{ print $1 }')
    [[ $ours == "$theirs" ]] || { echo "ledger has $theirs XP, and we have $ours" >&2 && exit 1; }
    race '`total xp --by character` over 100,000 awards / `ledger bal`' 0.2 11 \
        "$campaign" -c awards total xp --by character :: \
        "$(command -v ledger)" -f "$work/awards.journal" bal
}

measure_award() {
    local times
    stop
    rm -f "$work"/bare.sqlite*
    cp "$work/built/large.sqlite" "$CAMPAIGN_HOME/written.sqlite"
    "$campaign" -c written xp award 1 Hero3 >/dev/null
    sync
    times=$("$measure" commit 3001 "$CAMPAIGN_HOME/socket" written "$work/bare.sqlite" | cut -d' ' -f1 | xargs)
    row 'a durable `xp.award` at a million entries / a bare commit' "${times% *}" "${times#* }" 3
}

import_time() {
    spreadsheet "$1" >"$work/awards.csv"
    for run in 1 2 3; do
        begin "import$1-$run"
        once "$campaign" -c "import$1-$run" import "$work/awards.csv"
    done | median
}

measure_import() {
    local ours
    ours=$(import_time 100000)
    journal 100000 >"$work/awards.journal"
    row 'importing 100,000 awards / `hledger bal`' "$ours" \
        "$("$measure" race 3 "$(command -v hledger)" -f "$work/awards.journal" bal | cut -d' ' -f1)" 0.6
    row 'importing 100,000 awards / 10,000' "$ours" "$(import_time 10000)" 12
}

# tick_time DAYS
tick_time() {
    for run in 1 2 3; do
        local name=tick$1-$run
        paid "$name"
        "$campaign" -c "$name" pace set "$1d" --every 1d --now 2026-01-01T00:00:00Z >/dev/null
        once "$campaign" -c "$name" tick --now 2026-01-02T00:00:00Z
    done | median
}

# advance_time CLIENT RUN: through 80,000 events, with that client's daemon in a home of its own.
advance_time() {
    local campaign=$1
    local -x CAMPAIGN_HOME=$work/advancing
    paid "run$2"
    once "$campaign" advance 10000d
    stop
    rm -rf "$CAMPAIGN_HOME"
}

measure_advance() {
    local ours=() theirs=() release=$PWD/release-1.0
    "$(dirname "$0")/../../scripts/build-release" 075eaac "$release"
    for run in 1 2 3; do
        ours+=("$(advance_time "$campaign" "$run")")
        theirs+=("$(advance_time "$release/bin/campaign" "$run")")
    done
    row '`advance` through 80,000 events / the same in release 1.0' \
        "$(printf '%s\n' "${ours[@]}" | median)" "$(printf '%s\n' "${theirs[@]}" | median)" 0.5
}

# redo_time COUNT: redoing so many entries that one `undo --to` took back.
redo_time() {
    build "undone$1" "$1" 1
    for run in 1 2 3; do
        cp "$work/built/undone$1.sqlite" "$CAMPAIGN_HOME/undone$1-$run.sqlite"
        "$campaign" -c "undone$1-$run" undo --to 9 >/dev/null
        once "$campaign" -c "undone$1-$run" redo
    done | median
}

measure_redo() { row '`redo` of 5,000 entries at once / of 500' "$(redo_time 5000)" "$(redo_time 500)" 12; }

measure_clock() {
    "$campaign" new quiet --rules srd5 --date 1492-01-01 >/dev/null
    race '`advance 100y` with nothing due / `advance 1d`' 2 201 \
        "$campaign" -c quiet advance 100y :: "$campaign" -c quiet advance 1d
    row 'a tick of 80,000 events / of 8,000' "$(tick_time 10000)" "$(tick_time 1000)" 12
}

measure_growth() {
    race '`export` at 100,000 entries / `sqlite3 .dump`' 2 3 \
        "$campaign" -c medium export :: "$(command -v sqlite3)" "$work/built/medium.sqlite" .dump
    for command in export verify; do
        stop
        race "\`$command\` at a million entries / at 100,000" 12 3 \
            "$campaign" -c large "$command" :: "$campaign" -c medium "$command"
        amount "the peak memory of the largest process in that" "$(memory VmHWM status 0)" 64 MB
    done
    race '`report` at a million entries / at 100,000' 12 3 \
        "$campaign" -c large report "$work/large" :: "$campaign" -c medium report "$work/medium"
    rm -rf "$work/large" "$work/medium"
}

# set_time COUNT: one `set` of so many skills on a FORGED sheet.
set_time() {
    local pairs
    mapfile -t pairs < <(seq -f 'skill.s%g=3' "$1")
    for run in 1 2 3 4 5; do
        begin "skills$1-$run"
        once "$campaign" -c "skills$1-$run" set Hero0 "${pairs[@]}"
    done | median
}

measure_skills() {
    row '`set` of 5,000 skills / of 500' "$(set_time 5000)" "$(set_time 500)" 12
}

# projects_time COUNT: so many characters each finish a project, leave another, and share a third.
projects_time() {
    { echo name,class,gp && seq -f 'Hero%g,bard,100' "$1"; } >"$work/roster.csv"
    printf '%s\n' 'downtime start research @party days=1' 'advance 1d' \
        'downtime start craft @party name=Helm value=10 alone=yes' 'downtime stop @party' \
        "downtime start craft @party name=Ship value=$(($1 * 5))" 'downtime list' 'advance 1d' \
        >"$work/projects"
    for run in 1 2 3; do
        local name=projects$1-$run total=0 words
        "$campaign" new "$name" --rules srd5 >/dev/null
        "$campaign" -c "$name" import "$work/roster.csv" >/dev/null
        while read -ra words; do
            total=$((total + $(once "$campaign" -c "$name" "${words[@]}" </dev/null)))
        done <"$work/projects"
        echo "$total"
    done | median
}

measure_projects() {
    row 'beginning and ending 2,000 projects at once / 200' "$(projects_time 2000)" \
        "$(projects_time 200)" 12
}

measure_world() {
    local words
    world world 10000
    world village 100
    for command in "show|Page 1" "show|Page 77" "where|Page 77" "where|relic 77" "search|wolves"; do
        IFS='|' read -ra words <<<"$command"
        race "\`${words[*]}\` with 10,000 pages and 50,000 links / with 100 pages" 2 301 \
            "$campaign" -c world "${words[@]}" :: "$campaign" -c village "${words[@]}"
    done
}

# chronicle_time COUNT: the chronicle of so many characters, each with an arc of their own.
chronicle_time() {
    { echo name,class && seq -f 'Hero%g,bard' "$1"; } >"$work/roster.csv"
    "$campaign" new "chronicle$1" --rules srd5 >/dev/null
    "$campaign" -c "chronicle$1" import "$work/roster.csv" >/dev/null
    for ((i = 1; i <= $1; i++)); do
        "$campaign" -c "chronicle$1" arc add "Quest $i" --for "Hero$i" >/dev/null
    done
    "$measure" race 3 "$campaign" -c "chronicle$1" report "$work/chronicle" | cut -d' ' -f1
    rm -rf "$work/chronicle"
}

measure_chronicle() {
    row '`report` with 1,000 characters and arcs / with 100' "$(chronicle_time 1000)" \
        "$(chronicle_time 100)" 12
}

measure_start() {
    local ours
    ours=$(for _ in {1..51}; do
        stop
        once "$campaign" -c large get Hero3 xp
    done | median)
    row 'the first command, starting the daemon / an empty C program' "$ours" \
        "$("$measure" race 301 "$empty" | cut -d' ' -f1)" 30
}

# during WHAT CAMPAIGN WORDS...: `get` on that campaign and on another, while it runs that command.
during() {
    local job times
    "$campaign" -c "$2" "${@:3}" >/dev/null &
    job=$!
    sleep 0.2
    mapfile -t times < <("$measure" race 201 "$campaign" -c "$2" get Hero3 xp :: \
        "$campaign" -c small get Hero3 xp | cut -d' ' -f2)
    kill -0 "$job" || { echo "$1 ended before the measurement" >&2 && exit 1; }
    wait "$job"
    row "\`get\` during $1, 99th percentile / its quiet median" "${times[0]}" "$quiet" 20
    row "the same, on another campaign" "${times[1]}" "$quiet" 20
}

measure_contention() {
    local quiet
    quiet=$("$measure" race 1001 "$campaign" -c large get Hero3 xp | cut -d' ' -f1)
    spreadsheet 100000 >"$work/awards.csv"
    begin importing
    during 'an import' importing import "$work/awards.csv"
    paid advancing
    during 'a long `advance`' advancing advance 10000d
    during '`verify`' large verify
    during '`backup`' large backup
}

# A spell takes a d3 of work each day towards 500, and so about 250 days.
measure_forecast() {
    local question=(forecast --until 'spells > 0' --for Sage --runs) job quiet during
    cat >"$work/study.yaml" <<'END'
name: Study
stats: {spells: {min: 0}}
coins: {gp: 1}
activities:
  research: {every: 1d, cost: {coins.gp: 1}, goal: 500, progress: 1d3, reward: {spells: 1}}
END
    {
        "$campaign" new study --rules "$work/study.yaml"
        "$campaign" -c study character add Sage coins.gp=1000
        "$campaign" -c study downtime start research Sage
    } >/dev/null
    race 'a `forecast` of 1,000 runs over 250 days of daily dice / one `advance --dry-run`' 200 11 \
        "$campaign" -c study "${question[@]}" 1000 :: "$campaign" -c study advance 250d --dry-run
    race '`forecast 1y` at a million entries / at a thousand' 1.5 301 \
        "$campaign" -c large forecast 1y :: "$campaign" -c small forecast 1y
    quiet=$("$measure" race 201 "$campaign" -c study coins add Sage 1gp | cut -d' ' -f1)
    "$campaign" -c study "${question[@]}" 100000 &>/dev/null &
    job=$!
    sleep 0.2
    during=$("$measure" race 201 "$campaign" -c study coins add Sage 1gp | cut -d' ' -f2)
    kill "$job" || { echo "the forecast ended before the measurement" >&2 && exit 1; }
    wait "$job" || true
    row 'a write during a `forecast`, 99th percentile / its quiet median' "$during" "$quiet" 20
}

# The day's backup is due again once it is removed and the daemon has been stopped.
measure_first_write() {
    local first
    first=$(for _ in 1 2 3; do
        stop
        rm -rf "$CAMPAIGN_HOME/backups/large"
        "$campaign" -c large get Hero3 xp >/dev/null
        once "$campaign" -c large xp award 1 Hero3
        until compgen -G "$CAMPAIGN_HOME/backups/large/*-daily.sqlite" >/dev/null; do sleep 0.2; done
    done | median)
    row "the day's first write at a million entries / any other" "$first" \
        "$("$measure" race 101 "$campaign" -c large xp award 1 Hero3 | cut -d' ' -f1)" 20
}

# Three daemons are left alone through the same minute, and then each is asked once.
measure_idle() {
    local home status before homes=("$CAMPAIGN_HOME" "$work/home2" "$work/home3")
    stop
    for home in "${homes[@]:1}"; do
        install -D -m 600 "$work/built/small.sqlite" "$home/large.sqlite" && chmod 700 "$home"
        CAMPAIGN_HOME=$home "$campaign" -c large prep >/dev/null
    done
    for command in "session list" verify prep; do
        # shellcheck disable=SC2086 # a command is several words
        "$campaign" -c large $command >/dev/null
    done
    status=/proc/$(daemon_pid)/status
    sleep 3
    before=$(awk '/^voluntary_ctxt/ { print $2 }' "$status")
    sleep 60
    amount "the idle daemon's wake-ups in a minute" \
        $(($(awk '/^voluntary_ctxt/ { print $2 }' "$status") - before)) 0 ""
    amount "the memory of all processes, idle" "$(memory Pss smaps_rollup 1)" 12 MB
    row '`get` after a quiet minute / an empty C program' "$(for home in "${homes[@]}"; do
        CAMPAIGN_HOME=$home once "$campaign" -c large get Hero3 xp
    done | median)" "$("$measure" race 301 "$empty" | cut -d' ' -f1)" 15
    for home in "${homes[@]:1}"; do CAMPAIGN_HOME=$home stop && rm -rf "$home"; done
}

measure_crowd() {
    local -x CAMPAIGN_HOME=$work/crowd
    local ticker now most=0
    paid first
    "$campaign" -c first pace set 30d --every 1d --now 2026-01-01T00:00:00Z >/dev/null
    stop
    for number in {2..200}; do cp "$CAMPAIGN_HOME/first.sqlite" "$CAMPAIGN_HOME/c$number.sqlite"; done
    "$campaign" -c first status >/dev/null
    "$campaign" tick --now 2026-01-02T00:00:00Z >/dev/null &
    ticker=$!
    while kill -0 "$ticker" 2>/dev/null; do
        now=$(memory Pss smaps_rollup 1)
        most=$((now > most ? now : most))
    done
    wait "$ticker"
    amount "the memory of all processes, ticking 200 campaigns" "$most" 64 MB
    stop
    rm -rf "$CAMPAIGN_HOME"
}

# seat CAMPAIGN PLAYER: prints the path of that player's seat, and then its cookie.
seat() {
    curl -qs --noproxy '*' -D - "$("$campaign" -c "$1" --json player invite "$2" | jq -r .url)" |
        awk '$1 == "Location:" { sub(/index.html\r/, "", $2); path = $2 }
            $1 == "Set-Cookie:" { sub(/;/, "", $2); cookie = $2 } END { print path; print cookie }'
}

write_time() { "$measure" race 701 "$campaign" -c web-large xp award 1 Hero3 | cut -d' ' -f1; }

# Five players have ten pages open each, and every page is fetched again at each ping.
measure_web() (
    exec 3< <(exec "$campaign" --json serve --listen 127.0.0.1:0)
    gateway=$! pages='' sheets=() alone=() watched=()
    trap 'kill $pages "$gateway"' EXIT
    port=$(head -n 1 <&3 | jq -r '.listen | sub(".*:"; "")')
    for name in large small; do
        cp "$work/built/$name.sqlite" "$CAMPAIGN_HOME/web-$name.sqlite"
        for number in {1..5}; do
            "$campaign" -c "web-$name" player add "p$number" --character "Hero$number" >/dev/null
        done
        mapfile -t -O ${#sheets[@]} sheets < <(seat "web-$name" p3)
    done
    until compgen -G "$CAMPAIGN_HOME/backups/web-large/*-daily.sqlite" >/dev/null; do sleep 0.2; done
    sync
    medians=$("$browser" time "$port" "${sheets[@]}" | xargs)
    row "a player's sheet on the web, at a million entries / at a thousand" \
        "${medians% *}" "${medians#* }" 1.5

    mapfile -t seats < <(for number in {1..5}; do seat web-large "p$number"; done)
    for _ in {1..5}; do
        alone+=("$(write_time)")
        : >"$work/pages"
        "$browser" watch "$port" "${seats[@]}" >>"$work/pages" &
        pages=$!
        until (($(wc -l <"$work/pages") >= 50)); do kill -0 "$pages"; sleep 0.1; done
        watched+=("$(write_time)")
        kill "$pages" && pages=''
        sleep 0.5
    done
    row 'a write with 50 pages open / with none' "$(printf '%s\n' "${watched[@]}" | median)" \
        "$(printf '%s\n' "${alone[@]}" | median)" 2
    amount 'the peak memory of `campaign-web` in that' \
        "$(awk '$1 == "VmHWM:" { print int(($2 + 1023) / 1024) }' "/proc/$gateway/status")" 32 MB
)

measure_disk() {
    amount "disk for each award" $(($(stat -c %s "$work/built/awards.sqlite") / 100000)) 600 bytes
}

mkdir -p "$work/built"
build small 1000 1
build medium 100000 1
build awards 100000 0
build large 1000000 1
rm -rf "$CAMPAIGN_HOME"
mkdir -m 700 "$CAMPAIGN_HOME"
cp "$work"/built/*.sqlite "$CAMPAIGN_HOME"
sync
trap 'stop; rm -rf "$CAMPAIGN_HOME"' EXIT

(($#)) || set -- get reads questions award import clock advance redo skills projects world growth \
    chronicle start contention forecast first_write idle crowd web disk
echo '| Measure / its reference | Ours | Reference | Ratio | Target, at most | |'
echo '|---|--:|--:|--:|--:|---|'
for name; do
    "measure_$name"
done
