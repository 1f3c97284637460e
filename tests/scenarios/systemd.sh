#!/usr/bin/env bash
# The units, and socket activation and readiness, with no systemd running.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

ln -s "$(dirname "$(command -v campaignd)")" "$scratch/bin"

test_case "the units pass the verifier, which only warns of a misspelt setting"
for kind in user system; do
    mkdir "$scratch/$kind"
    for unit in "$SOURCE_DIR/etc/systemd/$kind"/*; do
        [[ $unit != *campaign-web* || -x $scratch/bin/campaign-web ]] || continue
        sed "s|@bindir@|$scratch/bin|" "$unit" >"$scratch/$kind/$(basename "$unit" .in)"
    done
    same "systemd-analyze on the $kind units" "" "$(XDG_RUNTIME_DIR=$scratch \
        systemd-analyze "--$kind" --man=no verify "$scratch/$kind"/* 2>&1 || echo "status $?")"
done

test_case "the daemon takes a supervisor's socket, reports to it, and leaves the socket there"
mkdir "$CAMPAIGN_HOME"
socat -u "UNIX-RECV:$scratch/notify" "CREATE:$scratch/states" &
supervisor=$!
check "the supervisor listens" eventually test -S "$scratch/notify"
systemd-socket-activate -l "$socket" -E CAMPAIGN_HOME -E XDG_CONFIG_HOME -E ASAN_OPTIONS \
    -E UBSAN_OPTIONS -E "NOTIFY_SOCKET=$scratch/notify" campaignd --foreground 2>"$scratch/log" &
pid=$!
check "the socket waits" eventually grep -qs Listening "$scratch/log"
inode=$(stat -c %i "$socket")

run new north --rules forged
same "the daemon that answers" "$pid" "$(daemon_pid)"
check "it says that it is ready" eventually grep -qs READY=1 "$scratch/states"
run daemon stop
wait "$pid"
same "its status" 0 $?
check "it says that it stops" eventually grep -q STOPPING=1 "$scratch/states"
same "the supervisor's socket afterwards" "$inode" "$(stat -c %i "$socket")"
kill "$supervisor"

test_case "another process's sockets are passed over, and what is no socket is refused"
check "a start with another's sockets" env LISTEN_PID=1 LISTEN_FDS=1 campaignd
run daemon stop
holds "a descriptor that is no socket" "ListenStream" \
    "$(bash -c 'LISTEN_PID=$$ LISTEN_FDS=1 exec campaignd 3</dev/null' 2>&1)"
