#!/usr/bin/env bash
# FORGED: several foes, declared maneuvers, knockouts, charges, styles and riders.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

stance() { json '"\(.offense)/\(.defense)"' "$1" stance "${@:2}"; }
# try FILTER EXPECTED ARGS...: the result of a command that is not kept.
try() { json "$@" --dry-run; }
# fighter NAME KEY=VALUE...: one who is at 10/10, with Health 24 and knockout at 6.
fighter() {
    run character add "$1" size=12 strength=12 dexterity=12 prowess=12 skill.dagger=20 weapon=dagger "${@:2}"
}
blows='.blows | map("\(.by)>\(.to)") | join(" ")'

run new road --rules forged --date 1012-03-01
fighter Cormac
fighter Thaern npc=yes
fighter Reaver npc=yes
run character add Baeron size=12 strength=12 dexterity=12 prowess=12 skill.spear=20 skill.riding=14 \
    weapon=lance mount_movement=4 mount_damage=6d6

# The dice: Cormac's offense and defense, Thaern's two, Reaver's offense, then the blows.
test_case "one against several has one strike, and one defense roll against all"
try "$blows" "Cormac>Thaern Reaver>Cormac" fight Cormac Thaern Reaver --dice 8,5,4,19,6,1,1,1,1,1,1
try "$blows" "Thaern>Cormac Reaver>Cormac" fight Cormac Thaern Reaver --dice 19,19,4,19,6,1,1,1,1,1,1
try '[.foe.name, (.foes | map([.name, .offense_roll, .defense_roll]))]' \
    '["Thaern",[["Thaern",4,19],["Reaver",6,null]]]' fight Cormac Thaern Reaver --dice 19,9,4,19,6
run group add band Thaern Reaver
try '.foes | length' 2 fight Cormac @band
refused_for "both sides" fight Cormac Thaern Cormac

test_case "a foe who strikes first can take the one strike away"
says "Cormac loses the strike" fight Cormac Thaern Baeron --dry-run \
    --dice 5,19,2,2,2,2,2,2,13,19

test_case "the rulings for being outnumbered are house rules"
run rules set outnumbered.defense=-3
try '[.character.defense, .foe.defense]' '[4,10]' fight Cormac Thaern Reaver Baeron
try .character.defense 10 fight Cormac Thaern
run rules set outnumbered.defense=0 outnumbered.strikes=every_foe
try "$blows" "Cormac>Reaver" fight Cormac Thaern Reaver --dice 8,19,19,9,19,19,1,1,1
run rules set outnumbered.strikes=first_foe outnumbered.defends=first_foe
try "$blows" "Reaver>Cormac" fight Cormac Thaern Reaver --dice 19,9,4,19,4,1,1,1
run rules unset outnumbered.defends

test_case "a Master reads declared maneuvers, and then chooses"
run player add ann --character Cormac
run player allow ann "maneuver read" "maneuver declare"
run maneuver declare Thaern berserk
run maneuver declare Reaver guard --forgo offense
hides berserk log --as ann
hides berserk show Thaern --as ann
hides berserk stance Thaern --as ann
refused_for "no Master of the dagger" maneuver read Cormac Thaern --as ann
run set Cormac mastery.dagger=1
refused_for "Baeron has declared nothing" maneuver read Cormac Baeron
json '.foes | map(.reads)' '["berserk","guard"]' maneuver read Cormac Thaern Reaver --as ann
run maneuver declare Cormac defensive --as ann
refused_for "not ann's" maneuver declare Thaern guard --as ann

test_case "each fighter uses their own declaration, unless a flag says otherwise"
scores='[.character, .foes[]] | map("\(.offense)/\(.defense)") | join(" ")'
try "$scores" "0/20 25/-5 5/15" fight Cormac Thaern Reaver
try '.foes[1].offense_roll' null fight Cormac Thaern Reaver
try "$scores" "5/15 25/-5" fight Cormac Thaern --maneuver guard
refused_for "no maneuver 'dance'" maneuver declare Thaern dance
refused_for "cannot gallop" maneuver declare Thaern gallop

test_case "a declaration lasts for one round, and undo brings it back"
run fight Cormac Thaern --forgo both --foe-forgo both
try "$scores" "10/10 10/10 5/15" fight Cormac Thaern Reaver
run undo
try "$scores" "0/20 25/-5" fight Cormac Thaern
run maneuver declare Thaern --weapon longsword
try "$scores" "0/20 2/2" fight Cormac Thaern
run advance 6s
try "$scores" "10/10 10/10 10/10" fight Cormac Thaern Reaver

