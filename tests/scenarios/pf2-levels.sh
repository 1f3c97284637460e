#!/usr/bin/env bash
# Characters, checks, encounters, levels and treasure.
# shellcheck source=pf2-lib.sh
. "$(dirname "$0")/pf2-lib.sh"

test_case "a character needs known hit points"
begin
refused_for "needs an ancestry and a class" character add Zed class=bard
refused_for "class_hp=N" character add Zed ancestry=elf class=tinker
refused_for "only an NPC can be level 0" character add Zed ancestry=elf class=bard level=0
refused_for "no skill 'cookery'" character add Zed ancestry=elf class=bard skill.cookery=1
refused_for "maximum is 14" character add Zed ancestry=elf class=bard hp=15
run character add Zed ancestry=goblin ancestry_hp=10 class=tinker class_hp=8 hp_per_level=1 level=2
has Zed hp_max=28
run character add Rat npc=yes level=-1 con=2 hp_max=8
has Rat hp=8 hp_max=8
hero Paper level=2 drained=1 hp_max=40
has Paper hp_max=40 hp_bonus=14

test_case "a check's degree"
begin
hero Hale level=3 str=4 con=1 skill.athletics=1 lore.warfare=2 bonus.athletics=1 fortitude=2
while read -r face dc degree; do
    json .degree "$degree" check Hale athletics --dc "$dc" --dice "$face"
done <<'END'
10 10 3
10 11 2
10 20 2
10 21 1
10 29 1
10 30 0
20 31 2
20 40 1
1 11 1
1 1 2
END
json '[.total, .dc]' '[17,24]' check Hale "Warfare Lore" --level 4 --adjust rare --dice 10
json '[.total, .dc]' '[12,20]' check Hale sailing_lore --spell-rank 3 --bonus 2 --dice 10
json .dc 30 check Hale stealth --simple master
refused_for "no skill 'sailing'" check Hale sailing --dc 10
refused_for "give the DC in one way" check Hale athletics
refused_for "has no Assurance" check Hale athletics --dc 15 --assurance
run set Hale feat.assurance_athletics=yes
json .total 15 check Hale athletics --dc 15 --assurance --bonus 5

test_case "only the worst status penalty counts"
run set Hale fatigued=yes
json .total 17 check Hale fortitude --dc 10 --dice 10
json .total 10 check Hale perception --dc 10 --dice 10
run set Hale drained=2
json .total 16 check Hale fortitude --dc 10 --dice 10

test_case "an encounter's threat and award"
begin
refused_for "nobody in it" encounter --creature 1
for name in Hale Ila Jory Kest Lark; do hero $name level=5; done
run character add Mule npc=yes level=9
before=$(last_entry)
json '[.threat, .total, .xp]' '["severe",120,96]' encounter --creature 7 --complex 5
same "weighing writes nothing" "$before" "$(last_entry)"
json '[.threat, .xp]' '["trivial",0]' encounter --creature 5
json '[.threat, .xp]' '["trivial",6]' encounter --creature 4 --hazard 5
json .total 170 encounter --creature -1 --creature 12
json .xp 60 encounter Hale Ila Jory Kest --creature 3 --party-level 2
refused_for "from -1 to 30" encounter --creature 31
refused_for "nothing to award" encounter --award

test_case "the rulings on encounters"
run rules set encounter.award=threat encounter.between_budgets=lower encounter.off_table=refuse
json '[.threat, .xp]' '["moderate",80]' encounter --creature 7 --complex 5
refused_for "creature_xp.minus_5=N" encounter --creature 0
run rules set creature_xp.minus_5=0 encounter.award=total encounter.hazards_always_pay=no
json .xp 120 encounter --creature 0 --creature 8
json .xp 0 encounter --hazard 5

test_case "those who are behind get double"
run set Lark level=4
hero Spy level=9 --secret
run accomplishment major
has Hale xp=80
has Lark xp=160
has Mule xp=0
run set Hale level=6
run rules set party_level=average
json .party_level 5 encounter
refused_for "no accomplishment 'epic'" accomplishment epic

test_case "a level's choices wait until they are made"
begin
hero Hale level=4 xp=1999 str=4 con=1 skill.athletics=2
run damage Hale 10
run level up Hale
has Hale level=5 xp=999 hp=53 hp_max=63
json '[.todos[].command]' \
    '["choose feat Hale ancestry NAME","choose skill Hale SKILL","choose boosts Hale ATTRIBUTE..."]' todo
