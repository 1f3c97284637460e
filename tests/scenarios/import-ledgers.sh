#!/usr/bin/env bash
# Ledgers from spreadsheets: played, as history, and again.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"
cd "$scratch" || exit

# csv LINE...: writes file.csv.
csv() { printf '%s\n' "$@" >file.csv; }

# places: the LINE:COLUMN of each fault in file.csv.
places() { campaign import file.csv 2>&1 | grep -oP 'file.csv:\K\d+:\d+' | xargs; }

run new north --rules srd5 --date "1012-03-01 08:00"
run character add Ada class=fighter
run character add "Bo Stout" class=cleric
run group add crew Ada Bo
run remind add 1012-03-05 "The toll is due"

test_case "rows are played in date order, with what falls due between them"
csv "Date,Character,XP,GP,Temporary HP,Reason,Notes" \
    "1012-03-09,Ada,300,-4,,The ford,wet" \
    "1012-03-01,Ada,,10,,Wages," \
    "2 March 1012,bo,50,,3,'=1+1," \
    "1012-03-09,@crew,,7,,," \
    "1012-03-09,Ada,0,,,Nothing," \
    "Total,,350,13,,,"
json '[.entry, .taken]' '[null,4]' import file.csv --dry-run
now_is "1012-03-01 08:00"
json '[.kind, .taken, (.left_out | length)]' '["ledger",4,3]' import file.csv
has Ada xp=300 coins.gp=6
has Bo xp=50 hp_temp=3
has @crew coins.gp=7
now_is "1012-03-09 00:00"
prints 10 get Ada coins.gp --at 1012-03-08
json '[.entries[-1].events[] | select(.kind == "xp.award") | [.date, .amount, .reason]]' \
    '[["1012-03-02",50,"=1+1"],["1012-03-09",300,"The ford"]]' log -n 1
says "The toll is due" log -n 1

test_case "repeats, however they are ordered and spelled"
json '[.entry, .taken, .repeated]' '[null,0,4]' import file.csv
csv "reason;xp;character;date" "the ford;300,0;ADA;9.3.1012" "The ford;300;Ada;9.3.1012" "The mill;300;Ada;9.3.1012"
json '[.taken, .repeated]' '[2,1]' import file.csv --dates dmy
has Ada xp=900
run undo
has Ada xp=300
json '[.taken, .repeated]' '[2,1]' import file.csv --dates dmy
run undo
run redo
json '[.taken, .repeated]' '[0,3]' import file.csv --dates dmy

test_case "a column that is mapped later brings only its own amounts"
csv character,xp,Loot Bo,5,20
run import file.csv
run import file.csv --map loot=gp
has Bo xp=55 coins.gp=20

test_case "a row's gains pay for its losses"
csv character,gp,pp Bo,-30,1
run import file.csv
has Bo coins.gp=0 coins.pp=0

test_case "a row with an id is known by it"
csv id,character,xp,Loot 1,Bo,5, 2,Bo,7, 3,Bo,7,
json '[.taken, .repeated]' '[2,1]' import file.csv
csv id,character,xp 1,Bo,6 2.0,Bo,7 4,Bo,7
json '[.taken, .repeated, .changed]' '[1,1,1]' import file.csv
says "line 2, whose id 1 has changed" import file.csv
has Bo xp=76
csv id,character,xp 8,Bo,1 8,Ada,1
refused_for "file.csv:3:1: id: line 2 has the same one" import file.csv

test_case "every bad row is named, and nothing is kept"
csv date,character,xp,session 1012-03-10,Adda,1, 1012-02-30,Ada,1, 1012-03-10,Ada,1.5, ,Ada,1, \
    1012-03-10,@crew,x, 1012-03-10,Ada,1,soon 1012-03-10,,1, 1012-03-10,Ada,1,
refused_for "nothing was imported" import file.csv
same "the places of the faults" "2:2 3:1 4:3 5:1 6:3 7:4 8:2" "$(places)"
refused_for "did you mean Ada?" import file.csv
csv date,character,gp,xp 1012-03-11,Ada,-7, 1012-03-10,Bo,,1
refused_for "file.csv:2:3: gp: Ada has 6 gp by then" import file.csv
csv character,xp Ada,1 Ada,-5000 Ada,5000
same "the row that leaves the range" 3:2 "$(places)"
csv character,loot Ada,1
refused_for "no column of amounts" import file.csv
{ echo character,xp && yes Ada,x | head -100; } >file.csv
same "100 faults" "100 0" "$(places | wc -w) $(campaign import file.csv 2>&1 | grep -c 'not checked')"
echo Ada,x >>file.csv
refused_for "from line 102 on were not checked" import file.csv

