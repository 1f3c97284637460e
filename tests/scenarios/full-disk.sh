#!/usr/bin/env bash
# A full disk and a read-only home, on a small filesystem that only this test sees.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

if [[ ${1-} != isolated ]]; then
    can_isolate || skip "no filesystem can be mounted here; test_disk_faults covers a full disk too"
    trap 'rm -rf "$scratch"' EXIT
    isolated bash "$0" isolated
    exit
fi

mkdir "$CAMPAIGN_HOME"
mount -t tmpfs -o size=24m,mode=700 none "$CAMPAIGN_HOME" || exit
# The socket is elsewhere, or a read-only home would have no daemon to refuse anything.
export CAMPAIGN_SOCKET=$scratch/socket

fill_disk() { cat /dev/zero >>"$CAMPAIGN_HOME/ballast" 2>/dev/null; }
make_room() { rm "$CAMPAIGN_HOME/ballast"; }

# breaks TEXT ARGS...: it exits 3, and its complaint holds that text.
breaks() {
    local said
    said=$(campaign "${@:2}" 2>&1)
    same "the status of campaign ${*:2}" 3 $?
    holds "campaign ${*:2}" "$1" "${said,,}"
}

run new north --rules forged --date 1012-03-01
run character add Ann size=11 strength=12 dexterity=12 prowess=12
run xp award 100 Ann
run export --output "$scratch/north.jsonl"

test_case "on a full disk, a worker or a reader refuses and keeps nothing"
fill_disk
breaks "disk is full" xp award 1 Ann
fill_disk
breaks "disk" backup
breaks "disk" restore 1
breaks "disk" delete north --yes
breaks "disk" new south --rules forged
breaks "disk" import "$scratch/north.jsonl" --name copy
has Ann xp=100
make_room
json '[.campaigns[].name]' '["north"]' list
json '[.backups[].backup]' '[1]' backup list
run xp award 1 Ann
run verify

test_case "the server refuses a file that it has no room to spool"
seq -f 'Ann,1,Deed %g' 10000 | sed '1i character,xp,reason' >"$scratch/ledger.csv"
pid=$(daemon_pid)
fill_disk
breaks "could not be spooled" import "$scratch/ledger.csv"
make_room
same "the daemon" "$pid" "$(daemon_pid)"

test_case "a log that there is no room to take in stays, and is taken in later"
page=$(head -c 100000 /dev/urandom | base64 -w0 | head -c 100000)
run note add "$page"
fill_disk
check "the worker leaves" eventually is_alone "$pid"
make_room
json '.notes[0].text | length' 100000 note list
check "the worker leaves again" eventually is_alone "$pid"
check "the campaign is one file" test ! -e "$CAMPAIGN_HOME/north.sqlite-wal"

test_case "a reader that has no room for the daily backup holds up no write, and is heard of"
for _ in {1..10}; do run note add "$page"; done
run daemon stop
rm -r "$CAMPAIGN_HOME/backups"
pid=$(daemon_pid)
fill_disk
truncate -s -600K "$CAMPAIGN_HOME/ballast"
run note add First
check "the reader leaves" eventually is_alone "$pid"
says "today's backup failed: the disk is too full" note add Second
make_room
json '.backups' '[]' backup list
run backup
json '.backup_error' null note add Third
run verify

test_case "the daemon starts on a disk that is full already"
run daemon stop
fill_disk
breaks "space" xp award 1 Ann
make_room
run xp award 1 Ann
has Ann xp=102

test_case "a read-only home is named as the cause"
run daemon stop
check "the home can be made read-only" eventually mount -o remount,ro "$CAMPAIGN_HOME"
breaks "read-only" xp award 1 Ann
mount -o remount,rw "$CAMPAIGN_HOME"

test_case "a read-only file can be read, and is written once it may be"
mount --bind -o ro "$CAMPAIGN_HOME/north.sqlite" "$CAMPAIGN_HOME/north.sqlite"
has Ann xp=102
breaks "read-only" xp award 1 Ann
umount --lazy "$CAMPAIGN_HOME/north.sqlite"
run xp award 1 Ann
has Ann xp=103
run verify

run daemon stop
umount --lazy "$CAMPAIGN_HOME"
