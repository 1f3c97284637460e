#!/usr/bin/env bash
# What is already named wins: a rule set for release 1.0 keeps the names that the core took later.
# shellcheck source=plugin-lib.sh
. "$(dirname "$0")/plugin-lib.sh"

install -D -m 644 "$SOURCE_DIR/tests/plugins/namesake.yaml" "$CAMPAIGN_PLUGIN_PATH/namesake.yaml"
"${cc[@]}" -fno-sanitize=all -shared -fPIC -I "$SOURCE_DIR/tests/compat/1.0" \
    -o "$CAMPAIGN_PLUGIN_PATH/namesake.so" "$SOURCE_DIR/tests/plugins/namesake.c" || exit

test_case "a plugin keeps its values and its rules"
run new moor --rules namesake
run character add Ann place=home condition.cold=2 text=tall
has Ann place=home condition.cold=2 source=7 text=tall
json '.values | [.place, .["condition.cold"]]' '["home",2]' show Ann
run rules set change=5
json '.rules[] | select(.key == "change").value' 5 rules show change

test_case "it keeps its commands, even where the core has a longer one"
prints "Ann finds nothing" find Ann
same "the keys suggested for one" '["source"]' "$(completions namesake.find key so)"
says "Ann tracks list" track list Ann
says "Ann tracks add" track add Ann
has Ann "place=the moor" condition.tired=2

test_case "it keeps its kinds of record"
json '[.records.track[] | [.name, .values.progress]]' '[["list",2],["add",2]]' show Ann

test_case "it keeps its flags, on its own commands and on the core's"
prints "Ann finds keys" find Ann --only keys
run track Wolf Ann --only
run xp award 10 Ann --dated --only 3
has Ann xp=23

test_case "its sentences mention the records that it asked for, by their whole names"
run character add "Ann Smith"
run character add Smith --secret
run player add pat
run muster
json '[.entries[0].events[] | [.mentions[].name]]' '[["Ann"],["Ann Smith"],["Smith"]]' log -n 1
json '[.entries[0].events[].text]' '["Ann answers the call","Ann Smith answers the call"]' \
    --as pat log -n 1

test_case "nothing is reported as damaged, here or in its export"
run verify
run export --output "$scratch/moor.jsonl"
run import "$scratch/moor.jsonl" --name copy
prints "the moor" -c copy get Ann place

test_case "a rule file keeps its values"
cat >"$scratch/game.yaml" <<'END'
name: Old names
stats:
  place: {min: 1, max: 9, default: 4}
  player: {default: 1}
  last_seen: {default: 2}
families:
  condition: {min: 0}
derived:
  holder: place * 2 + player
activities:
  track: {every: 1d, gain: {condition.weary: 1}}
END
run new old --rules "$scratch/game.yaml"
run character add Bo place=5
run downtime start track Bo
run advance 3d
has Bo place=5 holder=11 condition.weary=3 last_seen=2
run verify
