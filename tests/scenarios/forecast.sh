#!/usr/bin/env bash
# Forecasts: what will happen, and when something will be so, under rules in C, YAML and Lua.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

news() { json '[.events[] | .date[5:] + " " + .kind] | join(", ")' "$@"; }
when() { json '[.runs, .reached, .median]' "$@"; }

test_case "work finishes, a queue follows it, and a routine is summed up"
run new coast --rules srd5 --date 1492-01-01
run character add Ana class=fighter con=14 coins.gp=100
run character add Bo class=rogue coins.gp=10
run player add ann --character Ana
says "Nothing finishes, falls due or runs out" forecast 1y
run downtime start craft Ana name=Shield value=50
run downtime start research Ana days=4 --next
run downtime routine craft Ana name=Dart value=10
entry=$(last_entry)
says "11 January" forecast 1mo
news "01-11 downtime.finish, 01-11 downtime.start, 01-15 downtime.finish, 01-17 downtime.finish" forecast 1mo
json '[.repeated[] | [.kind, .count, .last]]' \
    '[["downtime.start",9,"1492-01-31 00:00"],["downtime.finish",7,"1492-01-31 00:00"]]' forecast 1mo
json '[.rolled, .until, .activities]' \
    '[false,"1492-01-06 00:00",[{"character":"Ana","activity":"craft","ends":"1492-01-11 00:00"}]]' forecast 5d
says "11 January" forecast 1mo Ana --as ann
news "" forecast 1mo Bo
same "a forecast writes no entry" "$entry" "$(last_entry)"
has Ana coins.gp=100
now_is "1492-01-01 00:00"

test_case "the gold runs out"
run coins spend Bo 3gp --every 1w -m Rent
news "01-29 coins.lapse" forecast 1y Bo
json '.sheets[0].changes' '{"coins.gp":{"before":10,"after":1}}' forecast 1y Bo
says "3 times" forecast 1y Bo
when '[1,1,"1492-01-22"]' forecast --until 'coins.gp < 3' --for Bo --runs 500
when '[1,0,null]' forecast --until 'coins.gp < 3' --for Bo --within 20d
when '[1,1,"1492-01-22"]' forecast --until 'coins.gp < 3' --for Bo --within 21d
says "so already" forecast --until 'coins.gp > 3' --for Bo
says "By then: Coins 1 gp" forecast --until 'coins <= 0' --for Bo
when '[1,1,"1492-01-22"]' forecast --until 'coins < "3 gp"' --for Bo --to 1492-01-22
when '[1,0,null]' forecast --until 'coins < "3 gp"' --for Bo --to 1492-01-21
prints "$(campaign forecast 1y Bo)" forecast --to 1493-01-01 --for Bo
run group add band Bo
run coins spend @band 1gp --every 1w --to Ana --arrears
news "01-08 coins.arrears, 01-29 coins.lapse" forecast 1y @band
run coins stop @band

test_case "tracks, journeys, conditions, reminders and those who are away"
run new road --rules srd5 --date 1492-01-01
run character add Ana class=fighter coins.gp=100
run character add Bo class=rogue
run player add ann --character Ana
run lore add place Withy
run track add Siege --size 4 --every 1w --about Withy
run track add Famine --size 2 --every 1d --after Siege --then "The gates open"
run go Withy Bo --takes 3d
run condition add Bo poisoned --lasts 5d
run remind add 9d "The fair"
run downtime start craft Ana name=Shield value=50
run advance 2d --for Ana
news "01-03 advance.back, 01-13 downtime.finish" forecast 1y Ana
news "01-04 go.arrive, 01-06 condition.end" forecast 1y Bo
news "01-04 go.arrive, 01-29 track.full" forecast 1y Withy
says "The gates open" forecast 1y
says "10 January 1492  Reminder: The fair" forecast 1y
when '[1,1,"1492-01-31"]' forecast --until 'progress == size' --for Famine
when '[1,1,"1492-01-04"]' forecast --until 'place == "Withy"' --for Bo --as ann
when '[1,1,"1492-01-06"]' forecast --until 'not condition.poisoned' --for Bo --as ann
says "date,what" forecast 1y --csv

