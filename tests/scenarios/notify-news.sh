#!/usr/bin/env bash
# What is news, and for whom. notify-services.sh has how it is sent.
# shellcheck source=notify-lib.sh
. "$(dirname "$0")/notify-lib.sh"
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

day=1
tick_days() {
    day=$((day + $1))
    run tick --now "$(date -ud "2025-12-31 + $day days" +%FT%TZ)"
}

run new north --rules srd5 --date 1492-03-01
run character add Cormac class=fighter
run character add Ingrid class=rogue
run coins add Cormac 500gp
run player add ann --character Cormac
run player add bob --character Ingrid
run pace set 1d --every 1d --now 2026-01-01T00:00:00Z
run note add "From before"

test_case "a target hears of what comes after it, with the reason"
target table json
target ann json --player ann
target bob json --player bob
hears table
run xp award 50 Cormac -m "The [[ford|river]]"
hears table "Cormac gains 50 XP (now 50) — The river"
same "the promised members" \
    '["campaign","date","events","id","left_out","player","text","time","title","version"]' \
    "$(posts table '.[0] | keys')"
same "their values" '[1,"north",null,"north, 1 March 1492","1492-03-01","00:00",0]' \
    "$(posts table '.[0] | [.version, .campaign, .player, .title, .date, .time, .left_out]')"
same "its event" "[\"xp.award\",$(last_entry),\"The river\",false,50,\"Cormac\"]" \
    "$(posts table '.[0].events[0] | [.kind, .entry, .reason, .private, .amount, .mentions[0].name]')"
run notify send

test_case "two players who know different secrets"
forget table ann bob
run note add "The duke is a ghoul" --secret
run note add "Your father lives" --only ann
run character add Vespry class=rogue --only bob
run xp award 5 Cormac -m "Ann's errand" --only ann
run note add "We met [[Vespry|a stranger]]"
run notify send
same "the public" "north, 1 March 1492
• Cormac gains 5 XP (now 55)
• Note: We met a stranger" "$(heard table)"
same "ann" "north, 1 March 1492
• Note: Your father lives (private)
• Cormac gains 5 XP (now 55) — Ann's errand
• Note: We met a stranger" "$(heard ann)"
holds "bob" "Vespry joins the campaign" "$(heard bob)"
same "secrets in the wrong bodies" "" "$(grep -hE 'ghoul|father|errand' "$MOCK"/{table,bob}.log
    grep -hE 'ghoul|Vespry' "$MOCK"/{table,ann}.log)"

test_case "a reveal is told, and the past that it opens is not"
run reveal Vespry --to ann
hears table
hears ann "Revealed to ann: the character Vespry (private)"
run reveal Vespry
hears table "Revealed: the character Vespry"

test_case "a reveal is told while other things stay secret"
run lore add place Vault --secret
run lore add place Crypt --secret
run notify send
run reveal Vault --to ann
hears table
hears ann "Revealed to ann: the page Vault (private)"
run reveal Vault
hears table "Revealed: the page Vault"

test_case "routine days send nothing, and finished downtime reads as the tick's letter"
run coins spend Cormac 1gp --every 1d -m Rent
run downtime start research Cormac days=5 name=Ghouls
run track add Siege --size 30 --every 1d
run notify send
forget table ann bob
tick_days 1
tick_days 2
same "posts on routine days" "" "$(cat "$MOCK"/{table,ann,bob}.log)"
tick_days 3
same "the letter" "north, 4 March 1492 to 7 March 1492
Cormac
• 6 March 1492: Cormac finishes their research into Ghouls (5 days, 5 gp spent)
• 7 March 1492: Cormac pays 1 gp for Rent (now 489 gp), the last of 3 times
• Now: idle
The world
• 5 March 1492: Siege gains 1 (now 4/30)
• 6 March 1492: Siege gains 1 (now 5/30)
• 7 March 1492: Siege gains 1 (now 6/30)" "$(heard ann)"
same "the others' posts" 11 "$(posts table length)$(posts bob length)"

test_case "a routine that ends and begins again is no news"
run downtime routine recuperate Ingrid
run notify send
forget table
tick_days 10
same "posts" "" "$(heard table)"
run downtime routine --off Ingrid

