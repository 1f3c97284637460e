#!/usr/bin/env bash
# Groups, items, coins and counters.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new coast --rules srd5 --date 1492-01-31
for name in Brom Wisp Ysolde; do run character add "$name" class=fighter; done

test_case "a group has members, and takes an award for them"
says "Wisp joins @red" group add red Brom Wisp
says "Nothing changed" group add @red Wisp
refused_for "@party cannot be a group of your own" group add party Brom
refused_for "Ysolde is not in @red" group remove red Ysolde
run xp award 10 @red
json '[.characters[].values.xp // 0]' '[10,10,0]' character list --keys xp
json '.groups[0].members' '["Brom","Wisp"]' group list

test_case "items stack by name, and move whole or in part"
run item add Brom torch --count 4
says "(now 6)" item add Brom Torch --count 2
run item give Brom Wisp torch --count 2
refused_for "Brom has only 4 × torch" item give Brom Wisp torch --count 5
refused_for "the giver and the receiver are the same" item give Brom Brom torch
fails_with 2 "name one item, or give --all" item give Brom Wisp
run item set Wisp torch note=damp
same "a note on the sheet" damp "$(campaign show Wisp | grep -oE '(note )?damp')"
refused_for "Wisp has a different torch" item give Brom Wisp torch
refused_for "must be at least 1" item set Wisp torch count=0
says "(now 3)" item remove Brom torch --count 1
refused_for "did you mean torch?" item remove Brom torc
run item give Brom @red --all
json '[.items[] | [.owner, .name, .count]]' '[["Wisp","torch",2],["red","torch",3]]' item list
refused_for "@red still has coins, items or payments" group remove red
run item remove @red torch

test_case "smaller coins are spent first, and then a larger one is broken"
run coins add Brom 1pp 5sp
run coins spend Brom 1gp
has Brom coins.pp=0 coins.gp=9 coins.sp=5
run coins spend Brom 7sp
has Brom coins.gp=8 coins.sp=8
refused_for "does not cover 9 gp" coins spend Brom 9gp
refused_for "there is no coin 'zz'" coins add Brom 5zz
refused_for "must be more than nothing" coins add Brom 0gp

test_case "coins are split in whole shares"
run coins give Brom @red --all
says "The remainder, 1 gp, stays with red" coins split @red 7gp
has Wisp coins.gp=3
has @red coins.gp=2 coins.sp=8
refused_for "no whole share" coins split @red 1gp
run coins split @red
says "Brom keeps a share of 1 gp" coins split Brom 3gp
has Brom coins.gp=2
has Ysolde coins.gp=1
run group remove red Brom Wisp
run coins add @red 4gp
refused_for "nobody is there to share" coins split @red
run coins give @red Wisp --all
run group remove red

test_case "a monthly payment keeps the month's last day, and stops when the purse is empty"
refused_for "Brom has no repeating payment" coins stop Brom
run coins spend Brom 1gp --every 1mo -m "a groom"
refused_for "Brom has 1 repeating payment;" coins stop Brom 2
run coins add Ysolde 2gp --every 1w
run advance --to 1492-03-30
has Brom coins.gp=1
has Ysolde coins.gp=17
json '.purses[0].payments[0].next' '1492-03-31 00:00' coins list Brom
run coins stop Ysolde
says "Brom cannot pay 1 gp for a groom" advance --to 1492-04-30
has Brom coins.gp=0
has Ysolde coins.gp=17
json '[.todos[].command]' "[\"coins spend Brom 1 gp --every 1mo -m 'a groom'\"]" todo

