#!/usr/bin/env bash
# Twelve worked examples. The first eight have published answers.
# shellcheck source=pf2-lib.sh
. "$(dirname "$0")/pf2-lib.sh"

test_case "1: the hit points of three humans of level 5"
begin
hero Hale level=5 con=3 feat.toughness=yes
run character add Ila ancestry=human class=cleric level=5
run character add Jory ancestry=human class=wizard level=5 con=3
has Hale hp_max=78
has Ila hp_max=48
has Jory hp_max=53

test_case "2: Earn Income, with a failure"
begin
hero Hale level=3 lore.tea=2
run downtime start earn Hale skill=tea task=5 days=4
says "Tea Lore 11 against DC 20, a failure" advance 4d --dice 4
owns Hale 80

test_case "3: then a critical success at an easier task"
run downtime start earn Hale skill=tea task=2 days=26
says "5 sp a day: Tea Lore 26 against DC 16, a critical success" advance 26d --dice 19
owns Hale 1380

test_case "4: a legendary performer"
begin
hero Hale level=16 cha=5 bonus.performance=2 skill.performance=4
run downtime start earn Hale skill=performance task=20 days=7
says "Performance 42 against DC 40, a success" advance 7d --dice 11
owns Hale 140000
run downtime start earn Hale skill=performance task=14 days=23
says "has earned 644 gp" advance 23d --dice 11
owns Hale 204400

test_case "5: Craft, with ten further days"
begin
hero Hale level=5 int=4 skill.crafting=2 coins.gp=100
run downtime start craft Hale name=Rune price=65 item_level=4 days=10
owns Hale 6750
says "Crafting 25 against DC 19, a success" advance 2d --dice 12
says "for 55 gp in all" advance 10d
owns Hale 4500
json '.items[0].name' Rune item list Hale

test_case "6: the same, with a critical success"
run set Hale coins.gp=100 coins.sp=0
run downtime start craft Hale name=Rune price=65 item_level=4 days=10
says "less 2 gp for each further day" advance 12d --dice 16
owns Hale 5500

test_case "7: drained 3 at level 3"
begin
hero Hale level=3 hp=30
run set Hale drained=3
has Hale hp=21 hp_max=29

test_case "8: budgets for five and for six"
begin
for name in Hale Ila Jory Kest Lark; do hero $name; done
json '[.budgets.moderate, .budgets.severe]' '[100,150]' encounter
hero Moss
json .budgets.low 100 encounter

test_case "9: an encounter that brings a level"
begin
for name in Hale Ila Jory Kest; do hero $name level=3 xp=950; done
json .xp 108 encounter --creature 4 --creature 1 --creature 1 --hazard 3 --award
run level up @party
for name in Hale Ila Jory Kest; do has $name level=4 xp=58; done

test_case "10: a night, and a day of long-term rest"
begin
hero Hale level=5 con=3 hp=1
hero Ila level=5 con=-1 hp=1
run rest night @party
has Hale hp=16
has Ila hp=6
run downtime start rest @party
run advance 1d
has Hale hp=46
has Ila hp=16

test_case "11: dying while wounded, and a heroic recovery"
begin
hero Hale wounded=1 hero_points=2
run damage Hale 20
has Hale dying=2
json '[.dc, .degree, .dying]' '[12,0,4]' recovery Hale --dice 2
has Hale status=dead
run undo
run hero recover Hale
has Hale status=active hero_points=0 hp=0 dying=0 wounded=1

test_case "12: Bulk"
begin
hero Hale str=2 coins.gp=1000 coins.cp=999
run item add Hale crate --count 7 bulk=1
run item add Hale torch --count 9 bulk=L
has Hale bulk=8 bulk_limit=7 encumbered=yes bulk_max=12