test_case "a rule set's weekly upkeep is routine, until it cannot be paid"
run new golarion --rules pf2 --date 1492-03-01
run character add Amiri ancestry=human class=fighter lifestyle=comfortable
run character add Ezren ancestry=human class=fighter lifestyle=comfortable
run coins add Amiri 2gp
run coins add Ezren 2gp
target living json
says "Ezren pays" advance 2w
hears living
run advance 1w
run notify send
holds "the letter" "Amiri cannot pay" "$(heard living)"
run use north

test_case "a player hears how their request was answered, and nobody else does"
run player allow ann "coins spend" --ask
run notify send
first=$(campaign --json --as ann coins spend Cormac 2gp -m Rope | jq .request)
second=$(campaign --json --as ann coins spend Cormac 90gp -m Horse | jq .request)
hears ann
run request decline "$second" -m "None for sale"
hears ann "Request $second is declined: coins spend Cormac 90gp -m Horse — None for sale (private)"
hears bob
run session start "The mill"
run request approve "$first" -m "Fifty feet"
hears ann "Session 1: The mill begins, with Cormac, Ingrid and Vespry" \
    "Request $first is approved: coins spend Cormac 2gp -m Rope — Fifty feet (private)"

test_case "a game session sends its milestones and private notes, and not its play"
run notify send
run damage Cormac 3
run coins add Ingrid 5gp
run note add "The miller lies"
run xp award 20 Cormac Ingrid
run xp award 10 Cormac
hears table
run note add "You see a trapdoor" --only bob
hears bob "Note: You see a trapdoor (private)"
run character kill Vespry
run session end
hears table "Vespry dies" "Session 1: The mill ends. XP: Cormac +30, Ingrid +20"
run heal Cormac 1
run xp award 1 Ingrid --session 1
hears table "Ingrid gains 1 XP (now 21)"

test_case "what is undone before it goes is never spoken of, and what went is taken back"
run note add "Let slip"
run undo
hears table
run note add "The bridge is out"
hears table "Note: The bridge is out"
run undo
hears table "Taken back: Note: The bridge is out"
same "the event" true "$(posts table '.[0].events[0].undone')"
run redo
hears table "After all: Note: The bridge is out"
run undo
run redo
hears table

test_case "a note goes as it reads by then, and not at all if it has been removed"
run note edit "$(campaign --json note add "A slip" --about Cormac | jq .id)" "A **fair** copy"
run note remove "$(campaign --json note add "Another slip" | jq .id)"
hears table "Note on Cormac: A fair copy"

test_case "what is undone while its service is down does not go either"
run note add "Let slip again"
plan table 503
fails_with 1 "answered 503" notify send table
run undo
run note add "All is well"
hears table "Note: All is well"

test_case "a restore sends nothing again, loses nothing new, and says what it took away"
run backup
run note add "The first draft"
hears table "Note: The first draft"
run restore
run note add "The second draft"
hears table "The books have been put back to an earlier state, so some recent news no longer holds" \
    "Note: The second draft"
hears table

test_case "a removed player's target is never used again, by a namesake or by an undo"
run notify send
forget bob
run player remove bob
run undo
run player remove bob
run player add bob --character Ingrid
run note add "For the new bob" --only bob
run note add "For all"
tick_days 1
fails_with 1 "its player was removed" notify send bob
fails_with 1 "its player was removed" notify test bob
refused_for "another audience" notify add bob "$mock/$token/new" --kind json --player bob --replace
refused_for "another audience" notify add ann "$mock/$token/new" --kind json --replace
same "requests" 0 "$(requests bob length)"
json '.targets | map(.state)' '["ok","ok","stopped"]' notify list
run notify remove bob

test_case "only the game master manages targets"
refused_for "for the game master" --as ann notify list
refused_for "for the game master" --as ann notify add mine "$mock/x" --kind json
refused_for "for the game master" --as ann notify remove table
fails_with 2 "no use for --as" --as ann notify send
for method in due take settle; do
    same "notify.$method with players' rights" 1004 "$(send "$(request hello '{rights: "player"}')" \
        "$(request "notify.$method" '{campaign: "north"}')" | jq -s '.[1].error.code')"
done

