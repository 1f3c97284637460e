#!/usr/bin/env bash
# Song of Swords: a skirmish's phases, Aim, cover and bouts, across a restart and undo.
# shellcheck source=song-of-swords-lib.sh
. "$(dirname "$0")/song-of-swords-lib.sh"

order_is() { json '[.combatants[].name] | join(" ")' "$1" skirmish show; }
miss=1,1,1,1,1,1,1,1

test_case "nothing can be done before a skirmish starts"
person Osric
person Thug npc=yes agi=2
run item add Wren Longbow weapon=bow band=50 damage=8
refused_for "no skirmish is running" skirmish show
refused_for "in no skirmish" skirmish act Wren wait

test_case "fighters act in ADR order, and roll off ties until they part"
run skirmish start Thug Raider Osric Wren --dice 5,5,3,9
order_is "Wren Osric Raider Thug"
refused_for "in a skirmish already" skirmish start Wren
cannot disengage Wren dance
cannot --target Wren aim

test_case "Aim builds up, held or declared, and is for one target"
act Wren aim --target Raider
cannot "has acted" Wren other
next
next
state Wren .aim 2
pool_is 12 --range 50
json .pool 8 odds Wren Thug --range 50

test_case "a skirmish outlasts the daemon, in the middle of a phase and of a bout"
act Osric engage --target Thug
act Raider move --yards 3
before=$(campaign --json skirmish show) pid=$(campaign --json daemon status | jq .pid)
run daemon stop
prints "$before" --json skirmish show
json ".pid != $pid" true daemon status
json '[.round, .phase]' '[1,3]' skirmish show
json '[.. | select(. == "")]' '[]' skirmish show
json '[.pool, .rs]' '[12,5]' shoot Wren Raider --range 50 --dice $miss,1,1,1,1
state Wren '[.aim, .action]' '[0,"shoot"]'
refused_for "has acted" shoot Wren Raider --range 50
run undo
prints "$before" --json skirmish show

test_case "a miss into a bout finds the others in it"
json '[.rs, .shots[0].stray.character]' '[6,"Osric"]' \
    shoot Wren Thug --range 50 --dry-run --dice $miss,1,1,1,1,1,3,5
json '[.round, .phase]' '[2,1]' skirmish next
state Raider .pace still

test_case "Aim is lost with its target"
act Wren aim --target Thug
state Wren '[.aim, .aim_target]' '[1,"Thug"]'
act Wren lose-aim
next
act Wren aim --target Raider
act Raider hide
refused_for "out of sight" shoot Wren Raider --range 50
says "Aim is lost" skirmish next
act Raider emerge
act Wren aim --area
next
json .pool 10 odds Wren Thug --range 50
with_rule skirmish.aim_holds=no says "Aim is lost" skirmish next

test_case "a declared shot resolves though its target reaches cover"
act Wren shoot --target Raider
act Raider hide --cover half
rs_is 4 --range 50
refused_for --new-target shoot Wren Thug --range 50
act Raider hide
json .pool 4 odds Wren Thug --range 50
with_rule skirmish.declared_shot_resolves=no refused_for "out of sight" shoot Wren Raider --range 50
run shoot Wren Raider --range 50 --dice $miss
act Raider hide --cover half
next
rs_is 6 --range 50
act Raider emerge

test_case "with a house rule for ADR, only held Aim and Covering Fire act out of turn"
act Wren covering-fire
next
run rules set phase.1.min_adr=6 phase.2.min_adr=6 phase.3.min_adr=6
cannot "too low" Raider other
act Raider move --yards 6
cannot "0 yards more" Raider move --yards 1
act Wren move --yards 3 --slowly
pool_is 8 --range 50
act Wren move --yards 1
json .pool 4 shoot Wren Raider --range 50 --dice 1,1,1,1
next
refused_for "too low" shoot Wren Raider --range 50
act Wren aim --target Raider --force
next
run shoot Wren Raider --range 50 --dry-run
with_rule skirmish.aim_holds=no refused_for "too low" shoot Wren Raider --range 50
for phase in 1 2 3; do run rules unset phase.$phase.min_adr; done

test_case "a charge counts with melee only in its own phase"
cannot "15 yards more" Raider charge --target Osric --yards 16
cannot "10 yards more" Raider engage --target Osric --yards 11
act Raider charge --target Osric --yards 12 --orientation aggressive
rs_is 8 --range 50
next
rs_is 6 --range 50

test_case "each pair has one token, and only one who has none may steal"
tokens_are "Osric Raider"
cannot "holds a token" Osric steal --target Raider
with_rule bout.steal_needs_none=no act Osric steal --target Raider --dry-run
act Thug steal
tokens_are "Thug Raider"
cannot "no initiative" Osric disengage
cannot "no initiative" Osric lock
cannot "in a bout" Osric move --yards 1
cannot "in no bout" Wren flee
cannot "name one" Osric gain
act Osric gain --target Thug