test_case "what is secret from a player neither runs nor shows"
run coins spend Ana 60gp --every 1d -m Blackmail --secret
says "Blackmail, and the payment stops (secret)" forecast 1y Ana
hides Blackmail forecast 1y --as ann
when '[1,1,"1492-01-02"]' forecast --until 'coins.gp < 50' --for Ana
when '[1,0,null]' forecast --until 'coins.gp < 50' --for Ana --as ann
run remind add 4d "Meet the fence" --only ann
says "Meet the fence (private)" forecast 1y --as ann
run track add Plot --size 3 --every 1d --step 1d2 --secret
json .rolled true forecast 1y
json .rolled false forecast 1y --as ann
refused_for Plot forecast --until 'progress > 0' --for Plot --as ann

test_case "what is to come is marked for those who know all that it mentions"
run new spies --rules srd5 --date 1492-01-01
run player add ann
run player add bob
run character add Spy class=rogue --only ann --only bob
run coins add Spy 5gp --every 1w --only ann
says "(only ann)" forecast 8d
says "(only ann)" advance 8d

test_case "a secret wound stays as it is on the sheet"
run new swords --rules song-of-swords
run character add Wren str=4 agi=5 end=4 hlt=4 wil=5 wit=4 int=3 per=5
run player add ann --character Wren
run wound add Wren chest --level 2 --pain 9 --days 5 --secret
run adjust Wren fatigue 2
run downtime start rest Wren
json .reached 1 forecast --until 'pain == 0' --for Wren --runs 3
json .reached 0 forecast --until 'pain == 0' --for Wren --runs 3 --as ann

test_case "dice give a spread"
run new north --rules forged --date 1012-03-01
run character add Cormac size=13 strength=14 dexterity=12 prowess=14
run player add ann --character Cormac
run damage Cormac 5
run downtime start rest Cormac
healed=(forecast --until 'health == health_max' --for Cormac)
# A d3 a week reaches 5 in two weeks 33% of the time, in three 85%, and in four 99%.
json '[.runs, .reached, .low, .median, .high]' '[2000,1,"1012-03-15","1012-03-22","1012-03-29"]' \
    "${healed[@]}" --runs 2000
json '[.spread[:3][].runs / 2000] | [.[0] - 9 / 27, .[1] - 14 / 27, .[2] - 11 / 81] | map(fabs < 0.04) | all' \
    true "${healed[@]}" --runs 2000
json '[(.reached - 1 / 3 | fabs < 0.05), .low, .median, .high]' '[true,"1012-03-15",null,null]' \
    "${healed[@]}" --within 2w --runs 1000
says "Probably not by 15 March" "${healed[@]}" --within 2w
says "████" "${healed[@]}" --as ann
json '.runs > 1 and .runs <= 1000' true "${healed[@]}" --as ann
says "one possible future" forecast 1mo
prints "$(campaign forecast 1mo)" forecast 1mo
has Cormac health=22

test_case "many days are drawn as a few even bars"
run track add Drift --size 30 --every 1w --step 1d6-1
json '[(.spread | length <= 10), ([.spread[].runs] | add)]' '[true,500]' \
    forecast --until 'progress == size' --for Drift --runs 500
run track remove Drift

test_case "limits and mistakes"
json .runs 100000 forecast --until 'health > 22' --for Cormac --runs 100000
refused_for "100,000 runs" "${healed[@]}" --runs 100001
refused_for "at least 1" "${healed[@]}" --runs 0
run forecast 1000y
refused_for "1,000 years" forecast 1000y1min
refused_for health forecast --until 'helth > 3' --for Cormac
refused_for "cannot roll" forecast --until 'health > 1d6' --for Cormac
refused_for "leave out --dice" forecast 1mo --dice 3
fails_with 2 "give a duration" forecast
fails_with 2 "needs --for" forecast --until 'health > 3'
fails_with 2 "--within" forecast 1mo --until 'health > 3' --for Cormac
fails_with 2 "give a date with --to" forecast --until 1013-01-01
fails_with 2 "give a duration" forecast 1mo --to 1013-01-01
fails_with 2 "not both" "${healed[@]}" --within 1y --to 1013-01-01
fails_with 2 "without --for" forecast 1mo Cormac --for Cormac
refused_for "give a later date" forecast --to 1000-01-01
refused_for "example: campaign forecast" forecast Cormac 1mo
fails_with 2 "go with --until" forecast 1mo --runs 5

