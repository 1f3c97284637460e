#!/usr/bin/env bash
# Damage, healing and hit dice for several characters at once.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

hit_points() { json '[.characters[:3][].values.hp]' "$1" character list; }

run new coast --rules srd5 --date 1492-01-01
for name in "Ana Reed" Bo Cy; do run character add "$name" class=fighter level=5; done
hit_points '[34,34,34]'

test_case "dice are rolled once for all, and each is named once"
json '[.rolled, [.events[].kind], .events[0].dice[0].faces]' '[9,["roll","damage","damage"],[3,4]]' \
    damage Ana Bo Ana 2d6+2 --dice 3,4
hit_points '[25,25,34]'
says "1d4 comes to 2 healing" heal Cy @party 1d4 --dice 2
hit_points '[27,27,34]'
run damage @party '(11 + 4) / 2'
hit_points '[20,20,27]'
run undo
run undo
hit_points '[25,25,34]'

test_case "a low roll does nothing, and a low number is a mistake"
says "comes to no damage" damage Bo 1d4-3 --dice 2
hit_points '[25,25,34]'
refused_for "at least 1" damage Bo 0
refused_for "at least 1" heal Bo 2-5

test_case "a slip changes nobody"
refused_for '"Bo" is neither a number nor dice' damage Ana Bo
refused_for "Nobody" damage Ana Nobody 3
refused_for "whole number" damage Ana 2.5
refused_for "too many dice" damage Ana Bo 1d6 --dice 3,4
refused_for "too few dice" damage Ana Bo 2d6 --dice 3

test_case "a number is read and answered as it always was"
json 'keys' '["entry","events"]' damage Cy 010
same "one name and a JSON number" '["damage"]' \
    "$(send "$(request damage '{campaign: "coast", character: "Cy", amount: 4}')" | jq -c '[.result.events[].kind]')"
hit_points '[25,25,20]'
says "1,000 damage" damage Cy 1,000 --dry-run

test_case "a player names only their own, and sees no roll for a secret character"
run player add ann --character Ana
run player allow ann damage
refused_for "not ann's" damage Ana Bo 1 --as ann
run character add Spy class=rogue --secret
run damage Spy 1d3+0 --dice 1
hides 1d3 log --as ann

test_case "each character spends their own count of hit dice"
run rest short Ana Bo Cy --hit-dice 2,0,1 --dice 1,2,4
hit_points '[28,25,24]'
run rest short @party --hit-dice ana=1,Cy=2 --dice 1,1,1
hit_points '[29,25,26]'
run rest short Ana Bo Cy --hit-dice Bo=2 --hit-dice 1 --dice 1,2,3,4
hit_points '[30,30,30]'
has Bo hit_dice=3
refused_for "2 counts without a name, for 3 characters" rest short Ana Bo Cy --hit-dice 1,1
refused_for "'Cy', which fits none" rest short Ana Bo --hit-dice Cy=1
refused_for "names Bo twice" rest short Bo --hit-dice Bo=1,bo=1
refused_for "not 'some'" rest short Bo --hit-dice some
refused_for "Cy has only 1d10 left" rest short Bo Cy --hit-dice 1,2

test_case "a rule set's own flags apply to each"
run new golarion --rules pf2
for name in Ezren Kyra; do run character add $name ancestry=human class=fighter; done
run damage Ezren Kyra 4d6+2 --critical --dice 6,6,5,5
has Ezren hp=0 dying=2
has Kyra hp=0 dying=2
run verify
