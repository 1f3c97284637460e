# shellcheck shell=bash
# daemon-lib.sh under the caps of tests/caps.sh, which the client and the daemon each inherit. It may
# follow another library that has started no daemon, and it leaves the scenario in $scratch.
# shellcheck source=daemon-lib.sh
[[ -v socket ]] || . "$(dirname "${BASH_SOURCE[0]}")/daemon-lib.sh"
# shellcheck source=../caps.sh
. "$(dirname "${BASH_SOURCE[0]}")/../caps.sh"

cd "$scratch" || exit

# times_over COUNT TEXT
times_over() { yes "$2" | head -n "$1" | tr -d '\n'; }

# stream: sends standard input's lines, each "METHOD {PARAMS}", and prints the answers.
stream() {
    sed 's/^\([^ ]*\) \(.*\)/{"jsonrpc":"2.0","id":1,"method":"\1","params":\2}/' |
        socat -t 600 - "UNIX-CONNECT:$socket"
}
