#!/usr/bin/env bash
# Games in YAML alone: the two examples, played.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

examples=$(dirname "$0")/../../examples/rules

test_case 'a new character is given what the game requires, and starts with the rest'
run new city --rules "$examples/lamplighters.yaml" --date 1850-01-01
refused_for 'needs wits' character add Wren might=2 grace=4
refused_for "not 'baker'" character add Wren might=2 grace=4 wits=3 calling=baker
run character add Wren might=2 grace=4 wits=3 calling=scout
run character add Tam might=3 grace=1 wits=1 level=3
has Wren level=1 grit=6 vigor=10 attack=1 guard=13 talent_points=2 hero_points=0
has Tam xp=300 attack=2 xp_next=600
refused_for 'level must be at most 8' set Tam level=9

test_case 'Hero Points are for those who are there'
run session start --with Wren
has Wren hero_points=1
has Tam hero_points=0
run adjust Wren hero_points 2
run counter add Tam luck --max 3 --reset session
run counter spend Tam luck 2
run session join Tam
has Tam hero_points=1 counter.luck=3
has Wren hero_points=3
run session end
has Wren hero_points=0

test_case 'arcs pay, and levels give'
run arc add 'The Unlit Lane' --for Wren
run arc resolve 'The Unlit Lane'
has Wren xp=100 coins.crown=2
says 'Wren has the XP for level 2' todo
run damage Wren 4
json '[.level, .events[0].kind]' '[2,"custom.level.up"]' level up Wren --dice 5
has Wren level=2 grit=11 vigor=15 talent_points=3
refused_for 'level 3 needs 300' level up Wren
run arc add Feud --kind vendetta --for Tam
run arc resolve Feud
run level up Tam --dice 1
has Tam level=4 xp=600 talent_points=6

test_case 'ranks are bought with what levels give, up to a bound that is a formula'
run adjust Wren talent_points -1
refused_for 'would leave Wren with 1 Talent point;' buy Wren talent.lore --ranks 2
run undo
says 'Wren has 3 Talent points' prices Wren
says 'Lore 1 for 1 Talent point (2 Talent points left)' buy Wren talent.lore --ranks 2
has Wren talent.lore=2 talent_points=0
refused_for 'the most is 2' buy Wren talent.lore --force
refused_for 'earn more first' buy Wren talent.climbing
refused_for 'there is no talent.baking' buy Tam talent.baking
refused_for 'there is no talent.baking' set Tam talent.baking=1
refused_for 'has no cost' buy Tam might
run buy Wren talent.climbing --force
has Wren talent.climbing=1 talent_points=0

test_case 'rests have conditions, intervals and costs'
run counter add Wren flare --max 1 --reset breather
run counter spend Wren flare
run damage Wren 15
refused_for 'it needs vigor > 0' rest breather Wren
run set Wren wounds=2
run rest night Wren
has Wren vigor=0 guard=11 counter.flare=1
refused_for 'too recently' rest night Wren
refused_for 'cannot pay 1 crown' rest infirmary Tam
run rest infirmary Wren
has Wren wounds=1 vigor=15 coins.crown=1
run damage Tam 12
run rest night Tam
has Tam vigor=7

test_case 'an activity has a condition, a cost, a goal and a reward'
refused_for 'it needs wounds == 0' downtime start patrol Wren
run damage Wren 4
run downtime start convalesce Wren
run advance 9d
has Wren wounds=1 progress.convalesce=9 vigor=15
says 'paid 10 penny, gained 4 Vigor' advance 5d
has Wren wounds=0 progress.convalesce=0 coins.crown=0 coins.penny=2
run downtime start patrol Wren
run advance 7d --dice 3,4
has Wren coins.penny=11
run set Wren wounds=1
run advance 7d
has Wren coins.penny=11
says 'Wren stopped patrol: it needs wounds == 0' todo
run verify

