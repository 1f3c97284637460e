#!/usr/bin/env bash
# A newer rule set that converts no value upgrades its campaigns without a trace in their numbering.
# shellcheck source=plugin-lib.sh
. "$(dirname "$0")/plugin-lib.sh"

build_plugin tally tally -DUPGRADE=NULL
run new old --rules tally
run character add Ann
run tally Ann
run xp award 7 Ann
award=$(last_entry)
note=$(campaign --json note add "A note" --dry-run | jq .id)
run new shelved --rules tally
run archive shelved
run use old

run daemon stop
build_plugin tally tally -DUPGRADE=NULL -DDATA_VERSION=2
sed -i 's/value: 1,/value: 10,/
    s/^values:/&\n  grit_max: {default: 3}\n  grit: {of: grit_max}/
    s/^rules:/&\n  lucky: {type: flag, value: yes, older: no, source: ruling}/' \
    "$CAMPAIGN_PLUGIN_PATH/tally/rules.yaml"

test_case "a read brings the new declarations, after a backup"
has Ann grit=3 xp=7 marks=1
hides missing status
hides missing -c shelved status
json '[.backups[].reason] | index("upgrade") != null' true backup list

test_case "it takes no entry number and no record id"
same "the last entry" "$award" "$(last_entry)"
json '.entries[0].events | map(.kind)' '["xp.award"]' log --entry "$award"
json .id "$note" note add "A note" --dry-run
run verify

test_case "the campaign keeps its numbers, and a new one has the new"
json '[.rules[] | "\(.key)=\(.value)"] | sort | join(" ")' 'lucky=false step=1' rules show --house
run new young --rules tally
json '.rules | length' 0 rules show --house
run use old

test_case "undo and redo reach across it, and leave it standing"
run undo
has Ann xp=0 grit=3
run redo
has Ann xp=7 grit=3
run undo --to 2
has Ann xp=0 marks=0 grit=3
run tally Ann
has Ann marks=1
run verify

test_case "an export carries it"
run export --output "$scratch/old.jsonl"
run import "$scratch/old.jsonl" --name copy
prints 3 -c copy get Ann grit
run -c copy verify

test_case "a rule set's own rule keeps a name that the core has gained since"
run daemon stop
sed -i 's/^rules:/&\n  coins.change: {value: 4, source: game}/' "$CAMPAIGN_PLUGIN_PATH/tally/rules.yaml"
run new namesake --rules tally coins.change=5 core:coins.change=largest
json '[.rules[] | "\(.key)=\(.value)"] | join(" ")' 'coins.change=5 core:coins.change=largest' rules show --house
run verify
