#!/usr/bin/env bash
# Random tables from files, as people and other tools write them.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new marches --rules srd5 --date 1492-01-01
cd "$scratch" || exit

# reads FILE TEXT EXPECTED [FLAG...]: a file of that text, with printf's escapes, gives a table with
# those dice and rows.
reads() {
    printf '%b' "$2" >"$1"
    run table add Sample "$1" --replace "${@:4}"
    json '[.dice] + [.rows[] | "\(.low // "")-\(.high // "") \(.text)"] | join(" / ")' "$3" \
        table show Sample
}

# refuses FILE TEXT CAUSE
refuses() {
    printf '%b' "$2" >"$1"
    refused_for "$3" table add Bad "$1"
}

test_case "Markdown, with each way to write dice and ranges"
reads t.md '| dice: 1d20 | Loot |\n| --- | --- |\n| 1-12 | a |\n| 13,14 | b |\n| 15 to 18 | c |\n| 19+ | d |\n' \
    '1d20 / 1-12 a / 13-14 b / 15-18 c / 19- d'
reads t.md 'dice:1d% | Loot\n:-:|:--\n01–50 | **a**\n51—00 | [b](b.md)<br>c\n' '1d100 / 1-50 a / 51-100 b c'
reads t.md '|Roll (2d6)|Mood|\n|-|-|\n|≤5|a|\n|6, 7, 8|b \\| c|\n|9 or more|d|\n' '2d6 / -5 a / 6-8 b | c / 9- d'
reads t.md '|d100|A|\n|-|-|\n|00-49|a|\n|50-99|b|\n' 'd100 / 1-49 a / 50-99 b / 100-100 a'
reads t.md '|d66|A|\n|-|-|\n|11-36|a|\n|41-66|b|\n' '1d6*10+1d6 / 11-36 a / 41-66 b'
reads t.md '|Roll|A|\n|-|-|\n|2-7|a|\n|8-12|b|\n' '2d6 / 2-7 a / 8-12 b'
reads t.md '|Roll|A|\n|-|-|\n|2-7|a|\n|8-12|b|\n' '1d11+1 / 2-7 a / 8-12 b' --roll 1d11+1

test_case "columns: several results, side by side, weights, and none of totals"
reads t.md '|d2|Who|Wants|\n|-|-|-|\n|1|a|b|\n|2|c|—|\n' 'd2 / 1-1 Who: a; Wants: b / 2-2 Who: c'
reads t.md '| | | |\n|-|-|-|\n|**d2**|**Who**|**Wants**|\n|**1**|a|b|\n|**2**|c|d|\n' 'd2 / 1-1 b / 2-2 d' \
    --column wants
refused_for "no column 'Needs'; it has Who and Wants" table add Bad t.md --column Needs
reads t.md '|d3|A|d3|A|\n|-|-|-|-|\n|1|a|3|c|\n|2|b| | |\n' 'd3 / 1-1 a / 2-2 b / 3-3 c'
reads t.md '| | | | |\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|\n' '1d4 / 1-1 a / 2-2 b / 3-3 c / 4-4 d'
reads t.md '|Weight|A|\n|-|-|\n|3|a|\n|1|b|\n' '1d4 / 1-3 a / 4-4 b'
reads t.md '|Rumour|\n|-|\n|a|\n|b|\n' '1d2 / 1-1 a / 2-2 b'

test_case "Dice Roller's calls, and one table among several"
# shellcheck disable=SC2016 # Markdown's backticks
note='# Beasts\n|d2|A|\n|-|-|\n|1-2|`dice: 1d4+1` of `dice: [[Note^big-cats]]`|\n^beasts\n\n**Cats**\n|d1|B|\n|-|-|\n|1|lions|\n\n^big-cats\n'
refuses t.md "$note" "choose one with --pick, by its name or number: 1 (beasts, line 2) or 2 (big-cats, line 8)"
run table add "Big cats" t.md
reads t.md "$note" 'd1 / 1-1 lions' --pick Cats
reads t.md "$note" 'd2 / 1-2 {1d4+1} of [[big-cats]]' --pick 1
json .text "4 of lions" table roll Sample --dice 1,3,1