test_case "what has two readings is refused, with the flag that settles it"
csv "date;character;xp" "04/03/1013;Ada;1.200"
refused_for "--dates dmy or --dates mdy" import file.csv
refused_for "--decimal" import file.csv --dates mdy
refused_for "takes dmy, mdy or ymd" import file.csv --dates us
run import file.csv --dates mdy --decimal comma
has Ada xp=2100
now_is "1013-04-03 00:00"

test_case "history has its own dates and game sessions, and changes nothing"
run character kill Bo
csv date,character,xp,gp,reason,session "1010-06-01,Ada,700,-90,The old war,Session 7" \
    1009-01-01,Bo,20,,,3 1010-06-02,Bo,5,,,7
same "the rows before the clock" "2:1 3:1 4:1" "$(places)"
refused_for "--history" import file.csv
json '[.kind, .taken]' '["history",3]' import file.csv --history
has Ada xp=2100 coins.gp=6
now_is "1013-04-03 00:00"
json '.entries[-1].events | map([.date, .kind, .amount, .session, .past])[1:3]' \
    '[["1010-06-01","xp.award",700,7,true],["1010-06-01","coins.spend",null,7,true]]' log -n 1
says "Ada gains 700 XP" search old war
json '.sessions | map([.number, .played, .characters])' '[[3,null,["Bo Stout"]],[7,null,["Ada","Bo Stout"]]]' session list
json .taken 0 import file.csv --history
json .taken 0 import file.csv
run undo
json .sessions '[]' session list
json .taken 3 import file.csv --history
csv date,character,xp 2024-01-01,Ada,1
says "after today" import file.csv --history --dry-run

test_case "the dead gain nothing unless it is forced"
csv character,xp Bo,1000
refused_for "Bo Stout is dead" import file.csv
run import file.csv --force

test_case "played game sessions can be looked back on, and the count goes on from them"
csv date,character,xp,session 1013-05-01,Ada,1,8 1013-05-02,Ada,2,9
run import file.csv
prints 2101 get Ada xp --at session:8
says "Session 9" prep
json .session 10 session start

test_case "the limits of a number and of a game session's"
csv character,gp,session Ada,999999999999995,
refused_for "10^15" import file.csv
csv character,gp,session Ada,999999999999994,1000001
refused_for "up to 1,000,000" import file.csv
csv character,gp,session Ada,999999999999994,1000000
run import file.csv
has Ada coins.gp=1000000000000000
run verify

test_case "a million rows are read, and one more is too many"
{ echo character,xp && yes Ada, | head -999999 && echo Ada,11; } >file.csv
json '[.taken, .left_out[-1]]' '[1,"999,899 more like these"]' import file.csv
echo Ada,12 >>file.csv
refused_for "limit of 1,000,000 rows" import file.csv

test_case "an undone import is not redone on top of the same rows"
run new again --rules srd5
run character add Ann class=fighter
printf 'character,xp\nAnn,50\n' >"$scratch/again.csv"
run import "$scratch/again.csv"
run undo
run redo
run undo
run import "$scratch/again.csv"
refused_for "may have imported the same rows" redo
has Ann xp=50
refused_for "may have imported the same rows" undo --to 3

test_case "old rows stay old when the roster changes under their names"
run new roster --rules srd5
for name in Bob 'Ingrid Hawk'; do run character add "$name" class=rogue; done
printf 'character,xp,reason\nBob,10,ford\nIngrid,10,ford\n' >"$scratch/roster.csv"
run import "$scratch/roster.csv"
run character add 'Ingrid Red' class=rogue
run character rename Bob 'Old Robert'
echo 'Bob,5,mill' >>"$scratch/roster.csv"
run import "$scratch/roster.csv"
run character add Bob class=rogue
echo 'Bob,2,gate' >>"$scratch/roster.csv"
run import "$scratch/roster.csv"
has 'Old Robert' xp=15
has Bob xp=2
has 'Ingrid Hawk' xp=10
has 'Ingrid Red' xp=0

