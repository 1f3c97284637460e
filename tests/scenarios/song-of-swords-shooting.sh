#!/usr/bin/env bash
# Song of Swords: modifiers, hit locations, armor, cover, shields and stray shots.
# shellcheck source=song-of-swords-lib.sh
. "$(dirname "$0")/song-of-swords-lib.sh"

miss=1,1,1,1,1,1,1,1 graze=7,7,7,7,1,1,1,1 two_bs=7,7,7,7,7,7,1,1

test_case "movement, melee and cover add to the RS"
rs_is 5 --range 50 --target-moved
rs_is 6 --range 50 --target-sprinted
rs_is 6 --range 50 --target-charged
rs_is 6 --range 50 --target-in-melee --target-moved
rs_is 6 --range 50 --target-in-melee --target-sprinted
rs_is 8 --range 50 --target-in-melee --target-charged
with_rule defense.movement_adds_to_melee=yes rs_is 7 --range 50 --target-in-melee --target-moved
for row in half:6 three-quarter:7 murder-hole:8; do
    rs_is "${row#*:}" --range 50 --cover "${row%:*}"
done
rs_is 5 --range 50 --extra-rs 1

test_case "a house rule rounds a range down"
run rules set defense.round_up_from_percent=50
for row in 20:4 74:4 75:5 100:5 101:5; do rs_is "${row#*:}" --range "${row%:*}"; done
run rules unset defense.round_up_from_percent

test_case "a borderline speed is left to a percentile die, where it could matter"
odds '[.rs, .faster_percent]' '[4,40]' --range 50 --borderline 40
odds '[.rs, .faster_percent]' '[5,40]' --range 50 --borderline 40 --target-moved
odds .faster_percent 0 --range 50 --borderline 40 --target-sprinted
odds .faster_percent 0 --range 50 --borderline 40 --target-in-melee
shot .rs 5 40,$miss --borderline 40
shot .rs 4 41,$miss --borderline 40
# Four dice all succeed with 0.0256, and that hits only on the other 60%.
odds '.hit * 1e5 | round' 1536 --range 50 --extra-dice -4 --borderline 40

test_case "house rules give a penalty for shooting on the move, and a part of it to the slow"
pool_is 8 --range 50 --covering-fire --slowly
run rules set moving_shot.penalty=2 moving_shot.slowly_percent=50
pool_is 6 --range 50 --moving
pool_is 2 --range 50 --moving --covering-fire
pool_is 5 --range 50 --slowly --covering-fire
run rules unset moving_shot.penalty moving_shot.slowly_percent

test_case "Rapid Shot's halving of Aim is the guide's own, and can be switched off"
json '.rules[] | select(.key == "rapid_shot.aim_percent") | .source' fan rules show
with_rule rapid_shot.aim_percent=100 pool_is 13 --range 50 --shots 2 --aim 3

test_case "what adds to the pool, and takes from it"
pool_is 8 --range 50 --covering-fire
pool_is 8 --range 50 --moving
pool_is 6 --range 20 --new-target --aim 3
pool_is 7 --range 20 --shots 2 --ease-of-aim
pool_is 0 --range 50 --shots 12
pool_is 5 --range 50 --extra-dice -3
with_rule single_shot.close=0 pool_is 8 --range 20
with_rule single_shot.ease_of_aim=0 pool_is 8 --range 50 --ease-of-aim
with_rule aim.adds_per=yes pool_is 18 --range 50 --aim 3
pool_is 4 --range 50 --shots 5 --str-required 2
run rules set rapid_shot.str_step=1
pool_is 6 --range 50 --shots 5 --str-required 2
pool_is 7 --range 50 --shots 3 --str-required 0
run set Wren proficiency.sling=yes
json .pool 4 odds Wren Raider --weapon sling --band 50 --range 50 --shots 5 --str-required 2
says "8 level + 3 hurried Aim - 4 Rapid Shot + 2 spare STR" \
    shoot Wren Raider --weapon bow --band 50 --range 50 --shots 5 --aim 3 --str-required 2 --dry-run

test_case "bad input is refused"
refused_for crossbow odds Wren Raider --weapon laser --band 50 --range 50
refused_for --band odds Wren Raider --weapon bow --range 50
refused_for --weapon odds Wren Raider --band 50 --range 50
refused_for "both shooter and target" odds Wren Wren --weapon bow --band 50 --range 50
refused_for "band cannot be 0" odds Wren Raider --weapon bow --band 0 --range 50
refused_for "range cannot be -1" odds Wren Raider --weapon bow --band 50 --range -1
for flag in tn=11 shots=0 aim=-1 damage=-1 ap=-1 borderline=101; do
    refused_for "${flag/=/ cannot be }" shoot Wren Raider --weapon bow --band 50 --range 50 --$flag
