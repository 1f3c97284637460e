#!/usr/bin/env bash
# A rule set moves tracks, conditions, debts and tables through the host.
# shellcheck source=plugin-lib.sh
. "$(dirname "$0")/plugin-lib.sh"

build_plugin schemer schemer
run new plots --rules schemer --date 1492-01-01
run character add Ann coins.bit=5
run character add Bo

test_case "it makes, marks, reads and removes a track, and hears of its filling"
json '[.moved, .progress]' '[3,3]' scheme Ann
says "The rules hear of Scheme" advance 1w
says "It is sprung" todo
run undo
json '[.moved, .events[-1].text]' '[1,"The rules hear of Scheme"]' scheme Ann
run unscheme
says "No tracks" track list

test_case "it gives, reads and ends a condition"
json '[.value, .first]' '[2,"sea_sick"]' sicken Ann
json .cured true cure Ann
json .cured false cure Ann

test_case "it makes, reads and repays a debt"
json .owed 6 gamble Ann Bo
has Bo coins.bit=4
refused_for "does not cover" gamble Ann Bo

test_case "it rolls on a table"
echo "{2 + 3} geese" >"$scratch/revels.txt"
run table add Revels "$scratch/revels.txt"
says "Ann wakes with 5 geese" carouse Ann
run verify
