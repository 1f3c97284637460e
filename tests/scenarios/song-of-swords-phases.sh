#!/usr/bin/env bash
# Song of Swords: what changes for a shot from one moment of a skirmish to the next.
# shellcheck source=song-of-swords-lib.sh
. "$(dirname "$0")/song-of-swords-lib.sh"

miss=1,1,1,1,1,1,1,1

test_case "prep and todo show an open skirmish, and keep a secret fighter from players"
hides skirmish prep
run skirmish start Wren Raider
hides "To do" skirmish next --dry-run
says "A skirmish is under way: Wren, Raider" prep
json '.todos[0].command' "skirmish show" todo
run player add ann --character Wren
person Malgorn agi=9 --secret
run skirmish join Malgorn
hides Malgorn prep --as ann
json '.todos[0] | [.text, .command]' '["A skirmish is under way: Wren, Raider",null]' todo --as ann
run skirmish leave Malgorn

test_case "a secret shot is hidden, hit or miss"
for dice in 7,7,7,7,7,7,7,7,3,5 1,1,1,1,1,1,1,1; do
    run shoot Wren Raider --weapon bow --band 50 --range 40 --secret --dice "$dice"
    says "against RS" log
    hides "against RS" log --as ann
    run verify
    has Raider wounds=0
    run undo
    hides "against RS" log --as ann
done

test_case "cover counts from the next phase, and so do the locations that it hides"
run rules set cover.half.hides=chest
says "counts from the next phase" skirmish act Raider hide --cover half --yards 2
rs_is 4 --range 40
shot .location chest 7,7,7,7,1,1,1,1,3,5
state Raider '[.cover, .cover_that_counts]' '["half",null]'
with_rule skirmish.cover_waits=no rs_is 6 --range 40
rs_is 6 --range 40 --cover half
next
rs_is 6 --range 40

test_case "of two covers in one phase the weaker counts"
act Raider hide --cover murder-hole
rs_is 6 --range 40
next
rs_is 8 --range 40
act Raider hide --cover three-quarter
rs_is 7 --range 40
act Raider emerge
act Raider hide --cover three-quarter
rs_is 4 --range 40
act Raider hide
refused_for "out of sight" odds Wren Raider --weapon bow --band 50 --range 40
next
act Raider hide --cover half
rs_is 6 --range 40
act Raider emerge

test_case "cover that was held before counts at once"
says "Raider is behind half cover" skirmish act Raider hide --cover half --already
rs_is 6 --range 40
act Raider emerge

test_case "a wound disrupts Aim, and a hit that does not wound leaves it"
act Raider aim --target Wren
shoot=(shoot Wren Raider --weapon bow --band 50 --range 40 --dice "7,7,7,7,1,1,1,1,3,5")
run "${shoot[@]}" --damage 4
state Raider .aim 1
run undo
says "The wound disrupts Raider's Aim" "${shoot[@]}" --damage 8
state Raider .aim 0
run undo
state Raider .aim 1
run rules set aim.lost_to_wound=no
run wound add Raider face --level 1
run rules unset aim.lost_to_wound
run wound treat Raider
run wound remove Raider
state Raider .aim 1
run wound add Raider face --level 1
state Raider .aim 0

test_case "a walk is never a sprint"
run set Raider str=8 end=8
next
act Raider move --yards 10
state Raider .pace moving
next
run rules set skirmish.split_phases=yes
act Raider move --yards 3
next
act Raider move --yards 4
state Raider .pace moving
rs_is 5 --range 40
next

test_case "by a house rule, a borderline speed is rolled"
borderline() { odds '[.rs, .faster_percent]' "$1" --range 40; }
act Raider move --yards 0.6
borderline '[4,0]'
run rules set speed.roll_borderline=yes
borderline '[4,40]'
shot .rs 5 40,$miss
shot .rs 4 41,$miss
with_rule speed.maybe_moving_tenths=10 borderline '[4,0]'
odds '[.rs, .faster_percent]' '[5,0]' --range 40 --target-moved
next
borderline '[4,0]'
act Raider move --yards 3.8
borderline '[5,0]'
next
for row in 3.5:5,0 3.8:5,60 4:6,0; do
    run sprint Raider --yards "${row%:*}"
    borderline "[${row#*:}]"
    run undo
done

test_case "an ended skirmish is out of prep"
run skirmish end
json '[.todos[] | select(.command == "skirmish show")]' '[]' prep
run verify
