#!/usr/bin/env bash
# Treasure lists, and the logs of league characters.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"
fixtures=$(cd "$(dirname "$0")/../fixtures/spreadsheets" && pwd)
cd "$scratch" || exit

# csv LINE...: writes file.csv.
csv() { printf '%s\n' "$@" >file.csv; }

# holds WHO ITEMS: what they carry, as "2 Rope, 1 Lamp".
holds() { json '[.items[] | "\(.count) \(.name)"] | join(", ")' "$2" item list "$1"; }

test_case "each row of a treasure list is an item"
run new north --rules srd5
run character add Ada class=fighter
run character add Bo class=cleric
run group add wagon
csv "Hoard of the barrow" Holder,Item,Qty,Notes,Rarity "Ada,Potion of healing,2,red,common" ada,Rope,,, \
    '@wagon,Torch,"1,200",,' "Ada,potion of healing,1,blue," @party,Ration,3,, Bo,Lamp,0,, Bo,gp,50,, Total,,1256,,
json '[.kind, .taken, .columns.count, (.left_out | length)]' '["treasure",5,"Qty",5]' import file.csv
holds Ada "3 Potion of healing, 1 Rope, 3 Ration"
holds Bo "3 Ration"
holds @wagon "1200 Torch"
says red item list Ada

test_case "importing it again adds only new rows, even of items that are used up"
run item remove Ada Rope
run character rename Ada Adela
json '[.entry, .taken, .repeated]' '[null,0,5]' import file.csv
echo "Ada,Potion of healing,4,," >>file.csv
json '[.taken, .repeated]' '[1,5]' import file.csv
holds Adela "7 Potion of healing, 3 Ration"
run undo
holds Adela "3 Potion of healing, 3 Ration"
csv holder,item,count @wagon,Torch,5
says "Torch was imported before with a count of 1,200, not 5" import file.csv

test_case "what a holder has already is not doubled"
run item add Bo Mace --count 2
csv character,item Bo,Mace
says "Mace is here already with a count of 2, not 1" import file.csv
campaign item list --csv >file.csv
json .taken 0 import file.csv

test_case "every bad row is named, and nothing is kept"
csv holder,item,count Bo,Pick,1 Boo,Pick,1 Bo,Saw,-1 Bo,Axe,1.5 ,Awl,1
refused_for "did you mean Bo?" import file.csv
same "the places of the faults" "3:1 4:3 5:3 6:1" "$(campaign import file.csv 2>&1 | grep -oP 'file.csv:\K\d+:\d+' | xargs)"
refused_for "is a treasure list" import file.csv --history
csv item,count Pick,1
refused_for "a treasure list" import file.csv

test_case "beside amounts, an item leaves the file a ledger"
csv Character,Item,GP Bo,Pick,5
says "with --map Character=holder the file is a list of items" import file.csv --dry-run
json .kind treasure import file.csv --map Character=holder
run verify

test_case "a rule set's own values of items are taken"
run new swarm --rules sword-and-swarm
run character add Pip star_max=6
csv holder,item,small,worn Pip,Needle,x, Pip,Helm,,yes
run import file.csv
json '[.items[].values | [.small, .worn]]' '[[true,null],[null,true]]' item list Pip

test_case "a league log makes its character, with its entries as history"
run new league --rules srd5
cp "$fixtures/league-log.csv" log.csv
json '[.kind, .taken, (.left_out | length)]' '["league_log",4,2]' import log.csv
has Oswin level=2 class=fighter xp=300 coins.gp=22 coins.sp=5
holds Oswin "1 Reed Whistle"
says "common; found in The Sunken Mill" item list Oswin
says "Oswin Reed gains 300 XP" search sunken mill
says "spends 20 gp" search rope
json '[.entry, .taken]' '[null,0]' import log.csv

test_case "a later export brings only what is new"
cat >>log.csv <<'CSV'
CharacterLogEntry,The Salt Stair,1,2024-03-05 19:00:00 UTC,,,200,-0.98,,,,,,,"two
lines",,
MAGIC ITEM,Tide Ring,very_rare,The Salt Stair,"","",""
MAGIC ITEM,"",common,"","","",""
TradeLogEntry,,,2024-03-06 00:00:00 UTC,,,,,-15.0,,,,,,,,
TRADED MAGIC ITEM,Reed Whistle,common,The Sunken Mill,"","",""
MAGIC ITEM,Eel Boots,common,,"","",""
CSV
says "Reed Whistle on line 6, which was traded away; if it is still here" import log.csv
has Oswin xp=500
holds Oswin "1 Reed Whistle, 1 Tide Ring, 1 Eel Boots"

test_case "in a new campaign it gives the same sums, without what was traded away"
run new later --rules srd5
sed -i '1s/class_and_levels/Class And Levels/' log.csv
run import log.csv
has Oswin xp=500 coins.gp=21 coins.sp=5 coins.cp=2
holds Oswin "1 Tide Ring, 1 Eel Boots"
run verify

test_case "a character who is here already is compared, and gains nothing twice"
run new known --rules srd5
run character add "Oswin Reed" class=fighter xp=100
says "it differs in" import "$fixtures/league-log.csv"
has Oswin xp=100 coins.gp=0

test_case "a log that cannot be taken says why"
run new faulty --rules srd5
sed 's/-20.0/-99.0/' "$fixtures/league-log.csv" >log.csv
says "the sum of 'gp_gained', which is below 0" import log.csv --dry-run
sed 's/,300,/,lots,/' "$fixtures/league-log.csv" >log.csv
refused_for 'log.csv:5:7: xp_gained: "lots" is not a number' import log.csv
sed 's/Fighter-2/Fihgter 2/' "$fixtures/league-log.csv" >log.csv
refused_for fighter import log.csv
sed 's/^Oswin Reed//' "$fixtures/league-log.csv" >log.csv
refused_for "has no name in its second row" import log.csv
refused_for "leave out --map" import "$fixtures/league-log.csv" --map race=
