#!/usr/bin/env bash
# Arcs, notes, game sessions, and the ways to read the journal.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new coast --rules srd5 --date 1492-01-01
says "in its 1 entry" verify
for name in Brom Wisp; do run character add "$name" class=fighter; done
run character add Malgorn class=wizard npc=yes --secret
run player add ann --character Brom

test_case "arcs nest, and take beats and links"
run arc add "The Marches"
run arc add "The Black Arrow" --in "The Marches" --for Brom
run arc add "The Mill" --in "The Black Arrow"
run arc add "The Ford" --in "The Marches"
run arc add "The Traitor" --secret
refused_for "'The Mill' exists already" arc add "the mill"
refused_for "cannot sit inside itself" arc move "The Marches" --in "The Mill"
run arc beat "The Black" premise "An arrow in the mill door"
refused_for "give the beat's text" arc beat "The Black" premise
run arc link "The Black" "The Traitor"
json .links '["The Traitor"]' arc show "The Black"
json .links '[]' arc show "The Black" --as ann

test_case "resolving an arc pays its characters, once"
run session start "The highland road"
refused_for "Brom is at game session 1, which is still open" session start
run xp award 50 @present -m "Held the ford"
run arc resolve "The Black" --xp 100 --outcome "The archer fled" --lore "Crows carry the letters"
has Brom xp=150
has Wisp xp=50
refused_for "is resolved already" arc resolve "The Black"
run arc abandon "The Ford"
same "the open arcs" $'The Marches\n└─ The Mill' \
    "$(campaign arc tree --open --as ann | sed -n '2,$s/  .*//p')"
json '[.notes[].kind]' '["premise","lore"]' arc show "The Black"

test_case "notes are added and edited, and never empty"
note=$(campaign --json note add "The hounds bore brands" --about Brom | jq .id)
run note add "He keeps hounds too" --about Malgorn
run note edit "$note" "The hounds bore the king's brand"
refused_for "the note is empty" note edit "$note" "  "
refused_for "the note is empty" note add " "
json '[.notes[].text]' "[\"The hounds bore the king's brand\"]" note list --about Brom
json '.notes | length' 3 note list --as ann

test_case "an ended game session can still be given an award"
run session end
refused_for "no game session is open" session end
run advance 3d
run xp award 7 Wisp --session 1 -m "Forgotten"
run xp award 1 Wisp -m "a wager with the wizard" --secret

test_case "recap, prep and search show what the reader may see"
json '[.totals[] | [.character, .amount]]' '[["Brom",150],["Wisp",57]]' recap
json '[.totals[].amount]' '[8]' recap --since session:1
says "## Session 1: The highland road" recap --markdown
says "The Mill" prep
same "secrets in a player's recap" 0 "$(campaign recap --as ann | grep -c Malgorn)"
json '.matches | length' 3 search HOUND
json '.matches | length' 2 search hound --as ann
json '.matches | length' 1 search wager
json '.matches | length' 0 search wager --as ann
json '.matches | length' 1 search '"crows" (letters*'
json '.matches | length' 0 search '?!'
run reveal Malgorn
json '.matches | length' 3 search hound --as ann

test_case "the log is filtered by character, kind, game session, date and arc"
json '[.entries[].events[].amount]' '[50,7,1]' log Wisp --kind xp
json '[.entries[].events[].amount]' '[50,7]' log Wisp --kind xp --session 1
json '[.entries[].events[].amount]' '[50]' log Wisp --kind xp --to 1492-01-03
json '[.entries[].events[].amount]' '[7,1]' log Wisp --kind xp --from 1492-01-04
json '[.entries[].command]' '["arc.add","arc.resolve"]' log Brom --arc "The Black"
json '[.entries[].entry]' '[3,4]' log --after 2 -n 2
json '[.entries[].entry]' "[$(last_entry)]" log -n 1
refused_for "there is no entry 999" log --entry 999

test_case "with two game sessions open, a command says which it means"
run session start --with Brom
run session start --with Wisp
refused_for "several game sessions are open" xp award 5 @present
run xp award 5 Wisp
run xp award 3 @present --session 2
json '[.totals[] | [.character, .amount]]' '[["Wisp",5]]' recap --session 3
refused_for "Brom is at game session 2" session join Brom --session 3
refused_for "several game sessions are open" session end
run session end 2
run session end
json '[.sessions[].open]' '[false,false,false]' session list

test_case "an entry longer than a page is read whole"
run coins add Brom 1cp --every 1d
run advance 600d
entry=$(last_entry)
same "the log's rows" 600 "$(campaign log --entry "$entry" | grep -c 'Brom receives')"
same "the recap's rows" 600 "$(campaign recap --since "entry:$((entry - 1))" | grep -c 'Brom receives')"
same "the search's rows" 300 "$(campaign search receives -n 300 | grep -c 'Brom receives')"
same "why's rows" 600 "$(campaign why Brom coins.cp -n 999 | grep -c 'Brom receives')"
says "and more: campaign log --entry $entry" log

test_case "an empty cursor asks for the first page"
# first_page METHOD PARAMS: the result over the socket, as one line.
first_page() {
    jq -nc --arg method "$1" --argjson params "$2" \
        '{jsonrpc: "2.0", id: 1, $method, params: ($params + {campaign: "coast"})}' |
        socat -t 60 - "UNIX-CONNECT:$CAMPAIGN_HOME/socket" | jq -ce .result
}

while read -r method params; do
    params=$(jq '.options.view = "text"' <<<"$params")
    same "the first page of $method" "$(first_page "$method" "$params" || echo failed)" \
        "$(first_page "$method" "$(jq '.cursor = ""' <<<"$params")")"
done <<'END'
log {"after": 1}
recap {}
search {"words": ["hound"]}
why {"character": "Brom", "key": "xp"}
note.list {}
export {}
report {}
END

test_case "a value's history counts from its default"
run adjust Brom str 2
run undo
same "why's changes and totals" $'change,total\n-2,10\n2,12' "$(campaign why Brom str --csv |
    cut -d, -f3,4)"
says "(undone)" why Brom str
run adjust Brom str 1 -m "a potion"
says ",a potion,no" why Brom str --csv
run undo

test_case "what a sentence mentions does not depend on what waits to be decided"
run character add Raven class=rogue xp=900 --secret
run note add "A Raven sits on the gate"
json '.matches | length' 1 search gate --as ann
run verify

test_case "words in the wrong place are pointed out"
run new slips --rules srd5
for name in Håkon Bo Cy; do run character add "$name" class=fighter; done
refused_for "example: campaign xp award" xp award Bo 500
refused_for "repeat the flag, as in --with Bo" session start --with Håkon Bo
fails_with 2 "repeat --with" session start --with Håkon Bo Cy
run session start --with Håkon Bo --force
