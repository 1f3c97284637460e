#!/usr/bin/env bash
# FORGED: bows, and how far a missile carries.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

stance() { json '"\(.offense)/\(.defense)"' "$1" stance "${@:2}"; }
# try FILTER EXPECTED ARGS...: the result of a command that is not kept.
try() { json "$@" --dry-run; }

run new road --rules forged --date 1012-03-01
run character add Thaern size=11 strength=12 dexterity=13 prowess=12 skill.bow=16 skill.javelin=16 \
    skill.sling=16 weapon=bow
run character add Cormac size=13 strength=14 dexterity=12 prowess=14 skill.sword=12 weapon=longsword \
    shield=kite

test_case "a shot is opposed, and then meets the shield's cover"
try '[.character.offense, .foe.defense, .blows[0].taken]' '[8,13,6]' shoot Thaern Cormac --dice 7,3,46,1,2,3
try .character.landed false shoot Thaern Cormac --dice 7,9
try .character.landed false shoot Thaern Cormac --dice 7,3,45

test_case "a shield that is not yet raised gives only passive cover"
try '[.foe.defense, .foe.cover, .character.landed]' '[6,20,true]' shoot Thaern Cormac --shield-down \
    --dice 7,9,21,1,1,1

test_case "a bow has no thrown weapon's point-blank range"
stance 13/8 Thaern --weapon javelin --range 10
stance 8/8 Thaern --range 10
stance 8/8 Thaern --range 0
try .character.offense 8 throw Thaern Cormac --range 10
run rules set bow.point_blank_feet=30
stance 13/8 Thaern --range 30
stance 8/8 Thaern --range 31

test_case "a house rule adds another kind of bow"
refused_for "weapon.javelin.shoots" shoot Thaern Cormac --weapon javelin
run rules set weapon.sling.shoots=yes bow.point_blank_feet=0
try .character.offense 8 shoot Thaern Cormac --weapon sling --range 5

test_case "a missile carries only so far"
run throw Thaern Cormac --weapon javelin --range 90 --dry-run
refused_for "the javelin carries 90 feet, not 91" throw Thaern Cormac --weapon javelin --range 91
run throw Thaern Cormac --weapon javelin --range 91 --force --dry-run
says "Out of range" stance Thaern --weapon javelin --range 91
refused_for "carries 600 feet" shoot Thaern Cormac --range 601
run rules set weapon.bow.range=0
run shoot Thaern Cormac --range 5000 --dry-run

test_case "a bow leaves no hand for a shield"
run set Thaern shield=buckler
stance 8/8 Thaern
stance 7/11 Thaern --weapon javelin
run rules set bow.with_shield=yes
stance 7/11 Thaern

test_case "a bow does not strike in melee"
refused_for "give --weapon or --forgo offense" fight Thaern Cormac
refused_for "give --foe-weapon or --foe-forgo offense" fight Cormac Thaern
run fight Cormac Thaern --foe-forgo offense --dry-run
run rules set bow.in_melee=yes
run fight Thaern Cormac --dry-run
run verify
