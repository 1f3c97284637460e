#!/usr/bin/env bash
# Conditions that end by themselves.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new marches --rules srd5 --date 1492-01-01
run character add Brenna class=fighter coins.gp=30
run character add Nim class=wizard
run player add ann --character Brenna
run player add bob --character Nim

test_case "a condition reads as a value, and ends when its time is up"
has Nim condition.poisoned=0
says "Nim is poisoned, until 4 January 1492" condition add Nim poisoned --lasts 3d
run advance 2d
has Nim condition.poisoned=1
says poisoned status
json '.conditions[0] | [.name, .value, .ends]' '["poisoned",1,"1492-01-04 00:00"]' show Nim
says "Nim is no longer poisoned" todo --within 1w
says "Nim is no longer poisoned" advance 1d
has Nim condition.poisoned=0
prints 1 get Nim condition.poisoned --at 1492-01-02
says "no longer poisoned" why Nim condition.poisoned
run undo
has Nim condition.poisoned=1

test_case "adding it again replaces its value and its end"
run condition add Nim poisoned --value 2 --lasts 1w
run advance 2d
has Nim condition.poisoned=2
json .total 12 roll "10 + condition.poisoned" --for Nim
run condition remove Nim poisoned
hides poisoned todo --within 1y
refused_for "has no condition 'poisoned'" condition remove Nim poisoned

test_case "a rest ends what lasts until it, or until a rest that it includes"
run condition add @party shaken --until short
run condition add Nim "sea sick" --until long
says "Brenna is no longer shaken" rest short Brenna
has Nim condition.shaken=1
run rest long Nim
has Nim condition.shaken=0 condition.sea_sick=0

test_case "one that is adjusted to nothing has no end to come"
run condition add Nim frightened --lasts 1d
run adjust Nim condition.frightened -1
hides frightened todo --within 1y
refused_for "at least 0" adjust Nim condition.frightened -1

test_case "for someone who is away, it runs in their own time"
run condition add Brenna dazed --lasts 1d
says "no longer dazed" advance 5d --for Brenna
run condition add Brenna lost --lasts 1d
run advance 5d
has Brenna condition.lost=1
run advance 1d
has Brenna condition.lost=0

test_case "a secret condition is read by the game master alone"
run condition add Brenna cursed --value 3 --until long --secret
has Brenna condition.cursed=3
prints 0 --as ann get Brenna condition.cursed
says "cursed 3 (secret)" show Brenna
for command in status log prep; do hides cursed --as ann "$command"; done
hides cursed --as ann show Brenna
run player allow ann condition remove rest
refused_for "they have none" --as ann condition remove Brenna cursed
run --as ann rest long Brenna
has Brenna condition.cursed=0
hides cursed --as ann log

test_case "set and adjust keep a secret condition's audience and its end"
run condition add Brenna hexed --value 2 --lasts 1w --secret
run condition add Brenna charmed --only ann
says "Brenna is hexed 3, until" adjust Brenna condition.hexed 1
run set Brenna condition.hexed=5 str=12
has Brenna condition.hexed=5 str=12
json '[.changes[].after]' '[5,3,2]' why Brenna condition.hexed
refused_for "at least 0" adjust Brenna condition.hexed -6
run player allow ann adjust
run --as ann adjust Brenna condition.charmed 1
prints 2 --as ann get Brenna condition.charmed
says "no longer charmed" adjust Brenna condition.charmed -2
has Brenna condition.charmed=0
for word in hexed charmed; do
    hides "$word" --as bob log
    hides "$word" --as bob show Brenna
done

test_case "an open condition and a secret one of that name stay apart"
run --as ann adjust Brenna condition.hexed 1
prints 1 --as bob get Brenna condition.hexed
run adjust Brenna condition.hexed -1
has Brenna condition.hexed=5
run condition add Brenna hexed
prints "Brenna is no longer hexed" condition remove Brenna hexed
has Brenna condition.hexed=0

test_case "adding gives the id, and names any rest readably"
json '[.ids == [.id], (.id | type)]' '[true,"number"]' condition add Nim tired
json '[.id, (.ids | length)]' '[null,2]' condition add @party wet
run new other --rules pf2
run character add Kyra ancestry=human class=fighter
prints "Kyra is dazed, until the next rest (night)" condition add Kyra dazed --until night
run use marches

test_case "bad conditions are refused"
refused_for "--lasts or --until" condition add Nim weak --lasts 1d --until long
refused_for "has no rest 'nap'" condition add Nim weak --until nap
refused_for "at least 1" condition add Nim weak --value 0
refused_for "without dots" condition add Nim very.weak
refused_for "not ann's" --as ann condition remove Nim weak
run verify
