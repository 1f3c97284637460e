#!/usr/bin/env bash
# A whole campaign out and back, and exports that must be refused.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new north --rules forged --date 1012-03-01
run character add Håkon size=13 strength=14 dexterity=12 prowess=14
run xp award 1200 Håkon -m $'The "ford"\n\\ \x01 ⚔' --once week-1
run xp award 50 Håkon
run undo
run redo
run arc add "The war"
run arc add "The traitor" --in "The war" --secret
run pace set 1d --every 1d --now 2026-01-01T00:00:00Z
# Its event is longer than a page, and is cut between two bytes of a letter unless that is avoided.
run note add - < <(printf 'ø"%.0s' {1..40000})
run note edit "$(campaign --json note list | jq ".notes[0].id")" - < <(printf '"ø%.0s' {1..40000})

test_case "an export is JSON lines, and comes back byte for byte"
whole=$scratch/whole.jsonl
campaign export >"$whole"
same "lines that are JSON" "$(wc -l <"$whole")" "$(jq -c . "$whole" | wc -l)"
says "whole would be the current campaign" import "$whole" --dry-run
same "claims in a dry run" 0 "$(campaign new south --rules forged --dry-run | grep -c "is now")"
json '[.campaigns[].name]' '["north"]' list
json .last_entry "$(last_entry)" import "$whole"
json .campaign whole status
json 'has("cursor")' false export --output "$scratch/again.jsonl"
same "the bytes after a round trip" "" "$(cmp "$whole" "$scratch/again.jsonl" 2>&1)"
same "the copy's journal" "$(campaign -c north --json log -n 99)" "$(campaign --json log -n 99)"
run verify
says "ford" search ford
says "done already" xp award 1200 Håkon -m $'The "ford"\n\\ \x01 ⚔' --once week-1
json .periods 2 -c whole tick --now 2026-01-03T00:00:00Z

test_case "an import takes a free name, happens once by its key, and accepts Windows line ends"
refused_for "exists already; choose another name (give it with --name)" import "$whole"
run import "$whole" --name twice --once moving
run import "$whole" --name twice --once moving
sed 's/$/\r/' "$whole" >"$scratch/windows.jsonl"
run import "$scratch/windows.jsonl"

test_case "only the game master exports"
run player add Ann
refused_for "\`export\` is for the game master" export --as Ann

# is_refused TEXT [OPTION]: standard input is refused, with that in the message, and leaves nothing.
is_refused() {
    cat >"$scratch/bad.jsonl"
    fails_with 1 "$1" import "$scratch/bad.jsonl" "${@:2}"
    same "files left by a refused import" "" "$(find "$CAMPAIGN_HOME" -name 'bad*' -o -name '.draft*')"
}

test_case "a damaged export is refused, and leaves nothing"
is_refused truncated < <(head -n -1 "$whole")
is_refused truncated < <(head -c 300 "$whole")
is_refused "after the end" < <(cat "$whole" "$whole")
is_refused "newer one" < <(sed '1s/"version":1/"version":2/' "$whole")
is_refused "has changed" < <(sed 's/The war/The peace/' "$whole")
is_refused "entry 3 should come next" < <(sed 's/^{"entry":3,/{"entry":4,/' "$whole")
is_refused "no JSON object" < <(sed '3s/.*/[/' "$whole")

test_case "with --force the checksum is waived, and nothing else is"
edited() { jq -c "$1" "$whole"; }
is_refused "did not have" --force < <(edited 'select(.change == "xp" and .before == 1200).before = 7')
is_refused "has no text" --force < <(edited 'select(.change != "text")')
is_refused "do not allow" --force < <(edited 'select(.change == "size").after = "big"')
is_refused "rules cannot be read" --force < <(edited 'select(.change == "rulebook").after = "{"')
is_refused "part of itself" --force < <(edited 'select(.change == "parent") |= (.after = .record)')
is_refused "\`mentions\` must be" --force < <(edited 'select(.mentions).mentions = [999]')
sed 's/The ford/The bridge/; s/"author":"gm"/"author":"Us"/' "$whole" >"$scratch/edited.jsonl"
run import "$scratch/edited.jsonl" --force
run verify
