#!/bin/bash
# The game master's screens and the generated forms, filled in and sent as a browser would.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"

# Prints the fields that a browser sends for a form of the page, as NAME=VALUE lines. It fails if
# the form has no such button, no such field, or no such choice.
# shellcheck disable=SC2016
fill='
def plain: gsub("&apos;"; "\u0027") | gsub("&amp;"; "&");
def attribute($name): first(capture(" \($name)=\"(?<v>[^\"]*)\"").v) // "" | plain;
def field: "\(attribute("name"))=\(attribute("value"))";
def need($what): if . then . else error("the form has no \($what)") end;
def name: split("=")[0];
(first(capture("(?<f><form [^>]*id=\"\($id)\".*?</form>)"; "p").f) // null | need($id)) as $form
| [$form | scan("<(?:input|textarea|select)[^>]*>")] as $controls
| [$ARGS.positional[] | . as $typed
    | (first($controls[] | select(attribute("name") == ($typed | name))) // null | need($typed))
    | if test("^<select|\"checkbox\"|\"radio\"") then
        $form | plain | contains("value=\"\($typed | sub("[^=]*="; ""))\"") | need($typed) else . end
    | $typed] as $typed
| (first($form | scan("<button[^>]*>\($button)</button>")) // null | need($button)) as $pressed
| ($controls[] | select(test("\"checkbox\"|\"radio\"") and (test(" checked") | not) | not)
    | select(test("^<select|type=\"file\"") | not) | field | select(name | IN($typed[] | name) | not)),
  ($form | capture("<select[^>]* name=\"(?<n>[^\"]*)\"(?:(?!</select>).)*?value=\"(?<v>[^\"]*)\" selected"; "gp")
    | "\(.n)=\(.v)" | select(name | IN($typed[] | name) | not)),
  $typed[], ($pressed | select(test(" name=")) | field)'

# open WHO PAGE: the page that the next forms are taken from.
open() {
    who=$1 page=$2
    get "$who" "$page"
    same "the status of $page" 200 "$status"
}

# try FORM BUTTON FIELD=VALUE...: FORM and BUTTON are patterns. The page that comes back is $body.
try() {
    local fields
    if fields=$(jq -Rrs --arg id "$1" --arg button "$2" "$fill" --args "${@:3}" <<<"$body"); then
        mapfile -t fields < <(grep -v '^_once=' <<<"$fields")
        post "$who" "$page" "${fields[@]}"
    else
        status=unsent
    fi
}

# press FORM BUTTON FIELD=VALUE...: the same, and it must be accepted.
press() {
    try "$@"
    same "$* $(grep -A1 'role="alert"' <<<"$body")" 200 "$status"
}

shows() { check "the page has '$1'" grep -qF -- "$1" <<<"$body"; }
lacks() { if grep -qF -- "$1" <<<"$body"; then fail "the page has '$1'"; else pass; fi; }

# wrote COMMAND WORDS: the last entry is of that command, and its sentences hold those words.
wrote() {
    holds "the last entry" "$1 true" "$(campaign --json log -n 1 | jq -r --arg words "$2" \
        '.entries[0] | "\(.command) \([.events[].text] | join(" ") | contains($words))"')"
}

begin() {
    run new "$1" --rules "$2" --date 1012-03-01
    for name in Ann Bo "Cy O'Dell"; do run character add "$name" "${@:3}"; done
}

# play_in RULES HEALTH XP COIN REST KEY=VALUE...: HEALTH, XP and REST are - where it has none.
play_in() {
    local health=$2 xp=$3 coin=$4 rest=$5 before
    test_case "the table in ${1##*/}"
    begin "game$((games += 1))" "$1" "${@:6}"
    sit gm
    open gm character-3.html
    lacks 'id="pool-level'
    case $1 in forged | blades) lacks do=level.up ;; *) shows do=level.up ;; esac
    open gm table.html
    press session Begin title=Ford
    if [[ $health == - ]]; then lacks 'id="health"'; else
        before=$(campaign get Ann "$health")
        press health Damage character=Ann "character=Cy O'Dell" amount=2
        has "Cy O'Dell" "$health=$((before - 2))"
        has Bo "$health=$before"
        press health Heal character=@present amount=1d1
        has Ann "$health=$((before - 1))"
    fi
    if [[ $xp == - ]]; then lacks 'id="award"'; else
        press award 'Award to each' characters=Ann characters=Bo amount=4 _reason=Valour
        press award 'Share out' characters=Ann characters=Bo amount=2
        has Bo "$xp=5"
    fi
    press coins 'Give to each' character=Ann character=@present "amount=9 $coin"
    press coins 'Take from each' character=Ann character=Bo "amount=2 $coin"
    has Ann "coins.$coin=7"
    has "Cy O'Dell" "coins.$coin=9"
    press condition Give character=Ann character=Bo condition=dazzled value=2 "lasts=3 days"
    press 'conditions-[0-9]+' '[Dd]azzled 2[^<]*'
    has Ann condition.dazzled=0
    has Bo condition.dazzled=2
    if [[ $rest == - ]]; then lacks 'id="rest"'; else
        press rest Rest characters=@present "kind=$rest" no_advance=yes
        wrote rest Bo
    fi
    press clock '\+1 day'
    json .date 1012-03-02 date
    press 'session-[0-9]+' 'End the session'
    wrote session.end "Session 1: Ford ends"
}

games=0
daemon_pid >/dev/null
start_gateway
play_in forged health xp gp week size=11 strength=12 dexterity=12 prowess=12
play_in sword-and-swarm star xp gp long class=sage mallet=3 key=3 runes=4 coronet=2 star_max=9
play_in song-of-swords - arc_points gp night str=4 agi=5 end=4 hlt=4 wil=5 wit=4 int=3 per=5
play_in pf2 hp xp gp night ancestry=dwarf class=cleric level=3 con=1
play_in blades - xp coin - playbook=Lurk
play_in "$SOURCE_DIR/examples/rules/lamplighters.yaml" vigor xp penny night calling=scout might=3 grace=3 wits=3
play_in srd5 hp xp gp long class=wizard str=10 dex=12 con=14 int=16 wis=10 cha=10

test_case "a refusal stands at its field, and keeps what was chosen"
try health Damage character=Bo amount=lots
shows 'aria-invalid="true"'
shows 'value="Bo" checked'
open gm table.html
try health Damage amount=1
shows 'Choose at least one of these'

test_case "the clock, dice, notes and who is there"
run arc add Quest
open gm table.html
press clock Advance "duration=2 days"
json .date 1012-03-04 date
press dice Roll expression=3d1+4
shows '<b class="total">7</b>'
press session Begin with=Ann
press 'session-[0-9]+' Joins characters=Bo
wrote session.join "Bo joins"
press 'session-[0-9]+' Leaves characters=Ann
wrote session.leave "Ann leaves"
press note 'Keep the note' text=Hush about=Bo _secret=yes
json '.notes[-1] | [.text, .secret]' '["Hush",true]' note list
shows 'class="secret"'
press beat 'Record the beat' arc=Quest text=Plain
wrote arc.beat "Quest: Plain"
press beat 'Record the beat' arc=Quest kind=conflict text=Strife
wrote arc.beat "Quest, conflict: Strife"
press 'session-[0-9]+' 'End the session'

test_case "prep has the story so far, and marks what is secret"
run remind add 2d Ambush --secret
open gm index.html
shows 'conflict: Strife'
shows '</small> Ambush <span class="secret">'

test_case "requests are answered with a reply"
run player add ann --character Ann
run player allow ann "coins spend" --ask
sit ann
open ann "command.html?do=coins.spend"
press command 'Coins spend' "amount=3 gp" _reason=Rope
press command 'Coins spend' "amount=4 gp"
open gm index.html
shows '<dd>Rope</dd>'
shows '<dd>3 gp</dd>'
press 'request-[0-9]+' Approve _reason=Granted
shows '>The request is approved<'
lacks 'Approved: coins'
has Ann coins.gp=4
press 'request-[0-9]+' Decline _reason=No _dice=3
shows '>The request is declined<'
json '[.requests[] | .status, .reply]' '["approved","Granted","declined","No"]' request list --all

test_case "a player reaches none of the game master's screens or forms"
for page in table.html decide.html tracks.html journal.html players.html "command.html?do=advance"; do
    get ann "$page"
    same "ann's $page" 404 "$status"
done

test_case "any player's view, and the way back"
open gm players.html
shows 'href="index.html?as=ann"'
open gm "commands.html?as=ann"
shows '<a href="index.html">Leave</a>'
shows 'name="as" value="ann"'
lacks do=advance

test_case "a rule's decision is one tap, and its details can be changed"
run xp award 900 Bo
open gm decide.html
lacks "campaign level"
press 'decision-[^"]+' 'Level up'
has Bo level=2
run xp award 1800 Bo
open gm decide.html
before=$(campaign get Bo hp_max)
press 'decision-[^"]+' 'Level up' roll=yes _dice=1
has Bo "hp_max=$((before + 3))"

test_case "tracks, and the notice that a full one leaves"
run track add Ritual --size 2 --then "The seal breaks" --about Ann
run track add Siege --size 1 --then "The gate falls"
open gm tracks.html
press 'track-[0-9]+' '\+1'
press 'track-[0-9]+' '−1'
has Ritual progress=0
run track mark Ritual 2
run track mark Siege
open gm decide.html
press 'answer-[0-9]+' Answer text=Doom
wrote todo.answer "The seal breaks"
press 'dismiss-[0-9]+' Dismiss
wrote todo.dismiss "The gate falls"

test_case "a page that is behind settles the notice that it shows, or none"
for omen in Crows Comet Flood; do
    run track add "$omen" --size 1 --then "Omen: $omen"
    run track mark "$omen"
done
read -r crows comet < <(campaign --json todo | jq -r '[.todos[:2][].id] | join(" ")')
open gm decide.html
run todo dismiss 1
press "answer-$comet" Answer text=Doom
wrote todo.answer "Omen: Comet"
refused_for "no longer waits" todo dismiss --id "$crows"
open gm decide.html
run todo dismiss 1
try 'dismiss-[0-9]+' Dismiss
shows "no longer waits"

test_case "a table comes from a file, and is rolled"
echo "Sleet" >"$scratch/weather.txt"
open gm "command.html?do=table.add"
shows 'enctype="multipart/form-data"'
fetch gm -H "Origin: $site" -F _form=command -F _once=table -F _do=table.add -F name=Weather \
    -F "file=@$scratch/weather.txt" "$(seat_url gm)/$page"
open gm tracks.html
press 'table-[0-9]+' 'Roll in secret'
shows 'Sleet <span class="secret">'
hides Sleet log --as ann

test_case "the journal undoes and redoes"
run coins add Bo 100gp
entry=$(last_entry)
open gm journal.html
press "entry-$entry" Undo
has Bo coins.gp=7
press "entry-$entry" Redo
has Bo coins.gp=107
open gm "$(grep -o 'journal.html?before=[0-9]*' <<<"$body")"
lacks "id=\"entry-$entry\""
shows 'id="entry-2"'
lacks 'id="entry-1"'

test_case "rows of pairs, and trying without keeping"
open gm "command.html?do=set&character=Bo"
press command 'Try without keeping' values:key=str values:value=13 values:key=wis values:value=8
has Bo str=10
press command Set
has Bo str=13 wis=8
try command Set values:key=strr values:value=9
shows 'did you mean str?'
lacks 'campaign field'

test_case "questions are answered on the page"
open gm "command.html?do=track.list"
shows '<td>Ritual</td>'
open gm "command.html?do=chart"
press command Chart key=xp characters=Bo
shows '<span>Bo</span> <b>2,705</b>'
shows 'value="Bo" checked'
open gm "command.html?do=character.list"
check "names are links" grep -q '<td><a href="character-[0-9]*.html">Bo</a>' <<<"$body"
open gm "command.html?do=find"
press command Find kind=characters "where=level > 1"
shows '">Bo</a></td>'
lacks '">Ann</a></td>'
open gm "command.html?do=total"
press command Total key=xp
shows '2,710'

test_case "a request is approved with the table's dice"
run player allow ann damage --ask
run damage Ann 1d4 --as ann
before=$(campaign get Ann hp)
open gm decide.html
press 'request-[0-9]+' Approve _dice=3
has Ann "hp=$((before - 3))"

test_case "rights are shown as they stand, and a tap changes one"
open gm players.html
open gm "$(grep -o 'players.html?rights=[0-9]*' <<<"$body")"
shows 'Damage <small>Needs your approval'
shows 'Note add <small>Not allowed'
lacks 'right-advance'
press right-note.add Yes
shows 'Note add <small>Allowed'
shows 'ann may now run <code>note add</code>'
press right-condition.add Yes
press right-heal Ask
shows 'Heal <small>Needs your approval'
press right-damage No
shows 'Damage <small>Not allowed'
get gm "players.html?rights=3"
answers 404 "the rights of a character"

test_case "a player gives a condition its value"
open ann index.html
press condition-3 Add condition=frightened value=2
has Ann condition.frightened=2

test_case "the game master has the players' notes, and sees who knows each"
open ann notes.html
press new-note 'Save the note' text=Psst
for page in notes.html news.html index.html; do
    open gm "$page"
    shows Psst
    shows ' · by ann <span class="secret">only ann</span>'
done

test_case "a secret is revealed where it is shown"
run player add bob
run lore add place Vault --secret
vault=$(campaign --json lore list | jq '.. | objects | select(.name == "Vault").id')
open gm "lore-$vault.html"
shows 'Vault <span class="secret">secret<'
press "reveal-$vault" 'To ann'
shows '<h1>Vault <span class="secret">only ann<'
lacks '>To ann<'
open ann "lore-$vault.html"
lacks 'id="reveal-'
open gm "lore-$vault.html"
press "reveal-$vault" 'To everyone'
shows '<h1>Vault</h1>'
open gm notes.html
press 'reveal-[0-9]+' 'To bob'
shows 'only ann and bob'
run arc add Plot --secret
open gm table.html
shows '>Plot (secret)</option>'

test_case "the menu counts what a player has not read, but not their own doings or a secret"
open ann news.html
run note add Mine --as ann
run note add Unseen --secret
open ann index.html
lacks 'class="badge"'
run xp award 1 Ann
open ann story.html
open ann index.html
shows 'News</span> <span class="badge">1<'
open ann news.html
open ann index.html
lacks 'class="badge"'

test_case "a command with nothing to do says so"
open gm "command.html?do=tick"
press command Tick
shows 'There was nothing to do'

test_case "a decision with a blank asks for it"
begin blanks sword-and-swarm class=sage mallet=3 key=3 runes=4 coronet=2 star_max=9
run xp award 3000 Ann
run level up Ann
sit gm
open gm decide.html
lacks TEXT
perk=$(grep -B3 'value="sword-and-swarm.perk"' <<<"$body" | grep -o 'decision-[^"]*' | head -1)
press "$perk" Perk text=Lucky
wrote sword-and-swarm.perk Lucky

test_case "a blank for a character is a choice that must be made"
begin crew blades playbook=Lurk
run crew set coin=2
run score 6
sit gm
open gm decide.html
lacks WHO
check "the choice is required" grep -q 'name="character" required' <<<"$body"
pay=$(grep -B3 'value="blades.crew.pay"' <<<"$body" | grep -o 'decision-[^"]*' | head -1)
press "$pay" 'Crew pay' character=Bo coin=1
wrote blades.crew.pay Bo

test_case "a game's own downtime commands are on the Downtime tab, if granted"
run player add ann --character Ann
run player allow ann "downtime train"
sit ann
open ann downtime.html
shows 'do=blades.downtime.train&amp;character=Ann">Train</a>'
lacks downtime.acquire
lacks 'is free'
shows '<dt>Free activities</dt><dd>2</dd>'
run downtime project Ann "Map the canals" survey --dice 1,1
run downtime project Ann "Rob Bo" survey --dice 1,1 --secret
open ann downtime.html
shows '<dt>Free activities</dt><dd>0</dd>'
shows 'Map the canals'
lacks 'Rob Bo'
echo '{name: Plots, values: {scheming: {section: Downtime, discreet: true}}}' >"$scratch/plots.yaml"
echo 'on("create", function(who) characters()[1]:add("scheming", 1) tell("plot", who.name) end)' \
    >"$scratch/plots.lua"
run rules add "$scratch/plots.yaml" --script "$scratch/plots.lua"
run set Ann scheming=1
open ann downtime.html
shows '<dt>Scheming</dt><dd>1</dd>'
run character add Shade --secret
has Ann scheming=2
open ann downtime.html
lacks Scheming
open gm index.html
shows '<dt>Wanted level</dt><dd>0</dd>'

test_case "the form for Earn Income says how long a job lasts without its days"
begin wages pf2 ancestry=dwarf class=cleric
run player add ann --character Ann
run player allow ann "downtime start"
sit ann
open ann downtime.html
shows "How many days; else the usual length of a job"

test_case "a player's link to settle a decision has all that the rules filled in"
run level up Ann --force
run player allow ann "choose feat"
open ann news.html
shows 'do=pf2.choose.feat&amp;character=Ann&amp;kind=skill">Choose feat<'
sit gm
open gm "command.html?do=pf2.accomplishment"
shows '<option value="moderate"'
