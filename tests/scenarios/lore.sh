#!/usr/bin/env bash
# Pages of lore, aliases, relations, places and links.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new marches --rules srd5 --date 1492-01-01
run character add Brenna class=fighter coins.gp=30
run character add Nim class=wizard
run player add ann --character Brenna
run player add bob --character Nim
run item add Brenna "silver key"

test_case "pages nest, and answer to their aliases"
run lore add place "The Marches"
run lore add place "Silver Barrow" --in "The Marches" --alias Barrow --text 'Sealed by the **Wardens**.'
run lore add faction Wardens tier=2
run lore add person "Duke Aldric"
json '[.name, .kind, .place, .aliases, .text]' \
    '["Silver Barrow","place","The Marches",["Barrow"],"Sealed by the **Wardens**."]' show barrow
json '[.contents[].name]' '["Silver Barrow"]' show "The Marches"
json '[.pages[].name]' '["Duke Aldric","Silver Barrow","The Marches","Wardens"]' lore list
json '[.pages[].name]' '["Silver Barrow","The Marches"]' lore list place
json .name "Duke Aldric" show duke
refused_for "did you mean Wardens?" show Wardns
refused_for "cannot hold it" lore edit "The Marches" --in Barrow
refused_for "cannot be in itself" lore edit Barrow --in Barrow
refused_for "there is no page 'Moor'" lore add place Cairn --in Moor

test_case "pages, characters and aliases share their names"
refused_for "the page 'Wardens' exists already" lore add place wardens
refused_for "the character 'Nim' exists already" lore add person Nim
refused_for "alias of Silver Barrow" lore add place Barrow
refused_for "the page 'Wardens' exists already" character rename Nim Wardens
refused_for "a link could not hold" lore add place "A|B"
run lore edit Barrow --alias Tomb
run lore rename Barrow Tomb
json '[.name, .aliases]' '["Tomb",["Barrow"]]' show Barrow
run undo
run lore edit Barrow --drop-alias Tomb
refused_for "has no alias 'Tomb'" lore edit Barrow --drop-alias Tomb

test_case "an undo cannot bring back a name that another has taken"
run lore add place Old
run lore rename Old New
renamed=$(last_entry)
run character add Old class=wizard
refused_for "given to another" undo "$renamed"
run undo --to "$((renamed - 2))"

test_case "a page takes any key, as a number if it first reads as one"
run adjust Wardens tier 1 -m "They took the ford"
run set Wardens motto=Never owner=Crown secret=handshake due=soon
run set Wardens motto=7
run adjust Wardens renown.north 2
json .values '{"due":"soon","motto":"7","owner":"Crown","renown.north":2,"secret":"handshake","tier":3}' \
    --as ann show Wardens
has Wardens tier=3 kind=faction
says "They took the ford" why Wardens tier
prints 2 get Wardens tier --at "entry:$(($(last_entry) - 4))"
refused_for 'tier: "high" is not a whole number' set Wardens tier=high
refused_for "motto is not a number" adjust Wardens motto 1
refused_for "did you mean tier?" get Wardens teir
says "did you mean --text?" lore edit Wardens text=Hello --dry-run
run set Wardens tier=
run set Wardens tier=high
has Wardens tier=high

test_case "a page holds coins and items"
run coins add Barrow 100gp
run item add Barrow crown
run coins give Barrow Brenna 40gp
has Barrow coins.gp=60
json '[.items[].name]' '["crown"]' show Barrow
prints "Silver Barrow has crown, in The Marches" where crown
refused_for "Silver Barrow holds 60 gp; Silver Barrow holds crown" lore remove Barrow
run player allow ann set
refused_for "not ann's to change" --as ann set Wardens tier=9

test_case "relations show at both ends"
run relation add "Duke Aldric" leads Wardens
run relation add "Duke Aldric" "is blackmailed by" Nim --secret
says "Duke Aldric leads Wardens" show Wardens
says "is blackmailed by Nim (secret)" show Nim
hides blackmailed --as ann show "Duke Aldric"
hides blackmailed --as bob relation list
run relation add Duke leads Wardens --standing -2
json '[.relations[] | [.from, .label, .to, .standing]]' '[["Duke Aldric","leads","Wardens",-2]]' \
    relation list Wardens
