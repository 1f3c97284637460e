#!/usr/bin/env bash
# Characters from spreadsheets and from other tools' files.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"
fixtures=$(cd "$(dirname "$0")/../fixtures" && pwd)
cd "$scratch" || exit

# csv LINE...: writes file.csv.
csv() { printf '%s\n' "$@" >file.csv; }

test_case "an import needs a campaign"
csv name,size Ada,10
fails_with 1 "no campaign is current" import file.csv
run new north --rules forged --date 1012-03-01

test_case "headings as people write them"
csv "Name,SIZE,Strength,Dexterity,Prowess,Skill Long Axe,Hero-Points,gp,Movement,Player,NPC,Status" \
    'Håkon,13,14,12,14,15,2,"1,200",99,Kim,,alive' \
    "Ingrid,10,10,15,11,-,,30.0,99,Sam,x,Dead" \
    "Total,23,24,27,25,15,2,1230,,,,"
json '[.entry, .taken]' '[null,2]' import file.csv --dry-run
json '.characters' '[]' character list
json '[.kind, .taken, .columns["skill.long_axe"], (.left_out | length)]' \
    '["characters",2,"Skill Long Axe",3]' import file.csv
has Håkon skill.long_axe=15 hero_points=2 coins.gp=1200 health=27 npc=no status=active
has Ingrid coins.gp=30 movement=3 npc=yes status=dead
says "'Movement', which is worked out" import file.csv
says "--map Player=KEY" import file.csv
says "line 4, which is a total" import file.csv

test_case "a repeat adds only who is new, and reports what differs"
json '[.entry, .taken, .repeated, .changed]' '[null,0,2,0]' import file.csv
run character rename Ingrid Sigrun
csv name,size,strength,dexterity,prowess hakon,13,16,12,14 Ingrid,10,10,15,11 Cormac,9,9,9,9
json '[.taken, .repeated, .changed, .left_out[0]]' \
    '[1,1,1,"line 2, since Håkon is here already; it differs in Strength 16 (here 14)"]' import file.csv
has Håkon strength=14
run undo
json .taken 1 import file.csv

test_case "every bad row is named, and nothing is kept"
csv name,size,strength,dexterity,prowess,health Ada,ten,9,9,9, Bo,9,0,9,9, Cy,9,9,,9, Di,9,9,9,9,99 \
    Ed,9,9,9,9, ed,9,9,9,9, ,9,9,9,9, @Flo,9,9,9,9,
refused_for "nothing was imported" import file.csv
same "the places of the faults" "2:2 3:3 4:4 5:1 7:1 8:1 9:1" \
    "$(campaign import file.csv 2>&1 | grep -oP 'file.csv:\K\d+:\d+' | xargs)"
refused_for "line 6 too" import file.csv
refused_for "above its maximum of 18" import file.csv
csv name,size Ada,9
refused_for "no column for strength, dexterity or prowess" import file.csv
csv name,size,strength,dexterity,prowess,Size Ada,9,9,9,9,9
refused_for "column 6, 'Size', is a second one for size" import file.csv

test_case "--map, and files that could be of either kind"
csv Hero,SIZ,strength,dexterity,prowess,xp Ada,8,9,9,9,500
refused_for "--map HEADER=name" import file.csv
refused_for "did you mean size?" import file.csv --map hero=name --map SIZ=sise
refused_for "no column for --map" import file.csv --map hero=name --map Height=size
refused_for "HEADER=KEY" import file.csv --map hero
run import file.csv --map hero=name --map siz=size --map xp=
has Ada size=8 xp=0
csv Character,size,strength,dexterity,prowess Ada,8,9,9,9
refused_for "--map Character=name" import file.csv
csv Date,Name,XP 1012-03-02,Ada,5
refused_for "--map Name=character" import file.csv
csv Name,Character,XP Kim,Ada,5
refused_for "has both" import file.csv
csv name,xp Ada,5
refused_for "--history is for ledgers" import file.csv --history
refused_for "--name is for" import file.csv --name south

test_case "a name and a holder could be a treasure list"
csv Name,Holder,Count Rope,Ada,2
refused_for "if it is one give --map Name=item" import file.csv

test_case "a name may have 200 characters"
name=$(printf 'å%.0s' {1..200})
csv name,size,strength,dexterity,prowess "${name}a,9,9,9,9"
refused_for "limit of 200 characters" import file.csv
csv name,size,strength,dexterity,prowess "$name,9,9,9,9"
json .taken 1 import file.csv

