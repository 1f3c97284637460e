#!/usr/bin/env bash
# Characters from Pathbuilder and from Foundry.
# shellcheck source=pf2-lib.sh
. "$(dirname "$0")/pf2-lib.sh"

files=$(dirname "$0")/../fixtures/pf2

# changed FILE FILTER: the path of a copy that jq has changed.
changed() { jq "$2" "$files/$1.json" >"$scratch/changed.json" && echo "$scratch/changed.json"; }

test_case "a Pathbuilder build"
begin
says "Bulk and Price" import "$files/pathbuilder.json"
has "Wren Tallow" ancestry=gnome class=inventor class_hp=8 size=small level=5 xp=120 hp=70 hp_max=70
has Wren str=-1 con=3 int=4 partial.int=yes skill.crafting=2 bonus.crafting=1 fortitude=2 lore.guild=2
has Wren feat.toughness=yes hp_per_level=0 feat.assurance_crafting=yes "feat.tinker's_eye_greater=yes"
has Wren feat.sensate_gnome=no language.common=yes language.none_selected=no
has Wren focus=1 counter.slot_1=1 counter_reset.slot_1=night
owns Wren 4150
json '[.items[] | [.name, .count]]' '[["+1 Light Hammer",1],["Rope",1],["Torch",5]]' item list Wren

test_case "importing it again changes nothing, and undo takes the items back too"
says "differs in Level 6" import "$(changed pathbuilder '.build.level = 6')"
json '.items | length' 3 item list
run undo
json .items '[]' item list

test_case "a build without its wrapping, and builds that will not do"
refused_for "no such build" import "$(changed pathbuilder '{success: false}')"
refused_for "its level is 'high'" import "$(changed pathbuilder '.build.level = "high"')"
refused_for "only an NPC can be level 21" import "$(changed pathbuilder '.build.level = 21')"
refused_for "no character file" import "$files/../foundry-actor.json"
run import "$(changed pathbuilder .build)"
has Wren hp_max=70

test_case "signs in the names of feats only part words"
run undo
run import "$(changed pathbuilder '.build.feats = [["★ Élan – Lesser™"], ["保证（医药）"], ["★"]]')"
has Wren feat.élan_lesser=yes feat.保证_医药=yes

test_case "a Foundry character, with names in another language"
says "what Deep Roots does" import "$files/foundry.json"
has Orsk ancestry=dwarf class=cleric level=5 xp=400 hero_points=2 focus=1 focus_max=2
has Orsk str=3 dex=2 con=3 int=1 wis=4 partial.wis=yes cha=-1
has Orsk ancestry_hp=12 feat.toughness=yes hp_per_level=0 drained=1 hp=30 hp_max=67 hp_temp=3
has Orsk skill.medicine=2 skill.society=2 skill.survival=1 skill.religion=1 lore.mining=1 perception=2
has Orsk bonus.medicine=1 feat.assurance_medicine=yes feat.alertness=no language.goblin=yes
has Orsk counter.slot_1=2 counter_max.slot_1=3 bulk=4 bulk_limit=10
owns Orsk 1900
says "+1 Warhammer" item list Orsk
run undo

test_case "alternate boosts, attributes entered by hand, and an older file"
run import "$(changed foundry '.items[0].system.alternateAncestryBoosts = ["int", "cha"]')"
has Orsk con=2 int=2 cha=1 wis=4 partial.wis=no
run undo
run import "$(changed foundry '.system.abilities = {con: {mod: 1}, str: {value: 19}}
    | .system.skills = {itm: {rank: 3}}')"
has Orsk con=1 str=4 partial.str=yes wis=0 skill.intimidation=3
run undo

test_case "hit points above the maximum are reported"
says "3 hit points above the maximum of 67" import "$(changed foundry '.system.attributes.hp.value = 70')"
has Orsk hp=67
run undo

test_case "an NPC, and actors that will not do"
refused_for "has no class" import "$(changed foundry 'del(.items[3])')"
refused_for "of the type familiar" import "$(changed foundry '.type = "familiar"')"
run import "$(changed foundry '.type = "npc" | .items = [] | .system.attributes.hp.max = 45
    | .system.abilities = {con: {mod: 4}}')"
has Orsk npc=yes con=4 hp=30 hp_max=45
