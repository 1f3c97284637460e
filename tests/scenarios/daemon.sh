#!/usr/bin/env bash
# campaignd as a process: flags, starting, configuration, signals and vanishing files.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

# start_fails STATUS TEXT COMMAND...
start_fails() {
    local status=$1 text=$2 said
    shift 2
    said=$("$@" 2>&1 >/dev/null)
    same "the status of $*" "$status" $?
    holds "the complaint of $*" "$text" "$said"
}

test_case "flags that need no home make none"
holds --help --foreground "$(campaignd --help)"
holds --version "campaignd $(campaignd --describe | jq -r .version)" "$(campaignd --version)"
same --describe true "$(campaignd --describe | jq 'any(.commands[]; .method == "xp.award")')"
start_fails 2 "unknown flag --frob" campaignd --frob
start_fails 2 "needs a file" campaignd --config
start_fails 2 "campaign status" campaignd status
check "no home was made" test ! -e "$CAMPAIGN_HOME"

test_case "it lets go of all that it inherits, or this substitution would never end"
mkdir -m 755 "$CAMPAIGN_HOME"
same "what a start prints" "" "$(cd "$scratch" && umask 0 && campaignd 2>&1 7>&1)"
pid=$(daemon_pid)
same "its folder" / "$(readlink "/proc/$pid/cwd")"
same "its session" "$pid" "$(cut -d' ' -f6 "/proc/$pid/stat")"
run new north --rules forged
same "what others may use" "" "$(find "$CAMPAIGN_HOME" -perm /077)"
check "a second start" campaignd
start_fails 3 "already serves" campaignd --foreground
same "the daemon after more starts" "$pid" "$(daemon_pid)"

test_case "an idle daemon is one thread of one process, which nothing but a descriptor wakes"
check "its workers and readers leave" eventually is_alone "$pid"
same "its threads" 1 "$(awk '/^Threads/ { print $2 }' "/proc/$pid/status")"
switches() { awk '/^voluntary/ { print $2 }' "/proc/$pid/status"; }
is_at_rest() { local before && before=$(switches) && sleep 1.2 && [[ $before == "$(switches)" ]]; }
check "an idle daemon stays asleep" eventually is_at_rest

test_case "a deleted socket comes back, a killed daemon's is replaced, and a deleted home ends it"
rm "$socket"
same "the daemon after its socket was deleted" "$pid" "$(daemon_pid)"
check "it comes to rest" eventually is_alone "$pid"
kill -KILL "$pid"
check "it dies" eventually is_gone "$pid"
json .last_entry 1 status
pid=$(daemon_pid)
kill -TERM "$pid"
check "SIGTERM stops it" eventually is_gone "$pid"
check "it takes its socket away" test ! -e "$socket"
check "a start with its streams closed" campaignd <&- >&- 2>&-
pid=$(daemon_pid)
check "the home can be removed" rm -r "$CAMPAIGN_HOME"
check "it stops without a home" eventually is_gone "$pid"

test_case "what is in the way is named, and left alone"
mkdir "$CAMPAIGN_HOME"
echo notes >"$socket"
start_fails 3 "is not a socket" campaignd
fails_with 3 "is not a socket" list
same "the complaint with SIGCHLD ignored" "$(campaign list 2>&1)" \
    "$(env --ignore-signal=CHLD campaign list 2>&1)"
same "the file in the way" notes "$(cat "$socket")"
start_fails 3 "cannot make the home" env CAMPAIGN_HOME="$socket/home" campaignd
rm "$socket"
check "a start" campaignd
start_fails 3 "another process listens" \
    env CAMPAIGN_HOME="$scratch/other" CAMPAIGN_SOCKET="$socket" campaignd
run daemon stop

test_case "a home may have a path too long for a socket"
long=$scratch/$(printf 'long%.0s' {1..50})
CAMPAIGN_HOME=$long run new far --rules forged
CAMPAIGN_HOME=$long run daemon stop

test_case "a bad configuration is refused at its line"
config=$CAMPAIGN_HOME/config.yaml
bad_config() {
    echo "$1" >"$config"
    start_fails 3 "$2" campaignd
}
bad_config "log_levle: info" "config.yaml:1:"
bad_config "log_level: loud" "no such log level"
bad_config "shared: yes" "set socket to a path outside"
bad_config "game_masters: root" "add shared: yes"
bad_config "{shared: yes, socket: ../out, game_masters: [no-such-user]}" "no-such-user"
bad_config "socket: /no/such/folder/socket" "cannot listen on /no/such/folder/socket"
bad_config "[" "config.yaml:"
chmod o+w "$config"
start_fails 3 "chmod o-w" campaignd
rm "$config"
start_fails 3 "cannot read the configuration" campaignd --config "$scratch/none.yaml"
start_fails 3 "cannot read the configuration" env CAMPAIGN_CONFIG="$scratch" campaignd
start_fails 3 "1 MiB" campaignd --config /dev/zero

test_case "the sample configuration works"
sed -E 's/^#([a-z_]+:)/\1/; s|/srv/campaignd|'"$scratch"'|' "$SOURCE_DIR/etc/config.yaml" \
    >"$scratch/sample.yaml"
check "the sample, with every line in use" campaignd --config "$scratch/sample.yaml"
same "the shared socket's mode" 666 "$(stat -c %a "$scratch/socket")"
run daemon stop

test_case "SIGHUP reads the file and the rule sets again"
mkdir -p "$XDG_CONFIG_HOME/campaignd" "$scratch/rule-sets"
echo junk >"$scratch/rule-sets/junk.so"
campaignd --foreground 2>"$scratch/log" &
pid=$!
check "it listens" eventually test -S "$socket"
echo "{socket: $scratch/second, plugin_path: $scratch/rule-sets}" \
    >"$XDG_CONFIG_HOME/campaignd/config.yaml"
kill -HUP "$pid"
check "a new socket opens" eventually test -S "$scratch/second"
CAMPAIGN_SOCKET=$scratch/second json .pid "$pid" daemon status
check "the new folder is read" grep -q junk.so "$scratch/log"
echo "shared: perhaps" >"$config"
kill -HUP "$pid"
check "a mistake is logged" eventually grep -q "stays as it was.*config.yaml:1:" "$scratch/log"
CAMPAIGN_SOCKET=$scratch/second json .pid "$pid" daemon status
kill -TERM "$pid"
wait "$pid"
same "its status after SIGTERM" 0 $?
rm "$config"