refused_for "give the secret another label" relation add Duke leads Wardens --secret
refused_for "needs two ends" relation add Duke loves Duke
refused_for "there is no relation" relation remove Wardens leads Duke
run relation remove Duke leads Wardens
json .relations '[]' show Wardens
run undo

test_case "a relation to a secret is as secret as that"
run lore add faction "Pale Court" --secret
run relation add Wardens fears "Pale Court"
hides fears --as ann show Wardens
hides fears --as ann log
run lore add place Crypt --in "Pale Court"
hides Crypt --as ann lore list
run reveal "Pale Court"
says "Wardens fears Pale Court" --as ann show Wardens
says Crypt --as ann lore list

test_case "links outlast a renaming"
says "We met the Duke at the Barrow." note add 'We met [[Duke Aldric|the Duke]] at the [[Barrow]].'
run xp award 10 Nim -m 'Bowed to [[Duke Aldric]]'
run lore edit Wardens --text 'Sworn to [[duke aldric]].'
run lore rename "Duke Aldric" "King Aldric"
says "We met" log "King Aldric"
says "Bowed to Duke Aldric" log "King Aldric"
json '.entries[0].reason' 'Bowed to [[Duke Aldric]]' log "King Aldric" --kind xp.award
json '[.linked_from[].name]' '["Wardens","We met the Duke at the Barrow."]' show "King Aldric"
json '[.links[].name]' '["King Aldric"]' show Wardens

test_case "an old link keeps its meaning when another takes the name"
run lore add person "Duke Aldric"
run note add 'The new [[Duke Aldric]] is a child.'
hides "We met" log "Duke Aldric"
hides "a child" log "King Aldric"
run lore edit Wardens --text 'Sworn to nobody.'
json '[.linked_from[].kind]' '["note"]' show "King Aldric"
run undo
json '[.links[].name]' '["King Aldric"]' show Wardens

test_case "a link finds a page that is written later"
says "Nothing is called Mill yet" note add 'Smoke over the [[Mill]].'
run lore add place Mill
says "Smoke over the Mill" log Mill
# shellcheck disable=SC2016 # Markdown's backticks
json '.loose_links' null note add 'Write `[[Name]]` to link.'

test_case "a link to a secret is plain words to a player, and the game master is warned"
run lore add person Vashti --secret
says "Vashti is secret" lore edit Mill --text 'Run by [[Vashti|an old woman]] for the [[Wardens]].'
says "Vashti is secret" xp award 5 Nim -m 'Helped [[Vashti|a stranger]]'
run note add "$(printf 'So it went on. %.0s' {1..30})Then [[Vashti|a crone]] laughed." --about Mill
run arc add Flour
run arc abandon Flour --outcome '[[Vashti|She]] left'
json .text 'Run by an old woman for the [[Wardens]].' --as ann show Mill
for question in "show Mill" log "note list" "why Nim xp" "search laughed" "arc show Flour" "lore list" prep; do
    # shellcheck disable=SC2086 # a command and its arguments
    hides Vashti --as ann $question
done
json .matches '[]' --as ann search Vashti
run report "$scratch/site"
same "pages with a secret" "" "$(grep -rliE 'vashti|blackmailed' "$scratch/site")"
run reveal Vashti
json '[.links[].name]' '["Vashti","Wardens"]' --as ann show Mill

test_case "a secret alias, or a secret reason, leads a player nowhere"
run lore edit Vashti --alias "Hag Queen" --secret
run note add 'They fear [[Hag Queen|the one below]].'
run xp award 1 Nim -m 'Watched by [[Vashti]]' --secret
refused_for "there is no character or page" --as ann show "Hag Queen"
hides "one below" --as ann log Vashti
json '[.entries[] | select(.events[0].amount == 1)]' '[]' --as ann log Vashti
says "one below" log Vashti

test_case "search finds a page's text, and points to the page of that name"
says "A new place: Silver Barrow" search sealed
json .named "Silver Barrow" search barrow

test_case "a note may be about several things"
run note add "The oath was sworn" --about Wardens --about Brenna --about Barrow
for name in Wardens Brenna Barrow; do says "oath was sworn" note list --about "$name"; done
json '.notes[0] | [.about, .subjects]' '["Wardens",["Wardens","Brenna","Silver Barrow"]]' show Barrow
run lore add person Spy --secret
run note add "He listened at the door" --about Wardens --about Spy
hides listened --as ann note list

