#!/usr/bin/env bash
# Earn Income, Craft, Subsist, Retraining and the cost of living.
# shellcheck source=pf2-lib.sh
. "$(dirname "$0")/pf2-lib.sh"

test_case "Earn Income needs training, and a critical failure ends it"
begin
hero Hale level=3 skill.crafting=1 lore.tea=2 hp=1
refused_for "needs trained" downtime start earn Hale skill=performance task=1
refused_for "is no trade" downtime start earn Hale skill=will task=1
run downtime start earn Hale skill=crafting task=5
says "dismissed with no pay" advance 1w --dice 2
owns Hale 0
idle

test_case "a day of downtime includes a night's rest"
has Hale hp=4
run rules set downtime.nights=no

test_case "wages come daily, in the fewest coins, and quietly"
run downtime start earn Hale skill=crafting task=2
run advance 1d --dice 12
json '[.events[] | select(.kind != "advance")]' '[]' advance 3d
has Hale coins.gp=1 coins.sp=2 hp=4
run coins spend Hale 12sp
run advance 1w
owns Hale 90
idle

test_case "Experienced Professional"
run set Hale feat.experienced_professional=yes
run downtime start earn Hale skill=tea task=5
says "2 sp a day" advance 1d --dice 2
says "has earned 2 sp in 1 day" downtime stop Hale
run downtime start earn Hale skill=tea task=5
says "4 sp a day" advance 1d --dice 5

test_case "what Craft needs"
begin
hero Hale level=9 skill.crafting=2 coins.gp=60
refused_for "give the item's Price" downtime start craft Hale name=Helm
refused_for "needs master" downtime start craft Hale name=Helm price=10 item_level=9
refused_for "cannot pay 500 gp" downtime start craft Hale name=Helm price=1,000
refused_for "feat.magical_crafting" downtime start craft Hale name=Helm price=10 kind=magical
refused_for "cannot be an item's name" downtime start craft Hale name=@party price=10
run set Hale level=2
refused_for "of a higher level" downtime start craft Hale name=Helm price=10 item_level=3

test_case "a failure returns the materials, and a critical failure most of them"
run downtime start craft Hale name=Helm price=20 item_level=2 rarity=rare formula=yes
says "against DC 21, a failure" advance 1d --dice 14
owns Hale 6000
run downtime start craft Hale name=Helm price=20 item_level=2 rarity=rare
run advance 2d --dice 5
owns Hale 5900
json .items '[]' item list Hale

test_case "with no further days the rest is paid at once"
run downtime start craft Hale name=Lantern price=7sp bulk=1
says "pays 3 sp 5 cp and completes Lantern" advance 2d --dice 10
owns Hale 5830
has Hale bulk=1

test_case "work can be set aside, taken up and paid off"
run set Hale coins.gp=6 coins.sp=0 coins.cp=0
run downtime start craft Hale name=Helm price=10
run advance 1d
run downtime stop Hale
refused_for "1 day of set-up to go" craft finish Hale
refused_for "was begun at a Price of 10 gp" downtime start craft Hale name=helm price=12
run downtime start craft Hale name=helm
says "cannot pay the last 5 gp" advance 1d --dice 10
says "craft finish Hale Helm" todo
says "still to pay 5 gp" show Hale
refused_for "cannot pay the last 5 gp" craft finish Hale
run downtime start craft Hale name=Helm
run advance 14d
says "for 5 gp 8 sp in all" craft finish Hale
owns Hale 20
idle

test_case "work ends once nothing is owed, and abandoned materials return before the check"
run set Hale coins.gp=2 coins.sp=0
run downtime start craft Hale name=Knife price=1 days=50
says "completes Knife, for 5 sp in all" advance 4d --dice 10
run downtime start craft Hale name=Cup price=1
run craft abandon Hale
owns Hale 150
idle
refused_for "has no item in progress" craft abandon Hale

test_case "an open project ends openly, though the work on it is secret"
run player add ann --character Hale
run player allow ann "craft abandon"
run downtime start craft Hale name=Jug price=1
run downtime stop Hale
run downtime start craft Hale name=Jug --secret
says "Hale has no more to do on Jug (secret)" craft abandon Hale
says "Hale gives up Jug, and salvages 5 sp" why Hale coins.sp --as ann
run undo
run craft abandon Hale --as ann
says "Hale has no more to do on Jug (secret)" advance 1d
hides "no more" log --as ann
idle