done
for flag in --cover=hedge --from=above --covered=tail --covered-zones=tail --ammo=pebble; do
    refused_for "'${flag#*=}'" shoot Wren Raider --weapon bow --band 50 --range 50 $flag
done

test_case "every face of every zone's second die"
zones=(
    "2 neck neck neck face face face face upper_head upper_head upper_head"
    "3 belly belly belly chest chest chest chest shoulder shoulder neck"
    "5 groin hip side side side side side belly belly belly"
    "6 thigh thigh thigh groin groin groin groin belly belly belly"
    "7 elbow elbow elbow upper_arm upper_arm upper_arm upper_arm shoulder shoulder shoulder"
    "8 hand hand hand forearm forearm forearm forearm elbow elbow elbow"
    "9 knee knee knee thigh thigh thigh thigh hip hip hip"
    "10 foot foot foot shin shin shin shin knee knee knee"
)
for zone in "${zones[@]}"; do
    read -ra row <<<"$zone"
    for face in {1..10}; do
        case ${row[face]} in
        neck | face | upper_head | chest | belly | groin) side_die= ;;
        *) side_die=,1 ;;
        esac
        shot .location "${row[face]}" "$graze,${row[0]},$face$side_die"
    done
done
with_rule hit.side_for_any_pair=no shot '[.location, .side]' '["shoulder",null]' $graze,3,8
with_rule "zone.head.locations=1-9 face, 10 neck" shot .location face $graze,2,1
refused_for "each face of a d10" rules set "zone.head.locations=1-9 face"
refused_for "'tail'" rules set "zone.head.locations=1-10 tail"
refused_for "'tail'" rules set "hit.zones=1-10 tail"

test_case "damage is set against TOU 4 and armor"
shot '[.hit, .successes, .location, .wound_level]' '[false,3,null,0]' 7,7,7,6,1,1,1,1 --damage 8
shot .successes 4 6,6,6,6,5,5,5,5,3,5 --tn 6
for row in 2:0 3:1 5:3 20:5; do shot .wound_level "${row#*:}" $two_bs,3,5 --damage "${row%:*}"; done
shot .wound_level 0 $graze,3,5 --damage 4
with_rule graze.max_level=0 shot .wound_level 0 $graze,3,5 --damage 8
with_rule damage.per_level=2 shot .wound_level 2 $two_bs,3,5 --damage 7
run set Raider armor.chest=3 armor.thigh=1 armor.left_thigh=4
refused_for upper_head set Raider armor.torso=3
shot .wound_level 2 $two_bs,3,5 --damage 7
shot .wound_level 1 $two_bs,9,5,1 --damage 7
shot .wound_level 4 $two_bs,9,5,10 --damage 7

test_case "a shield guards the front, or the back while it is slung"
run set Raider shield_av=2
says "shield covers no location" todo
refused_for "'tail'" set Raider shield_covers=tail
run set Raider "shield_covers=chest, left forearm"
for row in no:front:0 no:side:2 no:behind:2 yes:front:2 yes:side:2 yes:behind:0; do
    IFS=: read -r slung from level <<<"$row"
    run set Raider shield_slung="$slung"
    shot .wound_level "$level" $two_bs,3,5 --damage 7 --from "$from"
done
run set Raider shield_slung=no
shot .wound_level 3 $two_bs,8,5,1 --damage 7
shot .wound_level 5 $two_bs,8,5,10 --damage 7

test_case "a covered location is rolled again, from the zone"
shot .location face $graze,10,5,1,3,5,2,5 --covered "lower leg,chest"
shot .side right $graze,8,1,1,8,1,6 --exposed right-hand
with_rule cover.half.hides=chest shot .location face $two_bs,3,5,2,5 --cover half
refused_for "no shot" shoot Wren Raider --weapon bow --band 50 --range 40 --exposed face --covered head

test_case "cover can hide whole zones, or one side's limb"
# The groin's zone is rolled again at once, but the belly's zone still gives the groin.
shot .location groin $graze,6,5,1 --covered-zones groin
with_rule "cover.half.hides_zones=upper leg, lower leg" shot .location face $two_bs,9,10,2,5 --cover half
shot .side right $graze,10,5,1,10,5,6 --covered "left lower leg"
refused_for "'tail'" rules set cover.half.hides_zones=tail
refused_for "no shot" odds Wren Raider --weapon bow --band 50 --range 40 \
    --covered-zones "head,chest,belly,groin,upper arm,lower arm,upper leg,lower leg"

