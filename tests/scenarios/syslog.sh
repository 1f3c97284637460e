#!/usr/bin/env bash
# Messages reach syslog, escaped. /dev/log is the test's own, in a private mount namespace.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

can_isolate || skip "no mount namespace can be made"

mkdir "$scratch/dev" "$scratch/rule-sets"
touch "$scratch/dev/null"
socat -u "UNIX-RECV:$scratch/dev/log" "CREATE:$scratch/syslog" &
logger=$!
check "the logger listens" eventually test -S "$scratch/dev/log"

# shellcheck disable=SC2016 # for the inner shell
start() {
    isolated bash -c 'mount --bind /dev/null "$1/null" && mount --rbind "$1" /dev && exec campaignd' \
        - "$scratch/dev"
}
logged() { check "syslog has $1" eventually grep -qaE "$1" "$scratch/syslog"; }

test_case "messages reach syslog with control characters escaped"
echo "log_level: debug" >"$scratch/config.yaml"
CAMPAIGN_CONFIG=$scratch/config.yaml check "a start" start
logged "<30>[^<]*campaignd\[$(daemon_pid)\]: version"
send '{"jsonrpc":"2.0","id":1,"method":"a\u001b[2J\nb\u009b\u202e%s-end"}' >/dev/null
logged '%s-end'
same "control characters in syslog" 0 \
    "$(LC_ALL=C grep -caP '[\x00-\x1f]|\xc2\x9b|\xe2\x80\xae' "$scratch/syslog")"
same "line breaks in syslog" 0 "$(wc -l <"$scratch/syslog")"

test_case "a worker logs under its own process id"
run new north --rules forged
touch "$CAMPAIGN_HOME/backups"
run note add Hello
logged '<28>[^<]*campaignd\[[0-9]+\]: north: the daily backup failed'
run daemon stop
logged stopping

test_case "a rule set that crashes is named to syslog, whether as it loads or in a hook"
echo 'void abort(void); void campaign_plugin(void) { abort(); }' |
    cc -shared -fPIC -xc -o "$scratch/rule-sets/stillborn.so" -
cc -shared -fPIC -I "$SOURCE_DIR/include" -xc -o "$scratch/rule-sets/wreck.so" - <<'C'
#include <campaignd/plugin.h>
#include <stdlib.h>
static void begin(CampaignCall *call) { abort(); }
static const CampaignPlugin plugin = {CAMPAIGN_PLUGIN_HEAD, .id = "wreck", .begin = begin};
const CampaignPlugin *campaign_plugin(const CampaignHost *host) { return &plugin; }
C
echo 'name: Wreck' >"$scratch/rule-sets/wreck.yaml"
CAMPAIGN_PLUGIN_PATH=$scratch/rule-sets check "a start with both" start
logged '<28>[^<]*skipped [^<]*stillborn'
fails_with 3 "the rule set wreck crashed" new doomed --rules wreck
logged '<26>[^<]*campaignd\[[0-9]+\]: the rule set [^<]*wreck[^<]* crashed'
kill "$logger"