test_case "history keeps to its own dates"
run new dated --rules srd5 --date 1012-03-01
run character add Bob class=rogue
run advance 20d
run xp award 20 Bob
printf 'character,date,session,xp\nBob,1005-01-01,1,500\n' >"$scratch/dated.csv"
run import "$scratch/dated.csv" --history
json '[.totals[].amount]' '[20]' recap --since 1012-03-15
json '[.totals[].amount]' '[520]' recap --since 1005-01-01
run report "$scratch/dated"
same "an imported session's real date" 0 "$(grep -c played "$scratch/dated/session-1.html")"

test_case "a roster is not played as a ledger"
run new doubts --rules srd5
run character add Ada class=fighter
for columns in Class,XP:fighter,5 Level,XP:1,5 "Max HP,XP:10,5" Str,Dex:10,10 Reason,Level:Ford,1; do
    csv "Character,${columns%:*}" "Ada,${columns#*:}"
    refused_for "give --map Character=name, and if it holds amounts to add, --map Character=character" import file.csv
done
run import file.csv --map Character=character
has Ada level=2
csv Character,XP,GP,NPC Bo,50,10,x
run import file.csv --map Character=name
refused_for "has the columns of the one in entry" import file.csv
has Bo xp=50 coins.gp=10

test_case "one score, or a class beside a reason, leaves no doubt"
csv Character,Str Ada,2
run import file.csv
csv Character,Class,GP,Reason Ada,fighter,5,Wages
run import file.csv
has Ada str=12 coins.gp=5

test_case "amounts may name their units, and coins may have fractions"
run new units --rules srd5
run character add Ada class=fighter
csv character,gp,xp 'Ada,"1,625 gp",20 XP' Ada,12.5, Ada,0.07GP, "Ada,2 pp 4 sp," "Ada,-1 gp 1 sp," Ada,-0.2,
says "Ada receives 12 gp 5 sp (now 1,637 gp 5 sp)" import file.csv
has Ada xp=20 coins.pp=2 coins.gp=1636 coins.ep=0 coins.sp=6 coins.cp=7
csv 'character;gp' 'Ada;12 gp 5 sp'
json '[.taken, .repeated]' '[0,1]' import file.csv
csv 'character;gp' 'Ada;12,5'
json '[.taken, .repeated]' '[0,1]' import file.csv
for cell in '0.005:no smaller coins make up' '0.33333333:more than six decimals' '5 xp:is not a number' \
    '5 gems:is not a number' '5 gp 3:is not a number' 'gp:is not a number' '1.2E+07:lost digits'; do
    csv character,gp "Ada,${cell%:*}"
    refused_for "${cell#*:}" import file.csv
done
csv 'character;xp;gp' 'Ada;1.200;0,5'
says "Ada gains 1,200 XP" import file.csv --dry-run
csv character,xp "Ada,5 gp"
refused_for '"5 gp" is not a number' import file.csv

test_case "credits and debits are two columns of one coin"
csv character,credit,debit,loot Ada,50,, Ada,,20.5,4
json .columns '{"character":"character","coins.gp":"credit + loot","-coins.gp":"debit"}' \
    import file.csv --map credit=gp --map debit=-gp --map loot=gp
has Ada coins.gp=1670 coins.sp=1
csv character,debit Ada,-20 'Ada,(5)'
refused_for "negative already; give --map debit=gp" import file.csv --map debit=-gp

test_case "a row for @party or a group goes to each, and not again to those who join later"
run new shares --rules srd5
for name in Ada Bo Cy; do run character add $name class=fighter; done
run character add Innkeeper npc=yes
run character retire Cy
run group add crew Ada
csv character,xp,gp @party,100,2 @crew,10,7
json .taken 2 import file.csv
has Ada xp=110 coins.gp=2
has Bo xp=100 coins.gp=2
has Cy xp=0
has Innkeeper xp=0
has @crew coins.gp=7
run character add Di class=rogue
echo "'@Party,5," >>file.csv
json '[.taken, .repeated]' '[1,2]' import file.csv
has Di xp=5
has Bo xp=105
csv character,gp Party,100
refused_for "write @party to give the row to each" import file.csv
run verify
