#!/usr/bin/env bash
# FORGED: bleeding, impaling, and what wounds cost in skill.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# fighter NAME KEY=VALUE...: one who is at 10/10, with Health 24 and Prowess 12.
fighter() {
    run character add "$1" size=12 strength=12 dexterity=12 prowess=12 skill.dagger=20 weapon=dagger "${@:2}"
}

run new road --rules forged --date 1012-03-01
fighter Cormac
fighter Thaern
fighter Reaver

test_case "nobody bleeds until a house rule gives the rate"
says combat.bleeding hit Thaern 13 --dice 1,20,20
run advance 1h
has Thaern health=11 wounds.major=1 wounds.critical=1 bleeding=0
refused_for "combat.bleeding=1" bleed Thaern

test_case "open wounds bleed in a round, by \`bleed\`, and as the clock moves"
run rules set combat.bleeding=1
has Thaern bleeding=2
says "campaign stanch Thaern" todo
run fight Cormac Reaver Thaern --forgo both --foe-forgo both
has Thaern health=9
run bleed Thaern Cormac --rounds 2
has Thaern health=5
has Cormac health=24
run advance 5s
has Thaern health=5
run advance 7s
has Thaern health=1
refused_for "nobody named has an open wound" bleed Cormac

test_case "a rest waits for the bleeding to be stanched"
refused_for "campaign stanch Thaern" rest week Thaern
refused_for "campaign stanch Thaern" downtime start rest Thaern
refused_for "1 to 2" stanch Thaern --wounds 3
json '[.open_wounds, .bleeding]' '[1,1]' stanch Thaern --wounds 1
run advance 6s
run stanch Thaern
hides stanch todo
refused_for "no open wound" stanch Thaern
run rest week Thaern --dice 2
has Thaern health=2

test_case "a wound after healing bleeds afresh"
run heal Thaern 99
has Thaern stanched=0
says "Thaern bleeds 1 Health a round" hit Thaern 13 --dice 1,1,20
run advance 6s
has Thaern health=10

test_case "bleeding ends at the floor, however long the step, and undo restarts it"
says "Thaern has bled out" advance 1mo
has Thaern health=-24 bleeding=0
run undo
run advance 12s
has Thaern health=8
run bleed Thaern --rounds 1000000
has Thaern health=-24

test_case "a newcomer's wounds bleed, and those of the dead do not"
fighter Hobilar health=10 wounds.mortal=1
run advance 6s
run character kill Hobilar
run advance 1min
has Hobilar health=9

test_case "the clock's part is a house rule"
run set Reaver health=20 wounds.major=1
run rules set bleeding.with_clock=no
run advance 1min
has Reaver health=20 bleeding=1
run rules set combat.bleeding=0

test_case "wounds cost skill once a house rule says how much"
has Reaver offense=10 defense=10
run rules set wound.major.skill=4
has Reaver offense=8 defense=8

test_case "a blow that takes more than Prowess impales, if its weapon can"
json .impaled false hit Cormac 12 --impaling --dice 1 --dry-run
json .impaled true hit Cormac 13 --impaling --dice 1,1,1 --dry-run
json .impaled false hit Cormac 13 --dice 1,1,1 --dry-run
run set Reaver skill.javelin=20
blow=(Reaver Cormac --foe-forgo both --dice '1,4,4,5,1,1,1' --dry-run)
json '.blows[0].impaled' true throw "${blow[@]}" --weapon javelin
json '.blows[0].impaled' false throw "${blow[@]}" --weapon dagger
run rules set impale.over=5 impale.damage=1d4
json '[.taken, .health]' '[6,15]' hit Cormac 6 --impaling --dice 3
run verify

test_case "wounds are beside Health, and the dice do not decide whether --secret is taken"
run new ford --rules forged
run rules set combat.bleeding=1
fighter Thaern
hides Wounds status
refused_for "players would see all" hit Thaern 13 --secret --dice 1,1,1
refused_for "players would see all" hit Thaern 13 --secret --dice 1,20,20
run hit Thaern 13 --dice 1,20,20
says "Critical Wounds" status

test_case "players read of the blow that a secret foe deals, and a fight is not taken as secret"
fighter Cormac
fighter Malgorn --secret
run player add ann --character Cormac
run maneuver declare Cormac guard
run throw Malgorn Cormac --weapon javelin --range 10 --dice 1,20,1,1,1
says "Cormac is hit for 3" log --as ann
hides Malgorn log --as ann
fighter Baeron
run maneuver declare Baeron guard
refused_for "players would see all" fight Baeron Cormac --secret --dice 20,20,20,20