test_case "a player who pays off an open project ends the secret work on it"
run player allow ann "craft finish"
run set Hale coins.gp=10
run downtime start craft Hale name=Urn price=10 days=50
run advance 2d --dice 10
run downtime stop Hale
run downtime start craft Hale name=Urn days=50 --secret
says "completes Urn" craft finish Hale --as ann
says "Urn" downtime list
says "Hale has no more to do on Urn (secret)" advance 1d
idle
run verify

test_case "Subsist"
begin
hero Jory skill.survival=1 skill.society=2
refused_for "needs a place or a DC" downtime start subsist Jory
run downtime start subsist Jory place=hills days=4
says "Survival 5 against DC 15, a critical failure" advance 1d --dice 2
has Jory fatigued=yes
says "Survival 15 against DC 15, a success" advance 1d --dice 14
has Jory fatigued=no
says "on 2 of 4 days" advance 2d --dice 14,13
run rest night Jory
has Jory fatigued=yes
says "set Jory hungry=no" todo
run set Jory hungry=no
has Jory fatigued=no
run advance 4d
run downtime start subsist Jory place=city explored=yes
says "Society 10 against DC 10" advance 1d --dice 10

test_case "Retraining"
begin
hero Hale level=3 skill.athletics=2 skill.stealth=1 feat.toughness=yes
refused_for "cannot be retrained" downtime start retrain Hale from=class to=bard
refused_for "nothing is named to retrain" downtime start retrain Hale
refused_for "give both" downtime start retrain Hale from=stealth
refused_for "would exceed" downtime start retrain Hale from=stealth to=athletics
refused_for "has no feat.fleet" downtime start retrain Hale from=feat.fleet to=diehard
refused_for "a feat is retrained into a feat" downtime start retrain Hale from=toughness to=stealth
run downtime start retrain Hale from=athletics to=skill.stealth
run advance 6d
has Hale skill.stealth=1
run advance 1d
has Hale skill.athletics=1 skill.stealth=2
run downtime start retrain Hale from=Toughness to="Fast Recovery"
run advance 1w
has Hale feat.toughness=no feat.fast_recovery=yes hp=38
run downtime start retrain Hale name="his order" major=yes
run advance 2mo --until-todo
now_is '1200-02-15 00:00'
says "has retrained his order" todo

test_case "a swap that the sheet has overtaken changes nothing"
run downtime start retrain Hale from=athletics to=nature
run set Hale skill.athletics=0
says "has no skill.athletics to give up" advance 1w
has Hale skill.nature=0

test_case "living costs nothing until a lifestyle is set"
begin
hero Hale coins.gp=2 skill.crafting=1
run advance 1mo
owns Hale 200
run set Hale lifestyle=comfortable
run advance 13d
owns Hale 100
says "cannot pay 1 gp" advance 15d
json '.todos | length' 1 todo

test_case "it is paid after income, less the days of Subsist"
run advance 2d
run downtime start earn Hale skill=crafting task=1 days=5
says "pays 1 gp" advance 5d --dice 12
owns Hale 0
run set Hale lifestyle=subsistence coins.sp=4
run downtime start subsist Hale place=forest days=7
run advance 7d --dice 12,12,12,5,12,12,12
owns Hale 35

test_case "by the month, and not while retired"
run set Hale coins.gp=10 coins.sp=0 coins.cp=0
run rules set living.period=month
run advance 1mo
owns Hale 800
run character retire Hale
run advance 2mo
owns Hale 800

test_case "long-term rest ends with recovery, unless its days are given"
begin
hero Hale hp=15 drained=2
hero Ila
hero Jory hp=15
run downtime start rest Ila days=4
run downtime routine rest Jory
run downtime start rest Hale
says "Hale has recovered, after 3 days of rest" advance 3d
json '[.activities[].character]' '["Ila"]' downtime list

test_case "change comes in the fewest coins"
begin
hero Hale skill.crafting=1 coins.gp=15
run downtime start craft Hale name=Cup price=0.44
has Hale coins.gp=14 coins.sp=7 coins.cp=8
refused_for "crafting no such item" craft finish Hale Jug