test_case "counters are spent and refilled, within their maximum"
run counter add Brom luck --max 3 --reset session
run counter add Brom ki --max 4 --reset short
refused_for "has that counter already" counter add Brom ki --max 5
refused_for "has no rest 'nap'" counter add Brom rage --max 2 --reset nap
run counter spend Brom luck 2
refused_for "only 1/3 of Luck left" counter spend Brom luck 2
refused_for "they have ki and luck" counter spend Brom rage
says "regains 2 Luck (now 3/3)" counter gain Brom luck 5
run counter spend Brom luck
run counter spend Brom ki 3
run rest long Brom
has Brom counter.ki=4 counter.luck=2
run session start
has Brom counter.luck=3
refused_for "above its maximum of 4" set Brom counter.ki=5
run set Brom counter_max.ki=2
has Brom counter.ki=2
run undo
has Brom counter.ki=4 counter_max.ki=4
run counter remove Brom ki
refused_for "has no counter 'ki'" counter spend Brom ki

test_case "healing the unhurt is no entry"
before=$(last_entry)
says "Brom is unhurt" heal Brom 3
same "the last entry" "$before" "$(last_entry)"
run damage Wisp 2
json '[.events[].mentions[].name]' '["Wisp"]' heal @party 5
run verify

test_case "without rates no change is made, and the refusal says how to give them"
run new barter --rules forged
run character add Ann size=13 strength=14 dexterity=12 prowess=14
run coins add Ann 3crown
refused_for "no purse goes below zero" coins spend Ann 5crown
refused_for "rules set coin.crown=WORTH coin.penny=WORTH" coins spend Ann 5penny
run rules set coin.crown=60 coin.penny=1
run coins spend Ann 5penny
has Ann coins.crown=2 coins.penny=55

test_case "a fraction of a coin needs rates, and smaller coins that make it up"
run rules set coin.mark=0
refused_for "rules set coin.mark=WORTH" coins add Ann 2.5mark
run coins add Ann 0.25crown
has Ann coins.crown=2 coins.penny=70
refused_for "no smaller coins make up" coins add Ann 0.01crown
run new fractions --rules srd5
for name in Ann Bob Cy; do run character add $name class=rogue; done
says "Ann receives 2 gp 5 sp" coins add Ann 2.5gp
says "Ann receives 1,200 gp 1 sp 5 cp" coins add Ann 1,200.05 gp .1gp
says "Ann spends 1,202 gp 6 sp 5 cp (now no coins)" coins spend Ann 1202.65gp
refused_for "could hold thousands or decimals" coins add Ann 1.200gp
refused_for "is no number of coins" coins add Ann 1.2.3gp
refused_for "is no number of coins" coins add Ann .gp

test_case "--change breaks the coins that do not go round"
run coins add Ann 1gp
refused_for "break the coins with --change" coins split Ann
json '[.share, .remainder]' '[{"sp":5},{}]' coins split Ann --change --for Bob --for Cy --dry-run
run coins add Ann 10pp 1ep
json '[.share, .remainder]' '[{"pp":3,"gp":3,"sp":8,"cp":3},{"cp":1}]' coins split Ann --change
json '[.purses[].coins]' '[{"pp":3,"gp":3,"sp":8,"cp":4},{"pp":3,"gp":3,"sp":8,"cp":3},{"pp":3,"gp":3,"sp":8,"cp":3}]' coins list
refused_for "no whole share" coins split Ann 2cp --change

test_case "a house rule gives change in the largest coins"
run character add Di class=rogue coins.pp=1
says "(now 997 cp)" coins spend Di 3cp --dry-run
says "House rule: coins.change is now largest (it was asked)" rules set coins.change=largest
says "(now 9 gp 9 sp 7 cp)" coins spend Di 3cp --dry-run
says "(now 9 gp 5 sp)" coins spend Di 1ep --dry-run
json '.rules[-1] | [.key, .value, .source]' '["coins.change","largest","house"]' rules show
refused_for "did you mean coins.change?" rules set coins.chang=largest
run verify
run rules unset coins.change
says "(now 997 cp)" coins spend Di 3cp --dry-run

test_case "only the rules' own coins can be set"
run new minted --rules srd5
run character add Bob class=rogue
refused_for "there is no coin 'gpp'" adjust Bob coins.gpp 50
refused_for "there is no coin 'zz'" set Bob coins.zz=3
run set Bob coins.gp=3
