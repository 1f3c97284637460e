#!/usr/bin/env bash
# Loans, and payments that fall into arrears.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new marches --rules srd5 --date 1492-01-01
run character add Brenna class=fighter coins.gp=30
run character add Nim class=wizard
run player add ann --character Brenna
run player add bob --character Nim

test_case "a loan moves coins, and is repaid in parts"
run coins lend Brenna Nim 20gp
run coins repay Nim Brenna 5gp
says "15 gp" coins debts
has Brenna coins.gp=15
refused_for "owes Brenna only 15 gp" coins repay Nim Brenna 16gp
refused_for "owes Nim nothing" coins repay Brenna Nim 1gp
refused_for "does not cover" coins lend Brenna Nim 16gp
refused_for "themselves" coins lend Nim Nim 1gp

test_case "loans add up, and a debt makes change"
run coins lend Brenna Nim 5gp
run coins repay Nim Brenna 5sp
json '[.debts[] | [.debtor, .creditor, .amount]]' '[["Nim","Brenna",{"gp":19,"sp":5}]]' coins debts
says "Nim owes Brenna 19 gp 5 sp" show Brenna
says "settled" coins repay Nim Brenna
says "No debts" coins debts
run undo
run coins forgive Brenna Nim 9gp
json '.debts[0].amount' '{"gp":10,"sp":5}' coins debts Nim
run coins forgive Brenna Nim
has Nim coins.gp=19

test_case "a repeating payment goes to a holder, and falls into arrears"
run group add Guild
run coins spend Nim 8gp --every 1w --to @Guild --arrears -m dues
run advance 1y --until-todo
now_is "1492-01-22 00:00"
has @Guild coins.gp=16
says "fallen into arrears" todo
run advance 2w --until-todo
now_is "1492-02-05 00:00"
json '.debts[0].amount' '{"gp":24}' coins debts
refused_for "does not cover" coins repay Nim @Guild
run coins stop Nim

test_case "without --arrears it stops, and the notice starts it as it was"
run coins spend Nim 8gp --every 1w --to Brenna
run advance 1w
says "coins spend Nim 8 gp --every 1w --to Brenna" todo
refused_for "name them with --to" coins spend Nim 1gp --every 1w --arrears
refused_for "coins give" coins spend Nim 1gp --to Brenna
refused_for "are the same" coins spend Nim 1gp --every 1w --to Nim

test_case "a secret debt stays out of the open sum"
run coins lend Brenna Nim 2gp
run coins lend Brenna Nim 7gp --secret
json '[.debts[] | select(.creditor == "Brenna") | .amount.gp]' '[2]' --as bob coins debts
run coins repay Nim Brenna 3gp
json '[.debts[] | select(.creditor == "Brenna") | [.amount.gp, .secret]]' '[[6,true]]' coins debts
run character add Shade class=rogue coins.gp=50 --secret
run coins lend Shade Brenna 10gp
run coins spend Brenna 900gp --every 1d --to Shade --arrears
run advance 2d
for command in debts list; do hides Shade --as ann coins "$command"; done
for command in todo log prep; do hides Shade --as ann "$command"; done
hides 900 --as ann show Brenna

test_case "a player pays only from their own purse, and puts only their own in debt"
run player allow ann coins lend coins repay coins forgive coins spend
refused_for "Nim is not ann's" --as ann coins lend Nim Brenna 1gp
refused_for "Nim is not ann's" --as ann coins lend Brenna Nim 1gp
refused_for "Nim is not ann's" --as ann coins repay Nim Brenna 1gp
refused_for "Nim is not ann's" --as ann coins forgive Nim Brenna
refused_for "Nim is not ann's" --as ann coins spend Nim 1gp --every 1w --to Brenna --arrears
run coins lend Nim Brenna 1gp
run --as ann coins repay Brenna Nim 1gp
run verify

test_case "a loan says whose purse is which"
run new loans --rules srd5 --date 1492-01-01
run character add Ana class=fighter coins.gp=100
run player add ann --character Ana
run character add Bo class=rogue coins.gp=90
prints "Bo (now 50 gp) lends 40 gp to Ana (now 140 gp); 40 gp is owed" coins lend Bo Ana 40gp
prints "Ana (now 100 gp) repays 40 gp to Bo (now 90 gp); that debt is settled" coins repay Ana Bo

test_case "a player's why has one line for all that secrets have moved"
hides "In no entry" --as ann why Ana coins.gp
run coins lend Bo Ana 30gp --secret
run coins lend Bo Ana 10gp --secret
gaps() { campaign --as ann why Ana coins.gp | grep "In no entry" | xargs; }
same "the gap" "+40 140 In no entry that you can see" "$(gaps)"
run coins add Ana 5gp
same "the gap, further down" "+40 140 In no entry that you can see" "$(gaps)"
hides "In no entry" why Ana coins.gp