refused_for "a level takes 1,000" level up Hale
refused_for "no class feat to choose" choose feat Hale class Lunge
run choose feat Hale ancestry "Clever Improviser"
refused_for "master needs level 7" choose skill Hale athletics
run choose skill Hale sailing_lore
refused_for "named twice" choose boosts Hale str strength con wis
refused_for "go to 4 attributes" choose boosts Hale str con
run choose boosts Hale Strength dex con wis
has Hale feat.clever_improviser=yes lore.sailing=1 str=4 partial.str=yes con=2 hp=58 hp_max=68
json .todos '[]' todo

test_case "a second partial boost raises the attribute"
run rules set advancement=milestone grant.archetype_feat="2, 10"
refused_for "milestone" xp award 10 Hale
run set Hale level=9
run level up Hale
run choose boosts Hale str dex int cha
has Hale str=5 partial.str=no xp=999
run choose feat Hale archetype "Medic Dedication"
says "2 choices are left" choose skip Hale
refused_for "no choices wait" choose skip Hale
run set Hale level=20
refused_for "past level 20" level up Hale

test_case "a rogue gains skills at every level"
run character add Jory ancestry=elf class=rogue level=2
run level up Jory
json '[.todos[].command]' \
    '["choose feat Jory general NAME","choose feat Jory skill NAME","choose skill Jory SKILL"]' todo

test_case "treasure is counted by the party's level"
begin
for name in Hale Ila Jory Kest; do hero $name level=3; done
run group add band Hale Ila
run loot coins band 100gp 25sp
run loot item Hale ruby 15
run loot item Hale "+1 longsword" 35gp --level 2 --bulk 1
run loot item Ila potion "12gp 5sp" --level 3 --consumable --count 2
run coins add Ila 500gp
owns band 10250
has Hale bulk=1
json '[.total[], .currency[]]' '[17750,50000,11750,12000]' treasure
json '[.permanent[] | [.[]]]' '[[4,0,2],[3,0,2],[2,1,0]]' treasure
json '[.consumable[] | [.[]]]' '[[4,0,2],[3,2,2],[2,0,2]]' treasure
says "starts with 75 gp, or with 25 gp and permanent items: 1 of level 2, 2 of level 1" treasure
json '[.new_character[]]' '[7500,2500]' treasure
refused_for "is no amount of coins" loot coins Hale 5 ducats
refused_for "is no amount of coins" loot item Hale bead 1.555
refused_for "this command takes one character or group" loot coins @party 5gp

test_case "a find joins a stack only of its own level and Price, and may be a fraction of a coin"
refused_for "Hale has ruby of another Price" loot item Hale ruby 50
refused_for "Ila has potion of another level" loot item Ila potion "12gp 5sp" --level 1
refused_for "Hale has ruby in the open" loot item Hale ruby 15 --secret
says "(secret)" loot item Hale opal 15 --secret --party-level 9
run item add Jory rope price=5sp
says "finds rope, worth 5 sp" loot item Jory rope 0.5 --party-level 9
run loot coins Jory 2.55gp --party-level 9
has Jory coins.gp=2 coins.sp=5 coins.cp=5

test_case "the treasure table's ends, and a fifth character"
json '[.total.found_cp, [.consumable[].expected]]' '[0,[2,3]]' treasure --party-level 1
json '[[.permanent[].expected], [.consumable[].expected]]' '[[4],[4,2]]' treasure --party-level 20
hero Lark level=3
json .currency.expected_cp 15000 treasure

test_case "where things are kept changes their Bulk"
begin
hero Hale
run item add Hale tent --count 3 bulk=1 kept=backpack
run item add Hale arrow --count 100 bulk=L per=10
run item add Hale anvil bulk=9 kept=elsewhere
has Hale bulk=2 encumbered=no
says "is encumbered" item set Hale anvil kept=on_hand
says "can carry at most 10" todo
json .total 9 check Hale stealth --dc 10 --dice 10
says "no longer encumbered" set Hale size=large feat.hefty_hauler=yes
has Hale bulk_limit=14 bulk_max=24
refused_for "is no Bulk for boulder" item add Hale boulder bulk=heavy

test_case "someone who has earned the party's level, but not yet taken it, is not behind"
begin
hero Hale level=2
hero Ila xp=1000
hero Jory xp=999
run accomplishment moderate
has Ila xp=1030
has Jory xp=1059
says "Nothing is awarded" encounter --creature -1 --award

test_case "a secret reason for a level hides neither the level nor its choices"
run player add ila --character Ila
run level up Ila --secret -m "A bribe"
says "Ila reaches level 2" log --as ila
says "class feat to choose" todo --as ila
hides bribe log --as ila

test_case "an item that was crafted in secret stays secret when it is finished by hand"
hero Smith skill.crafting=1 coins.gp=30
run downtime start craft Smith name=Chalice price=20 formula=yes days=9 --secret
run advance 1d --dice 15
run craft finish Smith
says Chalice item list
hides Chalice item list --as ila
