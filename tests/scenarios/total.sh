#!/usr/bin/env bash
# `total`: what counts, how it is narrowed and grouped, and what a player is told.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

sums() { json '[.gained, .lost, .net]' "[$1]" total "${@:2}"; }
groups() { json '[.rows[] | "\(.group)=\(.net)"] | join(",")' "$1" total "${@:2}"; }

run new coast --rules srd5 --date 1492-01-01
sums 0,0,0 xp
run character add Ana class=fighter xp=100 coins.gp=40
run character add Bo class=rogue
run character add Guard class=fighter npc=yes
run group add band Ana Bo
run player add ann --character Ana
run player add bob --character Bo

test_case "starting values and undone entries are left out"
sums 0,0,0 xp
sums 0,0,0 hp
sums 0,0,0 coins
run session start "The ford"
run xp award 20 Ana Bo -m "The ford"
run xp award 7 Guard
run xp award 999 Bo
run undo
run session end
sums 40,0,40 xp
run advance 1mo
run xp award -5 Bo -m "the  Ford"
run undo
run redo
sums 40,5,35 xp

test_case "whose"
sums 7,0,7 xp Guard
sums 20,0,20 xp Ana Ana
sums 40,5,35 xp @band @party
run character kill Bo
groups Ana=20,Bo=15 xp --by character
run character restore Bo
run lore add faction Wardens tier=2
run adjust Wardens tier 1
sums 1,0,1 tier Wardens

test_case "groupings, dates and game sessions"
run advance 1y
run xp award 3 Ana
run xp award 1 Ana --dated 1492-01-01 -m Forgotten
late=$(last_entry)
groups 1=41,null=-2 xp --by session
groups 1492-01=41,1492-02=-5,1493-02=3 xp --by month
groups 1492=36,1493=3 xp --by year
groups "The ford=35,Forgotten=1,null=3" xp --by reason
groups xp.award=39 xp --by kind
sums 41,0,41 xp --session 1
sums 41,0,41 xp --to 1492-01-01
sums 3,5,-2 xp --from 1492-01-02
sums 41,5,36 xp --from 1492 --to 1492
sums 0,5,-5 xp --from "February 1492" --to 1492-02
sums 41,0,41 xp --to "Jan 1492"
sums 3,0,3 xp --from 1493
json '[.entries[].events[].kind]' '["xp.award"]' log --from 1493 --to 1493-02 --kind xp.award
refused_for "not a date" total xp --from "March 5"
refused_for "not a date" total xp --from 5
groups 1492=36,1493=3 xp --by Years
says "Between sessions" total xp --by session
says "February 1493" total xp --by month
prints $'group,gained,lost,net\n1492,41,5,36\n1493,3,0,3' total xp --by year --csv
prints $'group,gained,lost,net\nall,44,5,39' total xp --csv

test_case "an amended reason is matched and grouped as it reads today"
run amend "$late" -m "Wolves"
sums 1,0,1 xp --matching wolves
sums 0,0,0 xp --matching forgotten
groups "The ford=35,Wolves=1,null=3" xp --by reason

test_case "coins are in the common unit, and making change is no gain"
run coins spend Ana 3gp -m "The inn at Withy"
run coins spend Ana 5sp -m "Another inn"
run coins spend Ana 1cp -m "Dinner"
run coins add @band 2gp
sums 0,350,-350 coins --matching inns
sums 200,351,-151 coins
sums 200,0,200 coins @band
sums 0,4,-4 coins.gp Ana
json .unit cp total coins
says "-3 gp 5 sp 1 cp" total coins Ana
run coins spend Ana 1gp --every 1w -m Lodging
run advance 2w -m "A quiet time"
run undo
run redo
run coins stop Ana
groups "Lodging=-200" coins --by reason --from 1493-02-02
sums 0,200,-200 coins --matching lodging

test_case "imported history counts, under its own dates"
printf '%s\n' date,character,xp,gp,reason 1491-06-01,Ana,60,2,Prologue >"$scratch/old.csv"
run import "$scratch/old.csv" --history
groups 1491=60,1492=36,1493=3 xp --by year
sums 200,0,200 coins --matching prologue
sums 60,0,60 xp --from 1491-06-01 --to 1491-06-01
run undo
groups 1492=36,1493=3 xp --by year

test_case "a secret reason is neither matched nor grouped, and a secret event is not counted"
run character add Malgorn class=wizard --secret
run xp award 100 Malgorn
run xp award 8 Ana -m "Sold out Bo" --only ann
run coins add Bo 1gp --every 1d -m Bribes --secret
run advance 2d
sums 152,5,147 xp
sums 52,5,47 xp --as bob
sums 8,0,8 xp --matching sold --as ann
sums 0,0,0 xp --matching sold --as bob
groups "The ford=35,Wolves=1,null=11" xp --by reason --as bob
sums 200,0,200 coins Bo
sums 0,0,0 coins Bo --as bob
refused_for "no character" total xp Malgorn --as ann

test_case "mistakes"
refused_for "did you mean hp_max" total hp_mx
refused_for "not a number" total class
refused_for "not a number" total place
refused_for "character, session, month" total xp --by week
refused_for "swap them" total xp --from 1493-01-02 --to 1493-01-01
refused_for "needs a word" total xp --matching " "
refused_for "no game session 9" total xp --session 9
run total xp --matching "$(seq -s ' ' 200)"
refused_for "200 words" total xp --matching "$(seq -s ' ' 201)"
run field add hoard --type number
run adjust Ana hoard 999,999,999,999,999
run adjust Bo hoard 1
sums 1000000000000000,0,1000000000000000 hoard
run adjust Bo hoard 1
refused_for "10^15" total hoard

test_case "coins without rates are counted only one kind at a time"
run new north --rules forged
run character add Ida size=12 strength=12 dexterity=12 prowess=12
run coins add Ida 9sp
json '[.net, .unit]' '[9,"sp"]' total coins
run coins add Ida 1gp
refused_for "no common unit" total coins
run rules set coin.gp=20 coin.sp=1
sums 29,0,29 coins
