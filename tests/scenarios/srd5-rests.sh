#!/usr/bin/env bash
# Fifth edition: damage, rests, hit dice and exhaustion.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

test_case "temporary hit points go first"
run new coast --rules srd5 --date 1492-01-01
run character add Brom class=barbarian classes.barbarian=2 classes.wizard=3 con=14
run character add Wisp class=rogue level=3 con=6
has Brom hp=41 'hit_dice_left=2d12 + 3d6'

run set Brom hp_temp=5
says "Brom's temporary hit points take 3 (2 left)" damage Brom 3
has Brom hp=41 hp_temp=2
run damage Brom 41
has Brom hp=2 hp_temp=0

test_case "characters roll in the order named, largest dice first, and no die harms"
run damage Wisp 10
run rest short Wisp Brom --hit-dice 3 --dice 1,8,1,12,1,6
now_is '1492-01-01 01:00'
has Wisp hp=8 hit_dice=0
has Brom hp=27 hit_dice=2 hit_dice_left=2d6
says 'Wisp takes a short rest (HP 8/12, hit dice 0/3)' rest short Wisp --dry-run
refused_for 'no hit dice left' rest short Wisp --hit-dice 1
refused_for 'only 2d6 left' rest short Brom --hit-dice 1 --die 12
refused_for 'how many hit dice' rest short Brom --hit-dice -1
refused_for 'leave out --unfed' rest short Brom --unfed
refused_for 'spent in a short rest' rest long Brom --hit-dice 1

test_case "half of 5 dice is 2, and the largest come back first"
run set Brom hp_temp=4 exhaustion=1
run rest long Brom Wisp
now_is '1492-01-01 09:00'
has Brom hp=41 hp_temp=0 exhaustion=0 hit_dice=4 'hit_dice_left=2d12 + 2d6'
has Wisp hp=12 hit_dice=1
run rest short Brom --hit-dice 1 --die 6 --dice 6
has Brom hp=41 'hit_dice_left=2d12 + 1d6'
run rules set rest.short.spend_first=smallest
run rest short Brom --hit-dice 2 --dice 6,12
has Brom hit_dice_left=1d12
run set Brom hit_dice=3
has Brom 'hit_dice_left=2d12 + 1d6'

test_case "once in 24 hours, to the minute"
run advance --to '1492-01-02 00:59'
refused_for 'too recently' rest long Wisp
run advance 1min
run set Wisp exhaustion=2
run rest long Wisp --unfed
has Wisp exhaustion=2 hit_dice=2
run rest long Wisp --force
has Wisp exhaustion=1

test_case "it needs 1 hit point, and returns at least one die"
run character add Novice class=wizard hit_dice=0
run damage Novice 50
has Novice hp=0
says 'Novice is at 0 hit points' todo
run character add Goblin npc=yes hp_max=7
run damage Goblin 9
hides Goblin todo
run character kill Goblin
refused_for 'needs 1 hit point' rest long Novice
run heal Novice 1
run rest long Novice
has Novice hp=6 hit_dice=1

test_case "exhaustion 4 halves the maximum; losing it heals nothing by itself; 6 kills"
run set Brom exhaustion=4
has Brom hp_max=20 hp=20
run set Brom exhaustion=3
has Brom hp_max=41 hp=20
run set Brom exhaustion=4
run rest long Brom
has Brom exhaustion=3 hp=41
run adjust Brom exhaustion 2
has Brom status=active
run adjust Brom exhaustion 1
has Brom status=dead
run undo
has Brom status=active exhaustion=5
refused_for 'exhaustion' set Brom exhaustion=7
refused_for 'is death' character add Ghost class=monk exhaustion=6
run verify

test_case "a house rule makes rests longer"
run new gritty --rules srd5 --date 1492-01-01 rest.short.duration=8h rest.long.duration=7d
run character add Brom class=fighter hp=1
run rest short Brom
run rest long Brom
now_is '1492-01-08 08:00'
run damage Brom 5
run downtime start rest Brom
run advance 6d
has Brom hp=5
run advance 1d
has Brom hp=10
run verify

test_case "house rules give hit dice and exhaustion back on a short rest"
run new kind --rules srd5 --date 1492-01-01 rest.short.hit_dice_percent=25 rest.short.exhaustion=1
run character add Brom class=fighter level=8 hp=10 hit_dice=1 exhaustion=2
says '2 hit dice come back' rest short Brom --hit-dice 1 --dice 5
has Brom hp=15 hit_dice=2 exhaustion=1
run rest short Brom
has Brom hit_dice=4 exhaustion=0

test_case "a house rule makes a long rest heal in part, and hit dice can then be spent in it"
run rules set rest.long.hp_percent=25
run rest long Brom
has Brom hp=28 hp_max=52 hit_dice=8
run rules set rest.long.hp_percent=0
run rest long Brom --force
has Brom hp=28
says 'spends 2 hit dice and regains 7' rest long Brom --hit-dice 2 --dice 3,4 --force
has Brom hp=35
refused_for 'only 8d10 left' rest long Brom --hit-dice 9 --force

test_case "what reduces the maximum or Constitution outlasts a long rest"
run character add Drained class=fighter level=2 con=14 reduced.hp_max=5 reduced.con=2
run rest long Drained
has Drained hp_max=13 con=14

test_case "nothing is said of the hit dice of someone with no level"
run character add Mule npc=yes hp_max=11
says 'Mule takes a long rest (HP 11/11)' rest long Mule
run verify

test_case "exhaustion is the sheet's, and no condition"
run new weary --rules srd5
run character add Ann class=wizard str=10 dex=12 con=14 int=16 wis=10 cha=10
says "set Ann exhaustion=N" condition add Ann exhaustion --value 2
run undo
run set Ann exhaustion=2
says Exhaustion status
