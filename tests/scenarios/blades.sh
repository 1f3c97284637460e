#!/usr/bin/env bash
# Blades in the Dark, which is a game in YAML and Lua alone.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

crew_has() { json "$1" "$2" crew show; }

test_case "it is installed like any other rule set"
says "Blades in the Dark" rules list
run new crew --rules blades --date 0847-01-01
json .rule_set blades status
says "One Seven Design" rules show
says "Make an action roll" help blades
run daemon stop
says "Make an action roll" help action
run character add Vex playbook=Lurk action.prowl=2 action.finesse=1 action.hunt=1 action.sway=1
run character add Ash playbook=Cutter action.skirmish=2
has Vex insight=1 prowess=2 resolve=1
refused_for "did you mean action.tinker?" set Vex tinker=2

test_case "the highest die counts, and with no dice the lower of two"
json .result bad action Vex prowl --dice 3,1
json .result partial action Vex prowl --dice 2,4
json .result full action Vex prowl --dice 6,5
json .result critical action Vex prowl --dice 6,6
json .result bad action Vex wreck --dice 6,2
json '[.result, .events[0].dice[0].purpose]' '["full","Wreck, keeping the lower"]' action Vex wreck --dice 6,6
json .result critical fortune 3 --dice 6,1,6
refused_for "there is no action 'sneak'" action Vex sneak
refused_for "there is no position 'safe'" action Vex prowl --position safe

test_case "pushing and assisting cost stress, and a desperate roll marks XP"
says "Prowess XP (now 1/6)" action Vex prowl --push --assist Ash --position desperate --dice 1,2,3,4
has Vex stress=2 prowess_xp=1
has Ash stress=1
refused_for "assist themselves" action Vex prowl --assist Vex

test_case "resisting costs 6 less the highest die, and a critical clears 1"
run resist Vex prowess --dice 2,1
has Vex stress=6
says 6/9 status
run resist Vex prowess --dice 6,6
has Vex stress=5
says "suffers a trauma" resist Vex insight --dice 1
has Vex stress=0 trauma=1 vice_satisfied=yes
says "trauma Vex CONDITION" todo
refused_for "the members of trauma_condition are" trauma Vex grumpy
run trauma Vex haunted
hides "trauma condition" todo
refused_for "no trauma that lacks" trauma Vex cold

test_case "the fourth trauma ends a career, by the stash"
run character add Old trauma=3 stress=8 stash=21
says "must retire, to a modest life" adjust Old stress 1
run character retire Old

test_case "harm moves up from a full row"
run harm add Ash 1 Drained
run harm add Ash 1 Battered
json .level 2 harm add Ash 1 Winded
run harm add Ash 3 "Shattered leg"
json .level 4 harm add Ash 3 Gutted
says "Gutted is fatal" todo
run harm remove Ash Gutted
refused_for "has no harm 'Gutted'; they have Drained, Battered" harm remove Ash Gutted

test_case "a score gives rep by Tier, coin and heat, which rolls over at 9"
refused_for "downtime has not begun" downtime train Vex playbook
says "The Gulls: renamed from The crew" crew rename "The Gulls"
crew_has .name "The Gulls"
refused_for "its own commands" crew set name=Terns
says "The Gulls: heat 0 → 7" crew set heat=7
crew_has .advances '[]'
run faction add Lampblacks --tier 2 --weak
says "+4 rep" score 6 --target Lampblacks --exposure loud --tithe
crew_has '[.rep, .coin, .heat, .wanted]' '[4,5,2,1]'
says "can keep only 4" todo
says "crew pay Vex 1" todo
json .entanglement "Rivals or Unquiet Dead" entanglement --dice 5
run crew pay Vex 4
refused_for "the crew has only 1" crew pay Vex 2

test_case "recovery fills the healing clock, and spare ticks carry over"
says "begins again at 1/4" downtime recover Ash --healer 2 --dice 6,6 --dry-run
says "Ash has 1 free activity left" downtime recover Ash --healer 2 --dice 6,6
has Ash healing=1 activities=1
json '[.records.harm[] | "\(.name) \(.values.level)"]' '["Winded 1","Shattered leg 2"]' show Ash
run downtime recover Ash --dice 4,5
has Ash healing=3 stress=2 activities=0
run harm add Ash 1 Bruised
has Ash healing=0
refused_for "no free activity left" downtime train Ash prowess
run downtime train Ash prowess --pay rep
crew_has .rep 3
refused_for "trained prowess in this downtime" downtime train Ash prowess --pay rep
refused_for "that takes 1 coin" downtime train Ash insight --pay coin