test_case "lines: numbered, bulleted and bare"
reads t.txt 'Road (d6)\n1-3 rain\n  and wind\n4–5: 3 wolves\n6. a hag\n' 'd6 / 1-3 rain and wind / 4-5 3 wolves / 6-6 a hag'
reads t.md '---\ntags: x\n---\n# Names\n1. a\n1. b\n' '1d2 / 1-1 a / 2-2 b'
reads t.md 'Roll when bored.\n\n- 3 wolves\n- 2 bears\n' '1d2 / 1-1 3 wolves / 2-2 2 bears'
reads t.txt '\xef\xbb\xbfd3 Omens\r\na\r\n\r\n7 crows\r\nc\r\n' '1d3 / 1-1 a / 2-2 7 crows / 3-3 c'
reads t.txt '1-3\tcaf\xe9\n4\tb\n' '1d4 / 1-3 café / 4-4 b'

test_case "dice without braces are rolled only on request"
reads t.txt '2d4 wolves\n{1d6} bats\n' '1d2 / 1-1 2d4 wolves / 2-2 {1d6} bats'
says "t.txt:1: dice outside braces stay as words" table add Words t.txt
reads t.txt '2d4+1 wolves\n{1d6} bats\n' '1d2 / 1-1 {2d4+1} wolves / 2-2 {1d6} bats' --roll-all

test_case "spreadsheets"
reads t.csv 'The road;\nd4;Result\n1-3;"a; b"\n4;c\n' 'd4 / 1-3 a; b / 4-4 c'
reads t.csv '1-3,a\n4,b\n' '1d4 / 1-3 a / 4-4 b'
reads t.csv '"a, b"\nc\n' '1d2 / 1-1 a, b / 2-2 c'
refuses t.csv 'd4,Result\n2-Jan,a\n3-4,b\n' "t.csv:2: '2-Jan' is no total or range; a spreadsheet has made a date"

test_case "Foundry's tables, old and new"
reads t.json '{"formula": "d4", "results": [
    {"type": "text", "range": [1, 3], "text": "[[/r 2d6#how many]] rats, &Reference[prone]"},
    {"type": "document", "range": [4, 4], "text": "Big cats", "documentCollection": "RollTable"},
    {"type": 0, "range": [4, 4], "text": "@UUID[Actor.x]{a tamer}"}]}' \
    'd4 / 1-3 {2d6} rats, prone / 4-4 [[Big cats]] / 4-4 a tamer'
json .text "lions; a tamer" table roll Sample --dice 4,1
reads t.yml 'formula: 1d2\nreplacement: false\nresults:
  - {type: text, range: [1, 1], name: "", description: "<p>a &amp; [[/damage 1d6 type=fire]]</p>"}
  - {type: document, range: [2, 2], name: Words, documentUuid: Compendium.x.y.RollTable.z}\n' \
    '1d2 / 1-1 a & 1d6 fire / 2-2 [[Words]]'
json .deck true table show Sample
refuses t.json '{"name": "Ann", "items": []}' "no Foundry table"
refuses t.json '{"results": [' "it is not JSON"

test_case "gaps, overlaps and other faults name their line"
refuses t.md '| d6 | Gap |\n|---|---|\n| 1-2 | a |\n| 4-6 | b |\n' "t.md:4: there is a gap: no row is for 3,"
refuses t.md '|d8|A|\n|-|-|\n|1-2|a|\n|3-6|b|\n' "t.md:4: there is a gap: no row is for 7 to 8,"
refuses t.md '|d66|A|\n|-|-|\n|11-16|a|\n|22-66|b|\n' "no row is for 21,"
refuses t.txt '1-3 a\n3-6 b\n' "t.txt:2: there is an overlap: line 1 is for 3 too"
refuses t.md '|d6|A|\n|-|-|\n|1-3|a|\n|6-4|b|\n' "t.md:4: '6-4' is no total"
refuses t.md '|d6|A|\n|-|-|\n|1-6|a|\n| |b|\n' "t.md:4: this row has no total"
refuses t.md '|d6|A|\n|-|-|\n|1-6|a|b|\n' "t.md:3: this row has more cells"
refuses t.txt '1 a\nb\n2 c\n3 d\n' "t.txt:2: this line has no total"
refuses t.txt '5 a\n6 b\n7 c\n' "no dice are named"
refuses t.txt '\n' "it has no rows"
printf '|d2|A|\n|-|-|\n|1-2|a|\n|3|b|\n' >t.md
says "t.md:4: d2 cannot roll 3" table add Beyond t.md
run verify
