#!/usr/bin/env bash
# Each list of the live pages is whole at its limit, and with one row more leads to the rest.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# begin NAME: a new campaign, with its game master seated.
begin() {
    run new "$1" --rules srd5 --date 1492-03-01
    sit gm
}

# add FIRST LAST COMMAND...: those commands for each number, which stands for &, in one write.
add() {
    seq "$1" "$2" | sed "s/.*/$(printf '%s\\n' "${@:3}")/" >commands
    run run commands
}

# lists COUNT WORD ONWARD PAGE...: each has so many of WORD1, WORD2 and so on, and so many links to more.
lists() {
    local page
    for page in "${@:4}"; do
        get gm "$page"
        body=${body%%'id="deeds"'*} # the table's forms and latest entries name anyone
        same "the status of $page, its rows of $2, and its links to more" "200 $1 $3" \
            "$status $(grep -oE ">[^<]*$2[0-9]+" <<<"$body" | grep -oE '[0-9]+$' | sort -u | wc -l) $(
                grep -cE '<a class="more"|>And 1 more<' <<<"$body")"
    done
}

# holds_up_to COUNT WORD COMMAND PAGE...
holds_up_to() {
    add 1 "$1" "$3"
    lists "$1" "$2" 0 "${@:4}"
    add $(($1 + 1)) $(($1 + 1)) "$3"
    lists "$1" "$2" 1 "${@:4}"
}

run daemon start
start_gateway

test_case "the story's lists"
begin story
holds_up_to 40 Tale 'arc add Tale&' arcs.html
holds_up_to 200 Site 'lore add place Site&' lore.html
holds_up_to 20 Jotting 'note add Jotting&' notes.html

test_case "a list ends where its page has passed 192 KiB"
begin long
run note add Jotting1
run note add Jotting2

# lengthen BYTES: the newer note comes first, and is on the page twice: to read and to change.
lengthen() { run note edit "$newer" "Jotting2 $(times_over $(($1 / 2)) x)"; }

newer=$(campaign --json note list | jq '[.notes[].id] | max')
lengthen 2
get gm notes.html
older_at=$(grep -bo Jotting1 <<<"${body#*<main}" | sed 's/:.*//;q')
lengthen $(((191 << 10) - older_at))
lists 2 Jotting 0 notes.html
lengthen $(((193 << 10) - older_at))
lists 1 Jotting 1 notes.html

test_case "news"
begin news
holds_up_to 40 Jotting 'note add Jotting&' news.html

test_case "game sessions, of which the prologue is one"
begin sessions
add 1 39 'session start Night&' 'session end'
lists 39 Night 0 sessions.html
add 40 40 'session start Night&' 'session end'
lists 40 Night 1 sessions.html

test_case "a game session's events, and the matches of a search"
begin events
run session start
add 1 300 'note add "Lantern Jotting&"'
lists 300 Jotting 0 session-1.html 'search.html?q=lantern&n=999'
lacks "the search" "There are more" "$body"
add 301 301 'note add "Lantern Jotting&"'
lists 300 Jotting 1 session-1.html
lists 300 Jotting 0 'search.html?q=lantern&n=999'
holds "the search" "There are more" "$body"

test_case "the game master's screens"
begin screens
echo Rain >weather.txt
holds_up_to 48 Hero 'character add Hero& class=bard' characters.html table.html
holds_up_to 60 Clock 'track add Clock& --size 4' tracks.html
run track remove Clock61
holds_up_to 60 Sky 'table add Sky& weather.txt' tracks.html

test_case "decisions"
begin decisions
run player add ann
run player add bob
for player in ann bob; do run player allow $player 'note add' --ask; done
# One player may have only 50 waiting.
wish='note.add {"campaign":"decisions","text":"Wish%d","options":{"as":"%s"}}\n'
# shellcheck disable=SC2059
for number in {1..30}; do printf "$wish" "$number" ann $((number + 30)) bob; done | stream >/dev/null
lists 60 Wish 0 decide.html
run --as ann note add Wish61
lists 60 Wish 1 decide.html
