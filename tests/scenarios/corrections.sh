#!/usr/bin/env bash
# Putting the books right: reasons, dates, names, game sessions, and answers to notices.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

found() { json '[.matches[].entry]' "[$2]" "${@:3}" search "$1"; }
points() { json '[.series[0].points[] | "\(.date[8:]) \(.value)"] | join(", ")' "$1" chart "${@:2}"; }

run new town --rules srd5 --date 1492-01-01
run character add Mira class=cleric coins.gp=100
run character add Bo class=rogue coins.gp=100
run player add ann --character Mira
run player add bob --character Bo
run lore add place Barrow
run lore add place Ford
run session start One --with Mira
run xp award 45 Bo Mira -m "The wihgts of the [[Ford]]"
award=$(last_entry)
run session end

test_case "an amended reason is shown and found in the old one's place"
run amend "$award" -m "The wights of the [[Barrow]]"
amendment=$(last_entry)
for reading in log recap "why Bo xp" "log Barrow"; do
    # shellcheck disable=SC2086 # its words
    says "The wights of the Barrow" $reading
    # shellcheck disable=SC2086
    hides wihgts $reading
done
found wights "$award,$award"
found "wights Bo" "$award"
found wihgts ""
hides wights log Ford
run report "$scratch/site"
same "pages with the old reason" "" "$(grep -rl wihgts "$scratch/site")"
same "pages with the new one" 0 "$(grep -rq "The wights" "$scratch/site" && echo 0)"
has Bo xp=45

test_case "log --entry keeps the old reason, for the game master"
says "amended, from: The wihgts" log --entry "$award"
hides wihgts --as ann log --entry "$award"

test_case "an amendment can be replaced, undone and redone"
run amend "$award" -m "The ghouls"
found wights ""
found ghouls "$award,$award"
refused_for "undo that first" undo "$amendment"
run undo
run undo
found wihgts "$award,$award"
found wights ""
says wihgts log Ford
run redo
found wights "$award,$award"
run amend "$award" -m ""
json '.entries[0].reason' null log --entry "$award"
run undo

test_case "what cannot be amended"
refused_for "there is no entry 999" amend 999 -m Late
refused_for "is an amendment itself" amend "$amendment" -m Again
refused_for "is for the game master" --as ann amend "$award" -m Mine
fails_with 2 "give the right reason" amend "$award"
fails_with 2 "leave out --secret" amend "$award" -m Hush --secret

test_case "an amendment has the audience of its entry, also after that is revealed"
run xp award 5 Mira -m "For the thfet" --only ann
private=$(last_entry)
run amend "$private" -m "For the theft"
found theft "$private" --as ann
found theft "" --as bob
says "entry $private is amended" --as ann log
hides "entry $private is amended" --as bob log
run xp award 5 Bo -m "A brbe" --secret
secret=$(last_entry)
run amend "$secret" -m "A bribe"
hides bribe --as bob log
hides "entry $secret is amended" --as bob log
run reveal --entry "$secret"
says "A bribe" --as bob log
run lore add person Malgorn --secret
says "Malgorn is secret" amend "$secret" -m "A bribe from [[Malgorn|a stranger]]"
hides Malgorn --as bob log
found Malgorn "" --as bob

test_case "--dated files under an earlier day, and changes the sheet now"
run advance 4d
run coins add Bo 10gp
run advance 5d
says "3 January 1492: Bo spends 2 gp" coins spend Bo 2gp -m "The ferry" --dated 1492-01-03
has Bo coins.gp=108
says "The ferry (booked later)" log --from 1492-01-03 --to 1492-01-03
hides ferry log --from 1492-01-04
says ferry recap --since 1492-01-02
hides ferry recap --since 1492-01-04
prints 100 get Bo coins.gp --at 1492-01-03
prints 110 get Bo coins.gp --at 1492-01-06
now_is '1492-01-10 00:00'

test_case "a chart draws it on its day"
points "01 100, 03 98, 05 108, 10 108" coins.gp Bo
run coins add Bo 1gp --dated 1492-01-07
run coins add Bo 20gp --dated 1492-01-02
points "01 100, 02 120, 03 118, 05 128, 07 129, 10 129" coins.gp Bo
run undo
points "01 100, 03 98, 05 108, 07 109, 10 109" coins.gp Bo

