#!/usr/bin/env bash
# What is for some players only: --only, reveal --to, and connections that `hello` has limited.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

run new marches --rules srd5 --date 1492-01-01
run character add Brenna class=fighter coins.gp=30
run character add Nim class=wizard
run player add ann --character Brenna
run player add bob --character Nim
run player add cat
run player allow ann "note add" "item give" undo

# known_to PLAYERS TEXT ARGS...: of the three, just those players find the text in that answer.
known_to() {
    local knowing=$1 text=$2 player
    shift 2
    says "$text" "$@"
    for player in ann bob cat; do
        if [[ " $knowing " == *" $player "* ]]; then
            says "$text" --as "$player" "$@"
        else
            hides "$text" --as "$player" "$@"
        fi
    done
}

id_of() { campaign --json secret list | jq --arg name "$1" '.secrets[] | select(.name | contains($name)) | .id'; }

test_case "--only is for the game master and the players named"
run note add "You alone hear the bell" --only ann
known_to ann "alone hear" note list
known_to ann "alone hear" search bell
known_to ann "alone hear" log
run arc add "The pact" --only ann --only bob
known_to "ann bob" "The pact" arc tree
json '[.secrets[].only]' '[["ann","bob"],["ann"]]' secret list
says "only ann and bob" arc tree

test_case "a player is not told who else knows"
says private --as ann arc tree
hides bob --as ann arc show "The pact"

test_case "it is refused where it makes no sense"
refused_for "there is no player 'anne'" note add Psst --only anne
fails_with 2 "give one" note add Psst --only ann --secret
refused_for "would see all of this" xp award 5 Nim --only ann
fails_with 2 "--only" note list --only ann
run item add Brenna dagger --only ann
refused_for "that others know of" item add Brenna dagger --only bob
says "now 2" item add Brenna dagger --only ann

test_case "a player writes to the game master in private, and to nobody else"
says "pocket" --as ann note add "I pocket the ring" --only ann
known_to ann pocket note list
refused_for "their own name" --as ann note add Psst --only bob
refused_for "their own name" --as ann note add Psst --only ann --only bob
refused_for "--only with your own name" --as ann note add Psst --secret

test_case "what is undone keeps its audience"
run --as ann undo
known_to ann "I pocket" log
run undo "$(last_entry)"
known_to ann pocket note list

test_case "a reason has an audience, which reveal widens"
says "Other players see what happened" xp award 50 Brenna -m "For the theft" --only ann
theft=$(last_entry)
known_to "ann bob cat" "gains 50" log
known_to ann theft log
known_to ann theft why Brenna xp
json '.entries[0].only' '["ann"]' log --entry "$theft"
json '.entries[0].only' null --as ann log --entry "$theft"
run reveal --entry "$theft" --to bob
known_to "ann bob" theft log
refused_for "can see the reason" reveal --entry "$theft" --to bob
run undo
known_to ann theft log
run reveal --entry "$theft"
known_to "ann bob cat" theft log
run xp award 5 Nim -m "For the bribe" --secret
run reveal --entry "$(last_entry)" --to cat
known_to cat bribe log

test_case "reveal --to lets a player in on a record's whole past, and tells nobody else"
run character add Malgorn class=wizard npc=yes --secret
run item add Malgorn crown
run reveal Malgorn --to ann
known_to ann crown item list
run reveal Malgorn --to bob
known_to "ann bob" Malgorn character list
known_to bob "Revealed to bob" log
says Malgorn --as bob show Malgorn --at "entry:$(($(last_entry) - 2))"
refused_for "ann can see the character Malgorn already" reveal Malgorn --to ann
fails_with 2 "it has --entry and --to" reveal Malgorn --only cat
run undo
known_to ann Malgorn character list

test_case "where two secrets meet, only those who know both see it"
says "bob does not see all of this" note add "He has a twin" --about Malgorn --only ann --only bob
known_to ann twin note list
says "stays hidden" reveal "$(id_of twin)" --to cat
known_to ann twin note list
run reveal Malgorn
known_to "ann bob cat" twin note list

test_case "what the rules make from a secret has its audience, and follows it"
run downtime start research Brenna days=3 name=poisons --only ann
run advance 1d
known_to ann poisons show Brenna
run reveal research --to cat
known_to "ann cat" poisons show Brenna
run advance 3d
known_to "ann cat" poisons todo

test_case "a lapsed payment's notice suggests the same audience, and is settled by it"
run coins spend Nim 5gp --every 1w -m blackmail --only bob
run advance 1w
known_to bob "for blackmail, and the payment stops" todo
says "-m blackmail --only bob" todo
says "That settles" coins spend Nim 5gp --every 1w -m blackmail --only bob

