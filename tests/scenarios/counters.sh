#!/usr/bin/env bash
# Counters that come back in part, by a roll, or at dawn.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new coast --rules srd5 --date 1492-01-01
run character add Ann class=barbarian
run character add Bo class=rogue

test_case "a short rest gives one use back, and a long rest all"
says 'regains 1 with each short rest' counter add Ann rage --max 4 --reset short --regain 1
run counter spend Ann rage 4
says 'Ann regains 1 Rage (now 1/4)' rest short Ann
run rest long Ann
has Ann counter.rage=4

test_case "dawn refills a counter, to the minute"
run counter add Bo cloak --max 2 --reset dawn
run counter spend Bo cloak 2
says "Bo's counters refill at dawn" todo --within 1d
run advance --to '1492-01-02 05:59'
has Bo counter.cloak=0
says 'Bo regains Cloak (now 2/2) at dawn' advance 1min

test_case "a roll is made at each dawn until the counter is full, even after one that gives nothing"
run counter add Ann wand --max 7 --reset dawn --regain 1d6-1
says 'Wand (dawn: 1d6-1)' show Ann
run counter spend Ann wand 3
run counter spend Ann wand 4
run advance 2d --dice 1,5
has Ann counter.wand=4
run advance 30d --dice 6
has Ann counter.wand=7

test_case "full counters cost the clock nothing"
run advance 900y
json .due '[]' todo --within 1w

test_case "undoing one use leaves a later one its dawn"
run counter spend Bo cloak
first=$(last_entry)
run counter spend Bo cloak
run undo "$first"
run advance 1d
has Bo counter.cloak=2
run undo
has Bo counter.cloak=1
run advance 1d
has Bo counter.cloak=2

test_case "whoever is away has their dawns by their own time"
run counter spend Ann wand 7
run advance 2d --for Ann --dice 2,3
has Ann counter.wand=3
run advance 2d
has Ann counter.wand=3
run advance 1d --dice 6
has Ann counter.wand=7

test_case "a counter that is set by hand, or given at the start, waits for dawn too"
says 'Cloak maximum 3 (was 2), Cloak regains 1' set Bo counter_max.cloak=3 counter_regain.cloak=1
run character add Cy class=monk counter.gem=0 counter_max.gem=1 counter_reset.gem=dawn
run advance 1d
has Bo counter.cloak=3
has Cy counter.gem=1

test_case "a house rule moves dawn"
run rules set dawn.after_midnight=8h
run counter spend Cy gem
run advance 2h
has Cy counter.gem=1

test_case "an amount that could fail at dawn is refused as it is given"
for amount in 0 1/0 1d0 level lots; do
    refused_for 'dice such as 1d6+1' counter add Bo orb --max 3 --reset dawn --regain "$amount"
done
refused_for 'dice such as 1d6+1' set Bo counter_regain.cloak=level
refused_for '--regain needs an occasion' counter add Bo orb --max 3 --regain 1

test_case "a counter that is removed leaves nothing behind"
run counter spend Bo cloak
run counter remove Bo cloak
hides cloak show Bo
run advance 1d
run verify

test_case "an export carries a counter that waits"
run counter spend Ann wand
run export --output "$scratch/coast.jsonl"
run import "$scratch/coast.jsonl" --name copy
run -c copy advance 1d --dice 6
prints 7 -c copy get Ann counter.wand

test_case "a roster carries what a counter regains"
campaign -c coast character list --csv >"$scratch/roster.csv"
same "the heading" 1 "$(grep -c ,counter_regain.wand "$scratch/roster.csv")"
run new heirs --rules srd5
run import "$scratch/roster.csv"
has Ann counter_regain.wand=1d6-1

test_case "any game has dawns, and keeps them through a new edition of its file"
printf 'name: Plain\nrests: {night: {duration: 1h}}\n' >"$scratch/plain.yaml"
run new plain --rules "$scratch/plain.yaml" --date 2000-01-01
run character add Pip
run counter add Pip luck --max 1 --reset dawn
run counter spend Pip luck
echo 'stats: {wits: {default: 1}}' >>"$scratch/plain.yaml"
run rules upgrade "$scratch/plain.yaml"
run advance 6h
has Pip counter.luck=1

test_case "a game's own rest named dawn keeps its meaning"
printf 'name: Vigil\nrests: {dawn: {duration: 1h}}\n' >"$scratch/vigil.yaml"
run new vigil --rules "$scratch/vigil.yaml"
run character add Pip
says 'refilled by each dawn rest' counter add Pip luck --max 1 --reset dawn
run counter spend Pip luck
run advance 2d
has Pip counter.luck=0
run rest dawn Pip
has Pip counter.luck=1