test_case "an arc's lore is filed under a page"
run arc add "The Seal"
fails_with 2 "give --lore TEXT too" arc resolve "The Seal" --about Barrow
run arc resolve "The Seal" --lore "The seal was remade" --about Barrow
says "The seal was remade" show Barrow
says "The seal was remade" arc show "The Seal"

test_case "a journey arrives when the clock gets there"
prints "Brenna is in no known place" where Brenna
run go Mill @party
says "to arrive on 3 January 1492" go Barrow Brenna --takes 2d
says "on the way from Mill to Silver Barrow" where Brenna
json '[.contents[].name]' '["Nim"]' show Mill
json '[.found[] | [.name, .journey.to]]' '[["Brenna","Silver Barrow"],["Nim",null]]' where @party
says "on the way to Silver Barrow" status
says "Brenna arrives at Silver Barrow" todo --within 1w
run advance 1d
json '.found[0] | [.place, .journey.arrives]' '["Mill","1492-01-03 00:00"]' where Brenna
says "Brenna arrives at Silver Barrow" advance 1d
prints "Brenna has silver key, in Silver Barrow, in The Marches" where "silver key"
says "Brenna has silver key" where key
json .place Mill show Brenna --at 1492-01-01

test_case "going elsewhere ends a journey, and a group takes its members along"
run group add Company Brenna Nim
run go "The Marches" Nim --takes 3d
run go Mill @Company
run advance 4d
json '[.contents[].name]' '["Brenna","Nim","Company"]' show Mill
run player allow ann go
refused_for "Nim is not ann's" --as ann go Barrow @Company
run --as ann go Barrow Brenna

test_case "players know where they last saw someone go"
run go Mill "King Aldric"
run go Barrow "King Aldric" --secret
prints "King Aldric is in Mill" --as ann where King
hides King --as ann lore list --in Barrow
says King --as ann show Mill
run undo
hides "King Aldric arrives at Silver" --as ann log
run redo
run go Barrow "King Aldric"
says "in Silver Barrow" --as ann where King
run lore add place Lair --secret
run go Lair "King Aldric" --takes 1d
hides Lair --as ann todo
run advance 1d
says "in Silver Barrow" --as ann where King
prints "King Aldric is in Lair" where King

test_case "characters take a text and aliases"
run lore edit Brenna --alias Bree --text 'A daughter of [[The Marches]].'
run xp award 5 Bree
has Bree xp=5
says "A daughter of The Marches." show Brenna
says Brenna show "The Marches"
refused_for "--kind is for a page" lore edit Brenna --kind place

test_case "a person who is given a sheet keeps all that was known"
run set King class=fighter temper=short
id=$(campaign --json show King | jq .id)
run character add "King Aldric" npc=yes
json '[.id, .kind, .place, .values.class, .values.temper]' "[$id,\"character\",\"Lair\",\"fighter\",\"short\"]" \
    show King
says "We met" log King
says "leads Wardens" show King
made=$(last_entry)
run xp award 5 King
refused_for "refers to that character" undo "$made"
run undo
run undo
json '[.kind, .is_page]' '["person",true]' show King
run redo
refused_for "--kind person" character add Wardens
refused_for "players know of Vashti" character add Vashti class=wizard --secret
says "Spy stays secret" character add Spy class=rogue --dry-run

test_case "release 1.0's names come first in its commands"
run character add "Mill Hand" class=fighter npc=yes
says "campaign show '[[Mill]]'" show Mill
json .name "Mill Hand" show Mill
json .name Mill show '[[Mill]]'
says "Mill is in no known place" where Mill

test_case "prep has the people and places of the last game session"
run session start
run note add 'A bargain with [[Vashti]].'
run go Barrow Nim
run lore edit Spy --text "Heard it all"
run session end
json '[.came_up[].name]' '["Spy","Silver Barrow","Vashti"]' prep
json '[.came_up[].name]' '["Silver Barrow","Vashti"]' --as ann prep
json .last_came_up.session 1 show Vashti

