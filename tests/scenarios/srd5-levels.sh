#!/usr/bin/env bash
# Fifth edition: levels, hit points and spell slots.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# slots WHO N...: the most slots of each spell level from the 1st, and none above.
slots() {
    local who=$1 level=0 count
    shift
    for count in "$@" 0; do
        ((++level > 9)) || has "$who" "counter_max.slot_$level=$count"
    done
}

test_case "the licence has its notice"
run new coast --rules srd5 --date 1492-01-01
json '.notice' 'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.' rules show

test_case "the advancement table, a point short of each level and then at it"
run character add Climber class=fighter
refused_for "characters have no value 'xp_total'; this game's experience is 'xp'" chart xp_total
refused_for "this game's experience is 'xp'" total xp_total
level=1
for xp in 300 900 2700 6500 14000 23000 34000 48000 64000 85000 100000 120000 140000 165000 \
    195000 225000 265000 305000 355000; do
    run set Climber xp=$((xp - 1))
    refused_for "award more first" level up Climber
    run xp award 1 Climber
    json '[.level, .events[0].kind]' "[$((level + 1)),\"srd5.level.up\"]" level up Climber
    has Climber proficiency_bonus=$((2 + level++ / 4))
done
has Climber level=20 classes.fighter=20 hp_max=124 hp=124 hit_dice=20
refused_for 'which is the highest' level up Climber --force

for pair in barbarian=12 fighter=10 paladin=10 ranger=10 bard=8 cleric=8 druid=8 monk=8 rogue=8 \
    warlock=8 sorcerer=6 wizard=6; do
    run character add "A ${pair%=*}" class="${pair%=*}"
    has "A ${pair%=*}" hp_max="${pair#*=}"
done

test_case "a roll is kept for good, a level gives at least 1, and a changed modifier counts for every level"
run character add Frail class=wizard con=5 xp=900
has Frail level=1 hp_max=3
says 'Frail is level 1 and has the XP for level 3' todo
run level up Frail --roll --dice 2
has Frail hp_max=4 hp_roll.wizard_2=2
refused_for 'd6' level up Frail --roll --dice 7
run level up Frail
run damage Frail 2
has Frail hp_max=5 hp=3
run set Frail con=14
has Frail hp_max=18 hp=16
run undo
has Frail hp_max=5 hp=3
run rules set hp.rise_with_maximum=no
run set Frail con=14
has Frail hp_max=18 hp=3
run rules unset hp.rise_with_maximum
refused_for 'hit die is a d6' set Frail hp_roll.wizard_3=7
refused_for 'names no level' set Frail hp_roll.wizzard_3=2

test_case "only the first class has the whole die"
run character add Mixed class=wizard con=12 xp=900
run level up Mixed --class Fighter
has Mixed class=wizard classes.fighter=1 level=2 hp_max=14 'class_levels=Wizard 1 / Fighter 1'
refused_for 'no class' level up Mixed --class pirate

test_case "a character can be added at any level, and corrected by hand"
run character add Mira class=cleric level=5 con=14
has Mira classes.cleric=5 xp=6500 hp=38 hit_dice=5 proficiency_bonus=3 counter.slot_3=2
run character add Sage classes.wizard=3
has Sage class=wizard level=3 hp_max=14
run character add Both class=fighter level=5 classes.wizard=3
has Both classes.fighter=2 hp_max=28
refused_for 'needs a class' character add Nobody
refused_for 'no class' character add Nobody class=pirate
refused_for 'no class' character add Nobody classes.pirate=2
refused_for 'which came first' character add Nobody classes.wizard=1 classes.rogue=1
refused_for 'add up to level 3' character add Nobody class=wizard classes.wizard=3 level=4
refused_for 'the most is 20' character add Nobody class=wizard classes.wizard=15 classes.rogue=6
refused_for 'needs a class' character add Nobody class=wizard level=0
prints 'Innkeeper joins the campaign as an NPC: HP 4/4' character add Innkeeper npc=yes hp_bonus=4
has Innkeeper level=0 hp=4
same "an NPC's sheet has no empty level or hit dice" "" "$(campaign show Innkeeper | grep -E 'Level|Hit dice')"
same "nor has their row" "Innkeeper 4/4 NPC" "$(campaign character list Innkeeper | tail -1 | xargs)"
json '.characters[0].values.level' 0 character list Innkeeper
run set Sage level=5
has Sage classes.wizard=5 hp=22 hit_dice=5 counter.slot_3=2
run set Sage classes.rogue=1
has Sage level=6 hit_dice=6 hp_max=27
run set Sage classes.rogue=0 classes.wizard=2
has Sage level=2 hit_dice=2 hp=10 counter_max.slot_2=0
run set Sage class=
has Sage class=wizard
run set Sage class=monk
has Sage classes.monk=2 classes.wizard=0 hp_max=13 counter_max.slot_1=0

