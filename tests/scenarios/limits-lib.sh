# shellcheck shell=bash
# daemon-lib.sh under caps, which the client and the daemon each inherit: 1 GiB of memory, and
# $CPU_SECONDS of processor time, however busy the machine is. It may follow another library that
# has started no daemon, and it leaves the scenario in $scratch.
# shellcheck source=daemon-lib.sh
[[ -v socket ]] || . "$(dirname "${BASH_SOURCE[0]}")/daemon-lib.sh"

# A sanitizer reserves terabytes, and keeps what has been freed.
is_sanitized() { grep -qaE '__[atm]san_init' "$(command -v campaignd)"; }

: "${CPU_SECONDS:=120}"
if is_sanitized; then ulimit -t $((CPU_SECONDS * 5)); else ulimit -t "$CPU_SECONDS" -v $((1 << 20)); fi
cd "$scratch" || exit

# times_over COUNT TEXT
times_over() { yes "$2" | head -n "$1" | tr -d '\n'; }

# stream: sends standard input's lines, each "METHOD {PARAMS}", and prints the answers.
stream() {
    sed 's/^\([^ ]*\) \(.*\)/{"jsonrpc":"2.0","id":1,"method":"\1","params":\2}/' |
        socat -t 600 - "UNIX-CONNECT:$socket"
}
