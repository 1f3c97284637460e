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