test_case "it belongs to the game session of its day, and not to the open one"
run session start Two
run item add Mira lantern --dated 1492-01-01
says lantern recap --session 1
run arc add Quest
run note add "It rained" --dated 1492-01-04
json '.notes[] | [.date, .session]' '["1492-01-04",null]' note list
run arc beat Quest "A map turns up" --dated 1492-01-02 --session 1
says "A map turns up" recap --session 1
json '.arcs[0].touched' '1492-01-10 00:00' prep

test_case "what cannot be dated"
refused_for "has not come yet" xp award 5 Bo --dated 1493-01-01
fails_with 2 "begins now" coins spend Bo 1gp --every 1w --dated 1492-01-02
fails_with 2 "--dated" rest long Bo --dated 1492-01-02

test_case "corrections outlast an export"
run export --output "$scratch/town.jsonl"
run import "$scratch/town.jsonl" --name copy
found wights "$award,$award" -c copy
says wihgts -c copy log --entry "$award"
prints 100 -c copy get Bo coins.gp --at 1492-01-03
points "01 100, 03 98, 05 108, 07 109, 10 109" coins.gp Bo -c copy
run use town

test_case "arcs, groups and items are renamed with all that they have"
run note add "Part of the [[Quest]]"
run arc add Errand
run arc rename Quest "The Long Road"
says "A map turns up" arc show "The Long Road"
says "Part of the Quest" log --arc "The Long Road"
refused_for "exists already" arc rename Errand "the long road"
run group add red Bo
run coins add @red 3gp
run group rename @red @crimson
has @crimson coins.gp=3
refused_for "cannot be a group of your own" group rename crimson party
run item add Mira rope --count 2
run item rename Mira rope "Silk rope"
json '[.items[] | [.name, .count]]' '[["lantern",1],["Silk rope",2]]' item list Mira
refused_for "exists already" item rename Mira lantern "silk rope"
run undo
json '[.items[].name]' '["lantern","rope"]' item list Mira

test_case "someone leaves an open game session, and gets nothing twice by coming back"
run counter add Bo luck --max 3 --reset session
run counter spend Bo luck
run session leave Bo
json '.sessions[1].characters' '["Mira"]' session list
refused_for "is not listed" session leave Bo
run session join Bo
has Bo counter.luck=2
run session end

test_case "an ended game session's attendance, title and day are corrected, and no rule runs"
refused_for "give --session N" session join Bo
run character retire Bo
says "Bo was at Session 1" session join Bo --session 1
has Bo counter.luck=2
run session leave Mira --session 1
run session set 1 --title "The ford" --played 2026-03-14
json '.sessions[0] | [.title, .played[:10], .characters]' '["The ford","2026-03-14",["Bo"]]' session list
run undo
json '.sessions[0].title' One session list
refused_for "no real day" session set 1 --played 2026-02-30
refused_for "no game session 9" session set 9 --title Nine
fails_with 2 "give --title" session set 1

test_case "todo answer settles a notice with a note, for whoever saw the notice"
run downtime start research Mira days=1 name=comets
run advance 1d
refused_for "is empty" todo answer 1 " "
run todo answer 1 "Each ninth year"
says "Each ninth year" --as bob note list --about Mira
json .todos '[]' todo
refused_for "has no number 1" todo answer 1 Again
run downtime start research Mira days=1 name=poisons --only ann
run advance 1d
run todo answer 1 "Hemlock"
says Hemlock --as ann log Mira
hides Hemlock --as bob log Mira
hides poisons --as bob log Mira
run verify

test_case "a reason that release 1.0 wrote is amended, and may then have links"
sqlite3 "$CAMPAIGN_HOME/old.sqlite" <"$(dirname "$0")/../compat/1.0/campaigns/srd5.sql"
run use old
old=$(campaign --json search Held ford | jq '.matches[0].entry')
run lore add place Bridge
run amend "$old" -m "Kept the [[Bridge|crossing]]"
says "Kept the crossing" log Bridge
json "[.matches[] | select(.entry == $old)]" '[]' search Held ford
run verify
run daemon stop
same "the view for sqlite3" "Kept the [[Bridge|crossing]]" \
    "$(sqlite3 "$CAMPAIGN_HOME/old.sqlite" "SELECT DISTINCT reason FROM journal WHERE entry = $old")"