test_case "Disengage fails while a foe locks, and Flee does not"
act Raider lock
json .left_bout false skirmish act Osric disengage
with_rule bout.lock_stops_disengage=no json .left_bout true skirmish act Osric disengage --dry-run
act Thug flee
tokens_are Raider
next

test_case "after Flee: first to act, no charge, not the same foes, but a sprint"
order_is "Thug Wren Osric Raider"
with_rule after_bout.acts_first=no order_is "Wren Osric Raider Thug"
cannot "cannot charge" Thug charge --target Wren
with_rule after_bout.may_charge=yes act Thug charge --target Wren --dry-run
cannot "just left" Thug engage --target Osric
with_rule after_bout.may_reengage=yes act Thug engage --target Osric --dry-run
act Thug engage --target Wren --dry-run
run sprint Thug
says "bout dissolves" skirmish act Raider disengage
run set Raider str=10 end=10
next

test_case "after Disengage: no sprint either, and MOB yards to at most 10"
order_is "Raider Wren Osric Thug"
cannot "goes first" Osric engage --target Raider
refused_for "cannot sprint" sprint Raider
with_rule after_disengage.may_sprint=yes run sprint Raider --dry-run
cannot "10 yards more" Raider move --yards 11
act Raider move --yards 10
act Osric engage --target Raider --dry-run
next
order_is "Wren Osric Raider Thug"
act Raider move --yards 12

test_case "a Defensive start has no token, and two standoffs in a row call for the game master"
with_rule bout.even_initiative=engager says "Thug has the initiative" \
    skirmish act Thug engage --target Osric --dry-run
says "Thug has the initiative" skirmish act Osric engage --target Thug --orientation defensive --dry-run
act Osric engage --target Thug --orientation defensive --target-orientation defensive
json '.bouts[0] | [.standoffs, .pairs[0].initiative]' '[1,null]' skirmish show
act Thug orient --orientation cautious
tokens_are Thug
act Thug standoff
says "2 standoffs in a row" todo
act Osric gain
json '.bouts[0].standoffs' 0 skirmish show
cannot "not at a standoff" Thug orient --orientation aggressive

test_case "the dead drop out, and their bout with them"
run character kill Thug
next
json '[(.combatants | length), .bouts]' '[3,[]]' skirmish show

test_case "a sprint goes on into the deferred second, where a farther foe is reached"
run rules set skirmish.split_phases=yes
cannot "immediate second" Osric engage --target Wren --yards 7
run sprint Wren --dice 4,4,4,4,4,4
json .second deferred skirmish next
state Wren '[.yards + 0, .pace]' '[12,"sprinting"]'
act Osric engage --target Raider --yards 7
json .second immediate skirmish next

test_case "two skirmishes run at once"
run skirmish leave Wren
person Scout
run skirmish start Scout
refused_for "several skirmishes" skirmish next
run skirmish join Wren --with Scout
cannot "not in this skirmish" Wren aim --target Raider
json '[.todos[].command | strings | select(startswith("skirmish show"))]' \
    '["skirmish show --with Osric","skirmish show --with Wren"]' todo
run skirmish end --with Osric
order_is "Wren Scout"
run undo
json '.bouts | length' 1 skirmish show --with Osric
run verify

test_case "Aim is lost with the target, even one who is back within the phase"
run new glimpse --rules song-of-swords
for name in Wren Raider; do run character add $name str=4 agi=5 end=4 hlt=4 wil=5 wit=4 int=3 per=5; done
run skirmish start Wren Raider
act Wren aim --target Raider
act Raider hide
says "Wren's Aim is lost" skirmish act Raider emerge

test_case "a secret foe does not hide the skirmish's start, phases or end from players"
run new ambush --rules song-of-swords
person Wren agi=6
person Sniper npc=yes --secret
run player add ann --character Wren
run skirmish start Sniper Wren
act Sniper aim --target Wren
next
run skirmish end
told='[.entries[].events[].text | select(test("skirmish|Round"))] | join("|")'
json "$told" "A skirmish begins: Wren|Round 1, phase 2|The skirmish ends in round 1" log --as ann
hides Sniper log --as ann
run undo
state Sniper .aim 1
run skirmish end

test_case "a skirmish of secret fighters alone stays secret to its end"
known=$(campaign log --as ann)
run skirmish start Sniper
next
run skirmish leave Sniper
run skirmish start Sniper
run character kill Sniper
next
prints "$known" log --as ann
run verify

test_case "what is done in a secret skirmish is secret until the skirmish is revealed"
person Osmund
run skirmish start Wren Osmund --secret
act Wren aim --target Osmund
run skirmish leave Osmund
json '[.entries[].events[].text | select(test("Wren aims|Osmund is out"))] | length' 0 log -n 3 --as ann
run reveal skirmish
says "Osmund is out of the skirmish" log --as ann
