#!/usr/bin/env bash
# A person copies or moves another file onto a campaign's, and it opens whole.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

file=$CAMPAIGN_HOME/north.sqlite
is_one_file() { [[ $(echo "$file"*) == "$file" ]]; }
logs_set_aside() { find "$CAMPAIGN_HOME" -name 'north.*.old-wal' -size +0 -print -delete | wc -l; }

# Two files to put in its place: a backup, and a copy on which play went on elsewhere.
run new north --rules forged --date 1012-03-01
run character add Ann size=11 strength=12 dexterity=12 prowess=12
run remind add 1min Again --every 1min
run xp award 100 Ann
cp "$(campaign --json backup | jq -r .path)" "$scratch/backup"
campaign export >"$scratch/backup.jsonl"
pid=$(daemon_pid)

test_case "a quiet campaign is whole in its one file"
run advance 300min
run xp award 7 Ann
check "it comes to be one file" eventually is_one_file
mkdir -m 700 "$scratch/elsewhere"
cp "$file" "$scratch/elsewhere"
CAMPAIGN_HOME=$scratch/elsewhere CAMPAIGN=north has Ann xp=107
CAMPAIGN_HOME=$scratch/elsewhere run -c north advance 500min
CAMPAIGN_HOME=$scratch/elsewhere campaign -c north export >"$scratch/copy.jsonl"
CAMPAIGN_HOME=$scratch/elsewhere run daemon stop
cp "$scratch/elsewhere/north.sqlite" "$scratch/copy"

# replace cp|mv backup|copy
replace() { cp "$scratch/$2" "$scratch/incoming" && "$1" "$scratch/incoming" "$file"; }

# opens_whole backup|copy: a reader is the first to look at it.
opens_whole() {
    check "it is the $1" cmp -s "$scratch/$1.jsonl" <(campaign export)
    [[ -z ${2-} ]] || says "$2" verify
    hides "was replaced" verify
    run xp award 1 Ann
    run verify
}

# Holds the worker of north, with a write in its log, and with nothing to do.
hold_after_write() {
    until run xp award 1 Ann && held=$(pool_of "$pid" worker) && kill -STOP "$held" &&
        [[ -s $file-wal && -e $file-seal ]]; do
        kill -CONT "$held"
    done 2>/dev/null
}

for how in cp mv; do
    for what in backup copy; do
        test_case "$how of a $what while the daemon is idle"
        check "it comes to be one file" eventually is_one_file
        replace $how $what
        opens_whole $what
        same "the logs set aside" 0 "$(logs_set_aside)"

        test_case "$how of a $what just after a write"
        hold_after_write
        replace $how $what
        kill -CONT "$held"
        opens_whole $what "the last backup is number"
        same "the logs set aside" 1 "$(logs_set_aside)"

        test_case "$how of a $what in the midst of a write"
        hold worker advance '{campaign: "north", duration: ["90000min"]}'
        replace $how $what
        let_go
        holds "the write's answer" "was replaced while this ran, and nothing was kept" "$answer"
        campaign status >/dev/null
        opens_whole $what
        logs_set_aside >/dev/null

        test_case "$how of a $what after the daemon was killed"
        # A log that fits the copy, byte for byte, would be taken for its own.
        check "the daemon comes to rest" eventually is_alone "$pid"
        hold_after_write
        kill -KILL "$pid"
        check "the worker dies with it" eventually is_gone "$held"
        replace $how $what
        opens_whole $what "the last backup is number"
        same "the logs set aside" 1 "$(logs_set_aside)"
        pid=$(daemon_pid)
    done
done

test_case "a home that is copied with a log in it keeps that log"
hold_after_write
cp -r "$CAMPAIGN_HOME" "$scratch/moved" 2>/dev/null
kill -CONT "$held"
xp=$(campaign get Ann xp)
CAMPAIGN_HOME=$scratch/moved has Ann xp="$xp"
CAMPAIGN_HOME=$scratch/moved hides "was replaced" verify
CAMPAIGN_HOME=$scratch/moved run daemon stop

test_case "a file that is moved away takes its last write along"
hold_after_write
mv "$file" "$CAMPAIGN_HOME/fjords.sqlite"
kill -CONT "$held"
check "its worker leaves" eventually is_alone "$pid"
prints $((xp + 1)) -c fjords get Ann xp
mv "$CAMPAIGN_HOME/fjords.sqlite" "$file"
campaign status >/dev/null

test_case "a copy of the same file takes the last write back, and a backup keeps that write"
check "it comes to be one file" eventually is_one_file
cp "$file" "$scratch/same"
hold_after_write
replace cp same
kill -CONT "$held"
has Ann xp=$((xp + 1))
run restore "$(campaign --json backup list | jq '.backups[-1].backup')"
has Ann xp=$((xp + 2))

test_case "a follower is told"
timeout 120 campaign log --follow >"$scratch/followed" 2>"$scratch/complaint" &
follower=$!
check "it follows" eventually test -s "$scratch/followed"
check "it comes to be one file" eventually is_one_file
replace cp backup
run xp award 1 Ann
wait $follower
holds "its complaint" "the journal of north was replaced" "$(<"$scratch/complaint")"
