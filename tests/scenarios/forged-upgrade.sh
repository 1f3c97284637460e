#!/usr/bin/env bash
# FORGED: a campaign that release 1.0 stored gains the later commands, and keeps its numbers.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

mkdir -p "$CAMPAIGN_HOME"
sqlite3 "$CAMPAIGN_HOME/forged.sqlite" <"$SOURCE_DIR/tests/compat/1.0/campaigns/forged.sql"
export CAMPAIGN=forged

test_case "its next entry takes the next number"
same "the last entry" 26 "$(last_entry)"
json '[.entry, .target]' '[27,16]' check Ann strength --dice 3

test_case "it keeps its numbers"
has Ann health_max=27 xp=557 hero_points=5
json '"\(.offense)/\(.defense)"' 14/0 stance Ann --maneuver charge
run set Bo shield=buckler
json '"\(.offense)/\(.defense)"' -1/3 stance Bo --weapon bow
run rules set combat.bleeding=1
run set Ann health=20 wounds.major=1
run advance 1min
has Ann health=20

test_case "unsetting its house rules brings it level with a new campaign"
run rules unset charge.from_stats bleeding.with_clock
json '"\(.offense)/\(.defense)"' 16/-4 stance Ann --maneuver charge
run advance 6s
has Ann health=19

test_case "it has the commands"
run bleed Ann
run stanch Ann
run character add Cy size=11 strength=12 dexterity=13 prowess=12 skill.bow=16 mastery.bow=1
run maneuver declare Bo guard
json '.foes[0].reads' guard maneuver read Cy Bo --weapon bow
run shoot Cy Bo --weapon bow --dry-run
json '.foes | length' 2 fight Ann Bo Cy --dry-run
says "in Axe Mastery" hero grant Ann mastery.axe 1
run hero grant Ann health_max 1
has Ann health_max=28

test_case "a rest that it had under way follows a changed period"
run rules set rest.week.duration=2d rest.week.health=1
has Bo health=19
run verify
