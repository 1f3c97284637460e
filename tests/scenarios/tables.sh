#!/usr/bin/env bash
# Rolling on random tables. table-files.sh has the layouts of their files.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

fixtures=$SOURCE_DIR/tests/fixtures/tables

# add NAME TEXT [FLAG...]: adds a table from that text, with printf's escapes.
add() {
    printf '%b' "$2" >"$scratch/table.md"
    run table add "$1" "$scratch/table.md" "${@:3}"
}

cat >"$scratch/calendar.yaml" <<'END'
name: Two seasons
weekdays: [One, Two, Three, Four, Five]
months: [{name: Rain, days: 30}, {name: Dust, days: 30}]
seasons: [{name: Wet, month: Rain}, {name: Dry, month: Dust}]
END
run new marches --rules srd5 --calendar "$scratch/calendar.yaml" --date 100-01-01
run character add Brenna class=fighter cha=16
run character add Nim class=wizard cha=3
run player add ann --character Brenna

test_case "a row's dice and tables are rolled from left to right"
says "no table 'Leaders'" table add Road "$fixtures/road.md"
json .text "2 wolves led by Leaders" table roll Road --dice 5,1,1
run table add Leaders "$fixtures/leaders.txt"
json .text "5 wolves led by a ghost" table roll Road --dice 6,1,4,2
says "Road: 5 wolves led by a ghost" log
json '[.rows[] | [.low, .high]]' '[[1,4],[5,6]]' table show Road
json '[.tables[] | [.name, .dice, .row_count]]' '[["Road","d6",2],["Leaders","1d2",2]]' table list

test_case "a table is replaced or removed only on purpose"
refused_for "--replace" table add Leaders "$fixtures/leaders.txt"
add Leaders 'a troll\n' --replace
json .text "2 wolves led by a troll" table roll Road --dice 5,1,1,1
run undo
run undo
refused_for "Road would have only words" table remove Leaders

test_case "a loop is refused with its line"
printf 'a hag\nmore of the [[Road]]\n' >"$scratch/loop.txt"
refused_for "loop.txt:2: this row makes a loop, since it rolls on Road, which rolls on Leaders" \
    table add Leaders "$scratch/loop.txt" --replace
printf 'twice: [[Again]]\nonce\n' >"$scratch/again.txt"
refused_for "again.txt:1: this row makes a loop" table add Again "$scratch/again.txt"

test_case "formulas name the values of --for, and a total past the end counts as the end"
add Reaction '| d6 + cha - 10 | Mood |\n|-|-|\n| 1-3 | cold |\n| 4-6 | {level * 10} gifts |\n'
json .text "10 gifts" table roll Reaction --for Brenna --dice 6
json .text cold table roll Reaction --for Nim --dice 6
refused_for "say whose, with --for" table roll Reaction
refused_for "say whose, with --for" table roll Reaction --every 1d

test_case "a repeating roll comes at the end of each period, from the column of that day's season"
add Weather '| d4 | Wet | Dry |\n|-|-|-|\n| 1-3 | rain | sun |\n| 4 | flood | sandstorm |\n'
run table roll Weather --every 20d
refused_for "already" table roll Weather --every 20d
says "A roll on Weather" todo --within 1mo
json '[.events[] | select(.kind == "table.roll") | .text]' \
    '["Weather: flood","Weather: sandstorm","Weather: rain"]' advance 60d --dice 4,4,1
run table stop Weather
refused_for "no roll on Weather repeats" table stop Weather

test_case "columns for seasons must cover the calendar's"
printf '| d2 | Wet | Cold |\n|-|-|-|\n| 1-2 | a | b |\n' >"$scratch/short.md"
refused_for "short.md:1: no column is for Dry" table add Short "$scratch/short.md"
printf '| d2 | Summer | Winter |\n|-|-|-|\n| 1-2 | a | b |\n' >"$scratch/foreign.md"
refused_for "calendar does not have" table add Foreign "$scratch/foreign.md"

test_case "each season may have its own totals"
add Beasts '| Wet | Dry | Beast |\n|-|-|-|\n| 1-5 | 1 | frog |\n| 6 | — | eel |\n| — | 2-6 | lizard |\n'
json .text frog table roll Beasts --dice 5
run advance 30d
json .text lizard table roll Beasts --dice 5

test_case "a roll that cannot be made stops repeating, and not the clock"
add Tithe '{30 / (cha - 10)} gp\n'
run table roll Tithe --for Brenna --every 1d
run set Brenna cha=10
says "no longer repeats" advance 3d
says "Tithe for Brenna no longer repeats" todo

test_case "rolls for someone end as they leave play"
run table roll Road --for Nim --every 1d
says "no longer repeats" character retire Nim

test_case "a deck gives every row before any comes again"
add Rumours 'one\ntwo\nthree\n' --deck
json .text two table roll Rumours --dice 2
json .text three table roll Rumours --dice 2
json '[.rows[].drawn]' '[false,true,true]' table show Rumours
json .text one table roll Rumours --dice 1
json .text three table roll Rumours --dice 3

test_case "a secret table, a secret roll and a secret table inside another stay secret"
add Omens 'the comet\n' --secret
add Sky 'a sign: [[Omens|something]]\n'
json .text "a sign: the comet" table roll Sky
run table roll Omens --every 1d
run advance 1d
json .text "a hag" table roll Leaders --dice 1 --secret
for word in comet Omens "a hag"; do
    hides "$word" --as ann log
    hides "$word" --as ann table list
    hides "$word" --as ann table show Sky
