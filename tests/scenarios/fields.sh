#!/usr/bin/env bash
# A campaign's own fields.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

run new marches --rules srd5 --date 1492-01-01
run character add Brenna class=fighter coins.gp=30
run character add Nim class=wizard
run group add band Brenna Nim
run arc add Barrow
run player add ann --character Brenna
run player add bob --character Nim
run player allow ann set "item give"

test_case "an unknown key's refusal offers a field, to the game master"
refused_for "campaign field add race" set Brenna race=dwarf
refused_for "campaign field add attuned --kind item" item add Brenna key attuned=yes
refused_for "campaign field add motto --kind group" set @band motto=Onward
refused_for "campaign field add danger --kind arc" arc set Barrow danger=3
same "a player's refusal" "" "$(campaign --as ann set Brenna race=dwarf 2>&1 | grep 'field add')"

test_case "fields are text unless they have a type, and may be families"
run field add race
run field add 'renown.*' --type number --min 0 --section Standing
run field add attuned --kind item --type flag
says "Race dwarf, Renown wardens 2" set Brenna race=dwarf renown.wardens=2
earlier=$(last_entry)
says attuned item add Brenna "silver key" attuned=yes
has Brenna race=dwarf renown.wardens=2 renown.thieves=0
refused_for "renown.wardens must be at least 0" adjust Brenna renown.wardens -3
refused_for "renown.wardens: " set Brenna renown.wardens=lots
refused_for "race is not a number" adjust Brenna race 1
run character add Odo class=bard race=gnome
has Odo race=gnome
json '[.fields[] | [.key, .kind, .type, .min, .max]]' \
    '[["race","character","text",null,null],["renown.*","character","number",0,null],["attuned","item","flag",null,null]]' \
    field list

test_case "groups and arcs have theirs"
run field add motto --kind group
run field add danger --kind arc --min 1 --max 5
run set @band motto=Onward
says Onward show @band
says "Barrow: Danger 3" arc set Barrow danger=3
refused_for "from 1 to 5" arc set Barrow danger=6
says Danger arc show Barrow
json .values.danger 3 arc show Barrow
refused_for "no value 'motto'" set Brenna motto=Onward

test_case "a field works wherever a key does"
run adjust Brenna renown.wardens 3
says Standing show Brenna
json .values.race dwarf show Brenna
json .total 16 roll "1d20 + renown.wardens" --for Brenna --dice 11
prints $'name,race,renown.wardens\nBrenna,dwarf,5' --csv character list Brenna --keys race,renown.wardens
says ",race,renown.wardens," --csv character list
json '[.changes[].after]' '[5,2]' why Brenna renown.wardens
json '.series[0].points[-1].value' 5 chart renown.wardens Brenna
prints 2 get Brenna renown.wardens --at "entry:$earlier"
json '.entries[0].events[0].changes[0].key' renown.wardens log -n 1
same "completion" '["renown.","renown.wardens="]' "$(completions set values ren)"
same "completion" '["attuned="]' "$(completions item.set values att)"
same "completion" '["race","renown.*"]' "$(completions field.remove key r)"
run item give Brenna Nim "silver key"
json '.items[0].values.attuned' true item list Nim

test_case "what cannot be a field is refused"
refused_for "has 'hp' already" field add hp
refused_for "has 'classes.*' already" field add classes.pirate
refused_for "has 'renown.*' already" field add renown.thieves
refused_for "has a name already" field add name
refused_for "is no key" field add '*.x'
refused_for "is no key" field add 'ren*'
refused_for "must be character, group, item or arc" field add x --kind note
refused_for "text, number or flag" field add x --type date
refused_for "of type number" field add x --type text --min 1
refused_for "more than --max" field add x --min 2 --max 1

test_case "adding a field again changes its range or section, but not its type"
refused_for "Brenna's renown.wardens is outside" field add 'renown.*' --max 4
says "from 0 to 9" field add 'renown.*' --max 9
refused_for "from 0 to 9" set Brenna renown.wardens=10
says "Nothing changed" field add race
refused_for "of type text already" field add race --type number

test_case "undo takes a field away only before it is used, and a dry run keeps none"
run field add height --dry-run
refused_for "no value 'height'" set Brenna height=tall
run field add height
added=$(last_entry)
run set Brenna height=tall
refused_for "refers to that field" undo "$added"
run undo
run undo "$added"
refused_for "no value 'height'" get Brenna height
run redo
run set Brenna height=short

test_case "removing a field clears its values, and a later one starts empty"
refused_for "would clear 2 values" field remove race
refused_for "no field 'hp'" field remove hp
run field remove race --force
refused_for "no value 'race'" get Brenna race
run undo
has Brenna race=dwarf
run field remove race --force
run field add race --type number
has Brenna race=0
json .changes '[]' why Brenna race
run field add race --kind group
refused_for "choose with --kind" field remove race
run field remove race --kind group

