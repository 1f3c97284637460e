#!/usr/bin/env bash
# What all lists and retellings share: the marks of secrets, the names of fields, and hints.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# lines COUNT PATTERN ARGS...: that many lines of its output match the extended pattern.
lines() { same "lines like '$2' in campaign ${*:3}" "$1" "$(campaign "${@:3}" 2>&1 | grep -cE -- "$2")"; }
warning_of() { { campaign "$@" >/dev/null; } 2>&1; }

run new coast --rules srd5 --date 1492-01-01
for who in Ana Bo Cy; do run character add "$who" class=fighter; done
run player add ann --character Ana
run player add bob --character Bo

test_case "a public recap has no mark and no warning"
run session start
run xp award 5 Ana -m "a rescue"
lines 0 '\((secret|only|private)' recap
same "the warning" "" "$(warning_of recap --markdown)"

test_case "a secret reason is marked, and its public event is not"
run xp award 7 Ana -m "a bribe" --secret
for reading in log recap "search bribe"; do
    # shellcheck disable=SC2086
    lines 1 'Ana [^—]*\) — a bribe \(secret\)$' $reading
done
lines 0 'secret|private' log --as ann
same "the warning" 1 "$(warning_of recap --markdown | grep -c -- '--as PLAYER')"
same "ann's warning" "" "$(warning_of recap --markdown --as ann)"
json '.text | test("a bribe\n")' true recap --markdown

test_case "an event is marked with those who may read all that it names"
says "(secret)" lore add faction Cult --secret
run lore add faction Guild
run lore add person Mole --only ann --only bob
run lore add place Den --only ann
run note add "Seen together" --about Mole --about Den
for reading in log recap prep "search together"; do
    # shellcheck disable=SC2086
    lines 1 'Seen together \(only ann\)$' $reading
done
lines 1 'Seen together \(private\)$' log --as ann
lines 0 'only|bob and' search together --as ann
lines 0 '\((secret|only)' search together --csv
same "ann's warning" 1 "$(warning_of recap --markdown --as ann | grep -c 'not every player')"

test_case "a row is marked once, whether it is secret itself or by what it belongs to"
run item add Cult idol
run item add Ana dagger --secret
run item add Ana rope
run track add Rite --size 4 --about Cult
run relation add Ana serves Guild --secret
run relation add Cult hates Guild
run coins add Cult 50gp
run coins lend Cult Ana 5gp
run coins spend Ana 1gp --every 1w --only ann
run character add Shade class=fighter --secret
run arc add Plot --secret
lines 2 '(idol|dagger) \(secret\) +1$' item list
lines 1 'rope +1$' item list
lines 1 '^Rite \(secret\) ' track list
lines 2 '(serves|hates) \(secret\) +Guild$' relation list
lines 1 '5 gp \(secret\) ' coins debts
lines 1 '^Cult \(secret\) +45 gp$' coins list
lines 1 'every 1w \(only ann\) ' coins list
lines 1 'every 1w \(private\) ' coins list --as ann
lines 1 '^Shade \(secret\) ' character list
lines 0 'secret.*secret' character list
lines 1 '^Plot \(secret\) .* open$' arc tree
lines 0 '\(secret\)' secret list
prints "owner,item,count,details
Ana,dagger,1,
Ana,rope,1," item list Ana --csv

test_case "each row that is a record has its audience in JSON"
json '[.items[].secret]' '[true,true,false]' item list
json '[.items[].secret]' '[true,false]' show Ana
json '.purses[0] | [.secret, .payments[0].secret, .payments[0].only]' '[false,true,["ann"]]' coins list
json '.purses[0].payments[0] | [.secret, has("only")]' '[true,false]' coins list --as ann
json '[.characters[].secret]' '[false,false,false,true]' character list
json '.notes[0].only' '["ann"]' note list
run lore edit Guild secret=twins
json '[.rows[] | [.secret, .["values.secret"]]]' '[[true,null],[false,"twins"]]' find factions --keys secret

test_case "what falls due in secret is marked"
run remind add 1492-01-02 "The knife falls" --secret
lines 1 'The knife falls \(secret\)$' todo --within 1w
says "for you to decide" advance --until-todo
lines 1 'The knife falls \(secret\)' todo
json '[.todos[].secret]' '[true]' todo
run todo dismiss
run remind add 1492-01-03 "It falls again" --secret
lines 1 'Reminder: It falls again \(secret\)$' advance 1d
run todo dismiss

test_case "the clock says why it stopped"
run downtime start recuperate Cy --lasts 1d
says "as an activity has ended" advance --until-todo
json '[.entries[].events[].mentions[] | select(.kind == null) | .was] | any(. == "activity")' true log Cy

test_case "coins list has the pages that deal in coins, and no date for what is paused"
run coins add Guild 5gp --every 1w
json '[.purses[].name]' '["Ana","Bo","Cy","Shade","Cult","Guild"]' coins list
run coins add Cy 3gp --every 1w
run character kill Cy
lines 1 '3 gp every 1w +paused$' coins list
json '[.purses[].payments[].paused]' '[false,true,false]' coins list
lines 0 'Cy' todo --within 1mo

test_case "a payment's reason is told once"
run coins spend Bo 2gp --every 1w --to Guild --arrears -m lodging
lines 1 'for lodging, or owes it, first on [^—]*$' log -n 1
lines 0 '— lodging' recap
prints "Bo no longer pays 2 gp to Guild every 1w for lodging" coins stop Bo

