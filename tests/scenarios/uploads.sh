#!/usr/bin/env bash
# A file that is too large is refused before it is sent.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# The daemon can write no file of over 8 MiB, so sending more than that would fail for another cause.
prlimit --fsize=$((8 << 20)) campaignd
run new north --rules forged
run character add Ann size=11 strength=12 dexterity=12 prowess=12

# file NAME BYTES BEGINNING
file() { echo "$3" >"$1" && truncate -s "$2" "$1"; }

test_case "each kind of file is held to its own limit, by its size and beginning alone"
file sheet.csv $(((1 << 30) + 1)) character,xp
refused_for "sheet.csv is larger than the limit of 1 GiB" import sheet.csv
file actor.json $((1 << 29)) '{"name": "Ann",'
refused_for "actor.json is larger than the limit of 16 MiB" import actor.json
refused_for "actor.json is larger than the limit of 16 MiB" new south --rules forged --calendar actor.json
file game.yaml $((1 << 29)) 'name: Plain'
refused_for "game.yaml is larger than the limit of 1 MiB" rules check game.yaml
echo 'name: Plain' >plain.yaml
file plain.lua $(((256 << 10) + 1)) '-- long'
refused_for "plain.lua is larger than the limit of 256 KiB" rules add plain.yaml --script plain.lua

test_case "a file at its limit is sent"
truncate -s $((1 << 30)) sheet.csv
fails_with 3 "could not be spooled" import sheet.csv
file north.jsonl $((3 << 30)) '{"format":"campaignd",'
fails_with 3 "could not be spooled" import north.jsonl --name copy

test_case "a large file is imported once, and whole"
{ printf 'character,xp\nAnn,1\n' && yes '' | head -c $((5 << 20)) && echo Ann,2; } >long.csv
run import long.csv --once long
has Ann xp=3
says "done already" import long.csv --once long
has Ann xp=3

test_case "an upload that is shorter than it was said to be is not used"
said=$(send "$(request upload '{data: ("character,xp\nAnn,1\n" | @base64), size: 100}')" |
    jq .result.upload)
same "the answers" '[null,"only 19 of the 100 bytes of a.csv have come; upload the rest"]' \
    "$(send "$(request upload '{data: ("character,xp\nAnn,1\n" | @base64), size: 100}')" \
        "$(request import "{campaign: \"north\", file: {name: \"a.csv\", upload: ($said + 1)}}")" |
        jq -sc 'map(.error.message)')"
has Ann xp=3
