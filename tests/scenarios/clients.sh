#!/usr/bin/env bash
# Crowds and races, with the real client and service. tests/server/ has the finer cases.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

# at_once COUNT ARGS...: runs that many clients together, and prints their statuses.
at_once() {
    local count=$1 clients=() client
    shift
    for ((; count > 0; count--)); do
        campaign "$@" >/dev/null 2>>"$scratch/complaints" &
        clients+=($!)
    done
    for client in "${clients[@]}"; do
        wait "$client"
        echo $?
    done
}

has_complaints() { (($(wc -l <"$scratch/complaints") >= $1)); }

run new north --rules forged
run character add Cormac size=13 strength=14 dexterity=12 prowess=14

test_case "clients that race to start the daemon are all served"
run daemon stop
same "32 clients that race to start it" 32 "$(at_once 32 xp award 1 Cormac | grep -cx 0)"
has Cormac xp=32

test_case "daemons that race all succeed"
run daemon stop
for _ in {1..8}; do
    campaignd &
    starts+=($!)
done
for start in "${starts[@]}"; do check "one of 8 daemons that race" wait "$start"; done

test_case "each of 300 clients is either served, once, or told of the limit in a line of its own"
run remind add 1min Again --every 1min
hold worker advance '{campaign: "north", duration: ["90000min"]}'
at_once 300 xp award 1 Cormac >"$scratch/statuses" &
crowd=$!
check "some are turned away while the worker stands still" eventually has_complaints $((300 - 256))
echo '{"jsonrpc":"2.0","method":"cancel"}' >&7
let_go
wait "$crowd"
served=$(grep -cx 0 "$scratch/statuses")
has Cormac xp=$((32 + served))
same "the rest of the 300" $((300 - served)) \
    "$(grep -cE '^campaign: the daemon is (at its limit|full)[^:]*$' "$scratch/complaints")"

test_case "clients that say nothing, never end a line or never read hold up nobody"
pid=$(daemon_pid)
discover='{"jsonrpc":"2.0","id":1,"method":"rpc.discover"}'
mkfifo "$scratch/silent" "$scratch/halting" "$scratch/deaf"
for client in silent halting deaf; do
    socat -u - "UNIX-CONNECT:$socket" <"$scratch/$client" &
    rude+=($!)
done
exec 3>"$scratch/silent" 4>"$scratch/halting" 5>"$scratch/deaf"
printf '{"jsonrpc":"2.0","id":1,"method":"xp.award","params":{"campaign":"north","amount":1' >&4
for _ in {1..200}; do echo "$discover"; done >&5
has Cormac xp=$((32 + served))
exec 3>&- 4>&- 5>&-
wait "${rude[@]}"
has Cormac xp=$((32 + served))
same "the daemon after they vanished" "$pid" "$(daemon_pid)"

test_case "a batch is answered item by item"
batch=$(jq -cn '{jsonrpc: "2.0", method: "get"}
    | .params = {campaign: "north", character: "Cormac", key: "size"}
    | [.id = "a", ., 0, . + {id: 3, method: "frob"}]')
same "a batch" '[["a",13],[null,-32600],[3,-32601]]' \
    "$(send "$batch" | jq -c 'map([.id, .result.value // .error.code])')"

test_case "a follower hears of a write that another client makes"
follow='{"jsonrpc":"2.0","id":1,"method":"log","params":{"campaign":"north","follow":true,"after":'
send "$follow$(last_entry)}}" '{"jsonrpc":"2.0","id":2,"method":"hello"}' >"$scratch/followed" &
follower=$!
check "it waits" eventually test -s "$scratch/followed"
run damage Cormac 1
wait "$follower"
same "what it heard" "$(last_entry)" "$(jq 'select(.id == 1).result.last_entry' "$scratch/followed")"

run verify
run daemon stop

test_case "an older daemon is asked to stop, and a new one takes over"
cat >"$scratch/old-daemon" <<END
#!/bin/bash
while read -r request; do
    echo '{"jsonrpc":"2.0","id":1,"result":{"version":"0.1","commands":[]}}'
    [[ \$request != *daemon.stop* ]] || exec touch "$scratch/retired"
done
END
socat "UNIX-LISTEN:$socket,unlink-close=0" "EXEC:bash $scratch/old-daemon" &
old=$!
check "the old daemon listens" eventually grep -q " 00010000 .* $socket\$" /proc/net/unix
has Cormac size=13
check "the old daemon was stopped" test -e "$scratch/retired"
wait "$old"