test_case "coin raises a result, and only as far as it helps"
run downtime project Vex "Map the canals" hunt --friend --coin 3 --dice 2,6
has "Map the canals" progress=5 size=8
has Vex coins.coin=3
refused_for "Vex has 3 coin to raise" downtime project Vex map hunt --friend --coin 4 --dice 6,6
says "Map the canals gains 1" downtime project Vex map hunt --dice 1 --dry-run
says "A track for Vex: Map (0/4)" downtime project Vex Map hunt --size 4 --dice 1 --dry-run
json .quality 3 downtime acquire Vex Gondola --coin 3 --dice 6,6
has Vex coins.coin=0
run downtime heat Vex sway --pay rep --dice 6
crew_has .heat 0

test_case "a vice clears the highest die, and going without costs the trauma"
run downtime end
has Vex stress=0 vice_satisfied=no
run score 0 --unknown --exposure smooth
crew_has '[.rep, .heat]' '[2,0]'
json .overindulged true downtime vice Ash --dice 3,5
has Ash stress=0
says "Ash overindulged" todo
says "went without their vice" downtime end
has Vex stress=1

test_case "war adds heat, lowers hold, and leaves one activity"
says "this is war" faction status Lampblacks -5
run score 2 --tier 0 --killing --prominent --hostile
crew_has '[.heat, .hold, .at_war]' '[7,"weak",true]'
has Vex activities=1
says "while at war; in peace Tier 0, strong hold" crew show
says "weak, at war" status
says "7/9" prep
run report "$scratch/site"
same "the chronicle's heat" 1 "$(grep -c '<dt>Heat</dt><dd>7/9</dd>' "$scratch/site/index.html")"
refused_for "leaves the status with Lampblacks at -3" faction status Lampblacks -1
says "is -2 (was -3): this war is over" faction status Lampblacks 1
crew_has '[.hold, .at_war]' '["strong",false]'
run conviction
crew_has '[.heat, .wanted]' '[0,0]'

test_case "rep stops at 12 less the turf, and buys hold or a Tier"
run crew set turf=3 rep=8 coin=7
run score 0 --tier 4
crew_has .rep 9
refused_for "Tier 1 costs 8 coin" crew develop
run crew set coin=9
run crew develop
crew_has '[.tier, .hold, .rep, .coin]' '[1,"weak",0,1]'
refused_for "0 of the 9 rep" crew develop
run crew develop --force
crew_has '[.tier, .hold]' '[1,"strong"]'
run crew weaken
run crew weaken
crew_has '[.tier, .hold]' '[0,"weak"]'
refused_for "nothing is lower than Tier 0" crew weaken

test_case "full tracks buy dots, abilities and crew advances"
refused_for "1 of the 6 XP" take dot Vex prowl
says "full prowess track" mark Vex prowess 6
says "Prowess XP now 1/6" take dot Vex prowl
has Vex action.prowl=3 prowess_xp=1
run mark Vex prowess 6
refused_for Mastery take dot Vex prowl
run crew set mastery=yes training.insight=yes
says "Mastery, insight training" crew show
crew_has '[.vaults, .mastery, .training]' '[0,true,["insight"]]'
run rules set advance.carries_over=no
run take dot Vex prowl
has Vex action.prowl=4 prowess_xp=0
run take ability Vex Shadow --starting
run xp award 8 Vex
run take ability Vex Ambush
has Vex xp=0 xp_total=8
run crew xp 10
run crew advance Vault
crew_has .advances '["Vault"]'
has Vex stash=2
run stash cash Vex 1
run stash put Vex 1
has Vex stash=1 coins.coin=0
refused_for "that takes 2 stash" stash cash Vex 1

