#!/usr/bin/env bash
# Song of Swords: shots inside a bout, and one fighter against several.
# shellcheck source=song-of-swords-lib.sh
. "$(dirname "$0")/song-of-swords-lib.sh"

# melee FILTER EXPECTED ZONE FLAGS...: a dry run of Wren's shot at the Raider.
melee() { json "$1" "$2" melee shoot Wren Raider "${@:3}" --dry-run; }
hit='.shots[0] | [.bs, .side, .location, .wound_level]'

test_case "a shot inside a bout has the missile pool alone, and a thrown weapon the combat pool"
person Osric agi=6
person Thug npc=yes agi=2
run item add Wren Arbalest weapon=crossbow damage=5
json .pool 0 melee odds Wren Raider head
run set Wren proficiency.crossbow=yes
json '[.pool, .rs, .stray + 0]' '[8,1,0]' melee odds Wren Raider head
json .pool 17 melee odds Wren Raider head --weapon throwing
with_rule weapon.crossbow.uses_combat_pool=yes json .pool 17 melee odds Wren Raider head

test_case "it is rolled against the defense, and lands in the chosen zone"
melee "$hit" '[2,null,"face",3]' head --pool 4 --defense 2 --dice 7,7,7,7,5
melee "$hit" '[0,null,"neck",1]' chest --pool 4 --defense 2 --dice 7,7,1,1,10
melee '.shots[0] | [.hit, .stray]' '[false,null]' head --pool 4 --defense 2 --dice 7,1,1,1
melee "$hit" '[1,"right","hand",2]' lower-arm --pool 2 --dice 7,7,1,6
melee "$hit" '[1,"left","hand",4]' left-lower-arm --pool 2 --ammo heavy-broadhead --dice 7,7,1
with_rule melee_shot.least_rs=4 json .rs 4 melee odds Wren Raider head --defense 2
refused_for upper_leg melee shoot Wren Raider face
refused_for "no left or right" melee shoot Wren Raider left-head
refused_for "no left or right" melee shoot Wren Raider left-head --pool 2 --dice 1,1
refused_for "8 dice left" melee shoot Wren Raider head --pool 9

test_case "its odds are those of that zone"
# Two dice both succeed with 0.16, and the face takes 4 in 10 of the head's hits.
run set Raider armor.face=9
json '[.hit, .wound_levels[0], .wound_levels[1]] | map(. * 1e4 | round)' '[1600,640,960]' \
    melee odds Wren Raider head --pool 2 --defense 2

test_case "in a skirmish it needs a foe, is an attack, and its dice are gone for the phase"
run skirmish start Wren Raider Thug Osric --dice 9,1
refused_for "does not face Raider" melee shoot Wren Raider head
act Raider engage --target Wren --orientation defensive --target-orientation defensive
refused_for "melee shoot" shoot Wren Raider --band 50 --range 1
run item add Wren Bolts ammo=bolt --count 5
says "Raider's head in melee (Arbalest; Bolts, 4 left)" melee shoot Wren Raider head --pool 5 --dice 1,1,1,1,1
json '.bouts[0].standoffs' 0 skirmish show
refused_for "3 dice left" melee shoot Wren Raider head --pool 4
json .pool 3 melee shoot Wren Raider head --dice 1,1,1
refused_for "skirmish next" melee shoot Wren Raider head
with_rule melee_shot.pool_lasts_phase=no melee .pool 8 head
next
melee .pool 8 head
run skirmish end

test_case "that Aggressive beats Cautious is our ruling"
run skirmish start Wren Raider Thug Osric --dice 9,1
json '.rules[] | select(.key == "bout.bolder_has_token") | .source' ruling rules show
with_rule bout.bolder_has_token=no says "Wren has the initiative" \
    skirmish act Thug engage --target Wren --orientation aggressive --dry-run
for who in Thug Raider Osric; do act $who engage --target Wren --orientation aggressive; done
tokens_are "Thug Raider Osric"

test_case "initiative is stolen from several foes at once"
act Thug lock
says "steals the initiative against Thug, Raider" skirmish act Wren steal --target Thug --target Raider
tokens_are "Wren Wren Osric"
state Thug .locking false
cannot "holds a token" Wren steal --target Osric
cannot "already" Wren gain --target Osric --target Thug
cannot "Thug faces Wren" Thug steal --target Wren --target Raider
cannot "give one --target" Wren aim --target Thug --target Raider

test_case "those with a token come first, resolving in ADR order and declaring in its reverse"
json '.bouts[0] | [.declare_order, .resolve_order] | map(join(" "))' \
    '["Osric Wren Thug Raider","Wren Osric Raider Thug"]' skirmish show

test_case "Thread the Needle parts a fighter from all foes but one, for the phase"
act Osric lock
cannot "must leave Wren one foe" Wren thread --target Osric --target Thug --target Raider
says "past Osric, Thug, and faces only Raider" skirmish act Wren thread --target Osric --target Thug
json '[.bouts[0].pairs[].threaded]' '[true,false,true]' skirmish show
cannot "no foe in reach" Osric attack
cannot "keeps Thug from Wren" Thug steal --target Wren
refused_for "keeps Wren from Thug" melee shoot Wren Thug head
says "Wren attacks Raider" skirmish act Wren attack
json .left_bout true skirmish act Wren disengage --dry-run
with_rule bout.thread_slips_lock=no json .left_bout false skirmish act Wren disengage --dry-run
next
act Osric attack
json .left_bout false skirmish act Wren disengage

test_case "fleeing from that one leaves them all"
act Wren thread --target Osric --target Thug
says "bout dissolves" skirmish act Wren flee

test_case "a house rule keeps melee's RS until the phase ends"
rs_is 4 --range 50
run rules set after_bout.melee_lasts_phase=yes
rs_is 6 --range 50
next
rs_is 4 --range 50
cannot "just left a bout with Thug" Wren engage --target Thug

test_case "taking cover is a turn, after which those who were left behind may act"
cannot "goes first" Thug move --yards 1
act Wren hide
act Thug move --yards 1
run verify