test_case "a maximum can be given, and later levels keep the difference"
run character add Oswin class=fighter level=3 con=14 hp_max=31 xp=2700
has Oswin hp=31 hp_max=31 hp_bonus=3
run level up Oswin
has Oswin hp=39 hp_max=39
run character add Puny class=fighter level=3 hp_max=15 hp=9
has Puny hp=9 hp_max=15 hp_bonus=-7
run character add Ogre npc=yes hp_max=59
has Ogre hp=59
refused_for 'maximum is 15 hit points' character add Nobody class=fighter hp_max=15 hp=16
refused_for 'hp_max' character add Nobody class=fighter hp_max=many
refused_for 'worked out from other values' set Oswin hp_max=50

test_case "hit points above the average are the maximum, where none is given"
says 'above the average' character add Stout class=wizard hp=9
has Stout hp=9 hp_max=9
run character add Hurt class=wizard hp=2
has Hurt hp=2 hp_max=6
refused_for 'maximum is 7 hit points' character add Nobody class=wizard hp_bonus=1 hp=9
refused_for 'maximum is 3 hit points' character add Nobody class=wizard exhaustion=4 hp=5

test_case "a bonus a level counts for the levels to come"
run character add Dwarf class=cleric level=2 hp_per_level=1 xp=900
run level up Dwarf
has Dwarf hp_max=21

test_case "a class can be given with its level, as rosters write it"
count=0
for written in 'Fighter 3' Fighter-3 fighter3 'Fighter (3)' 'Level 3 Fighter' 'Fighter (Champion) 3'; do
    run character add "Written $((++count))" class="$written"
    has "Written $count" class=fighter level=3 xp=900
done
for written in 'Rogue 2 / Wizard 1' Rogue2/Wizard1 'rogue 2, wizard 1' 'Rogue-2 + Wizard-1'; do
    run character add "Written $((++count))" class="$written"
    has "Written $count" class=rogue level=3 classes.rogue=2 classes.wizard=1 counter.slot_1=2
done
says 'subclass, Eldritch Knight, is not kept' character add Gish class='Fighter 3 (Eldritch Knight)'
refused_for 'add up to level 3, not 4' character add Nobody class='Fighter 3' level=4
refused_for 'given twice' character add Nobody class='Fighter 3' classes.fighter=2
refused_for 'how many levels are as a wizard' character add Nobody class=Rogue/Wizard level=3
refused_for 'a level from 1 to 20' character add Nobody class='Fighter 21'
refused_for 'a level from 1 to 20' character add Nobody class='Rogue 2 Wizard 1'
refused_for 'too long for a class' character add Nobody class="$(yes a | head -300 | xargs)"
refused_for "no class 'pirate'" character add Nobody class='Rogue 2 / Pirate 1'

test_case "a roster with such classes and maximums is known again"
printf 'name,class,hp_max\nMarit,Rogue 2 / Wizard 1,20\nTam,Bard,9\n' >"$scratch/roster.csv"
json .taken 2 import "$scratch/roster.csv"
has Marit level=3 hp=20
json .repeated 2 import "$scratch/roster.csv"
run level up Marit --force
json '[.repeated, .changed]' '[1,1]' import "$scratch/roster.csv"

test_case "an artificer casts from level 1, and rounds up beside another class"
run rules set class.artificer.hit_die=8 class.artificer.caster=half_up
run character add Tinker class=artificer
slots Tinker 2
run set Tinker level=5
slots Tinker 4 2
run character add Maker class='Artificer 3 / Wizard 1'
slots Maker 4 2