test_case "factions' clocks are tracks, and a secret one stays secret"
run faction clock Lampblacks "Seize the docks" --size 6
run faction add "The Hive" --tier 1 --secret
run faction clock "The Hive" "Buy the council"
run faction turn --dice 6,4,5
has "Seize the docks" progress=3
has "Buy the council" progress=2
run faction status "The Hive" -3
crew_has .at_war false
run player add ann --character Vex
says "Seize the docks 3/6" faction list --as ann
says "The Hive (secret)" faction list
json '[.factions[] | [.secret, .tracks[0].secret, .id > 0]]' '[[false,false,true],[true,true,true]]' faction list
hides Hive faction list --as ann
hides council log --as ann -n 50
says "Lampblacks: Tier 1, weak hold (was Tier 2, weak hold)" faction weaken Lampblacks

test_case "a clock that a faction's turn fills waits in todo, as secret as it is"
run faction turn --dice 6,6
run faction turn --dice 6
says "Seize the docks, a full clock of Lampblacks" todo --as ann
says "Buy the council, a full clock of The Hive (secret)" todo
hides council todo --as ann

test_case "players see the payoff of a score against a secret faction, but not its name"
run score 10 --target "The Hive"
says "+10 coin" log --kind blades.score -n 1 --as ann
hides Hive log --as ann
says "crew pay Vex 4" todo

test_case "a war that a score causes shortens its downtime, once"
run downtime train Ash insight
run faction status Lampblacks -1
has Vex activities=1
has Ash activities=0
run faction status Lampblacks 1
run faction status Lampblacks -1
has Vex activities=1

test_case "the only coin needs no name"
run coins add Vex 2
has Vex coins.coin=2
refused_for "no amount of coins" coins add Vex 2 3

test_case "a player needs a grant, and works only on a scoundrel's project"
refused_for "player allow ann downtime project" downtime project Vex Locks hunt --as ann
run player allow ann downtime project
refused_for "no scoundrel's project" downtime project Vex "Seize the docks" hunt --as ann
run downtime project Vex Locks hunt --as ann --dice 1
run verify

test_case "the playbook's XP is awarded, and harm is in the party's summary unless it is secret"
run new second --rules blades
run character add Vex
run player add ann --character Vex
run session start Vex
run mark Vex playbook 3
says "Vex +3" recap
run harm add Vex 3 Curse --secret
hides "level 3" status --as ann
run harm add Vex 2 Cut
says "level 2 (-1d)" status
run reveal Curse
says "level 3 (needs help)" status
run player allow ann harm remove
run harm remove Vex Curse --as ann
run harm remove Vex Cut --as ann
hides Harm status
run verify

test_case "nothing is for sale, and a roll's choices are completed"
json '[.commands[].name | select(IN("buy", "prices"))]' '[]' help
fails_with 1 "has no levels" level up Vex
eval "$(campaign completion bash)"
for line in "action Vex prow:prowl" "action Vex prowl --position d:desperate" "mark Vex pl:playbook" \
    "resist Vex i:insight"; do
    COMP_LINE="campaign ${line%:*}"
    COMP_POINT=${#COMP_LINE}
    _campaign campaign "${COMP_LINE##* }"
    same "completing '$COMP_LINE'" "${line#*:}" "${COMPREPLY[*]}"
done

test_case "with no file, rules upgrade brings in the installed edition"
run new edition --rules blades
cp "$SOURCE_DIR/plugins/blades/game.yaml" "$scratch/older.yaml"
sed 's/renamed from/once called/' "$SOURCE_DIR/plugins/blades/game.lua" >"$scratch/older.lua"
run rules upgrade "$scratch/older.yaml" --script "$scratch/older.lua"
says "once called" crew rename Terns
exits 2 rules upgrade --script "$scratch/older.lua"
says "a new edition" rules upgrade
says "renamed from" crew rename Gulls
json .entry null rules upgrade
run new compiled --rules forged
exits 2 rules upgrade

test_case "an add-on's overview follows the crew's, and tells a player no secret"
run new docks --rules blades
run character add Vex
run character add Shade --secret
run player add ann --character Vex
echo 'name: Town' >"$scratch/town.yaml"
printf '%s\n' 'on("overview", function()
  say("The town")
  for _, who in ipairs(characters()) do say("Wanted for arson\t" .. who.name) end
end)' >"$scratch/town.lua"
run rules add "$scratch/town.yaml" --script "$scratch/town.lua"
same "the headings" "The crew,The town" "$(campaign status | grep '^The ' | paste -sd,)"
says "Wanted for arson  Shade" status
says "Wanted for arson  Vex" status --as ann
hides Shade status --as ann
