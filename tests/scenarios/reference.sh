#!/usr/bin/env bash
# The command reference and the manual page say what the command table says.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

test_case "the reference is up to date"
if "$(dirname "$0")/../../scripts/reference" --check; then pass; else fail "the reference is stale"; fi

test_case "every command has a summary, and an example of itself"
json '[.commands[] | select((.summary // "") == "" or (.example // "") == "") | .name]' '[]' help
# shellcheck disable=SC2016 # jq's variable
json '[.commands[] | .name as $name | select(.example | contains($name) | not) | .name]' '[]' help

test_case "a shipped script's commands are in the reference"
if grep -qx '### crew show' "$SOURCE_DIR/docs/commands.md"; then pass; else fail "it lacks crew show"; fi

# A kind that reaches tell() through a variable is checked only for being in the source.
test_case "each rule set's page lists the kinds of event that it tells"
for page in "$SOURCE_DIR"/docs/rules/*.md; do
    game=$(basename "$page" .md)
    code=$(find "$SOURCE_DIR/plugins/$game" \( -name '*.c' -o -name '*.lua' \) -exec cat {} + | tr '\n' ' ')
    told=$(grep -oP '\btell\w*\(\s*((call|scope),)?\K[^,;)]*' <<<"$code" | grep -oP '"\K[a-z_.]+(?=")' | sort -u)
    quoted=$(grep -oP '"\K[a-z_.]+(?=")' <<<"$code" | sort -u)
    listed=$(sed -n '/^For .log --kind. and/,/^$/p' "$page" | grep -oP '\x60\K[a-z_.]*[a-z](?=\x60)' | sort -u)
    [[ $told ]] || fail "no event was found in $game"
    same "the kinds that $game's page lacks" "" "$(comm -23 <(echo "$told") <(echo "$listed"))"
    same "the kinds that $game no longer has" "" "$(comm -13 <(echo "$quoted") <(echo "$listed"))"
done

test_case "each setting of a shipped downtime activity has its help"
for file in "$SOURCE_DIR"/plugins/*/rules.yaml; do
    settings=$(sed -n '/^activities:/,/^$/p' "$file" | tr '\n' '|' | sed 's/| \{8\}/ /g' | tr '|' '\n')
    same "the settings without help in $file" "" "$(grep '^ \{6\}' <<<"$settings" | grep -v 'about:\|internal:')"
done
