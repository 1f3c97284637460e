#!/usr/bin/env bash
# This build is installed over release 1.0 while its daemon runs. It needs the git history, so only
# `make check-upgrade` runs it, from the build folder.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

build=$PWD old=$PWD/release-1.0 prefix=$scratch/prefix
"$SOURCE_DIR/scripts/build-release" 075eaac "$old" || exit
mkdir "$prefix" && cp -r "$old"/{bin,lib,share} "$prefix"
PATH=$prefix/bin:$PATH
cd "$old/source" || exit
games=(forged sword-and-swarm song-of-swords srd5 custom)

# stored GAME: the lines that make that campaign, with downtime, secrets and a pace under way.
stored() { sed -n "/^\[stored \($1\|all\)\]/,/^$/{/^\[/d;/^$/d;p}" tests/compat/plays.txt; }

# books CAMPAIGN: what must be the same after the upgrade, as release 1.0's own client reads it.
books() {
    local ask=("$old/bin/campaign" -c "$1" --json)
    local entries='.entries[] | [.entry, .reason, .secret, (.events[] | .date, .kind, .text)]'
    "${ask[@]}" log -n 200 | jq -ec "$entries" &&
        "${ask[@]}" log -n 200 --as ann | jq -ec "$entries" &&
        "${ask[@]}" downtime list | jq -ec '[.activities[] | .character, .activity, .next]' &&
        "${ask[@]}" show Ann | jq -ec '[.coins, .arcs, .groups, (.items[] | .name, .count)]'
}

test_case "release 1.0 plays every rule set, and one compiled for it"
plugins=$prefix/lib/campaignd
check "the plugin builds" cc -shared -fPIC -I include -o "$plugins/torchlight.so" examples/plugin/torchlight.c
install -m 644 examples/plugin/torchlight.yaml "$plugins"
chmod -R go-w "$prefix"
for game in "${games[@]}"; do
    while IFS= read -r line; do
        xargs campaign <<<"$line" >/dev/null || fail "$line"
    done < <(stored "$game")
    books "$game" >"$scratch/$game.books" || fail "the books of $game"
done
run new below --rules torchlight
run character add Odo brawn=3
run new large --rules srd5
run character add Ann class=bard
{ echo character,xp,reason && seq -f 'Ann,1,Deed %g' 20000; } >"$scratch/ledger.csv"
run import "$scratch/ledger.csv"
json .version 1.0 daemon status
before=$(daemon_pid)

test_case "its daemon and client go on after the install, until the new client replaces the daemon"
make -C "$build" install prefix="$prefix" >"$scratch/install.log" 2>&1 || exit
PATH=$old/bin:$PATH run -c below torch light Odo
same "the daemon" "$before" "$("$old/bin/campaign" --json daemon status | jq .pid)"
run -c below status
json .version "$(campaign --json --version | jq -r .version)" daemon status
check "the old daemon has gone" test "$(daemon_pid)" != "$before"
cp "$CAMPAIGN_HOME/large.sqlite" "$scratch/large-1.0.sqlite"
same "the format of a file that is not yet opened" 1 "$(sqlite3 "$scratch/large-1.0.sqlite" 'PRAGMA user_version')"

test_case "every campaign opens whole, and the old client and plugin play on"
for game in "${games[@]}"; do
    same "the books of $game" "$(<"$scratch/$game.books")" "$(books "$game")"
    json '[.backups[].reason] | index("migration") != null' true backup list "$game"
    hides Traitor -c "$game" arc tree --as ann
    says Traitor -c "$game" arc tree
    json .periods 1 -c "$game" tick --now 2026-01-04T00:00:00Z
    PATH=$old/bin:$PATH run -c "$game" xp award 1 Ann
    run -c "$game" lore add place Ford
    run -c "$game" verify
done
json .torches 1 -c below torch light Odo

test_case "a migration that is killed at any moment loses nothing"
whole=$(campaign -c large --json log -n 3 | jq -c .entries)
declare -A met
for delay in $(seq 0 0.05 1); do
    run daemon stop
    rm -f "$CAMPAIGN_HOME"/large.sqlite*
    cp "$scratch/large-1.0.sqlite" "$CAMPAIGN_HOME/large.sqlite"
    run daemon start
    server=$(daemon_pid)
    request='{"jsonrpc": "2.0", "id": 1, "method": "status", "params": {"campaign": "large"}}'
    socat -t 60 - "UNIX-CONNECT:$socket" <<<"$request" >"$scratch/answer" 2>&1 &
    sleep "$delay"
    # shellcheck disable=SC2046 # they are several
    kill -KILL $(pool_of "$server") "$server" 2>/dev/null
    wait $!
    grep -q result "$scratch/answer" && met[after]=1 || met[before]=1
    json .entries "$whole" -c large log -n 3
    prints 20000 -c large get Ann xp
    run -c large verify
done
same "kills before and after the answer" 2 "${#met[@]}"
