# shellcheck shell=bash
# daemon-lib.sh, and a mock of the services that news is sent to, on loopback. See notify-mock.
# shellcheck source=daemon-lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/daemon-lib.sh"

[[ -x $(dirname "$(command -v campaign)")/campaign-web ]] || skip "campaign-web is not built"

export MOCK=$scratch/mock
mkdir "$MOCK" && mkfifo "$MOCK/gate"
cp "$SOURCE_DIR/tests/scenarios/notify-mock" "$MOCK/serve"
(cd "$MOCK" && exec socat -d -d -lf log TCP4-LISTEN:0,bind=127.0.0.1,fork "EXEC:bash serve") &
started=("$!")
stop_started() {
    kill "${started[@]}" 2>/dev/null
    return "$1"
}
trap 'stop_started $?; finish' EXIT
eventually grep -qs 'listening on' "$MOCK/log"
mock=http://127.0.0.1:$(sed -n '/listening on/{s/.*://p;q}' "$MOCK/log")

# Whatever proxy the machine has, this one takes its place. A post that went by it would show in the
# log with a whole address for its target, and would still not leave loopback.
unset no_proxy NO_PROXY
export http_proxy=$mock https_proxy=$mock all_proxy=$mock HTTPS_PROXY=$mock ALL_PROXY=$mock

# Every address has this in it, and nothing that the programs say or keep may.
token=Zq7SecretToken

# target NAME KIND [FLAG...]: adds a target, whose hook has the same name.
target() { run notify add "$1" "$mock/$token/$1" --kind "$2" "${@:3}"; }

# plan HOOK LINE...: its next answers.
plan() { printf '%s\n' "${@:2}" >"$MOCK/$1.plan"; }

# requests HOOK FILTER: jq's view of the array of all its requests.
requests() { touch "$MOCK/$1.log" && jq -rcs "$2" "$MOCK/$1.log"; }

# posts HOOK FILTER: the same for the bodies that it accepted, parsed if they are JSON.
posts() { requests "$1" "map(select(.status | startswith(\"2\")).body | fromjson? // .) | $2"; }

# shellcheck disable=SC2034 # for the scenarios
texts='map(.content? // .text? // .)'

# heard HOOK: the text of all that it accepted.
heard() { posts "$1" "$texts | .[]"; }

has_heard() { [[ $(heard "$1") == *"$2"* ]]; }

forget() { for hook; do : >"$MOCK/$hook.log"; done; }

# hears HOOK LINE...: a send brings it exactly those lines, under whatever titles.
hears() {
    forget "$1"
    run notify send "$1"
    same "what $1 hears" "$(printf '%s\n' "${@:2}")" \
        "$(posts "$1" 'map(.text | split("\n")[1:][] | ltrimstr("• "))[]')"
}
