#!/usr/bin/env bash
# Fifth edition: the 2024 rules, which the house rule `edition` chooses.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

test_case "paladins and rangers cast from level 1, and their halves round up"
run new revised --rules srd5 edition=2024 --date 1492-01-01
run character add Marit class=paladin con=14
has Marit counter.slot_1=2
run character add Strider class='Ranger 3 / Wizard 1'
has Strider counter.slot_1=4 counter.slot_2=2

test_case "the notice of the SRD 5.2 joins the other"
json '.notice | [contains("(“SRD 5.1”)"), endswith("This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.")]' \
    '[true,true]' rules show

test_case "exhaustion halves nothing, and a long rest returns every hit die"
run character add Oswin class=fighter level=4 con=14
run set Oswin exhaustion=4
has Oswin hp_max=36 'exhaustion_effect=-8 on d20 tests, -20 feet of speed'
run damage Oswin 30
run rest short Oswin --hit-dice 4 --dice 1,1,1,1
run rest long Oswin
has Oswin hit_dice=4 exhaustion=3

test_case "a long rest starts 16 hours after the last, however long it is"
run rules set rest.long.duration=4h
run advance 959min
refused_for 'too recently' rest long Oswin
run advance 1min
run rest long Oswin
run rules unset rest.long.duration

test_case "it restores the maximum and the scores, and gives a human inspiration"
run character add Sela class=fighter level=2 con=14 reduced.hp_max=5 reduced.con=2 resourceful=yes
has Sela hp_max=13
says 'Sela wakes with inspiration' rest long Sela
has Sela hp=20 hp_max=20 reduced.con=0 inspiration=yes

test_case "a short rest needs 1 hit point, and each die heals at least 1"
run character add Wisp class=rogue level=2 con=6 hp=0
refused_for 'needs 1 hit point to gain by a short rest' rest short Wisp
run heal Wisp 1
run rest short Wisp --hit-dice 2 --dice 1,2
has Wisp hp=3

test_case "too little food takes a save, which exhaustion lowers, and too little water a level"
run character add Lean class=rogue exhaustion=1
says 'makes the save (10 against DC 10)' rations Lean --food scant --dice 12
says 'fails the save (9 against DC 10)' rations Lean --food scant --water scant --dice 11
has Lean exhaustion=3 hunger=1 thirst=1
refused_for 'full, half, scant' rations Lean --food plenty

test_case "only those levels wait for a full day's food or water"
says 'waits for food' rest long Lean --unfed
run rest long Lean --force
has Lean exhaustion=2
run rations Lean --food half
run rest long Lean --force
run rest long Lean --force
has Lean exhaustion=1
run rations Lean
run rest long Lean --force
has Lean exhaustion=0

test_case "no food exhausts from the fifth day, and kills on the tenth"
for _ in {1..4}; do run rations Lean --food none; done
has Lean exhaustion=0
for _ in {5..9}; do run rations Lean --food none; done
has Lean exhaustion=5 status=active
says 'Lean dies: exhaustion' rations Lean --food none

test_case "a heavy crossbow takes 5 days, and no lifestyle comes free"
for who in Ann Bo Cy; do run character add $who class=fighter coins.gp=5000; done
run set Ann lifestyle=modest
run downtime start craft Ann name=Crossbow value=50
says 'finishes crafting Crossbow (5 days, 30 gp spent)' advance 5d
run downtime start craft Bo name=Lamp value=15
says 'finishes crafting Lamp (2 days, 7 gp spent)' advance 2d

test_case "two may work together, and plate's materials are 750 gp"
run downtime start craft Bo Cy name=Plate value=1500
refused_for 'already has 2 crafters' downtime start craft Ann name=Plate
run downtime start craft Ann name=Plate --force --dry-run
says 'Bo finishes crafting Plate (75 days, 375 gp spent)' advance 75d

test_case "potions, scrolls and magic items follow their recipes"
while IFS='|' read -r settings total; do
    read -ra words <<<"$settings"
    run downtime start craft Cy name=Wonder "${words[@]}"
    says "Cy finishes crafting Wonder ($total spent)" advance 60d
done <<'TABLE'
recipe=potion_of_healing|1 day, 25 gp
recipe=scroll_2|3 days, 100 gp
recipe=rare|50 days, 2,000 gp
recipe=common consumable=yes|3 days, 25 gp
TABLE
refused_for 'leave out value' downtime start craft Cy name=Wand recipe=rare value=10
refused_for 'is a rarity' downtime start craft Cy name=Scroll recipe=scroll_1 consumable=yes
refused_for "no recipe 'mythic'" downtime start craft Cy name=Wand recipe=mythic

test_case "recuperation helps only against a contagion"
run downtime start recuperate Cy
run advance 3d --dice 20
says 'magical contagion' todo

test_case "a house rule stands above the edition"
json '.rules[0] | [.value, .source]' '[100,"game"]' rules show rest.long.hit_dice_percent
run rules set rest.long.hit_dice_percent=25
run set Oswin hit_dice=0
run rest long Oswin
has Oswin hit_dice=1
run verify

test_case "a campaign can change its edition, and change back"
run new older --rules srd5
run character add Marit class=paladin exhaustion=4
has Marit counter_max.slot_1=0 hp_max=5
refused_for edition=2024 rations Marit
hides 'SRD 5.2”' rules show
run rules set edition=2024
has Marit counter.slot_1=2 hp_max=10
run undo
has Marit counter_max.slot_1=0 hp_max=5
refused_for '2014' rules set edition=2020
run verify

test_case "a campaign of release 1.0 keeps its numbers and its entries' numbers"
sqlite3 "$CAMPAIGN_HOME/frozen.sqlite" <"$SOURCE_DIR/tests/compat/1.0/campaigns/srd5.sql"
stored=$(sqlite3 "$CAMPAIGN_HOME/frozen.sqlite" 'SELECT max(id) FROM entry')
run use frozen
has Ann hp_max=23 xp=957
same "the last entry" "$stored" "$(last_entry)"
json .rules '[]' rules show --house

test_case "it gains the new rules and commands, and its work goes on"
json .entry $((stored + 1)) rules set edition=2024 downtime.sleeps=yes
run rations Ann --water none
has Ann exhaustion=1
run damage Bo 5
run coins add Bo 200gp
says 'Bo learns Dwarvish (250 days, 250 gp spent)' advance 250d
has Bo hp=17
run verify