test_case "cover can have a weighted table of its own, of places and zones"
table="1 critical, 2-6 head, 7-8 chest, 9 chest zone, 10-11 right hand, 12 shoulder"
where='[.side, .location] | map(strings) | join(" ")'
shot "$where" critical $graze,1 --hit-table "$table"
shot "$where" "upper_head" $graze,6,9 --hit-table "$table"
shot "$where" chest $graze,7 --hit-table "$table"
shot "$where" neck $graze,9,10 --hit-table "$table"
shot "$where" "right hand" $graze,11 --hit-table "$table"
shot "$where" "left shoulder" $graze,12,5 --hit-table "$table"
with_rule "cover.murder_hole.table=1-99 face, 100 neck" \
    shot .location neck 7,7,7,7,7,7,7,7,100 --cover murder-hole
# The armor and shield on the chest stop every hit there, and nothing on the face does.
odds '.wound_levels[0] / .hit * 1e6 | round' 250000 --range 50 --damage 5 --hit-table "1-3 face, 4 chest"
bad_table() { refused_for "$1" odds Wren Raider --weapon bow --band 50 --range 40 --hit-table "${@:2}"; }
for table in "1-3 face, 5 neck" "1-101 face" face "1-3"; do bad_table "each face of a die" "$table"; done
bad_table "'tail'" "1-3 face, 4 tail"
bad_table "leave out --covered" "1-3 face" --covered chest
bad_table "left hand is behind cover" "1 critical, 2 right hand" --critical left-hand
refused_for "'tail'" rules set "cover.half.table=1-4 tail"

test_case "a critical hit waits for its location, and then meets the armor there"
shot '[.critical, .location, .wound_level]' '[true,"face",5]' $two_bs,1 --damage 7 --critical face
refused_for "behind cover" odds Wren Raider --weapon bow --band 50 --range 40 --critical face --covered head
run shoot Wren Raider --weapon bow --band 50 --range 40 --damage 7 --dice $two_bs,1
says "critical hit on Raider needs a location" todo
json .wound_level 1 wound set Raider --location left-thigh --dry-run
json .wound_level 0 wound set Raider --location chest
has Raider wounds=0

test_case "each Rapid Shot is rolled and booked in turn, and one undo takes them all back"
json '[.shots[].wound_level]' '[1,0,5]' shoot Wren Raider --weapon bow --band 50 --range 40 \
    --damage 8 --shots 3 --dice 7,7,7,7,1,1,2,5,1,1,1,1,1,1,7,7,7,7,7,1,2,1
json '[.wounds[].location]' '["face","neck"]' wound list Raider
json '[.wounds[].side]' '[null,null]' wound list Raider
run undo
has Raider wounds=0

test_case "a stray shot finds another in the melee"
person Osric
person Thug
shot '.stray | [.character, .bs, .location, .wound_level]' '["Thug",2,"chest",4]' \
    $miss,5,2,7,7,1,1,3,5 --damage 6 --melee-with Osric --melee-with Thug
shot '.stray | [.character, .wound_level]' '["Osric",1]' \
    $miss,1,1,1,1,1,3,5 --damage 9 --melee-with Osric
run shoot Wren Raider --weapon bow --band 50 --range 40 --damage 6 --target-in-melee \
    --dice $miss,1,7,1,1,1,3,5
says "someone else in the melee (chest, damage 7)" todo

test_case "a weapon kept as an item supplies its numbers, and a flag overrides them"
run item add Wren "Old Arbalest" weapon=crossbow band=30 damage=9 tn=6 ease_of_aim=yes max_shots=1
run set Wren proficiency.crossbow=yes
for weapon in "old arbalest" crossbow; do
    json '[.pool, .rs, .tn]' '[10,5,6]' odds Wren Raider --weapon "$weapon" --range 40
done
json .rs 4 odds Wren Raider --range 40 --band 40
json '.shots[0].wound_level' 5 shoot Wren Raider --range 30 --dice 6,6,6,6,6,1,1,1,1,1,2,5
refused_for "cannot make a Rapid Shot" odds Wren Raider --range 40 --shots 2
run item add Wren Rope
refused_for "no missile weapon" odds Wren Raider --weapon Rope --range 40
with_rule weapon.sling.band=20 json .rs 5 odds Wren Raider --weapon sling --range 40

test_case "house rules and fatigue change a sprint"
with_rule sprint.rolled=no json .yards 12 sprint Wren --terrain 9
with_rule sprint.easy_tn=0 json .yards 6 sprint Wren --dice 1,1,1,1,1,1
run set Wren fatigue=15
json .yards 5 sprint Wren --terrain 7 --dice 7,1,1,1
run verify
