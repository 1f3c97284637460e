#!/usr/bin/env bash
# A Markdown vault in, again, and out.
# shellcheck disable=SC2016 # the backquotes are Markdown's
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

vault=$scratch/vault

# note PATH LINE...
note() {
    mkdir -p "$(dirname "$vault/$1")"
    printf '%s\n' "${@:2}" >"$vault/$1.md"
}

begin() {
    run new "$1" --rules srd5 --date 1492-01-01
    run player add ann
}

public_pages() { campaign --json --as ann lore list | jq -r '[.pages[].name] | join(", ")'; }

note "02 Locations/Marches" --- 'public: true' --- 'Wild country.'
note "02 Locations/the-kings-barrow" --- 'publish: true' 'location: "[[Marches]]"' --- "# The King's Barrow" \
    'Kept by [the order](../Factions/Wardens.md) and [[NPCs/Duke#Youth|him]]. ^abc ' '![[map.png]]' \
    '%%it is empty%%' '> [!Secret]- DM Only' '> The key is' 'under the mat' '' '> [!note] Open' '> > [!secret|wide]' \
    '> > nested trap' '>' '> Mind `%%` the step' '```dataview' 'LIST' '```'
note NPCs/Duke --- 'aliases: [Aldric, The Old Fox]' 'age: 61' 'faction: [[Wardens]]' 'tags:' '  - noble' '  - old' --- \
    'Buried in [[the-kings-barrow]].'
note Factions/Wardens --- 'public: false' --- 'An order.'
note Rumours/Duke 'He lives. See [[Duke]] and [[NPCs/Duke]].'
note Broken --- 'public: true' 'a: b: c' --- 'Half done.'
note Templates/NPC '<% tp.file.title %>'
note .obsidian/Settings 'hidden'
ln -s "$vault/Broken.md" "$vault/Link.md"

test_case "notes become pages, with kinds, aliases, places, keys and relations"
begin first
json '[.kind, .taken, .secret, .secret_notes]' '["vault",6,4,3]' import "$vault"
json '[.pages[] | .kind + " " + .name]' \
    '["page Broken","person Duke","rumour Duke (Rumours)","place Marches","place The King'"'"'s Barrow","faction Wardens"]' lore list
has Aldric age=61 "tags=noble, old"
says "Duke faction Wardens" show Wardens
json .place Marches show the-kings-barrow

test_case "links lead to the pages of their files"
json '[.links[] | .name + "/" + .words]' '["Wardens/the order","Duke/him"]' show the-kings-barrow
json '[.links[].name]' '["Duke (Rumours)","Duke"]' show "Duke (Rumours)"
json .text "Buried in [[The King's Barrow]]." show Duke

test_case "only what says so is public, without its comments and secret callouts"
same "public pages" "Marches, The King's Barrow" "$(public_pages)"
says 'Mind %% the step' --as ann show the-kings-barrow
for word in "is empty" "the mat" "nested trap" "DM Only"; do
    says "$word" note list --about the-kings-barrow
    hides "$word" --as ann show the-kings-barrow
    hides "$word" --as ann log
done

test_case "what is left out is named"
begin second
for said in "1 template" "1 picture or attachment" "Dataview queries of 1 note" "Broken.md:3"; do
    says "$said" import "$vault" --dry-run
done

test_case "--public opens the notes that do not say otherwise"
run import "$vault" --public
same "public pages" "Duke, Duke (Rumours), Marches, The King's Barrow" "$(public_pages)"
run undo
json .pages [] lore list
json .taken 6 import "$vault"

test_case "importing again writes nothing, and leaves the game master's changes alone"
run use first
run lore edit Marches --text "Tamed."
run lore rename Duke King
run lore remove Broken
before=$(last_entry)
json '[.taken, .repeated]' '[0,6]' import "$vault" --public
same "entries" "$before" "$(last_entry)"
json .text Tamed. show Marches

test_case "a changed file updates its page, and never widens its audience"
note NPCs/Duke --- 'public: true' 'age: old' --- 'Alive.' '%%one%%'
note NPCs/Heir 'Son of [[NPCs/Duke]].'
json '[.taken, .changed]' '[2,1]' import "$vault" --public
json '[.text, .values.age, .secret]' '["Alive.","old",true]' show King
json .text 'Son of [[King]].' show Heir
run reveal King
note NPCs/Duke --- 'public: true' --- 'Alive.' '%%two%%'
run import "$vault"
json '[.notes[].text]' '["two"]' note list --about King
json .notes [] --as ann note list

test_case "a file that stops being public hides its page"
note NPCs/Duke 'The traitor.'
says "King is secret now" import "$vault"
hides traitor --as ann log