test_case "a long forecast reports progress, holds up no write, and can be cancelled"
run track add Ages --size 99999 --every 1d --step 1d2
long='{campaign: "north", until: "progress == size", "for": "Ages", within: "900y", runs: 100000}'
hold reader forecast "$long"
run xp award 5 Cormac
echo '{"jsonrpc": "2.0", "method": "cancel"}' >&7
let_go
same "the answer's code" 1010 "$(jq .error.code <<<"$answer")"
refused_for "leave out --runs" forecast --until 'progress >= 2000' --for Ages --runs 100000 --as ann

test_case "a game in YAML, with a script in Lua"
run new city --rules "$SOURCE_DIR/examples/rules/lamplighters.yaml" --date 1800-11-01
run character add Wren calling=scout might=2 grace=4 wits=3 wounds=1 coins.penny=20
run downtime start convalesce Wren
run downtime start patrol Wren --next
when '[1,1,"1800-11-11"]' forecast --until 'wounds == 0' --for Wren
json '[.runs, .low < .high]' '[50,true]' forecast --until 'coins.penny > 99' --for Wren --runs 50
run downtime stop Wren --next
run rules add "$SOURCE_DIR/examples/add-ons/winter.yaml" --script "$SOURCE_DIR/examples/add-ons/winter.lua"
says "Wren turns 21" forecast 1y
when '[5,1,"1802-12-21"]' forecast --until 'age == 23' --for Wren --runs 5
has Wren age=20

test_case "a script's error is the forecast's"
echo 'name: Trap' >"$scratch/trap.yaml"
echo 'on_date(12, 1, function() error("sprung") end)' >"$scratch/trap.lua"
run rules add "$scratch/trap.yaml" --script "$scratch/trap.lua"
refused_for "trap.lua:1: sprung" forecast 1y
run forecast 2w

# play WHO AWARD...: a game session for each award.
play() {
    local award
    for award in "${@:2}"; do
        run session start
        run xp award "$award" "$1"
        run session end
    done
}
sessions() { json .estimate.sessions "$1" forecast --until "$2" --for "${@:3}"; }

test_case "what only awards reach is estimated in game sessions"
run new fifth --rules srd5
run character add Ana class=fighter
run player add ann --character Ana
says "no pace to go by" forecast --until 'level >= 5' --for Ana
play Ana 9 100 200 300 400 500
# Level 5 takes 6,500, she has 1,509, and the last five brought 300 each.
json '[.reached, .estimate]' '[0,{"sessions":17,"awarded":1500,"recent_sessions":5}]' \
    forecast --until 'level >= 5' --for Ana --as ann
says "In about 17 game sessions" forecast --until 'level == 5' --for Ana
says "level up Ana" forecast --until 'level >= 3' --for Ana
run xp award 500 Ana -m "After the game"
sessions 12 'level >= 5' Ana
run undo
sessions 17 'level >= 5' Ana
sessions 500 'xp >= 151509' Ana
sessions null 'xp >= 151510' Ana
says "as things stand" forecast --until 'str > 30' --for Ana
has Ana level=1 xp=1509

test_case "each game's own rules turn awards into levels"
run new finder --rules pf2
run character add Ana ancestry=dwarf class=cleric
play Ana 250
sessions 15 'level >= 5' Ana
sessions 5 'xp >= 1500' Ana
run use city
play Wren 100
sessions 9 'level >= 5' Wren --within 1w
run new swarm --rules sword-and-swarm
run character add Ana class=sage mallet=3 key=3 runes=4 coronet=2 star_max=9
play Ana 5
says "In about" forecast --until 'level >= 3' --for Ana
run use swords
play Wren 4
says "In about" forecast --until 'school_level >= 9' --for Wren --within 1w

test_case "a first event that stands alone is not counted again with those that follow"
run new fine --rules pf2 --date 1200-01-01
run character add Ila ancestry=elf class=cleric level=3 lifestyle=fine
json '[(.events | length), .repeated[0].count, .repeated[0].first]' '[1,3,"1200-01-15 00:00"]' forecast 1mo

test_case "a forecast passes up to 100,000 events in each 100 days"
run new busy --rules srd5 --date 1492-01-01
run remind add 1min Again --every 1min
json '(.events | length) + ([.repeated[].count] | add)' 100000 forecast 100000min
refused_for "100,000 events" forecast 100001min
run new steady --rules srd5 --date 1492-01-01
run remind add 2min Again --every 2min
json '(.events | length) + ([.repeated[].count] | add)' 100800 forecast 140d
