#!/usr/bin/env bash
# Song of Swords: each number that the ranged combat guide works out.
# shellcheck source=song-of-swords-lib.sh
. "$(dirname "$0")/song-of-swords-lib.sh"

test_case "each level gives its pools and picks, for its Arc"
person Pupil proficiency.bow=yes arc_points=79
arc=(1 1 1 1 2 2 2 2 3 3 3 3 3 6 6 6 6 8 10 10)
talents=(1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10)
maneuvers=(0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5)
left=79
run rules set combat_pool.adds_adr=no
for level in {1..20}; do
    has Pupil mastery=no
    run level up Pupil
    left=$((left - arc[level - 1]))
    has Pupil missile_pool="$level" combat_pool=$((level + 4)) arc_points=$left \
        talents_pending="${talents[level - 1]}" superior_maneuvers_pending="${maneuvers[level - 1]}"
done
has Pupil mastery=yes arc_points=0
run rules unset combat_pool.adds_adr

test_case "no school, or no proficiency, is no dice"
json .pool 0 odds Wren Raider --weapon sling --band 50 --range 50
run set Wren school_level=0
pool_is 0 --range 50

test_case "by the book's limit on Aim a level 1 archer cannot hit, and levels 2 and 3 hardly can"
# The guide calls level 2 hopeless too, but four dice can all succeed.
run rules set aim.needs_ease_of_aim=yes
for chance in 1:0 2:256 3:870; do
    run set Wren school_level="${chance%:*}"
    odds '.hit * 10000 | round' "${chance#*:}" --range 50 --aim 3
done
pool_is 11 --range 50 --aim 3 --ease-of-aim
run rules unset aim.needs_ease_of_aim
run set Wren school_level=8

test_case "RS is 4, and one more for each band after the first"
for range in 0:4 50:4 51:5 65:5 100:5 101:6; do rs_is "${range#*:}" --range "${range%:*}"; done

test_case "65 yards on a 50-yard band round up three times in ten"
run rules set defense.roll_between_bands=yes
odds '[.rs, .round_up_percent]' '[4,30]' --range 65
odds '[.rs, .round_up_percent]' '[5,0]' --range 100
odds '[.rs, .round_up_percent]' '[4,0]' --range 30
for roll in 30:5 31:4; do
    json '.shots[0].rs' "${roll#*:}" shoot Wren Raider --weapon bow --band 50 --range 65 \
        --dice "${roll%:*},1,1,1,1,1,1,1,1"
done
run rules unset defense.roll_between_bands

test_case "Aim is +2 a phase to +6, and an area counts as one phase"
for aim in 1:10 2:12 3:14 4:14; do pool_is "${aim#*:}" --range 50 --aim "${aim%:*}"; done
pool_is 10 --range 50 --aim 3 --aim-area

test_case "a single shot gains from Ease of Aim, and from close range up to 50 yards"
pool_is 16 --range 50 --aim 3 --ease-of-aim
pool_is 10 --range 25
pool_is 8 --range 26
json .pool 10 odds Wren Raider --weapon bow --band 200 --range 50
json .pool 8 odds Wren Raider --weapon bow --band 200 --range 51

test_case "Rapid Shot, Covering Fire on the move and a new target cost dice"
pool_is 4 --range 50 --shots 5
pool_is 7 --range 50 --shots 5 --aim 3
pool_is 4 --range 50 --covering-fire --moving
pool_is 4 --range 50 --new-target

test_case "a miss into melee strays 5 times in 10, with half the pool"
miss=1,1,1,1,1,1,1,1
shot .stray null $miss,6 --target-in-melee
shot .stray.bs 3 $miss,5,7,8,9,1,3,5 --target-in-melee

test_case "the table of zones, and a limb's side"
graze=7,7,7,7,1,1,1,1
shot .location critical $graze,1
for row in 2,5:face 3,5:chest 4,5:chest 5,8:belly 6,5:groin; do
    shot .location "${row#*:}" "$graze,${row%:*}"
done
for row in 7:upper_arm 8:forearm 9:thigh 10:shin; do
    shot '.side + " " + .location' "left ${row#*:}" "$graze,${row%:*},5,5"
    shot '.side + " " + .location' "right ${row#*:}" "$graze,${row%:*},5,6"
done

test_case "a graze is level 1 at most"
shot .wound_level 1 $graze,3,5 --damage 20

test_case "reach is shorter at MOB 5 or below, and MOB 3 is too slow to charge"
person Runner str=1 end=1
for row in 9:10:15 6:10:15 5:8:13 4:6:10 3:4:0 2:2:0; do
    IFS=: read -r mob engage charge <<<"$row"
    run set Runner agi=$((2 * mob - 2))
    has Runner mob="$mob" engage_reach="$engage" charge_reach="$charge"
done

test_case "a sprint on easy ground has a minimum"
run set Runner agi=12
json .yards 12 sprint Runner --dice 1,1,1,1,1,1,3
json .yards 13 sprint Runner --dice 4,4,4,4,4,4,3
json .yards 12 sprint Runner --terrain 5 --dice 1,1,1,1,1,1,1
json .yards 7 sprint Runner --terrain 6 --dice 1,1,1,1,1,1,5
run set Runner agi=8
json .yards 10 sprint Runner --dice 1,1,1,1,1

test_case "the immediate second's distances, and the speeds of moving and sprinting"
run rules set skirmish.split_phases=yes
run skirmish start Wren Raider
refused_for "3 yards in the immediate" skirmish act Raider move --yards 3.1
refused_for "1.5 yards in the immediate" skirmish act Raider move --yards 1.6 --slowly
run skirmish act Raider move --yards 1.5 --slowly --dry-run
for row in 1.4:4 1.5:5 3:5; do
    run skirmish act Raider move --yards "${row%:*}"
    rs_is "${row#*:}" --range 50
    run undo
done
for row in 3.9:5 4:6; do
    run sprint Raider --yards "${row%:*}"
    rs_is "${row#*:}" --range 50
    run undo
done
run sprint Raider
json '.combatants[1].yards + 0' 6 skirmish show
run skirmish end

test_case "three against one is three tokens"
run skirmish start Wren Raider Pupil Runner
for who in Wren Pupil Runner; do run skirmish act $who engage --target Raider; done
json '[.combatants[].tokens] | add' 3 skirmish show
run verify