test_case "search shows an entry once where only its reason matches"
run xp award 1 Ana Bo Shade -m Vashti
lines 1 Vashti search Vashti
says "and 2 more for that reason" search Vashti
says "Nothing in the journal" search Vashti --as ann
json '.matches | length' 3 search Vashti
lines 3 Vashti search Vashti --csv

test_case "log takes an item, through all its holders, and an arc"
run item add Ana "iron ring"
run item give Ana Bo "iron ring"
run item give Bo Guild "iron ring"
run note add "The [[iron ring]] hums"
json '[.entries[].events[].kind]' '["item.add","item.give","item.give","note.add"]' log "iron ring"
json '[.entries[].events[].kind]' '["arc.add"]' log Plot
refused_for "there is no" log dagger --as bob

test_case "what makes a record gives its id"
made() { json "$1" "$(campaign --json "${@:3}" | jq .id)" find "$2"; }
made '.rows[] | select(.name == "Di").id' characters character add Di class=fighter
made '.rows[] | select(.name == "lamp").id' items item add Ana lamp
made '.rows[] | select(.name == "Twist").id' arcs arc add Twist --in Plot
made '.rows[0].id' groups group add Scouts Ana
run session end
made '.rows[1].id' sessions session start Second

test_case "find takes the names that the lists have"
json '[.rows[] | [.title, .in]]' '[["Plot",null],["Twist","Plot"]]' find arcs --keys title,in
json '[.rows[] | [.title, .played]]' "$(campaign --json session list | jq -c '[.sessions[] | [.title, .played]]')" \
    find sessions --keys title,played
json '.rows[0] | [.owner, .holder]' '["Ana","Ana"]' find items --keys owner,holder
json '.items[0] | [.owner, .holder]' '["Cult","Cult"]' item list
json '[.unit, .rows[0].coins]' '["cp",4500]' find factions --keys coins
lines 1 '^Cult,4500,cp' find factions --keys coins --csv
lines 1 ',cp.?$' total coins --csv
run character add Innkeeper npc=yes
json '.came_up[] | select(.name == "Innkeeper") | [.kind, .npc]' '["character",true]' prep

test_case "texts that are amounts of coins are compared and sorted by worth"
run lore add item Cloak price=5sp
run lore add item Sword "price=35 gp"
run lore add item Crown "price=1,200 gp"
run lore add item Relic "price=9 souls"
json '[.rows[].name]' '["Cloak","Sword","Crown","Relic"]' find item --sort price
json '[.rows[].name]' '["Crown"]' find item --where 'price > "40 gp" and name != "Relic"'
json '[.rows[].name]' '["Sword"]' find item --where 'price == "350 sp"'

test_case "find points to where the thing is"
says "campaign find item" find items --where 'name == "Crown"'
refused_for "campaign track list" find tracks
refused_for "campaign coins debts" find debts

test_case "a flag of another command is not taken for a general option"
fails_with 2 "it has --about, --lore" note add x --for Ana
fails_with 2 "--from, --to" log --since 1492-01-01
fails_with 2 "did you mean --secret?" note add x --secert
fails_with 2 "did you mean --dry-run?" note add x --dry
same "flags taken for an option" "" "$(campaign --json help all |
    jq -r '[.commands[].params[] | select(.positional | not).label | split(" ")[0]] | unique[]' |
    while read -r flag; do warning_of status "$flag" | grep 'did you mean'; done)"

test_case "help names the flags that many commands have, and calls no formula a name"
lines 2 '^ +--(only PLAYER|dated DATE) ' help all
lines 0 '--only' help reveal
says "[--step VALUE]" help track add

test_case "player list names commands as they are typed"
run player allow ann "note add" "coins spend" "xp award"
lines 1 'coins spend, note add, xp award$' player list
json '.players[0].allowed' '["xp.award","coins.spend","note.add"]' player list

test_case "todo's numbers are not requests', and a player is offered only what they may run"
refused_for "none waits" request approve 1
run player allow bob "coins add" --ask
request=$(campaign --json coins add Bo 1gp --as bob | jq .request)
refused_for "request $request waits" request approve 1
says "campaign request withdraw $request" todo --as bob
run xp award 300 Ana Bo
lines 2 'campaign level' todo
lines 0 'campaign level' todo --as ann
run player allow ann "level up"
lines 1 'campaign level' todo --as ann
says "campaign level up Ana" todo --as ann

test_case "a name without a sheet is told as such, and why marks a secret reason"
run new plain --rules srd5
run character add Ann class=bard
run arc add "The Ford"
run item add Ann "iron ring"
refused_for "the arc The Ford has no sheet" show "The Ford"
refused_for "the item iron ring has no sheet" get "iron ring" count
run log "iron ring"
run xp award 5 Ann -m "For the theft" --secret
says "For the theft (secret)" why Ann xp

test_case "a list without a cell of text marks its secrets too, and CSV keeps 1.0's columns in place"
run character add Bo class=bard coins.gp=5
run coins lend Bo Ann 5gp --secret
says "5 gp (secret)" coins debts
run remind add 1w Bee --secret
says "Bee,yes" remind list --csv
run new steady --rules forged
run character add Al size=13 strength=14 dexterity=12 prowess=14
says "name,health,xp,hero_points," character list --csv