test_case "a secret field is unknown to players, and hides nothing else"
run field add curse --secret
run field add bane --kind item --secret
run field add omen --type number --only ann
says "Curse lycanthropy" set Brenna curse=lycanthropy height=tiny omen=4
run character add Pell class=rogue curse=lycanthropy
run item add Brenna ring bane=lycanthropy
prints "Brenna's ring: Bane worse lycanthropy (was lycanthropy) (secret)" item set Brenna ring bane="worse lycanthropy"
says "Curse (secret)" show Brenna
for player in ann bob; do
    for question in "show Brenna" log "item list" "field list" "search lycanthropy"; do
        read -ra words <<<"$question"
        for word in curse bane lycanthropy; do hides "$word" --as "$player" "${words[@]}"; done
    done
    for text in "Height tiny" "Pell joins" "gets ring"; do says "$text" --as "$player" log; done
    hides "Brenna's ring" --as "$player" log
done
same "completion" '["curse="]' "$(completions set values cur)"
same "a player's completion" '[]' "$(completions set values cur ann)"
same "a player's CSV" "" "$(campaign --as bob --csv character list | grep -iE 'curse|omen')"
refused_for "no value 'curse'" --as ann get Brenna curse
refused_for "no value 'curse'" --as ann set Brenna curse=none
refused_for "not a number on the sheet" --as bob roll omen --for Brenna
run report "$scratch/site"
same "pages with a secret" "" "$(grep -rliE 'lycanthropy|omen' "$scratch/site")"

test_case "a field may be for some players, and be revealed"
prints 4 --as ann get Brenna omen
says "Omen 5" --as ann set Brenna omen=5
hides omen --as bob log
hides omen --as bob show Brenna
run reveal omen --to bob
json '[.changes[].after]' '[5,4]' --as bob why Brenna omen
refused_for "keeps its audience" field add height --secret

test_case "a player hands over an item with the values that they cannot see"
run --as ann item give Brenna Nim ring
says "worse lycanthropy" item list Nim
says "gives ring" --as bob log
run undo "$(last_entry)"
says "worse lycanthropy" item list Brenna
hides lycanthropy --as bob log

test_case "a page's keys become the fields of the character that it becomes"
run field add age --type number
run lore add person Duke age=1200 seat=Harrow
run character add Duke class=bard
has Duke age=1200
refused_for "Duke's seat" field add seat --type number
run field add seat
json '[.values.seat, (.values | keys | map(select(test("seat|age"))) | length)]' '["Harrow",2]' show Duke
run undo
has Duke seat=Harrow

test_case "fields come through an export"
run export --output "$scratch/marches.jsonl"
run import "$scratch/marches.jsonl" --name copy
has Brenna renown.wardens=5 curse=lycanthropy
hides curse --as bob show Brenna
run verify

test_case "a field keeps its meaning when a later rule set declares its name"
printf 'name: Tiny\nstats:\n  might: {default: 3}\n' >"$scratch/tiny.yaml"
run new tiny --rules "$scratch/tiny.yaml"
run field add luck
run character add Vex luck=rotten
printf '  luck: {default: 7}\nderived:\n  edge: might + luck\n' >>"$scratch/tiny.yaml"
run rules upgrade "$scratch/tiny.yaml"
has Vex luck=rotten rules:luck=7 edge=10
run set Vex luck=fair rules:luck=1
has Vex luck=fair edge=4
json '.values | [.luck, .["rules:luck"]]' '["fair",1]' show Vex
run field remove luck --force
has Vex luck=1
run verify

test_case "each kind of record takes 200 fields"
for ((i = 1; i <= 200; i++)); do campaign field add "f$i" --kind arc >/dev/null; done
json '.fields | length' 200 field list
refused_for "limited to 200" field add more --kind arc
run field add more

test_case "a rule set reads and changes fields, and cannot tell a secret one"
run daemon stop
mkdir -m 755 "$scratch/plugins"
echo 'name: Herald' >"$scratch/plugins/herald.yaml"
check "the plugin builds" cc -shared -fPIC -I "$SOURCE_DIR/include" \
    -o "$scratch/plugins/herald.so" "$SOURCE_DIR/tests/plugins/herald.c"
chmod -R go-w "$scratch/plugins"
CAMPAIGN_PLUGIN_PATH=$scratch/plugins run new court --rules herald
run field add 'renown.*' --type number
run field add race --secret
run character add Vex race=changeling renown.court=1
run player add ann
says "proud changeling" boast Vex
has Vex renown.court=2
json .race changeling gossip Vex
json .race unknown --as ann gossip Vex
says "Vex boasts" --as ann log
hides changeling --as ann log

test_case "get reads what find works out, and no field is offered in its place"
run new facts --rules srd5 --date 1492-01-01
run character add Ana class=fighter coins.gp=100
run player add ann --character Ana
run lore add place Ford
run go Ford Ana
has Ana place=Ford player=ann coins="100 gp" last_seen="1492-01-01 00:00"
json .value "$(campaign --json find characters --keys coins | jq '.rows[0].coins')" get Ana coins
prints "" get Ana place --at entry:3
run lore add place Lair --secret
run go Lair Ana
prints Ford --as ann get Ana place
refused_for "campaign go" set Ana place=Ford
refused_for "campaign total coins" why Ana coins
same "offers of a field" 0 "$(campaign set Ana player=bob 2>&1 | grep -c 'field add')"
says "place now means this field" field add place
run set Ana place=home
has Ana place=home
json '.id | type' number field add race