test_case "a secret note never becomes the text of something public"
run character add Ana class=bard
note PCs/Ana 'A changeling.'
says "is a secret note" import "$vault"
says changeling show Ana
hides changeling --as ann show Ana

test_case "an empty note leaves a text that was typed here"
run lore add place Mill --text "Grinds for [[Nobody|a stranger]]."
note Mill ""
run import "$vault" --public
json .text "Grinds for [[Nobody|a stranger]]." show Mill

test_case "a file as Windows saves it reads as a clean one"
printf '\xef\xbb\xbf---\r\npublic: true\r\n---\r\nCaf\xc3\xa9\r\n> [!secret]\r\n> poisoned\r\n' >"$vault/Inn.md"
printf 'Caf\xe9\n' >"$vault/Tavern.MD"
says Windows-1252 import "$vault"
json .text Café --as ann show Inn
json .text Café show Tavern

test_case "report --markdown writes the players' vault, with links by present names"
out=$scratch/out
run lore add place "Up/Down" --in Marches depth=3 --alias Stair --text '| a |
|---|
| [[Marches\|wild]] [[Wardens\|them]] |'
run relation add Up/Down "leads to" Inn
run lore rename Marches Borders
run session start
run note add "Went to the [[Inn]]" --about Ana
run report "$out" --markdown
stair=$(echo "$out"/Lore/Place/Up-Down*.md)
same "a link in a table" '| [[Borders\|wild]] them |' "$(grep wild "$stair")"
same "notes with the note" 2 "$(grep -rlF "> Went to the [[Inn]]" "$out" | wc -l)"
same "notes with a secret" "" "$(grep -rliE 'Wardens|changeling|traitor|poisoned|the mat' "$out")"

test_case "that vault adds no page to its own campaign, and begins another"
run report "$out" --markdown --secrets
same "the game master's vault" 1 "$(grep -c traitor "$out/Lore/Person/King.md")"
same "a link to nothing" 1 "$(grep -cF "[[Nobody|a stranger]]" "$out/Lore/Place/Mill.md")"
pages=$(campaign --json lore list | jq '.pages | length')
run import "$out"
json '.pages | length' "$pages" lore list
public=$(public_pages)
begin third
run import "$out"
same "public pages, with the character's" "Ana, $public" "$(public_pages)"
json '[.name, .place, .values.depth, .relations[0].label]' '["Up/Down","Borders",3,"leads to"]' show Stair
run verify

test_case "a relation comes back with its label and standing, though no key could hold them"
begin labels
run lore add person Tam rank=3
run lore add person Una
for label in aliases secret parent cssclass rank "Heir: first" half-sister knows; do
    run relation add Tam "$label" Una
done
run relation add Tam knows Una --standing -2
run report "$scratch/labels" --markdown
printf -- '---\ncampaign_relations: ["fears [[Nobody]]", "[[Una]]", "likes [[Una]] (much)"]\n---\n' \
    >"$scratch/labels/Vic.md"
begin labels-again
json '[.secret_notes, ([.left_out[] | select(contains("the relation"))] | length)]' '[0,3]' import "$scratch/labels"
json '[.aliases, .place, [.relations[].label], .relations[-1].standing]' \
    '[[],null,["aliases","secret","parent","cssclass","rank","Heir: first","half-sister","knows"],-2]' show Tam
has Tam rank=3

test_case "what is no vault is refused"
mkdir "$scratch/empty"
refused_for "holds no Markdown notes" import "$scratch/empty"
refused_for "--history is for a file" import "$vault" --history
refused_for "--public is for a vault's folder" import "$vault/Inn.md" --public
printf 'campaignd folder\n99 a.md\nshort' >"$scratch/cut"
refused_for "is no folder" import "$scratch/cut"

test_case "a vault has at most 10,000 notes, and 64 MiB of them"
vault=$scratch/large
note One "text"
mkdir "$vault/Templates"
(cd "$vault/Templates" && seq -f '%g.md' 9999 | xargs touch)
json .taken 1 import "$vault"
note Two "text"
refused_for "limit of 10,000 notes" import "$vault"
rm "$vault"/Templates/*
# What counts is a first line, and each note with a line for its size and path.
rest=$({ echo 'campaignd folder' && find "$vault" -type f -printf '%s %P\n' -exec cat {} \; &&
    echo "$((64 << 20)) Templates/large.md"; } | wc -c)
truncate -s $(((64 << 20) - rest)) "$vault/Templates/large.md"
json .taken 1 import "$vault"
truncate -s +1 "$vault/Templates/large.md"
refused_for "limit of 64 MiB" import "$vault"
truncate -s 64M "$vault/Templates/large.md"
refused_for "limit of 64 MiB" import "$vault"