test_case "a third caster casts from level 3, by a subclass or by a house rule"
run character add Blade class=fighter caster.fighter=third
for row in 2 '3 2' '4 3' '6 3' '7 4 2' '10 4 3' '13 4 3 2' '16 4 3 3' '19 4 3 3 1'; do
    read -ra counts <<<"$row"
    run set Blade level="${counts[0]}"
    slots Blade "${counts[@]:1}"
done
run set Blade classes.fighter=4 classes.wizard=1
slots Blade 3
run set Blade caster.fighter=
slots Blade 2
refused_for "no class 'figther'" set Blade caster.figther=third
run rules set class.trickster.hit_die=8 class.trickster.caster=third
run character add Sly class='Trickster 4'
slots Sly 3

test_case "a character may bring a class of their own"
run character add Ulla class=reeve hit_die.reeve=10 xp=300
run level up Ulla --roll --dice 9
has Ulla hp_max=19 hit_dice_left=2d10
refused_for "no class 'reeve'" set Ulla hit_die.reeve=
refused_for hit_die.reeve set Ulla hit_die.reeve=100

test_case "a change by hand says which of a class's values it was"
says 'Reeve hit die 12 (was 10), Reeve spellcasting full, HP roll for Reeve 2 4 (was 9)' \
    set Ulla hit_die.reeve=12 caster.reeve=full hp_roll.reeve_2=4

test_case "the least hit points of a level are our ruling"
json '.rules[0].source' ruling rules show hp.least_per_level

test_case "spell slots: the full caster's table, the half caster's, and multiclassing"
run character add Caster class=wizard
level=0
for row in 2 3 '4 2' '4 3' '4 3 2' '4 3 3' '4 3 3 1' '4 3 3 2' '4 3 3 3 1' '4 3 3 3 2' \
    '4 3 3 3 2 1' '4 3 3 3 2 1' '4 3 3 3 2 1 1' '4 3 3 3 2 1 1' '4 3 3 3 2 1 1 1' \
    '4 3 3 3 2 1 1 1' '4 3 3 3 2 1 1 1 1' '4 3 3 3 3 1 1 1 1' '4 3 3 3 3 2 1 1 1' \
    '4 3 3 3 3 2 2 1 1'; do
    run set Caster level=$((++level))
    read -ra counts <<<"$row"
    slots Caster "${counts[@]}"
done
slots 'A paladin'
for row in '2 2' '3 3' '4 3' '5 4 2' '9 4 3 2' '13 4 3 3 1' '17 4 3 3 3 1' '20 4 3 3 3 2'; do
    read -ra counts <<<"$row"
    run set 'A paladin' level="${counts[0]}"
    slots 'A paladin' "${counts[@]:1}"
done
run character add Strider class=ranger classes.ranger=4 classes.wizard=3
slots Strider 4 3 2
run character add Knight class=paladin classes.paladin=5 classes.fighter=2
slots Knight 4 2
run character add Warden class=paladin classes.paladin=3 classes.ranger=3
slots Warden 3
run rules set slots.round_each_class=no
slots Warden 4 2

test_case "Pact Magic is apart from those, and comes back on a short rest"
for row in '1 1 1' '2 2 1' '3 2 2' '5 2 3' '7 2 4' '9 2 5' '10 2 5' '11 3 5' '16 3 5' '17 4 5'; do
    read -r level count slot_level <<<"$row"
    run set 'A warlock' level="$level"
    has 'A warlock' counter.pact_slot="$count" pact_slot_level="$slot_level"
done
run character add Hex class=warlock classes.warlock=2 classes.bard=1 xp=2700
run counter spend Hex pact_slot 2
run counter spend Hex slot_1 2
run rest short Hex
has Hex counter.pact_slot=2 counter.slot_1=0
run level up Hex --class bard
has Hex counter.slot_1=1 counter_max.slot_1=3
run counter spend Hex pact_slot
run rest long Hex
has Hex counter.pact_slot=2 counter.slot_1=3

test_case "a level cannot be undone from under the next"
run rules set advancement=milestone
run character add Mile class=rogue level=3
has Mile xp=0
refused_for 'milestone levels' xp award 100 Mile
run level up Mile --roll --dice 8
fourth=$(last_entry)
run level up Mile
has Mile level=5 hp_max=31
refused_for 'level' undo "$fourth"
run undo
run undo
has Mile level=3 hp=18 hit_dice=3
run verify