test_case 'a game without levels buys everything with points'
run new marsh --rules "$examples/saltmarch.yaml" --date 1700-01-01
run character add Isolde
has Isolde xp=12 body=2 health=6 nerve=4 skill.sailing=0
refused_for 'has no levels' level up Isolde
run buy Isolde skill.sailing --ranks 2
has Isolde xp=6 xp_spent=6 skill.sailing=2
json '.prices[] | select(.key == "skill.sailing") | [.new_rank, .cost.xp]' '[3,6]' prices Isolde
json '[.prices[].key | select(startswith("skill."))]' '["skill.sailing","skill.*"]' prices Isolde
refused_for 'is no key' buy Isolde 'skill.*'
refused_for 'costs 12 Insight' buy Isolde body
says 'buys Iron gut for' buy Isolde knack.iron_gut
has Isolde knack.iron_gut=yes nerve_max=5 xp=0
refused_for 'the most is 1' buy Isolde knack.iron_gut --force

test_case 'an award that has been spent cannot be undone'
run xp award 12 Isolde
award=$(last_entry)
run buy Isolde body
has Isolde body=3 health_max=9 xp_total=24
refused_for "what it gave has been used (Isolde's xp would be -12)" undo "$award"
run session start
run session end
has Isolde xp=2

test_case 'each effect sees those before it'
run set Isolde nerve=0 health=1
run rest sleep Isolde
has Isolde nerve=1 health=1
run rest sleep Isolde
has Isolde nerve=2 health=4

test_case 'work on a chosen skill survives an empty purse'
run arc add 'Brandy by night' --for Isolde
run arc resolve 'Brandy by night' --dice 1
has Isolde xp=5 coins.mark=1
refused_for 'name=NAME' downtime start apprentice Isolde
run downtime start apprentice Isolde name=Fishing
run advance 3w --dice 1
has Isolde progress.apprentice_fishing=3 coins.mark=0
says 'downtime start apprentice Isolde name=fishing' todo
run coins add Isolde 25bit
run downtime start apprentice Isolde name=fishing
run advance 3w --dice 1
has Isolde skill.fishing=1 progress.apprentice_fishing=0 coins.bit=5

test_case 'daily work is told only in its totals'
run downtime start fish Isolde
json '[.events[].text | select(. != null and contains("Isolde"))] | length' 0 advance 3d --dice 1,2,3
says 'gained 9 bit' downtime stop Isolde
run rest carouse Isolde
has Isolde nerve=5 coins.bit=9
run verify

test_case 'a new edition, or a house rule, settles what is under way'
cat >"$scratch/first.yaml" <<'END'
name: Edition
stats: {mood: {type: text, choices: [calm, wild], default: calm}}
families: {rep: {default: 2, min: 1}}
coins: {gp: 1}
arcs: {quest: {xp: 50, default: true}}
activities:
  work: {every: 1d, gain: {coins.gp: 1}}
  learn: {every: 1d, goal: 9, reward: {xp: 5}}
END
edition() { sed "$1" "$scratch/first.yaml" >"$scratch/next.yaml"; }
run new editions --rules "$scratch/first.yaml" --date 1000-01-01
for name in Pip Bo; do run character add $name mood=wild coins.gp=1; done
refused_for 'at least 1' set Pip rep.guild=0
run arc add 'The Well'
run downtime start work Pip
run downtime start learn Bo
for change in "/work:/d|Pip's downtime" "s/wild/sad/|Pip's mood" 's/gp/mark/|holds gp' 's/quest/job/|The Well'; do
    edition "${change%|*}"
    refused_for "${change#*|}" rules upgrade "$scratch/next.yaml"
done
edition 's/every: 1d, gain: {coins.gp: 1}/every: 7d, gain: {coins.gp: 7}/'
run rules upgrade "$scratch/next.yaml"
run advance 7d
has Pip coins.gp=8
says 'Bo finishes learn' rules set activity.learn.goal=3
run advance 10d --for Pip
run rules set activity.work.every=1d
run advance 11d
has Pip coins.gp=15

test_case 'undo sets nobody to work who has left since'
run downtime stop Pip
stop=$(last_entry)
run character retire Pip
refused_for 'Pip is retired' undo "$stop"
run undo
run advance 10d --for Pip
refused_for 'Pip is away' undo "$stop"
run verify

test_case "a member is bought by its bare name"
run new bare --rules "$examples/lamplighters.yaml"
run character add Ann might=2 grace=4 wits=3 calling=scout talent_points=1
run buy Ann lore
has Ann talent.lore=1
refused_for "sailing has no cost" buy Ann sailing
