#!/usr/bin/env bash
# The disk fails under the server, a worker and a reader: their writes past some size of file are
# refused, and that size is raised until the work fits. test_disk_faults fails each step in turn.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

cd "$scratch" || exit
run new north --rules forged --date 1012-03-01
run character add Ann size=11 strength=12 dexterity=12 prowess=12
run remind add 1min Again --every 1min
run advance 2000min
{ printf 'character,xp\nAnn,1\n' && yes '' | head -c 500000; } >ledger.csv

state() { campaign export | cksum && ls "$CAMPAIGN_HOME/backups/north"; }

# fails_until_it_fits CAUSE ARGS...
fails_until_it_fits() {
    local cause=$1 bytes before said pid failures=0
    shift
    before=$(state)
    for ((bytes = 40000; bytes < 10000000; bytes = bytes * 3 / 2, failures++)); do
        run daemon stop
        prlimit --fsize=$bytes campaignd
        pid=$(daemon_pid)
        said=$(campaign "$@" 2>&1) && break
        same "the status at $bytes bytes" 3 $?
        holds "the complaint at $bytes bytes" "$cause" "$said"
        same "the daemon" "$pid" "$(daemon_pid)"
        same "the campaign after a failure at $bytes bytes" "$before" "$(state)"
    done
    check "it failed several times, and then fitted" test $failures -gt 3 -a $bytes -lt 10000000
    run daemon stop
    check "it was kept" test "$before" != "$(state)"
    run verify
    same "leftovers" "" "$(find "$CAMPAIGN_HOME" -name '.partial*' -o -name '.draft*')"
}

test_case "the server cannot spool an upload"
fails_until_it_fits "could not be spooled" import ledger.csv
has Ann xp=1

test_case "a worker cannot write its log, and then cannot move it into the file"
fails_until_it_fits "check the disk" advance 2000min
now_is "1012-03-03 18:40"

test_case "a reader cannot write a backup"
fails_until_it_fits "no backup was taken" backup
