#!/usr/bin/env bash
# Files that real tables bring. Foundry actors are in srd5-foundry.sh.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

fixtures=$(dirname "$0")/../fixtures
files=$fixtures/spreadsheets
campaigns=0
fresh() { run new "c$((campaigns += 1))" --rules srd5 --date 1492-01-01; }

# purse WHO COINS: they hold exactly those.
purse() { json '.purses[0].coins' "$2" coins list "$1"; }

test_case "a roster headed Character is not played as a ledger"
fresh
run import "$files/roster-headed-character.csv" --map Character=name
refused_for "--map Character=name" import "$files/roster-headed-character.csv"
has Oswin level=3 xp=900

test_case "ledgers with units, debits and a row for the party"
run import "$files/coin-with-unit.csv"
run import "$files/credit-debit.csv" --map credit=gp --map debit=-gp
run import "$files/party-row.csv"
has Oswin coins.gp=1665 xp=1200

test_case "a roster gives the most hit points, however it is headed"
fresh
run import "$files/max-hp.csv"
has Oswin hp=31 hp_max=31
json '[.taken, .repeated]' '[0,1]' import "$files/max-hp.csv"
for columns in "Current HP,HP (max):20,31" "HP,Maximum HP:20,31" "HP:20/31" "HP:20 / 31"; do
    printf '%s\n' "Name,Class,Level,Con,${columns%:*}" "Oswin,Fighter,3,14,${columns#*:}" >"$scratch/hp.csv"
    fresh
    run import "$scratch/hp.csv"
    has Oswin hp=20 hp_max=31
done

test_case "hit points above the average are the maximum"
printf 'Name,Class,Level,Con,HP\nOswin,Fighter,3,14,31\n' >"$scratch/hp.csv"
fresh
run import "$scratch/hp.csv"
has Oswin hp=31 hp_max=31

test_case "a class may come with its levels"
for heading in Class "Class & Level" Class/Levels; do
    sed "1s|Class|${heading/&/\\&}|" "$files/class-with-level.csv" >"$scratch/classes.csv"
    fresh
    run import "$scratch/classes.csv"
    has Oswin level=3 class=fighter
    has Marit level=3 classes.rogue=2 classes.wizard=1
done

test_case "a league log"
fresh
run import "$files/league-log.csv"
has Oswin level=2 xp=300
purse Oswin '{"gp":22,"sp":5}'

test_case "a file in Windows-1250"
printf 'name,class\n\xa3ukasz Wa\xb3\xeasa,bard\n' >"$scratch/polish.csv"
says --encoding import "$scratch/polish.csv" --dry-run
run import "$scratch/polish.csv" --encoding windows-1250
has "Łukasz Wałęsa" class=bard

test_case "a note on a leap day"
run new moot --rules srd5 --calendar "$fixtures/calendars/leap-day-note.json"
hides Moot advance 2y --dry-run
says Moot advance 4y