test_case "a bad target is refused, and no refusal repeats an address"
address=$mock/$token/hook
refuses() {
    fails_with "$@"
    same "the token in what campaign ${*:3} says" "" "$(campaign "${@:3}" 2>&1 | grep "$token")"
}
refuses 1 "in the wrong place" notify add "$address" chat --kind json
refuses 1 "in the wrong place" notify add chat "$address" --kind json --player "$address"
refuses 1 "in the wrong place" notify remove "$address"
refuses 1 "not its address" notify test "$address"
refuses 2 "one argument too many" notify add my chat "$address" --kind json
refuses 1 "--kind must be" notify add chat "$address" --kind "$address"
refuses 1 "must begin with https://" notify add chat "file:///$token" --kind json
refuses 1 "must begin with https://" notify add chat "127.0.0.1/$token" --kind json
refuses 1 "must begin with https://" notify add chat "$address"$'\r\nX: y' --kind json
refuses 1 "ends with its topic" notify add chat "$address/" --kind ntfy
refuses 2 "leave out --secret" notify add chat "$address" --kind json --secret
refuses 1 "there is a target table already" notify add Table "$address" --kind json
refuses 1 "no player" notify add chat "$address" --kind json --player zed
for flag in --kind --kin; do
    echo "notify add chat $address $flag json" >"$scratch/lines"
    refuses 1 "notify add chat http…" run "$scratch/lines"
done
run notify add chat "$address" --kind json --dry-run
json '.targets | map(.name)' '["table","ann"]' notify list
says "ann has the same address" notify add chat "$mock/$token/ann" --kind json --dry-run

test_case "an address is read from a file as an editor saves it, and is kept in one private place"
run notify add chat - --kind json --once first -m why < <(printf '\xef\xbb\xbf%s \r\n' "$address")
run notify test chat
holds "the test" "public news will come here" "$(heard hook)"
hides "$token" notify list
run backup
run export --output "$scratch/north.campaign"
run daemon stop
same "the files that have it" "private/golarion.json private/north.json" \
    "$(cd "$CAMPAIGN_HOME" && grep -rl "$token" -- * "$scratch/north.campaign" | sort | xargs)"
same "its mode" 600 "$(stat -c %a "$CAMPAIGN_HOME/private/north.json")"

test_case "targets follow a renaming, and end with their campaign"
run note add "Across the rename"
run rename north fjords
hears table "Note: Across the rename"
run archive
run notify remove chat
run delete fjords --yes
run restore fjords
json .targets '[]' notify list

test_case "the limits"
run new busy --rules srd5 --date 1492-03-01
long=$mock/$(printf %02000d 0)
run notify add long "${long:0:2000}" --kind json
refused_for "limit of 2,000 bytes" notify add longer "${long:0:2001}" --kind json
run notify remove long
target flood json
run remind add 1d Drill --every 1d
run advance 100d
run advance 101d
run notify send
same "events and those left out" '[[100,0],[100,1]]' "$(posts flood 'map([(.events | length), .left_out])')"
holds "the letter" "… and 1 more" "$(heard flood)"

for name in Al Bo Cy Di; do run character add "$name" class=rogue; done
run coins add Al 500gp
run downtime start research Al days=150 name=Patience
run notify send
forget flood
run advance 150d
run notify send
holds "downtime that ends behind a flood" "Al finishes their research" "$(heard flood)"
forget flood
run xp award 1 Al Bo Cy -m "$(printf %080000d 0)"
run xp award 1 Al Bo Cy Di -m "$(printf %080000d 0)"
run notify send
same "events with long reasons" '[[3,0],[3,1]]' "$(posts flood 'map([(.events | length), .left_out])')"

oldest=$(($(last_entry) + 1))
for n in {1..201}; do
    printf '{"jsonrpc":"2.0","id":1,"method":"note.add","params":{"campaign":"busy","text":"N%d"}}\n' "$n"
done | socat -t 60 - "UNIX-CONNECT:$socket" >/dev/null
forget flood
run notify send
same "a backlog, in order" "$(seq -f 'Note: N%g' 201)" "$(posts flood '.[].events[].text')"
run undo "$oldest"
run undo $((oldest + 1))
hears flood "Taken back: Note: N2"

for n in {2..50}; do target "t$n" json; done
refused_for "limited to 50 targets" notify add more "$mock/more" --kind json

test_case "secret downtime that displaces a routine is not spoken of"
run new south --rules srd5 --date 1492-03-01
run character add Ada class=fighter
run coins add Ada 50gp
run downtime routine research Ada days=30 name=Herbs
run advance 8d
target south json
run downtime start research Ada days=5 name=Poison --secret -m "For the duke"
run notify send south
holds "the routine's end" "Ada's downtime came to 8 days" "$(heard south)"
same "words of the secret" "" "$(grep -E 'Poison|duke' "$MOCK/south.log")"
