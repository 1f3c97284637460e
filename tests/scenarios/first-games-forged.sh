#!/usr/bin/env bash
# FORGED: one pass through the largest of the rules that its posts describe.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new road --rules forged --date 1012-03-01
run character add Cormac size=13 strength=14 dexterity=12 prowess=14 skill.axe=18 weapon=long_axe shield=medium
run character add Thaern size=11 strength=12 dexterity=13 prowess=12 skill.axe=16 weapon=long_axe npc=yes
run character add Reaver size=11 strength=12 dexterity=11 prowess=10 skill.axe=12 weapon=long_axe npc=yes

test_case "Size and Strength add to a charge"
json '"\(.offense)/\(.defense)"' 14/1 stance Cormac --maneuver charge

test_case "Brawn counts in a Strength check"
json .success false check Cormac strength --dice 15
run hero spend Cormac heroic.brawn --free
json '[.success, .critical]' '[true,false]' check Cormac strength --dice 15

test_case "one fights several in a round"
run fight Cormac Thaern Reaver --dry-run

test_case "one who is knocked out does not fight"
run hit Reaver 30 --dice 20,20,20,20
refused_for Reaver fight Reaver Cormac
