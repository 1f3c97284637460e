#!/usr/bin/env bash
# FORGED: the rules and rulings of combat that the sample fights do not reach.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

stance() { json '"\(.offense)/\(.defense)"' "$1" stance "${@:2}"; }
# try FILTER EXPECTED ARGS...: the result of a command that is not kept.
try() { json "$@" --dry-run; }

run new road --rules forged --date 1012-03-01
for name in Cormac Thaern; do
    run character add $name size=12 strength=12 dexterity=12 prowess=12 skill.javelin=20 weapon=javelin
done
run character add Baeron size=12 strength=12 dexterity=12 prowess=12 skill.spear=15 skill.riding=14 \
    weapon=lance shield=kite mount_movement=10 mount_damage=6d6

test_case "what is unknown or impossible is refused"
refused_for long_axe stance Cormac --weapon flail
refused_for berserk stance Cormac --maneuver dance
refused_for "no shield" stance Cormac --maneuver bash
refused_for "cannot gallop" stance Cormac --maneuver gallop
refused_for "name it once" stance Cormac --maneuver guard --maneuver guard
refused_for "no foe such as" stance Cormac --against dragon
refused_for "no shield 'door'" set Cormac shield=door
refused_for "both sides" fight Cormac Cormac
refused_for "no roll 'luck'" fight Cormac Thaern --forgo luck
refused_for "a parry does not strike" throw Cormac Thaern --maneuver parry
refused_for "below 0" hit Cormac -1
refused_for "not knocked down" stand Cormac

test_case "riders, missiles, Masters and added weapons"
stance 10/14 Baeron
stance 20/9 Baeron --against foot
stance 10/9 Baeron --against pike
stance 5/14 Baeron --against missile
stance 5/7 Baeron --against flank
stance 15/10 Cormac --range 12
stance 10/10 Cormac --range 13
try .character.offense 10 fight Baeron Cormac --foe-weapon halberd
run rules set combat.odd_point=defense weapon.flail.offense=3 weapon.flail.skill=javelin
stance 9/15 Baeron
stance 13/10 Cormac --weapon flail
run rules unset combat.odd_point
run set Baeron mastery.riding=1 mastery.spear=1
json '[.defense, .cover]' '[14,45]' stance Baeron --against flank
try '[.character.reads, .foe.reads]' '["guard",null]' fight Baeron Cormac --foe-maneuver guard

test_case "ties, parries and criticals"
landed='[.character.landed, .foe.landed]'
try "$landed" '[false,false]' fight Cormac Thaern --dice 6,19,19,6
try "$landed" '[false,false]' fight Cormac Thaern --foe-maneuver parry --dice 7,19,3,4
try '[.character.critical, .blows[0].damage]' '[true,4]' fight Cormac Thaern --dice 10,19,19,9,1,1,1,1
try .character.critical true fight Cormac Thaern --foe-maneuver berserk --foe-forgo offense \
    --maneuver charge --maneuver cunning-shot --dice 11,1,1,1,1
run rules set combat.tie=lands combat.critical_margin=22
try "$landed" '[true,false]' fight Cormac Thaern --dice 6,19,19,6,1,1,1
try .character.critical false fight Cormac Thaern --foe-maneuver berserk --foe-forgo offense \
    --maneuver charge --maneuver cunning-shot --dice 11,1,1,1

test_case "blows at the same moment both land, though the first knocks down"
try '.blows | map([.to, .taken, .knocked_down])' '[["Thaern",12,true],["Cormac",3,false]]' \
    fight Cormac Thaern --dice 5,19,5,19,4,4,4,13,1,1,1

test_case "a shield's cover stops a missile"
try "$landed" '[false,false]' throw Cormac Baeron --dice 9,19,45
try "$landed" '[true,false]' throw Cormac Baeron --dice 9,19,46,1,1,1

test_case "each threshold of a blow: Size 12, Prowess 12, knockout at 6 of 24"
blow='[.taken, .knocked_down, .wounds]'
try "$blow" '[11,false,[]]' hit Cormac 11
try "$blow" '[12,false,[]]' hit Cormac 12 --dice 12
try "$blow" '[13,true,["critical"]]' hit Cormac 13 --dice 12,11,12
try "$blow" '[17,false,[]]' hit Cormac 17 --dice 7,7,7
try "$blow" '[18,false,["mortal"]]' hit Cormac 18 --dice 6,6,6,7
try '[.health, .knocked_down]' '[21,true]' hit Baeron 12 --knockdown-only --dice 15,3
run damage Cormac 12
try "$blow" '[1,false,["major"]]' hit Cormac 1 --dice 12
run rules set mortal_penalty=none knockout_percent=50
try "$blow" '[1,false,[]]' hit Cormac 1 --dice 11,12
run set Cormac health=24 armor=10 dexterity_ar=2 heroic.agility=2
has Cormac dodge_ar=8
try "$blow" '[2,true,[]]' hit Cormac 20 --dice 13
run rules set knockdown.armor_percent=10
try "$blow" '[2,false,[]]' hit Cormac 20

test_case "what a knockdown halves, and how it ends"
run hit Thaern 12 --knockdown-only --dice 13
stance 0/10 Thaern --maneuver guard
run rules set knockdown.halves=scores
stance 2/7 Thaern --maneuver guard
run fight Cormac Thaern --forgo both --foe-forgo both
says "Thaern is knocked down and cannot charge" stance Thaern --maneuver charge
run set Thaern health=1
says "still out of the fight (Health 1/" stand Thaern --dry-run
run undo
says "Thaern gets up" stand Thaern
says "Thaern has offense 10, defense 10: " fight Cormac Thaern --dry-run
stance 10/10 Thaern
run rules set knockdown.ends=next_round
run set Thaern knocked_down=yes
run fight Cormac Thaern --forgo both --foe-forgo both
has Thaern knocked_down=no

test_case "what is unknown does nothing until a house rule gives it"
run set Thaern heroic.brawn=2 style.fencing=2 skill.axe=10 wounds.major=2 health=20
stance 7/2 Thaern --weapon long_axe
run fight Thaern Cormac --forgo defense --foe-forgo both --dice 20
has Thaern health=20 knocked_down=no
run rules set heroic.brawn.skill=1 heroic.brawn.damage=2 style.fencing.defense=1 combat.bleeding=1 \
    combat.critical_failure_damage=1d4 combat.critical_failure_knocks_down=yes
stance 8/5 Thaern --weapon long_axe
try '.blows[0].damage' 7 fight Thaern Cormac --forgo defense --foe-forgo both --dice 2,1,1,1
run fight Thaern Cormac --forgo defense --foe-forgo both --dice 20,3
has Thaern health=15 knocked_down=yes

test_case "the die is a house rule"
run rules set combat.die=10
refused_for "cannot show 11" fight Cormac Baeron --forgo defense --foe-forgo both --dice 11

test_case "death is the game master's call"
run damage Thaern 15
says "character kill Thaern" todo
run verify