test_case "files that are for something else"
: >empty.csv
refused_for "empty.csv is empty" import empty.csv
printf 'name: Fjords\nweekdays:\xc2\xa0[Sun]\nmonths: []\n' >pasted.yaml
refused_for "no-break space" new south --rules forged --calendar pasted.yaml
printf 'PK\3\4rest' >party.xlsx
refused_for "Save As" import party.xlsx
printf 'name: Fjords\nmonths:\n  - {name: Thaw, days: 30}\n' >fjords.yaml
refused_for "--calendar fjords.yaml" import fjords.yaml
printf '{"static_data": {}}' >fantasy.json
refused_for "--calendar fantasy.json" import fantasy.json
printf '{"year_len": 365}' >donjon.json
refused_for "--calendar donjon.json" import donjon.json
printf 'name: Lamps\nvalues:\n  oil: {}\n' >game.yaml
refused_for "--rules ./game.yaml" import game.yaml
refused_for "no character file that FORGED knows" import "$fixtures/foundry-actor.json"
run verify

test_case "Foundry's actors"
run new realms --rules srd5
json '[.taken, .left_out[0]]' '[1,"Dagger (weapon)"]' import "$fixtures/foundry-actor.json"
has Tamsin level=5 class=rogue dex=16 hp=20 hit_dice=3 xp=7000 coins.gp=42
json '[.taken, .repeated]' '[0,1]' import "$fixtures/foundry-actor.json"
refused_for "--history is for spreadsheets" import "$fixtures/foundry-actor.json" --history
jq '.name = "Utf"' "$fixtures/foundry-actor.json" | iconv -f UTF-8 -t UTF-16 >actor.json
json .taken 1 import actor.json
jq '.name = "Weak" | .system.abilities.str.value = 0' "$fixtures/foundry-actor.json" >actor.json
refused_for "actor.json: str" import actor.json
head -c 100 "$fixtures/foundry-actor.json" >actor.json
refused_for "export the file again" import actor.json

# padded BYTES: the actor in a file of that size.
padded() {
    { cat "$fixtures/foundry-actor.json" && yes '' | head -c "$1"; } | head -c "$1" >actor.json
}
padded $((16 << 20))
run import actor.json
padded $(((16 << 20) + 1))
refused_for "16 MiB" import actor.json

# comes_back RULES: the current campaign's list makes the same sheets in a new one.
comes_back() {
    local before
    campaign character list --csv >list.csv
    before=$(<list.csv)
    run new "again-$1" --rules "$1" --date 1012-03-01
    run import list.csv
    prints "$before" character list --csv
}

test_case "the list of characters imports again, in every game"
comes_back srd5
run use north
run character add "=Sum, \"the\" Odd" size=9 strength=9 dexterity=9 prowess=9 damage=2d6+1
run counter add Håkon luck --max 3 --reset session
comes_back forged
has Sigrun status=dead
run new swords --rules song-of-swords
run character add Jan str=4 agi=5 end=4 hlt=4 wil=3 wit=5 int=3 per=4 skill.stealth=2
comes_back song-of-swords
run new swarm --rules sword-and-swarm
run character add Pip star_max=6 mallet=2 xp=100
run damage Pip 2
comes_back sword-and-swarm

test_case "a roster's cells may name their units, and hold fractions of coins"
run new units --rules srd5
csv 'Name;Class;XP;GP;SP' 'Ada;fighter;250 XP;12,5;3' 'Bo;cleric;;"1.200 gp, 7 cp";'
run import file.csv
has Ada xp=250 coins.gp=12 coins.sp=8
has Bo coins.gp=1200 coins.cp=7
json '[.taken, .repeated]' '[0,2]' import file.csv

test_case "letters that are not UTF-8 are read as Windows-1252, with a word, unless --encoding says"
printf 'name,class\n\xa3ukasz Wa\xb3\xeasa,bard\n' >file.csv
says "read as Windows-1252; if its letters look wrong, name its encoding, as in --encoding" import file.csv --dry-run
json .encoding Windows-1252 import file.csv --dry-run
hides "look wrong" import file.csv --encoding windows-1252 --dry-run
refused_for "there is no encoding elvish" import file.csv --encoding elvish
run import file.csv --encoding windows-1250
has "Łukasz Wałęsa" class=bard
printf 'character,xp\n\xa3ukasz,5\n' >file.csv
refused_for "as in --encoding" import file.csv
printf 'name,class\n太郎,monk\n' | iconv -f UTF-8 -t SHIFT_JIS >file.csv
run import file.csv --encoding shift_jis
has 太郎 class=monk
