#!/usr/bin/env bash
# FORGED: checks against stats, senses and skills, and what a critical success earns.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# outcome EXPECTED KEY ARGS...: Cormac's check, as [target, success, critical].
outcome() { json '[.target, .success, .critical]' "$1" check Cormac "${@:2}"; }

run new road --rules forged --date 1012-03-01
run character add Cormac size=13 strength=14 dexterity=12 prowess=14 sight=9 skill.axe=18 \
    skill.lore=24 heroic.brawn=1
run character add Reaver size=11 strength=12 dexterity=11 prowess=10 npc=yes

test_case "a stat, a sense or a skill succeeds at or under its number"
outcome '[12,true,false]' dexterity --dice 11
outcome '[12,true,true]' dexterity --dice 12
outcome '[12,false,false]' dexterity --dice 13
outcome '[9,false,false]' sight --dice 10
outcome '[18,true,false]' skill.axe --dice 17
json '[.key, .roll]' '["skill.axe",3]' check Cormac Axe --dice 3

test_case "--adjust moves the number, and the critical with it"
outcome '[7,true,true]' dexterity --adjust -5 --dice 7
outcome '[7,false,false]' dexterity --adjust -5 --dice 12
outcome '[4,true,false]' skill.swimming --adjust 4 --dice 2
outcome '[-3,false,false]' dexterity --adjust -15 --dice 1

test_case "Heroic Attributes count in checks"
outcome '[16,true,false]' strength --dice 14
outcome '[16,true,true]' check.strength --dice 16
says "Strength 14 + 2 heroic - 1 needs 15 or less" check Cormac strength --adjust -1
run rules set heroic.brawn.helps_skill=axe
outcome '[20,true,false]' axe --dice 19
outcome '[24,true,false]' lore --dice 19

test_case "a failed 20 is a critical failure"
json '[.success, .critical, .critical_failure]' '[false,false,true]' check Cormac sight --dice 20
json '[.success, .critical, .critical_failure]' '[true,false,false]' check Cormac lore --dice 20

test_case "what cannot be checked is refused"
refused_for "no stat, sense or skill 'luck'" check Cormac luck
refused_for "no stat, sense or skill 'heroic.brawn'" check Cormac heroic.brawn
refused_for "has no Hearing" check Cormac hearing
refused_for 999 check Cormac sight --adjust 1000

test_case "a critical offers a grant that works, and an NPC's offers none"
says "campaign hero grant Cormac skill.lore 1" check Cormac lore --adjust -4 --dice 20
read -ra offer < <(campaign --json check Cormac lore --adjust -4 --dice 20 | jq -r .offer)
run "${offer[@]}"
has Cormac skill.lore=25
json .offer null check Cormac lore --dice 1
json '[.critical, .offer]' '[true,null]' check Reaver size --dice 11
says "hero grant Cormac skill.axe 1" fight Cormac Reaver --weapon long_axe --forgo defense \
    --dice 11,1,1,1,1 --dry-run
run rules set critical.points=0
json '[.critical, .offer]' '[true,null]' check Cormac sight --dice 9

test_case "which roll is critical is a house rule, in checks and in rounds"
run rules set critical.roll=highest_success
outcome '[25,true,true]' lore --dice 20
run rules set critical.roll=one
outcome '[9,true,true]' sight --dice 1
outcome '[9,true,false]' sight --dice 9
run rules set critical.roll=none
outcome '[9,true,false]' sight --dice 9
json .character.critical false fight Cormac Reaver --weapon long_axe --forgo defense --dice 11,1,1,1

test_case "criticals raise derived stats, and a hero's own points do not"
run hero grant Cormac health_max 1
has Cormac health_max=28 health=28 size=13 strength=14
run hero grant Cormac movement 2
has Cormac movement=5
run rules set cost.derived=3
run hero grant Cormac health 4
has Cormac health_max=29 invested.health_max=1
run undo
has Cormac health_max=28 health=28
run set Cormac hero_points=5
refused_for "cannot raise 'health_max'" hero spend Cormac health_max 3
refused_for "cannot raise 'movement'" downtime start train Cormac key=movement
refused_for "cannot raise 'offense'" hero grant Cormac offense 1

test_case "a player checks only their own hero, and only once allowed"
run player add ann --character Cormac
refused_for "player allow" check Cormac sight --as ann
run player allow ann check
run check Cormac sight --as ann
refused_for "not ann's" check Reaver size --as ann
run verify
