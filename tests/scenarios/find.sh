#!/usr/bin/env bash
# `find` and `attendance`, and the formulas that questions and rules share.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

names() { json '[.rows[].name] | join(",")' "$@"; }
where() { names "$1" find characters --where "$2" "${@:3}"; }

run new coast --rules srd5 --date 1492-01-01

test_case "an empty campaign has no rows, but knows its keys"
names "" find characters
says "None found" find items
says "No game sessions yet" attendance
refused_for "did you mean hp_max" find characters --where 'hp_mx < 3'
refused_for "did you mean characters" find charactrs
refused_for "there are characters, items" find dragons

run character add Cy class=wizard coins.gp=2
run character add Ána class=fighter con=14 coins.sp=25
run character add Bo class=rogue
run character add Guard class=fighter npc=yes
run player add ann --character Ana
run player add bob --character Bo --character Ana
run field add race
run set Ana race="Wood Elf"
run xp award 200 Ana Bo
run damage Bo 5
run condition add Cy poisoned

test_case "formulas choose, by numbers and by text without case"
where Bo 'hp * 2 < hp_max'
where Ána,Guard 'class == "FIGHTER"'
where Ána "class = 'fighter' and not npc"
where Ána 'race == "wood elf"'
where Ána race
where Bo,Cy,Guard 'race == ""'
where Ána,Cy 'name == "ana" or condition.poisoned'
where Guard 'npc == "yes"'
where Ána,Bo 'player == "Bob"'
where Bo,Cy,Guard 'player != "ann"'
where Cy,Guard 'not player'
where Ána 'coins > 200'
where Ána,Bo 'xp > 0 and 400 / xp == 2'
refused_for "for Cy: that divides by zero" find characters --where '400 / xp == 2'
refused_for "cannot roll" find characters --where 'hp > 1d6'
refused_for "class is text" find characters --where 'class > 3'
refused_for "hp: " find characters --where 'hp == "lots"'
refused_for "no character has a value 'fighter'" find characters --where 'class == fighter'
refused_for "if it is text, quote it" find characters --where class=="fighter"
refused_for "the word \`not\`" find characters --where '!npc'
refused_for "--where: " find characters --where 'hp <'
refused_for "--sort: " find characters --sort nerve
refused_for "--keys: " find characters --keys hp,nerve

test_case "coins are compared with an amount"
where Ána 'coins > "2 gp"'
where Ána 'coins == "2gp 5 sp"'
where Bo,Guard 'coins < "1.5gp"'
where Bo,Guard 'coins == "0 gp"'
refused_for "coin" find characters --where 'coins > "2 zz"'
refused_for 'coins < "5 gp"' find characters --where 'coins > 2gp'
refused_for "the coins are " find characters --where 'coins.gold > 2'
refused_for "the coins are " total coins.gold Ana

test_case "a likely slip is pointed out"
says 'did you mean "fighter"?' find characters --where 'class == "figther"'
says 'did you mean "Wood Elf"?' find characters --where 'race != "elf"'
hides "did you mean" find characters --where 'class == "fighter" and xp > 9000'
says "rounds down" find characters --where 'hp < hp_max / 2'
prints name find characters --where 'class == "figther"' --keys name --csv
refused_for "did you mean condition.poisoned?" find characters --where poisoned
refused_for "did you mean condition.NAME?" find characters --keys condition
refused_for "did you mean coins.gp?" total gp
refused_for "money is 'coins'" total gold
refused_for "this game's health is 'hp'" find characters --sort health
refused_for "for a share, multiply" find characters --where 'hp < 50%'
refused_for "join two comparisons" find characters --where '1 < hp < 5'
refused_for "put a text in quotes" find characters --where 'name contains "a"'
fails_with 2 "may need a flag" find characters 'hp < 3'
refused_for "campaign search" find "silver key"

test_case "rows have the keys, and are sorted with what is missing last"
names Ána,Bo,Cy,Guard find characters
names Cy,Guard,Ána,Bo find characters --sort xp
names Ána,Bo find characters --sort XP --reverse -n 2
names Ána,Bo,Cy,Guard find characters --sort race --reverse
json '.rows[0] | del(.id)' '{"name":"Bo","hp":3,"hp_max":8,"secret":false}' find characters --where 'hp * 2 < hp_max'
json '.rows[0] | [.id > 0, .npc, .player, .coins]' '[true,false,"ann and bob",250]' \
    find characters --keys npc,player --keys coins
prints $'name,hp,coins,unit\nBo,3,0,cp' find characters --where 'name == "bo"' --keys hp,coins --csv
says "3/8" find characters --keys hp
refused_for "at least 1" find characters -n 0

test_case "only active characters are listed, unless status is named"
before=$(last_entry)
run character kill Guard
names Ána,Bo,Cy find characters
where Guard 'status == "dead"'
names Ána,Bo,Cy,Guard find characters --keys status

test_case "lore, items and places"
run lore add place Marches
run lore add place Barrow --in Marches --alias "the tomb" depth=3
run lore add place Ford depth=shallow
run lore add person "Duke Aldric" --alias "the Duke" --in Marches home=marches
run lore add item Crown
run go Barrow Ana
run item add Ana "silver key"
run item add Barrow gem --count 3
names Barrow,Ford,Marches find places
names "Duke Aldric" find people --where 'home == place'
names Crown find item
names "gem,silver key" find items
json '.rows[] | [.holder, .place]' '["Ána","Barrow"]' \
    find items --where 'name == "Silver Key"' --keys holder,place