test_case "a page is removed with its aliases and relations"
refused_for "is in The Marches" lore remove "The Marches"
run coins spend Brenna 1gp --every 1w --to Wardens
refused_for "this would end with Wardens: Brenna pays 1 gp" lore remove Wardens
run undo
run lore remove Wardens
hides Wardens relation list
run undo
says "King Aldric leads Wardens" show Wardens

test_case "an export holds it all"
run verify
run export --output "$scratch/all.jsonl"
before=$(campaign show King && campaign log King && campaign show Barrow)
run import "$scratch/all.jsonl" --name copy
same "the copy" "$before" "$(export CAMPAIGN=copy && campaign show King && campaign log King && campaign show Barrow)"

test_case "the warning of a secret link goes by who may read the text"
run lore add person Stranger --only ann
json .secret_links null note add 'You know [[Stranger|him]].' --only ann
json .secret_links '["Stranger"]' note add 'You both know [[Stranger|him]].' --only ann --only bob
json '[.linked_from[].kind]' '["note","note"]' --as ann show Stranger
hides Stranger --as bob note list

test_case "completion offers pages and aliases, but no secret one"
offered() {
    jq -nc --arg method "$1" --arg param "$2" --arg prefix "$3" --argjson options "${4:-null}" \
        '{jsonrpc: "2.0", id: 1, method: "complete",
          params: {campaign: "marches", $method, $param, $prefix, options: ($options // {})}}' |
        socat - "UNIX-CONNECT:$CAMPAIGN_HOME/socket" | jq -c .result.words
}
same "show" '["Barrow"]' "$(offered show character bar)"
same "go" '["Lair"]' "$(offered go place la)"
same "go, for a player" '[]' "$(offered go place la '{"as": "ann"}')"

test_case "what release 1.0 wrote holds no links"
sed 's/The ferryman lied/The [[Bo|ferryman]] lied/g; s/Held the ford/Held the [[Ford]]/g' \
    "$(dirname "$0")/../compat/1.0/campaigns/srd5.sql" | sqlite3 "$CAMPAIGN_HOME/old.sqlite"
run use old
run lore add place Ford
says "The [[Bo|ferryman]] lied" note list
says "Held the [[Ford]]" log --kind xp.award
hides ferryman log Bo
hides Held log Ford
run note edit 14 'The [[Bo|ferryman]] told the truth'
json '[.linked_from[].name]' '["The ferryman told the truth"]' show Bo
run undo
json .linked_from '[]' show Bo
says "The [[Bo|ferryman]] lied" note list

test_case "revealing says what becomes known with it"
run new guilds --rules srd5 --date 1492-01-01
run character add Ana class=fighter coins.gp=100
run player add ann --character Ana
run lore add faction Guild coins.gp=500 --secret
run lore add place Hall --in Guild
run track add Doom --size 4 --about Guild --then "The city burns"
run track add After --size 4 --every 1d --about Guild --after Doom
run track add Plot --size 4 --about Guild --secret
run coins lend Guild Ana 30gp
json '.secrets[] | select(.name == "Guild") | .kind' faction secret list
says "Doom (then: The city burns)" reveal Guild --dry-run
json '[.also_revealed[].name] | sort' '["After","Ana owes Guild 30 gp","Doom","Hall"]' reveal Guild --to ann
json '.also_revealed | length' 4 reveal Guild

test_case "a secret relation says that it stays so"
run relation add Ana serves Guild --secret
says "It stays secret" relation add Ana serves Guild --standing 2

test_case "a list's CSV has the names that its JSON has"
says "name,kind,place,secret,summary" lore list --csv

test_case "removing a page names all that hangs on it, and tells the end of each"
run item add Guild ledger
for tie in "Guild holds 470 gp" "Guild holds ledger" "Ana owes Guild 30 gp" "Hall is in Guild" \
    "the track Doom is about Guild"; do
    refused_for "$tie" lore remove Guild
done
run lore remove Guild --force
json '.tracks' '[]' track list
json '.debts' '[]' coins debts
says "No longer so: Ana owes Guild 30 gp" --as ann log
says "The faction Guild is removed, with its 470 gp" --as ann log
hides Plot --as ann log
hides "After begins" log
run undo
json '[.tracks[].name]' '["Doom","After","Plot"]' track list
json '.debts | length' 1 coins debts
run verify
