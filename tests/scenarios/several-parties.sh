#!/usr/bin/env bash
# West Marches play: 25 characters in three parties, for a month of real time.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# tick_on DAY: what cron runs on that day of March.
tick_on() { run tick --now "$(printf '2026-03-%02dT06:00:00Z' "$1")"; }

tick_through() {
    local day
    for ((day = $1; day <= $2; day++)); do tick_on "$day"; done
}

test_case "ticks carry out everyone's downtime"
run new marches --rules srd5 --date 1492-03-01 starting_lifestyle=modest
classes=(fighter wizard cleric rogue ranger)
for i in {1..25}; do
    run character add "Hero$i" class="${classes[i % 5]}" level=2 coins.gp=100
done
run group add red Hero{1..5}
run group add blue Hero{6..10}
run group add green Hero{11..15}
run downtime start training Hero{1..10} name=Giant
run downtime start profession Hero{11..20}
run downtime start craft Hero{21..24} name=Keelboat value=300
run set Hero25 coins.gp=9
run downtime start research Hero25 days=10
run pace set 1d --every 1d --in-session run --now 2026-03-01T06:00:00Z

tick_through 2 3
prints '' tick --now 2026-03-04T06:00:00Z
has Hero1 coins.gp=94

test_case "two parties play on the same evening, and each goes ahead of the world"
run session start 'The Barrow' --with @red
run session start 'The Fen' --with @blue
refused_for "several game sessions are open" xp award 10 @present
prints 'Hero1, Hero2, Hero3, Hero4 and Hero5 are away until 9 March 1492' \
    --session 1 advance 5d --for @red
run --session 2 advance 2d --for @blue
run --session 1 damage Hero1 5
json '[.events[] | select(.kind == "rest").text | endswith(", on 9 March 1492 08:00")] | unique' \
    '[true]' --session 1 rest long @present
refused_for "had a long rest too recently" --session 1 rest long @present
refused_for "with --for if they are away" --session 1 rest long @present
run --session 2 rest short @present
now_is '1492-03-04 00:00'
run --session 1 xp award 3000 @present --split
run --session 2 xp award 100 @present
run session end 2
run session end 1
json '[.concurrent_sessions[].title, .last_session.title, .since]' '["The Barrow","The Fen",[]]' prep
json '[.due[] | select(.kind == "absence")] | length' 2 prep
has Hero1 xp=900 hp=10 'away_until=1492-03-09 08:00'
has Hero6 xp=400
has Hero11 xp=300
says 'Hero5 is level 2 and has the XP for level 3' todo

test_case "their downtime waits until the world has caught up, while everyone else's goes on"
tick_on 5
says 'Hero25 cannot pay' tick --now 2026-03-06T06:00:00Z
says 'Hero6, Hero7, Hero8, Hero9 and Hero10 are back with the world' tick --now 2026-03-07T06:00:00Z
tick_through 8 9
has Hero1 coins.gp=94
has Hero6 coins.gp=90
tick_through 10 15
has Hero1 coins.gp=84
says 'Hero21 finishes crafting Keelboat' tick --now 2026-03-16T06:00:00Z

test_case "a party goes out while cron is down for a week"
run session start 'The Pass' --with @green
run advance 3d --for @present
run arc add 'The Pass' --for @present
run arc resolve 'The Pass' --xp 600
run session end
tick_through 23 31
now_is '1492-03-31 00:00'
has Hero1 coins.gp=52
has Hero6 coins.gp=46
has Hero11 coins.gp=100 xp=900
has Hero25 coins.gp=1
says 'Hero25 could not pay' todo
json '[.concurrent_sessions[].title, .last_session.title]' '["The Pass"]' prep

test_case "someone secret goes and returns in events of their own, so players still see the others'"
run character add Shade class=rogue --secret
json '[.events[].text]' \
    '["Hero1 and Hero2 are away until 1 April 1492","Shade is away until 1 April 1492"]' \
    advance 1d --for Hero1 --for Shade --for Hero2
json '[.events[] | select(.kind == "advance.back").text]' \
    '["Hero1 and Hero2 are back with the world","Shade is back with the world"]' advance 1d
run undo
has Hero2 'away_until=1492-04-01 00:00'
says 'Hero1 and Hero2 are back with the world' advance 1d

test_case "someone who died while away is not said to be back"
run character add Doomed class=rogue
run advance 1d --for Hero1 --for Doomed
run character kill Doomed
json '[.events[] | select(.kind == "advance.back").text]' '["Hero1 is back with the world"]' advance 1d
run character restore Doomed
run advance 1d --for Doomed
run character kill Doomed
hides 'back with' todo --within 2d
hides 'back with' advance 1d

test_case "a rest at home moves everyone's clock, and says how not to"
says --no-advance rest short Hero1
run verify
