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

test_case "--keep makes fields of a roster's unknown columns, each of the type that its cells show"
printf '%s\n' 'Name,Class,Level,Race,AC (base),Sworn?,Badge,Player,HP?' 'Oswin,Fighter,3,Dwarf,18,x,007,Kim,5' \
    'Marit,Rogue,2,,14,no,12,Lee,6' >"$scratch/own.csv"
fresh
says "--keep" import "$scratch/own.csv" --dry-run
says "Each character has the field race" import "$scratch/own.csv" --keep --dry-run
json .fields '[]' field list
json '[.columns.ac_base, (.left_out | length)]' '["AC (base)",2]' import "$scratch/own.csv" --keep --map Player=
json '[.fields[] | .key + " " + .type]' '["race text","ac_base number","sworn flag","badge text"]' field list
has Oswin race=Dwarf ac_base=18 sworn=yes badge=007 level=3
has Marit ac_base=14 sworn=no
json '[.repeated, .changed, .columns.ac_base]' '[2,0,"AC (base)"]' import "$scratch/own.csv"
run undo
json .fields '[]' field list
run redo
has Oswin race=Dwarf
run verify

test_case "--keep fills in what an earlier import left out, and overwrites nothing"
fresh
run import "$scratch/own.csv"
run field add ac_base --min 0
run set Marit ac_base=15
json '[.repeated, .changed]' '[1,1]' import "$scratch/own.csv" --keep --map Race=kin
has Oswin kin=Dwarf ac_base=18 player=Kim
has Marit ac_base=15

test_case "with --secret, both the characters and the fields are secret"
fresh
run player add ann
run import "$scratch/own.csv" --keep --secret
hides Oswin --as ann character list
hides badge --as ann field list

test_case "--keep makes items' fields of a treasure list's own columns"
printf '%s\n' 'Owner,Item,Qty,Rarity,Attuned,Charges' 'Oswin,Wand,1,rare,yes,7' 'Oswin,Rope,2,,,' >"$scratch/loot.csv"
fresh
run character add Oswin class=fighter
run import "$scratch/loot.csv" --keep
json '[.fields[] | .kind + " " + .key]' '["item rarity","item attuned","item charges"]' field list
wand='{"count":1,"rarity":"rare","attuned":true,"charges":7}'
json '.items[0].values' "$wand" item list Oswin
run undo
run import "$scratch/loot.csv"
json '[.taken, .repeated]' '[0,2]' import "$scratch/loot.csv" --keep
json '.items[0].values' "$wand" item list Oswin

test_case "a ledger keeps its columns of numbers"
printf '%s\n' 'Character,XP,Renown,Weather' 'Oswin,100,2,rain' 'Oswin,50,1,sun' >"$scratch/renown.csv"
says "Left out: the column 'Weather'" import "$scratch/renown.csv" --keep
has Oswin xp=150 renown=3
json .repeated 2 import "$scratch/renown.csv"

test_case "a league log keeps the race and the downtime"
fresh
run import "$files/league-log.csv" --keep
json '.values | [.race, .downtime]' '["human",10]' show Oswin
refused_for "--keep is for spreadsheets" import "$fixtures/actors/own-class.json" --keep
