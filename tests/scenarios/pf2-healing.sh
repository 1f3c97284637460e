#!/usr/bin/env bash
# Hero Points, dying, rest and Treat Wounds.
# shellcheck source=pf2-lib.sh
. "$(dirname "$0")/pf2-lib.sh"

test_case "Hero Points last for a game session"
begin
hero Hale
hero Ila
run session start --with Hale
has Hale hero_points=1
has Ila hero_points=0
refused_for "has no Hero Points" hero spend Ila
run session join Ila
run hero spend Ila
run hero grant Hale
run hero grant Hale
refused_for "which is the most" hero grant Hale
run hero grant @party
has Hale hero_points=3
has Ila hero_points=1
run rules set hero_points.carry_over=yes
run session end
has Hale hero_points=3

test_case "a hero who is added during a game session has its Hero Point"
run session start
hero Jory
run character add Mule npc=yes
has Jory hero_points=1
has Mule hero_points=0
run session end
hero Kest
has Kest hero_points=0

test_case "falling, recovering and being healed"
begin
hero Hale level=3 hp_temp=5
run damage Hale 43 --critical
has Hale hp=0 hp_temp=0 dying=2
refused_for "is dying" rest night Hale
refused_for "is dying" downtime start rest Hale
refused_for "has no Hero Points" hero recover Hale
json .dying 3 recovery Hale --dice 11
json .dying 2 recovery Hale --dice 13
json .dying 0 recovery Hale --dice 20
has Hale hp=0 wounded=1
says "heal Hale 1" todo
refused_for "is not dying" recovery Hale
run damage Hale 1
has Hale dying=2
run damage Hale 1
has Hale dying=3
run heal Hale 4
has Hale hp=4 dying=0 wounded=2
run damage Hale 9 --nonlethal
has Hale hp=0 dying=0 wounded=2

test_case "a higher maximum does not wake the unconscious"
run set Hale con=1
has Hale hp=0

test_case "Hero Points avert death only when asked to"
begin
hero Hale wounded=3 hero_points=2
says "again with --hero" damage Hale 18
has Hale status=dead
run undo
run damage Hale 18 --hero
has Hale status=active hp=0 dying=0 wounded=3 hero_points=0
hero Ila hero_points=1
run damage Ila 18 --hero
has Ila dying=1 hero_points=1
run recovery Ila --dice 1 --hero
run recovery Ila --dice 5 --hero
has Ila status=active dying=0 wounded=0 hero_points=0

test_case "doomed, Diehard, Toughness and massive damage"
hero Jory doomed=1 feat.diehard=yes feat.toughness=yes
run damage Jory 19 --critical
json '[.dc, .dying]' '[11,3]' recovery Jory --dice 10
says "dies: dying 3 and doomed 2" set Jory doomed=2
has Jory doomed=0
run character restore Jory
has Jory dying=0
hero Kest
run damage Kest 35
has Kest dying=1
run undo
says "massive damage" damage Kest 36
hero Lark
says "dies: doomed 4" set Lark doomed=4

test_case "a night's rest"
begin
hero Hale level=4 con=2 drained=2 doomed=1 wounded=1 fatigued=yes hp=44 focus=0 focus_max=2
run rest night Hale
has Hale hp=48 hp_max=52 drained=1 doomed=0 wounded=1 fatigued=no focus=2
refused_for "rested too recently" rest night Hale
run advance 16h
run rules set rest.night.heals_first=no
run rest night Hale --armoured
has Hale hp=56 hp_max=56 wounded=0 fatigued=yes
hero Ila level=3 hp=1
hero Jory level=3 hp=1 drained=2 feat.fast_recovery=yes
run rest night Ila --unsheltered
run rest night Jory
has Ila hp=2
has Jory hp=7 drained=0

test_case "Refocus, and ten minutes at full hit points"
begin
hero Ila focus=2 wounded=1
hero Hale wounded=1 hp=3
refused_for "has no focus pool" focus spend Hale
run focus spend Ila
run focus spend Ila
refused_for "no Focus Points left" focus spend Ila
refused_for "are for a night's rest" rest refocus Ila --armoured
run rest refocus @party
now_is '1200-01-01 00:10'
has Ila focus=1 wounded=0
has Hale hp=3 wounded=1
run set Ila focus_max=3
has Ila focus=2

test_case "the four outcomes of Treat Wounds"
begin
hero Ila level=3 wis=3 skill.medicine=2
hero Hale level=10 hp=5 wounded=2
refused_for "is untrained in Medicine" treat Hale Hale
refused_for "at DC 30 needs master" treat Ila Hale --dc 30
refused_for "is unhurt" treat Ila Ila
run treat Ila Hale --dice 4
has Hale hp=5 wounded=2
run advance 59min
refused_for "immune" treat Ila Hale
run advance 1min
run treat Ila Hale --dc 20 --bonus -2 --dice 2,6
has Hale hp=0 dying=3
run advance 1h
run treat Ila Hale --dc 20 --dice 10,1,2
has Hale hp=13 dying=0 wounded=0
run advance 1h
json '.patients[0] | [.degree, .change]' '[3,20]' treat Ila Hale --hour --dice 15,1,2,3,4

test_case "Ward Medic, Continual Recovery and Assurance"
hero Jory hp=1
hero Kest hp=1
run advance 1h
refused_for "one patient at a time" treat Ila Jory Kest
run set Ila feat.ward_medic=yes feat.continual_recovery=yes feat.assurance_medicine=yes
refused_for "treats 2 patients" treat Ila Hale Jory Kest
run treat Ila Jory Kest --assurance --dice 1,1,2,2
has Jory hp=3
has Kest hp=5
run advance 10min
run treat Ila Jory --assurance --dice 1,1
run damage Ila 38 --nonlethal
refused_for "is unconscious" treat Ila Kest

test_case "a condition that the rules act on is set on the sheet, and is then beside the hit points"
begin
hero Hale
says "set Hale drained=N" condition add Hale drained --value 2
run undo
says "set Hale dying=N" condition add Hale dying --secret
run undo
says "set Hale fatigued=yes" condition add Hale fatigued
run undo
hides "only a label" condition add Hale frightened --value 2
hides Wounded status
run set Hale wounded=1
says Wounded status
says "for a party of 1, by the table for 4" treasure

test_case "a rest or a treatment says which conditions it ends"
begin
hero Hale wounded=1 fatigued=yes doomed=1
hero Ila skill.medicine=1 hp_temp=5
says "(HP 18/18, doomed 1, fatigued, no longer wounded)" rest refocus Hale
says "(HP 18/18, no longer doomed or fatigued)" rest night Hale
run damage Hale 18
says "(HP 2/18, no longer dying)" treat Ila Hale --dice 15,1,1
says "Ila's temporary hit points take 2" damage Ila 2

test_case "a beaten NPC waits for no decision"
run character add Ogre npc=yes hp_max=50
says "is dying 1" damage Ogre 50
json .todos '[]' todo
