#!/usr/bin/env bash
# The memory and descriptors of the server, a worker and a reader stay flat over $COMMANDS commands:
# by default 5,000, and 100,000 for `make check-memory`. Under a sanitizer it is the leak check that
# judges.
[[ ! -w /dev/shm ]] || export TMPDIR=/dev/shm
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# Twenty commands, of which four are refused. # is the round's number.
worker_round='xp.award {@,"amount":1,"characters":["@party"],"options":{"once":"k#","view":"text"}}
damage {@,"character":"Ann","amount":1}
undo {@}
redo {@}
rest {@,"kind":"long","characters":["Ann"],"options":{"force":true}}
item.add {@,"character":"@cart","item":"Gem #"}
item.remove {@,"character":"@cart","item":"Gem #"}
note.add {@,"text":"Note #","options":{"reason":"Reason #"}}
rules.set {@,"values":{"coin.c#":1},"options":{"dry_run":true}}
advance {@,"duration":["1d"]}
show {@,"character":"Ann","at":"entry:3","options":{"view":"text"}}
log {@,"n":5,"options":{"view":"csv"}}
search {@,"words":["Note","#"]}
roll {@,"expression":["4d6kh3 + #"]}
upload {"data":"bmFtZQo="}
rpc.discover {@,"words":["get"]}
get {@,"character":"Nobody #","key":"xp"}
set {@,"character":"Ann","values":{"key_#":1}}
status {"campaign":"nowhere #"}
no.method.# {}'

# Ten of a player's, which a reader runs. Two are refused.
reader_round='status {@,"options":{"as":"Pat","view":"text"}}
show {@,"character":"Ann","at":"entry:3","options":{"as":"Pat","view":"text"}}
log {@,"n":5,"options":{"as":"Pat","view":"csv"}}
search {@,"words":["Note","#"],"options":{"as":"Pat"}}
roll {@,"expression":["4d6kh3 + #"],"options":{"as":"Pat"}}
get {@,"character":"Ann","key":"xp","options":{"as":"Pat"}}
list {}
upload {"data":"bmFtZQo="}
get {@,"character":"Nobody #","key":"xp","options":{"as":"Pat"}}
export {@,"options":{"as":"Pat"}}'

# play ROUND COUNT: that many more rounds, a hundred to a connection. It prints how many commands
# succeeded, and of how many.
play() {
    local first last=$(($(<played) + $2))
    for ((first = last - $2 + 1; first <= last; first += 100)); do
        seq $first $((first + 99 < last ? first + 99 : last)) |
            ROUND=${1//'{@'/'{"campaign":"long"'} awk \
                '{ text = ENVIRON["ROUND"]; gsub(/#/, $0, text); print text }' | stream
    done | awk '/^\{"jsonrpc":"2.0","id":1,"result"/ { done++ } END { print done, NR }'
    echo $last >played
}

# After a long request a process drops SQLite's cache and what is free, which leaves what it holds.
# A short one follows, so that it has done so by the time that it is measured.
shed() {
    if [[ $1 == worker ]]; then
        printf '%s\n' 'advance {"campaign":"long","duration":["5y"],"options":{"dry_run":true}}' \
            'date {"campaign":"long"}'
    else
        printf '%s\n' 'verify {"campaign":"long"}' 'list {}'
    fi | stream >/dev/null
}

# sample KIND: the id, kilobytes and descriptors of that process, and the same of the server.
sample() {
    local process
    shed "$1"
    for process in "$(pool_of "$pid" "$1" | tail -n 1)" "$pid"; do
        echo "$process" "$(awk '/^RssAnon:/ { print $2 }' "/proc/$process/status")" \
            "$(find "/proc/$process/fd" -lname "$CAMPAIGN_HOME/*" | wc -l)"
    done 2>/dev/null | xargs
}

# measure KIND ROUND SHARE: SHARE of each ten commands succeed. It fails if the process did not last,
# as when a busy machine has left it idle for a second.
measure() {
    # The heap settles only once the campaign has outgrown SQLite's cache, so a longer run warms up
    # for longer.
    local size warm=$((rounds / 4))
    size=$(wc -l <<<"$2")
    same 'the answers while warming up' "$((warm * size * $3 / 10)) $((warm * size))" "$(play "$2" $warm)"
    read -ra before < <(sample "$1")
    same 'the answers' "$((rounds * size * $3 / 10)) $((rounds * size))" "$(play "$2" $rounds)"
    read -ra after < <(sample "$1")
    ((${#after[@]} == 6 && ${#before[@]} == 6)) && [[ ${before[0]} == "${after[0]}" ]]
}

# stays_flat KIND ROUND SHARE
stays_flat() {
    local before after
    measure "$@" || measure "$@" || measure "$@" || { fail "no $1 lasted" && return; }
    echo "a $1: ${before[1]} KiB, then ${after[1]}; the server: ${before[4]} KiB, then ${after[4]}"
    # Partly used pages cannot be given back, and their number varies by some hundreds of KiB.
    is_sanitized || check "the $1 grew by more than 1 MiB" test $((after[1] - before[1])) -le 1024
    is_sanitized || check "the server grew by more than 1 MiB" test $((after[4] - before[4])) -le 1024
    same "the $1's descriptors" "${before[2]}" "${after[2]}"
    same "the server's descriptors" "${before[5]}" "${after[5]}"
}

rounds=$((${COMMANDS:-5000} / 20))
echo 0 >played
run new long --rules srd5
run character add Ann class=wizard str=10 dex=10 con=10 int=10 wis=10 cha=10
run player add Pat --character Ann
run group add cart
run coins add @cart 1gp --every 1d
pid=$(daemon_pid)

test_case "a worker and the server stay flat"
stays_flat worker "$worker_round" 8
has Ann xp="$(<played)"

test_case "a reader and the server stay flat"
stays_flat reader "$reader_round" 8
same 'the daemon' "$pid" "$(daemon_pid)"
run verify