where Ána 'place == "the tomb"'
names Ford find place --where 'depth == "shallow"'
names Barrow find lore --where 'depth != "shallow" and depth > 2 and kind == "place"'
names Barrow,Ford,Marches find place --sort depth
refused_for "no page has a value 'depth'" find person --keys depth

test_case "first words name someone, unless they are another's whole name"
names "Duke Aldric" find people --where 'name == "duke"'
names "" find people --where 'name == "Duk"'
run lore add person Duke
names Duke find people --where 'name == "duke"'
run undo

test_case "last_seen follows mentions and links, by game date"
run advance 10d
run note add "We met [[the Duke]]"
run advance 10d
run note add "An old rumour" --about "Duke Aldric" --dated 1492-01-05
json '.rows[0].last_seen' "1492-01-11 00:00" find person --where 'name == "the duke"' --keys last_seen
json .last_came_up.date 1492-01-11 show "the Duke"
names "Duke Aldric" find lore --where 'last_seen > "2 January 1492"'
refused_for "last_seen: " find lore --where 'last_seen > "soon"'
printf '%s\n' date,character,xp 1490-01-01,Guard,1 1491-01-01,Guard,1 >"$scratch/old.csv"
run import "$scratch/old.csv" --history --force
where Guard 'status == "dead" and last_seen == "1492-01-01"'

test_case "arcs and game sessions"
run arc add Quest --for Ana
run arc add Errand --in Quest
run arc resolve Errand
names Errand find arcs --where 'parent == "quest" and ended <= "1492-01-21"'
names Quest find arcs --where 'characters == "Ana" and not ended'
run session start "Zed"
run session end
run session start --with Bo
run session end
names "Zed,Session 2" find sessions
names Zed find sessions --where 'characters == "Cy"'

test_case "--at reads what the books said then"
then=$(last_entry)
run lore remove Ford
run item give Ana Bo "silver key"
run character add Dee class=bard
run character add "Duke Aldric" class=fighter npc=yes
names Ána,Bo,Cy,Guard find characters --at "entry:$before"
names "" find place --at "entry:$before"
names Barrow,Ford,Marches find place --at "entry:$then"
names "Duke Aldric" find person --at "entry:$then"
json '[.rows[].holder]' '["Barrow","Ána"]' find items --at "entry:$then"
refused_for "not in the books" find characters --at 1400-01-01

test_case "a player finds nothing that is secret from them"
run character add Malgorn class=wizard --secret
run lore add lair "Deep" --secret
run lore add place Vault hoard=9 --only bob
run field add traitor --type flag --secret
run condition add Bo cursed --secret
run go Deep Ana
run arc add Plot --secret
run arc link Quest Plot
hides Malgorn find characters --as ann
where Bo condition.cursed
where "" condition.cursed --as ann
where Ána 'place == "Deep"'
where "" 'place == "Deep"' --as ann
where Ána 'place == "Barrow"' --as ann
names Vault find place --where 'hoard > 0' --as bob
refused_for "no page has a value 'hoard'" find place --where 'hoard > 0' --as ann
hides Malgorn find characters --where 'name == "Malgor"' --as ann
says Malgorn find characters --where 'name == "Malgor"'
refused_for "no kind 'lair'" find lair --as ann
refused_for "no character has a value 'traitor'" find characters --sort traitor --as ann
refused_for "no arc has a value" find arcs --where link.1 --as ann
same "suggestions" "" "$(campaign find characters --sort traitr --as ann 2>&1 | grep traitor)"

test_case "a rule's formula may use logic and text, and a value may still be called not"
cat >"$scratch/game.yaml" <<'END'
name: Logic
stats:
  calling: {type: text}
  not: {default: 3}
  or: {default: 0}
derived:
  edge: calling == "Night Watch" and not (or)
  less: not - 1
END
run new logic --rules "$scratch/game.yaml"
run character add Ida "calling=night watch"
has Ida edge=1 less=2
run set Ida calling=scout
has Ida edge=0
refused_for "not a number" rules set 'derived.less=calling + 1'
refused_for "not a text" rules set 'derived.less=or == "x"'
echo '  slip: or == "x"' >>"$scratch/game.yaml"
refused_for "or is no text" rules check "$scratch/game.yaml"
sed -i 's/slip: or/slip: calling + (calling/; $s/$/)/' "$scratch/game.yaml"
refused_for "calling is text" rules check "$scratch/game.yaml"

test_case "attendance goes by the characters that were then played"
run new table --rules srd5 --date 1492-01-01
for name in Ana Bo Cy; do run character add "$name" class=bard; done
evening() { run session start "$@" && run session end; }
evening --with Ana --with Bo
json '[.rows[] | [.name, .attended]]' '[["Ana",[1]],["Bo",[1]],["Cy",[]]]' attendance
run player add ann --character Ana
run player add bob --character Bo
evening
run character add Dee class=bard
run player add dan --character Dee
run player set ann --character Cy
evening --with Cy --with Dee
evening --with Ana --with Dee
json '[.sessions, (.rows[] | [.name, .attended, .missed, .missed_latest])]' \
    '[[1,2,3,4],["ann",[2,3],[1,4],1],["bob",[1,2],[3,4],2],["dan",[3,4],[],0]]' attendance
says "bob has missed the last 2 game sessions" attendance --as ann
run session join Bo --session 4
prints $'player,4,attended,missed_latest\nann,no,0,1\nbob,yes,1,0\ndan,yes,1,0' attendance -n 1 --csv
refused_for "at least 1" attendance -n 0
