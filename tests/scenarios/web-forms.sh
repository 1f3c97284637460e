#!/usr/bin/env bash
# A posted form runs its command once, as the person who sent it.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"

# upload WHO FIELD...: posts in parts, where a field is as curl's -F takes it.
upload() {
    local field fields=(-F "_once=$((posts += 1))")
    for field in "${@:2}"; do fields+=(-F "$field"); done
    fetch "$1" -H "Origin: $site" "${fields[@]}" "$(seat_url "$1")/index.html"
}

set_table
run player allow ann "xp award" "note add"
start_gateway
sit gm
sit ann

test_case "a form is its sender's entry, and the page says what came of it"
post ann index.html _do=xp.award amount=1,500 characters=Cormac $'_reason=Two\r\nlines'
answers 200 "an award"
holds "the page" "1,500 XP" "$body"
json '.entries[0] | [.author, .reason]' '["ann","Two\nlines"]' log -n 1
post gm "index.html?as=ann" _do=note.add "text=As her"
json '.entries[0].author' ann log -n 1
post ann index.html _do=roll expression=1d1+41
answers 200 "a read"
holds "its answer" 42 "$body"

test_case "a refusal changes nothing, and says why"
entries=$(last_entry)
post ann index.html _do=xp.award amount=plenty characters=Cormac
answers 422 "a bad number"
holds "the page" plenty "$body"
post ann index.html _do=xp.award amount=5 characters=Thaern
answers 403 "another's character"
post ann index.html _do=xp.award amount=5 characters=Cormac _force=on
answers 403 "a player's force"
post ann "index.html?as=bob" _do=note.add "text=As him"
answers 403 "another player's name"
post gm index.html _do=coins.spend character=Cormac amount=1gp every=1w arrears=on to=
holds "a way out that the form has a field for" 'name them with “To”' "$body"
post gm index.html _do=coins.spend character=Cormac amount=1gp every=1w arrears=on
holds "one that it has none for" "needs someone to owe</p>" "$body"
post gm index.html _do=no.such
answers 422 "an unknown command"
post gm index.html _do=xp.award amount=5 characters=Cormac _dry_run=on
answers 200 "a dry run"
post gm index.html _do=log follow=on "after=$entries"
answers 200 "a log that would wait"
post gm index.html amount=5
answers 400 "a form without a command"
fetch gm -H "Origin: $site" -d "_do=note.add&text=x" "$(seat_url gm)/index.html"
answers 400 "a form without _once"
fetch gm -H "Origin: $site" --json '{"_do": "note.add"}' "$(seat_url gm)/index.html"
answers 400 "what is no form"
get gm "index.html?_do=note.add&_once=1&text=x"
same "entries" "$entries" "$(last_entry)"

test_case "a double post counts once, even at the same moment"
fetch ann -Z --parallel-immediate --no-progress-meter -H "Origin: $site" -o /dev/null -o /dev/null \
    -d "_once=tap&_do=xp.award&amount=10&characters=Cormac" "$(seat_url ann)/index.html"{,,}
answers 200200200 "three taps"
has Cormac xp=1510
post ann index.html _once=tap _do=xp.award amount=1 characters=Cormac
has Cormac xp=1511

test_case "files go to the daemon whole, and once"
{ echo name,class,ignored && seq -f "Hero%g,bard,$(printf %03000d 0)" 100; } >"$scratch/party.csv"
for _ in first again; do
    upload gm _once=file _do=import "file=@$scratch/party.csv" map=ignored= "dates="
    answers 200 "an import of 300 KB"
done
json '.characters | length' 102 character list
: >"$scratch/empty.csv"
upload gm _do=import "file=@$scratch/empty.csv"
answers 422 "an empty file"
holds "the page" ".csv is empty" "$body"
upload gm _do=import "file=@$scratch/empty.csv;filename="
holds "the page, where no file was chosen" "needs file" "$body"
upload gm _do=xp.award amount=7 characters= characters=Hero1 characters=Hero2
has Hero1 xp=7
has Hero2 xp=7
upload ann _do=note.add text=x "file=@$scratch/party.csv"
answers 403 "a player's file"

test_case "the game master's link reaches one campaign"
run backup
campaign export >"$scratch/north.jsonl"
run new south --rules srd5
upload gm _do=import "file=@$scratch/north.jsonl" name=copy
answers 403 "the import of a campaign"
post gm index.html _do=restore backup=1
answers 403 "a restore"
post gm index.html _do=note.add "text=Stray" campaign=south options.as=ann
json '.notes | length' 0 note list
json '[.campaigns[].name]' '["north","south"]' list

test_case "assets are kept by the browser until they change, and pages never"
get ann style.css
holds "the style sheet" "Content-Type: text/css" "$headers"
fetch ann -H "If-None-Match: $(sed -n 's/^ETag: \(.*\)\r/\1/p' <<<"$headers")" "$(seat_url ann)/style.css"
answers 304 "the same again"
get ann index.html
holds "a page" "Cache-Control: no-store" "$headers"

test_case "what was seen moves on only after half an hour away"
get ann news.html
last=$(sed -n 's/^Set-Cookie: seen=[0-9]*\.\([0-9]*\)\..*/\1/p' <<<"$headers")
seat=$(awk '/seat-/ { print $6 "=" $7 }' "$scratch/ann.jar")
fetch new -H "Cookie: $seat; seen=2.3.$((EPOCHSECONDS - 1500))" "$(seat_url ann)/news.html"
holds "a page of the same visit" "seen=2.$last." "$headers"
fetch newer -H "Cookie: $seat; seen=2.3.$((EPOCHSECONDS - 1900))" "$(seat_url ann)/news.html"
holds "a page of the next" "seen=3.$last." "$headers"
fetch other -H "Cookie: $seat; seen=2.3.$((EPOCHSECONDS - 1900))" "$(seat_url ann)/index.html"
lacks "a page that is not the news" "seen=" "$headers"

test_case "what happens as time passes has its date"
run new dated --rules forged --date 1012-03-01
run remind add 2d "The fair"
sit gm
post gm index.html _do=advance duration=1w
holds "the outcome" '<span class="dim">3 March 1012: </span>' "$body"

test_case "a game in YAML heads its own commands"
run new salt --rules "$SOURCE_DIR/examples/rules/saltmarch.yaml"
player=$(campaign --json player add ann | jq .id)
sit gm
for page in "command.html?do=custom.buy" "commands.html?q=saltmarch" "players.html?rights=$player"; do
    get gm "$page"
    holds "$page" ">Saltmarch<" "$body"
    lacks "$page" "Your own game" "$body"
done
