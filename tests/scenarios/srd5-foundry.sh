#!/usr/bin/env bash
# Fifth edition: importing an actor from Foundry.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

actor=$(dirname "$0")/../fixtures/foundry-actor.json
actors=$(dirname "$0")/../fixtures/actors

# variant NAME FILTER: the actor under another name, as jq changes it, in $scratch/NAME.json.
variant() { jq ".name = \"$1\" | $2" "$actor" >"$scratch/$1.json"; }

run new coast --rules srd5 --date 1492-01-01

test_case "classes, hit points, coins and slots are read"
# Rogue 8 + 5 + 7, wizard 4 + 6, and for each of five levels 2 for Constitution and 1 as a bonus.
says 'Dagger (weapon)' import "$actor"
has Tamsin class=rogue classes.rogue=3 classes.wizard=2 level=5 xp=7000 dex=16 hp_max=45 hp=20 \
    hp_temp=3 'hit_dice_left=2d8 + 1d6' exhaustion=1 inspiration=yes coins.pp=1 coins.gp=42 \
    coins.sp=7 language.elvish=yes counter.slot_1=1 counter_max.slot_1=3

test_case "exhaustion halves the maximum"
variant Spent '.system.attributes.exhaustion = 4 | .system.attributes.hp.value = 40'
says '18 hit points above the maximum that exhaustion halves' import "$scratch/Spent.json"
has Spent hp=22 hp_max=22

test_case "a maximum that was typed, or that the hit points show, stands"
variant Fixed '.system.attributes.hp.max = 50'
run import "$scratch/Fixed.json"
has Fixed hp_max=50

variant Tough '.system.attributes.hp.value = 55'
says '10 hit points above the maximum' import "$scratch/Tough.json"
has Tough hp_max=55 hp=55

test_case "a file from before Foundry 10 is read"
variant Old 'del(.system.details.originalClass) |
    walk(if type == "object" and has("system") then .data = .system | del(.system) else . end)'
run import "$scratch/Old.json"
has Old class=rogue level=5 hp_max=45

test_case "an item's type is read whatever its case"
variant Loud '.items[].type |= ascii_upcase'
run import "$scratch/Loud.json"
has Loud level=5 hp_max=45

test_case "a class with no hit die needs a house rule"
variant Odd '.items[0].system.identifier = "blood-hunter"'
refused_for 'not in the SRD' import "$scratch/Odd.json"
run rules set class.blood_hunter.hit_die=10
run import "$scratch/Odd.json"
has Odd classes.blood_hunter=2 hp_max=51

test_case "impossible numbers are refused"
variant Bad '.items[0].system.levels = 18'
refused_for 'at most 20' import "$scratch/Bad.json"
variant Bad '.system.abilities.str.value = "strong"'
refused_for 'make it a whole number' import "$scratch/Bad.json"
variant Bad '.items[0].system.hd.denomination = "d100"'
refused_for 'a d2 to a d20' import "$scratch/Bad.json"

test_case "a subclass gives a third caster's slots"
run import "$actors/third-caster.json"
has Tolly counter.slot_1=2 counter_max.slot_1=2 hp=22 hp_max=22

test_case "a feat's hit points a level count for a wounded actor, and for later levels"
run import "$actors/hp-per-level-wounded.json"
has Brann hp=10 hp_max=21
run level up Brann
has Brann hp_max=27

test_case "a level may hold more hit points than its die shows"
run import "$actors/roll-above-die.json"
has Oswin hp=22 hp_max=22

test_case "a class from another book brings its hit die"
run import "$actors/own-class.json"
has Ulla class=reeve hp_max=10
json .repeated 1 import "$actors/own-class.json"
run level up Ulla
has Ulla hp_max=16
variant Burly '.items[1].system.hitDice = "d10"'
run import "$scratch/Burly.json"
has Burly hp_max=48 'hit_dice_left=2d10 + 1d6'

test_case "a temporary maximum does not become permanent"
variant Aided '.system.attributes.hp += {value: 50, tempmax: 5}'
json '.left_out[0]' 'a temporary maximum, which adds 5 hit points' import "$scratch/Aided.json"
has Aided hp=45 hp_max=45
variant Drained '.system.attributes.hp += {value: 45, tempmax: -7}'
run import "$scratch/Drained.json"
has Drained hp=38 hp_max=38 reduced.hp_max=7

# with_effect NAME KEY MODE VALUE [FILTER]: a variant whose last item has that effect.
with_effect() {
    variant "$1" ".items[2].effects = [{name: \"Boon\", transfer: true,
        changes: [{key: \"system.$2\", mode: $3, value: \"$4\"}]}] | ${5:-.}"
}

# first_warning NAME TEXT: the variant imports, and the first thing left out holds that text.
first_warning() { json ".left_out[0] | contains(\"$2\")" true import "$scratch/$1.json"; }

test_case "lasting effects count, as in Foundry"
with_effect Hale abilities.con.value 4 19
first_warning Hale 'Constitution 14, since effects make it 19'
has Hale con=19 hp_max=55
with_effect Scaled attributes.hp.bonuses.overall 2 '+ 2 * @classes.wizard.levels'
run import "$scratch/Scaled.json"
has Scaled hp_max=49
with_effect Lone attributes.hp.bonuses.overall 2 @details.level 'del(.items[0])'
run import "$scratch/Lone.json"
has Lone hp_max=32 hp_per_level=2
with_effect Copied attributes.hp.bonuses.level 2 2 \
    '.effects = [.items[2].effects[0] + {origin: "Actor.a.Item.dagger001"}]'
run import "$scratch/Copied.json"
has Copied hp_max=55

test_case "effects that are off, put away or passing do not"
count=0
for state in 'effects[0].disabled = true' 'effects[0].transfer = false' 'system.equipped = false' \
    'system.attunement = "required"'; do
    with_effect "Off$((++count))" abilities.con.value 4 19 ".items[2].$state"
    run import "$scratch/Off$count.json"
    has "Off$count" con=14 hp_max=45
done
with_effect Blessed abilities.con.value 2 2 '.items[2].effects[0].duration.seconds = 60'
first_warning Blessed 'the passing effect of Boon'
has Blessed con=14

test_case "what cannot be worked out is named first, however many items follow"
with_effect Laden attributes.hp.bonuses.overall 2 '@scale.odd + 1d4' \
    '.items += [range(150) | {name: "Pebble \(.)", type: "loot"}]'
first_warning Laden 'the effect of Boon on attributes.hp.bonuses.overall'
variant Gifted '.system.spells.spell2.override = 3'
first_warning Gifted 'spell slots that no class gives'

test_case "a 2024 actor keeps its slots in a 2014 campaign, which says so"
revised='.items[0].system += {identifier: "paladin", levels: 1, hd: {}, source: {rules: "2024"},
    spellcasting: {progression: "half"}} | del(.items[1]) | .system.attributes.hp.value = 5'
variant Squire "$revised"
first_warning Squire 'rules set edition=2024'
has Squire counter.slot_1=1 counter_max.slot_1=2
run verify

test_case "a 2024 campaign reads it by its own rules"
run new revised --rules srd5 edition=2024
variant Squire "$revised"' | .system.attributes.exhaustion = 4 | .system.attributes.hp.value = 9
    | .items += [{name: "Resourceful", type: "feat", system: {identifier: "resourceful"}}]'
first_warning Squire 'Dagger (weapon)'
has Squire hp=9 counter_max.slot_1=2 resourceful=yes
run verify