test_case "an item keeps its audience as it changes hands"
run --as ann item give Brenna Nim dagger --count 1
known_to ann dagger show Nim

test_case "the chronicle is public, or one player's"
run report "$scratch/public"
run --as ann report "$scratch/anns"
same "public pages with a secret" "" "$(grep -rliE 'alone hear|the pact|blackmail' "$scratch/public")"
check "ann's pages have her note" grep -rq 'alone hear' "$scratch/anns"
same "ann's pages with bob's secret" "" "$(grep -rli blackmail "$scratch/anns")"

test_case "completion offers players"
same "for --to" '["bob"]' "$(completions reveal to b)"
same "for --only" '["bob"]' "$(completions note.add only b)"

test_case "audiences come through an export"
run export --output "$scratch/marches.jsonl"
run import "$scratch/marches.jsonl" --name copy
known_to ann "alone hear" -c copy note list
run use marches

# answers FILTER METHOD PARAMS [METHOD PARAMS...]: jq's view of the answers on one connection.
answers() {
    local filter=$1
    shift
    printf '{"jsonrpc": "2.0", "id": 1, "method": "%s", "params": %s}\n' "$@" |
        socat -t 60 - "UNIX-CONNECT:$socket" | jq -rsc "$filter"
}
hears='[.[1:][] | if .error then .error.message[:20] else tostring | contains("alone hear") end]'
stranger='"you are not a player"'
be_ann='{"player": "ANN", "campaign": "marches"}'
as_ann='{"campaign": "marches", "options": {"as": "ann"}}'

test_case "a connection with players' rights stays public, even with \`as\`"
same "unlimited" '[true]' "$(answers "$hears" hello '{}' note.list "$as_ann")"
same "limited" '[false,false,false]' "$(answers "$hears" hello '{"rights": "player"}' \
    note.list "$as_ann" log "$as_ann" report "$as_ann")"
same "it cannot be bound after" '["this connection has ",false]' \
    "$(answers "$hears" hello '{"rights": "player"}' hello "$be_ann" note.list "$as_ann")"

test_case "a bound connection is that one player"
same "the answer" 'ann marches' "$(answers '.[0].result | "\(.player) \(.campaign)"' hello "$be_ann")"
same "it reads hers" '[true,true,true]' "$(answers "$hears" hello "$be_ann" \
    note.list '{}' note.list '{"campaign": "marches"}' note.list "$as_ann")"
same "bob's does not" '[false]' \
    "$(answers "$hears" hello '{"player": "bob", "campaign": "marches"}' note.list '{}')"
same "it writes as her" ann "$(answers '.[2].result.entries[0].author' hello "$be_ann" \
    note.add '{"text": "Hello", "only": ["ann"]}' log '{"n": 1}')"
same "it is nobody else" '["only the game master","this connection has ","'"\`secret list\`"' is for"]' \
    "$(answers "$hears" hello "$be_ann" note.list '{"options": {"as": "bob"}}' \
        hello '{"player": "bob", "campaign": "marches"}' secret.list '{}')"
same "it learns of no other campaign" "[$stranger,$stranger]" "$(answers "$hears" hello "$be_ann" \
    note.list '{"campaign": "copy"}' note.list '{"campaign": "cop"}')"
same "nor lists one" '[["marches"],[]]' "$(answers '[(.[1].result.campaigns | map(.name)), .[2].result.words]' \
    hello "$be_ann" list '{}' complete '{"method": "use", "param": "name"}')"

test_case "a binding that fails leaves no rights, until one succeeds"
same "no such player" "[$stranger,false,true]" "$(answers "$hears" \
    hello '{"player": "zed", "campaign": "marches"}' note.list '{"campaign": "marches"}' \
    hello "$be_ann" note.list '{}')"
same "no campaign" "[$stranger]" \
    "$(answers "$hears" hello '{"player": "ann"}' note.list '{"campaign": "marches"}')"

test_case "neither a binding nor an audience passes to a later player of that name"
coproc bound { socat -t 60 - "UNIX-CONNECT:$socket"; }
ask_bound() {
    printf '{"jsonrpc": "2.0", "id": 1, "method": "%s", "params": %s}\n' "$@" >&"${bound[1]}"
    IFS= read -r -t 60 answer <&"${bound[0]}"
}
ask_bound hello "$be_ann"
ask_bound note.list '{}'
holds "before" "alone hear" "$answer"
run player remove ann
run player add ann
ask_bound note.list '{}'
holds "after" "you are not a player" "$answer"
known_to "" "alone hear" note list
run verify