done
run table roll Leaders --every 1y --secret
says "A roll on Leaders" secret list
run player allow ann table roll
json .text "a sign: something" --as ann table roll Sky
refused_for "no table" --as ann table roll Omens
refused_for "for the game master" --as ann table roll Sky --every 1d
refused_for "not ann's" --as ann table roll Sky --for Nim

test_case "tables nest 10 deep, and a roll takes in 100 tables"
add T1 'bottom\n'
for i in {2..11}; do add "T$i" "[[T$((i - 1))]]\n"; done
json .text bottom table roll T10
refused_for "10 tables inside each other" table roll T11
add Many "$(printf '[[T1]]%.0s' {1..99})\n"
run table roll Many
add Many "$(printf '[[T1]]%.0s' {1..100})\n" --replace
refused_for "100 tables in one roll" table roll Many

test_case "a row counts once for each season"
# by_season ROWS TEXT: each row holds in both seasons.
by_season() { printf '|Wet|Dry|Beast|\n|-|-|-|\n' && seq "$1" | sed "s/.*/|&|&|$2|/"; }
by_season 500 frog >seasons.md
run table add Seasons seasons.md --dry-run
echo '|501|—|eel|' >>seasons.md
refused_for "1,000 rows" table add Seasons seasons.md
by_season 256 "$(times_over 2048 a)" >seasons.md
run table add Seasons seasons.md --dry-run
echo '|257|—|a|' >>seasons.md
refused_for "1 MiB in a table" table add Seasons seasons.md

test_case "a table has 1,000 rows, 40 columns and 1 MiB, and is exported whole"
seq -f 'thing %g of a list that is long enough to make its file larger than any one text may be, which takes a good many words on each line' 1000 >"$scratch/long.txt"
run table add Long "$scratch/long.txt"
echo another >>"$scratch/long.txt"
refused_for "1,000 rows" table add Longer "$scratch/long.txt"
add Wide "|d1$(printf '|h%.0s' {1..39})|\n|-|\n|1|a|\n"
printf '|d1%s|\n|-|\n|1|a|\n' "$(printf '|h%.0s' {1..40})" >"$scratch/wide.md"
refused_for "40 columns" table add Wider "$scratch/wide.md"
{ echo a && head -c $((1024 * 1024 - 2)) /dev/zero | tr '\0' ' '; } >"$scratch/big.txt"
run table add Big "$scratch/big.txt"
echo >>"$scratch/big.txt"
refused_for "1 MiB" table add Bigger "$scratch/big.txt"
head -c $((128 * 1024)) /dev/zero | tr '\0' '"' >"$scratch/row.txt"
for _ in {1..7}; do cat "$scratch/row.txt" && echo; done >"$scratch/rows.txt"
run table add Quotes "$scratch/rows.txt"
json '.text | length' $((128 * 1024)) table roll Quotes
run table show Quotes
echo x >>"$scratch/row.txt"
refused_for "128 KiB in a row" table add Longest "$scratch/row.txt"
add Half "$(times_over $((64 << 10)) a)"
add Long-winded '[[Half]][[Half]]'
json '.text | length' $((128 << 10)) table roll Long-winded
add Long-winded '[[Half]][[Half]]!' --replace
refused_for "result is longer than the limit of 128 KiB" table roll Long-winded
campaign export >"$scratch/export.jsonl"
run import "$scratch/export.jsonl" --name copy
json '.text | split(" ")[1]' 1000 -c copy table roll Long --dice 1000
run -c marches verify

test_case "a row that rolls on a secret table is warned of, whichever comes first"
run new veiled --rules srd5 --date 1492-01-01
run character add Ana class=fighter coins.gp=100
run player add ann --character Ana
run player allow ann table roll
add Omens 'a comet\n' --secret
printf '[[Omens]]\n' >"$scratch/road.txt"
says 'Omens is secret: players get no roll on it, but they do read the words "Omens" in Road' \
    table add Road "$scratch/road.txt"
says "Road: a comet" table roll Road
hides comet --as ann log
json .text Omens --as ann table roll Road
add Sea '[[Depths|something]]\n'
says 'the words "something" in Sea' table add Depths "$scratch/road.txt" --secret

test_case "a renamed table is still rolled on, and a secret name stays so"
run table rename Omens Portents
json .text "a comet" table roll Road
hides Portents --as ann table show Road
json '.rows[0].text' "[[Portents]]" table show Depths
run undo
run undo
json .text "a comet" table roll Road
add Loop '[[Nowhere]]\n'
refused_for "makes a loop" table rename Loop Nowhere
refused_for "exists already" table rename Loop Road
refused_for "cannot hold" table rename Loop "a|b"

test_case "a table or a roll is as secret as the values that it names"
run field add corruption --type number --secret
add Taint '{corruption} boils\n'
run table roll Taint --for Ana
hides Taint --as ann table list
hides boils --as ann log
refused_for "would show the secret corruption" table add Road "$scratch/table.md" --replace
run condition add Ana cursed --value 7 --secret
add Dreams '{condition.cursed} crows\n'
json .text "7 crows" table roll Dreams --for Ana
run table roll Dreams --for Ana --every 1d
says "7 crows" advance 1d
hides "7 crows" --as ann log
run verify