test_case "one at or below the knockout level does not fight"
run set Reaver health=7
run fight Reaver Cormac --dry-run
run set Reaver health=6
refused_for "Reaver is at or below the knockout level" fight Reaver Cormac
refused_for "Reaver is at or below the knockout level" fight Cormac Thaern Reaver
refused_for "Reaver is at or below the knockout level" throw Reaver Cormac
run fight Reaver Cormac --force --dry-run
try "$blows" "Cormac>Reaver" fight Cormac Reaver --foe-forgo both --dice 1,19,1,1,1,1,1
try "$blows" "Cormac>Reaver" throw Cormac Reaver --foe-forgo defense --dice 1,1,1,1,1,1
run set Reaver health=9
says "Reaver loses the strike" fight Cormac Reaver --foe-maneuver berserk --dry-run --dice 1,1,1,1,1,1
run rules set knockout_ends_fighting=no
run set Reaver health=6
run fight Reaver Cormac --dry-run
run rules unset knockout_ends_fighting
run set Reaver health=24

test_case "one who is down does not charge"
run set Reaver knocked_down=yes
refused_for "campaign stand Reaver" fight Reaver Cormac --maneuver charge
run rules set knockdown.may_charge=yes
run fight Reaver Cormac --maneuver charge --dry-run
run stand Reaver

test_case "Size and Strength of 13 or more add to a charge, unless a bonus is typed"
stance 12/6 Cormac --maneuver charge
run set Thaern size=13
stance 13/4 Thaern --maneuver charge
run set Thaern size=16 strength=15 dexterity=9
stance 15/0 Thaern --maneuver charge
run set Thaern charge_bonus=0
stance 12/6 Thaern --maneuver charge
run set Thaern charge_bonus=
run rules set charge.first_bonus_at=16
stance 13/4 Thaern --maneuver charge
run rules set charge.from_stats=no
stance 12/6 Thaern --maneuver charge

test_case "Sword and Board needs a shield"
run rules set style.sword_and_board.defense=2 style.fencing.defense=1
run set Reaver style.sword_and_board=1 style.fencing=1
stance 10/11 Reaver
run set Reaver shield=buckler
stance 9/16 Reaver
run set Reaver mount_movement=5
stance 9/11 Reaver --against flank

test_case "the gallop makes a rider wheel, hit or miss"
away='[.character.landed, .character.rounds_away]'
try "$away" '[true,3]' fight Baeron Cormac --maneuver gallop --foe-forgo both --dice 1,1,1,1,1,1,1
try "$away" '[false,3]' fight Baeron Cormac --maneuver charge --forgo offense --foe-forgo both
try "$away" '[true,0]' fight Baeron Cormac --foe-forgo both --dice 1,1,1,1,1,1,1

test_case "a rider checks Riding to get past an obstacle"
wall=(fight Baeron Cormac --maneuver gallop --foe-forgo both --obstacle difficult)
try "$away" '[true,3]' "${wall[@]}" --dice 9,1,1,1,1,1,1,1
try "$away" '[false,0]' "${wall[@]}" --dice 10
refused_for "nobody here is mounted" fight Cormac Thaern --obstacle difficult
refused_for "no obstacle 'moat'" fight Baeron Cormac --obstacle moat
run rules set rider.obstacle_unhorses=yes
run "${wall[@]}" --dice 10,2
has Baeron knocked_down=yes health=22
run stand Baeron

# A rider who strikes first asks for his offense and the foe's defense; together, for all four.
test_case "a lance against a pike, and on foot, are house rules"
rolled='[.character.defense_roll, .foe.offense_roll]'
run set Cormac skill.pike=20
pike=(fight Baeron Cormac --foe-weapon pike)
try "$rolled" '[17,18]' "${pike[@]}" --dice 16,19,18,17
run rules set rider.lance_against_spear=together
try "$rolled" '[19,18]' "${pike[@]}" --dice 16,19,18,17
run rules set rider.lance_against_spear=last
try "$rolled" '[19,16]' "${pike[@]}" --dice 16,19,18,17
run set Baeron mount_movement=0
stance 15/10 Baeron
run rules set weapon.lance.on_foot=spear
stance 10/10 Baeron
has Baeron offense=10
try "$rolled" '[19,18]' fight Baeron Cormac --dice 16,19,18,17

test_case "damage is the weapon's, else the sheet's, else the house rule's"
damage=(fight Cormac Baeron --forgo defense --foe-forgo both --dice 1)
run rules set combat.damage=2
try '.blows[0].damage' 2 "${damage[@]}"
has Cormac weapon_damage=2
run set Cormac damage=3
try '.blows[0].damage' 3 "${damage[@]}"
run rules set weapon.dagger.damage=4 maneuver.guard.ar=3
try '.blows[0] | [.damage, .taken]' '[4,4]' "${damage[@]}"
try '.blows[0] | [.damage, .taken]' '[4,1]' "${damage[@]}" --foe-maneuver guard

test_case "a round takes 20 foes, and no more"
for i in {1..21}; do fighter "Outlaw$i" npc=yes; done
try '.foes | length' 20 fight Cormac Outlaw{1..20}
refused_for "limit of 20 foes" fight Cormac Outlaw{1..21}
run verify
