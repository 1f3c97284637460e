#!/usr/bin/env bash
# A number over game time: undone entries, history, secrets, thinning and the forms of output.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# line EXPECTED ARGS...: the first series, as DATE=VALUE words.
line() { json '.series[0].points | map("\(.date)=\(.value)") | join(" ")' "$@"; }

test_case "a line has a point for each day of change"
stats=(size=13 strength=14 dexterity=12 prowess=14)
run new north --rules forged --date 1012-03-01
refused_for "nobody to chart" chart xp
run character add Cormac "${stats[@]}" xp=500
run character add '=Ingrid <b>&' "${stats[@]}"
run character add Malgorn "${stats[@]}" --secret
run player add ann --character Cormac
line "1012-03-01=500" chart xp Cormac

run advance 1d
run xp award 100 Cormac
wrong=$(last_entry)
run advance 1d
run xp award 20 Cormac
run xp award 30 Cormac
run advance 1d
whole="1012-03-01=500 1012-03-02=600 1012-03-03=650 1012-03-04=650"
line "$whole" chart xp Cormac

test_case "an undone award leaves no trace, in a stored value or a derived one, until it is redone"
run undo "$wrong"
line "1012-03-01=500 1012-03-03=550 1012-03-04=550" chart xp Cormac
line "1012-03-01=500 1012-03-03=550 1012-03-04=550" chart xp_total Cormac
run redo
line "$whole" chart xp Cormac

test_case "a future that was taken back leaves no trace"
kept=$(last_entry)
run advance 20d
run xp award 300 Cormac
run advance 5d
run undo --to "$kept"
line "$whole" chart xp Cormac

test_case "a rounded value is worked out anew without the undone entry"
# Movement is rounded, so what an undo takes from it is not what the undone entry gave.
run adjust Cormac strength 5
wrong=$(last_entry)
run advance 1d
run adjust Cormac strength 5
run undo "$wrong"
run advance 1d
has Cormac movement=3
line "1012-03-01=3 1012-03-06=3" chart movement Cormac
line "1012-03-01=14 1012-03-05=19 1012-03-06=19" chart strength Cormac

test_case "history, in any order, leads up to the sheet that the character began with"
printf 'character,date,xp\nCormac,1011-06-01,150\n' >"$scratch/late.csv"
printf 'character,date,xp\nCormac,1010-01-01,200\n' >"$scratch/early.csv"
printf 'character,date,xp\nCormac,1009-01-01,900\n' >"$scratch/spent.csv"
run import "$scratch/late.csv" --history
run import "$scratch/early.csv" --history
since="1012-03-02=600 1012-03-03=650 1012-03-06=650"
line "1010-01-01=350 1011-06-01=500 $since" chart xp Cormac
line "1010-01-01=350 1011-06-01=500 $since" chart xp_total Cormac
run import "$scratch/spent.csv" --history
line "1009-01-01=900 1010-01-01=1100 1011-06-01=1250 1012-03-01=500 $since" chart xp Cormac
run undo
line "1010-01-01=350 1011-06-01=500 $since" chart xp Cormac

test_case "only numbers, and only characters that the reader may see, are charted"
json '[.series[].name]' '["Cormac","=Ingrid <b>&","Malgorn"]' chart xp
json '[.series[].name]' '["Cormac","=Ingrid <b>&"]' --as ann chart xp
refused_for "there is no character 'Malgorn'" --as ann chart xp Malgorn
refused_for "weapon is not a number" chart weapon
refused_for "did you mean strength?" chart strenght

test_case "a chart comes as text, CSV or SVG"
says "Cormac 650" chart xp
prints $'character,date,time,xp\n\'=Ingrid <b>&,1012-03-01,00:00,0\n\'=Ingrid <b>&,1012-03-06,00:00,0' \
    chart xp =Ingrid --csv
run chart xp --svg --output "$scratch/xp.svg"
same "the file is what --svg prints" "$(campaign chart xp --svg)" "$(<"$scratch/xp.svg")"
same "a name in SVG" 1 "$(grep -cF '=Ingrid &lt;b&gt;&amp;' "$scratch/xp.svg")"
same "lines in the SVG" 3 "$(grep -c non-scaling-stroke "$scratch/xp.svg")"
fails_with 2 "cannot be both SVG and CSV" chart xp --svg --csv

test_case "ten years of daily income are thinned, but keep one day's windfall and both ends"
run new long --rules forged --date 1000-01-01
run character add Cormac "${stats[@]}"
run group add red Cormac
run coins add @red 1gp --every 1d
first=$(campaign get @red coins.gp)
run advance 1000d
run coins add @red 90000gp
run advance 1h
run coins spend @red 90000gp
run advance 2650d
json '.series[0] | [.thinned, (.points | length <= 1000, .[0].value, (map(.value) | max), .[-1].value)]' \
    "[true,true,$first,$((first + 91000)),$((first + 3650))]" chart coins.gp --group red
json '.series[0].points | map(.date + .time) | . == unique' true chart coins.gp --group red
json '[.series[] | .name, .thinned]' '["Cormac",false]' chart xp @red
