#!/usr/bin/env bash
# Requests: a player's commands that wait for the game master's approval.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# ask PLAYER ARGS...: makes a request, and leaves its number in $request.
ask() {
    request=$(campaign --json --as "$@" | jq .request)
    [[ $request == [0-9]* ]] || fail "campaign --as $*: no request"
}
waiting() { json '[.requests[].id]' "[$1]" "${@:2}" request list; }

run new town --rules srd5 --date 1492-01-01
run character add Mira class=cleric coins.gp=100
run character add Bo class=rogue coins.gp=100
run player add ann --character Mira
run player add bob --character Bo
run advance 10d

test_case "a grant is either free or by request"
run player allow ann "coins spend" "note add"
says "may now ask for" player allow ann "coins spend" "item add" "downtime start" "xp award" --ask
json '.players[0] | [.allowed, (.may_ask | sort)]' \
    '[["note.add"],["coins.spend","downtime.start","item.add","xp.award"]]' player list
refused_for "for the game master alone" player allow ann "request approve" --ask
says "needs no grant" player allow ann "request withdraw"

test_case "a request changes nothing, and waits in todo and prep"
ask ann item add Mira "Sun blade" note=bright --count 2 -m "From the smith"
json .items '[]' item list Mira
json '.requests[0].command' "item add Mira 'Sun blade' note=bright --count 2 -m 'From the smith'" \
    request list
json '.todos[] | [.request, .command]' "[$request,\"request approve $request\"]" todo
says "ann asks: item add Mira" prep
refused_for "stays until it is settled" todo dismiss 1

test_case "only its player and the game master know of it"
waiting "$request" --as ann
for reading in "request list --all" todo prep log "search blade" recap; do
    # shellcheck disable=SC2086 # its words
    hides "Sun blade" --as bob $reading
done
json .waiting 0 --as bob status
hides "ann asks" secret list
refused_for "no secret is called" reveal "$request"
refused_for "there is no request" --as bob request withdraw "$request"
refused_for "is for the game master" --as ann request approve "$request"

test_case "approval runs it as the player's, once, in one entry that the others can read"
says "Mira gets 2 × Sun blade" request approve "$request" --dry-run
waiting "$request"
entry=$(($(last_entry) + 1))
json '[.entry, .approved]' "[$entry,$request]" request approve "$request" -m "Wield it well"
json '.entries[] | [.author, .command, .reason]' '["ann","item.add","From the smith"]' \
    --as bob log --entry "$entry"
hides "Wield it" --as bob log
json '.requests[] | [.status, .reply]' '["approved","Wield it well"]' --as ann request list --all
refused_for "was approved already" request approve "$request"

test_case "the game master's undo takes an approval back, and the request waits again"
run undo
json .items '[]' item list Mira
waiting "$request"
run redo
json '[.items[].count]' '[2]' item list Mira
waiting ""

test_case "a request is checked as it is made"
refused_for "is not ann's to change" --as ann item add Bo dagger
refused_for "does not cover" --as ann coins spend Mira 500gp
refused_for "rolls nothing" --as ann downtime start rest Mira --dice 3
refused_for "--force and --secret" --as ann coins spend Mira 5gp --force

test_case "and again as it is approved"
ask ann coins spend Mira 90gp
run coins spend Mira 50gp
refused_for "request $request: Mira has 50 gp" request approve "$request"
run undo
run player allow ann "coins spend" --revoke
refused_for "ann may not run" request approve "$request"
run undo
run player set ann --character Bo
refused_for "is not ann's to change" request approve "$request"
run undo
fails_with 2 "audience that its player gave it" request approve "$request" --secret
has Mira coins.gp=100

test_case "declining and withdrawing"
run request decline "$request" -m "Too dear"
says "Too dear" --as ann log
hides "Too dear" --as bob log
refused_for "was declined already" --as ann request withdraw "$request"
ask ann coins spend Mira 1gp
run --as ann request withdraw "$request"
waiting ""

test_case "--since and --dated are for an approved request, and no plain grant"
run player allow bob "downtime start" "coins spend"
refused_for "--since is for the game master" --as bob downtime start research Bo days=9 --since 1492-01-07
refused_for "--dated is for the game master" --as bob coins spend Bo 1gp --dated 1492-01-07
ask ann downtime start research Mira days=9 --since 1492-01-07
has Mira coins.gp=100
run request approve "$request"
has Mira coins.gp=96
ask ann coins spend Mira 1gp --dated 1492-01-02 -m Toll
run request approve "$request"
says Toll log --from 1492-01-02 --to 1492-01-02

test_case "what a player wrote in private stays so"
ask ann item add Mira "Stolen ring" --only ann -m Pocketed
run request approve "$request"
says Pocketed --as ann log
hides Pocketed --as bob log
hides Stolen --as bob item list

test_case "an undo can be asked for, and means the entry that was the player's last"
run player allow bob undo --ask
run --as bob coins spend Bo 7gp
before=$(last_entry)
ask bob undo
has Bo coins.gp=93
run request approve "$request"
has Bo coins.gp=100
waiting ""
run undo --to "$before"
has Bo coins.gp=93

test_case "a repeated key makes one request, and requests outlast an export"
ask ann xp award 5 Mira --once week-1
json .request "$request" --as ann xp award 5 Mira --once week-1
run export --output "$scratch/town.jsonl"
run import "$scratch/town.jsonl" --name copy
run -c copy request approve "$request"
prints 5 -c copy get Mira xp
run use town

test_case "a request holds 128 KiB, of which 24 bytes frame a note's text"
run player allow bob "note add" --ask
long=$(head -c $((128 * 1024 - 24)) /dev/zero | tr '\0' x)
refused_for "limit of 128 KiB" --as bob note add "${long}x"
ask bob note add "$long"
run request decline "$request"

test_case "a player has at most 50 waiting, and they go when the player does"
for ((i = 2; i <= 50; i++)); do run --as ann xp award "$i" Mira; done
refused_for "limited to 50 waiting requests" --as ann xp award 1 Mira
run player remove ann
waiting ""
run verify

test_case "a rule set's command waits too, and its dice fall as it is approved"
run new north --rules pf2
run character add Ezren ancestry=dwarf class=cleric
run character add Kyra ancestry=dwarf class=cleric skill.medicine=1
run damage Ezren 10
hurt=$(campaign get Ezren hp)
run player add ann --character Ezren --character Kyra
run player allow ann treat --ask
ask ann treat Kyra Ezren
json '[.entries[-1].events[].dice[]]' '[]' log
has Ezren hp="$hurt"
refused_for "too few dice" request approve "$request" --dice 15
run request approve "$request" --dice 15,2,3
has Ezren hp=$((hurt + 5))
run verify

test_case "so does the command of an add-on's script"
printf 'name: Luck\n' >"$scratch/luck.yaml"
cat >"$scratch/luck.lua" <<'LUA'
command { name = "find coin", summary = "Find a coin", example = "find coin Kyra",
  writes = true, players = true, params = { { "character", "character", "who" } },
  run = function(args)
    args.character:add("coins.gp", 1)
    tell("luck", args.character.name .. " finds a coin")
  end }
LUA
run rules add "$scratch/luck.yaml" --script "$scratch/luck.lua"
run player allow ann "find coin" --ask
ask ann find coin Kyra
has Kyra coins.gp=0
says "Kyra finds a coin" request approve "$request"
has Kyra coins.gp=1
