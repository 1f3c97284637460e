#!/usr/bin/env bash
# The demo, and what the chronicle's pages hold.
# shellcheck source=chronicle-lib.sh
. "$(dirname "$0")/chronicle-lib.sh"

test_case "the demo plays through, and its chronicle is whole"
run demo
run verify
now_is "0415-02-07 00:00"
has Maren xp_total=3850 hero_points=5 health=12
json '[.entries[].events[].dice[].table] | unique' '[true]' log -n 1000
json '.sessions[6].characters | index("Tam Eelcatcher") != null' true session list
run report "$site"
check_site
on Tidewarden
on "Who Rings the Bell"
on "Spring tide at the Great Dyke" calendar.html
on '<td class="today ">7</td>' calendar.html
same "pages without the notice" "" "$(grep -L "Greystaff Legends" "$site"/*.html)"
public=$(ls "$site")

test_case "in the demo, a faction's plan advances while nobody plays"
on "is undermined"
plan="The Company buys the low fields"
before=$(campaign get "$plan" progress)
run advance 3w
has "$plan" progress=$((before + 1))
run undo

test_case "secrets are on the game master's pages alone"
run report "$site" --secrets
check_site
on "The Tidewarden sends for his glove" calendar.html
same "pages of the secret character and arc" 2 "$(cd "$site" && printf '%s\n' * | grep -cvxF "$public")"
run report "$site"
same "the players' pages replace the game master's" "$public" "$(ls "$site")"
refused_for "only the game master sees secrets" --as ann report "$site" --secrets

test_case "the pages tell what stands: nothing edited away, undone or secret"
run new north --rules forged --date 1012-03-01
run report "$site"
check_site
run character add Cormac size=13 strength=14 dexterity=12 prowess=14
run character add Malgorn size=13 strength=14 dexterity=12 prowess=14 --secret
run note add "Before it all"
run session start "The mill"
run note add "First wording" --about Cormac
run note edit "$(campaign --json note list | jq '.notes[-1].id')" "Second wording"
run note add "Thought better of"
run note remove "$(campaign --json note list | jq '.notes[-1].id')"
run note add "Mills are old" --lore
run xp award 77 Cormac -m "A slip"
run undo
run xp award 10 Cormac -m "A hidden cause" --secret
run xp award 20 Cormac Malgorn -m "A shared cause"
run session end
run advance 3d
run item add Cormac "walking stick"
run report "$site"
check_site
on "Before it all" prologue.html
on "First wording"
on "Second wording" character-3.html session-1.html
on "Thought better of"
on "Mills are old" lore.html session-1.html
on "A slip"
on "gains 77"
on "gains 10" session-1.html
on " cause"
on Malgorn
on "<h2>Afterwards" session-1.html
on "walking stick" character-3.html session-1.html
on "XP ever earned over game time" character-3.html index.html
run reveal Malgorn
run report "$site"
on "A shared cause" session-1.html

test_case "a long journal comes in short replies, and nothing is lost or repeated between them"
run coins add Cormac 1gp --every 1d -m "tolls"
run advance 5000d
run report "$site"
check_site
same "payments told" "$(campaign log --from 1012-03-05 --kind coins --csv | grep -c tolls)" \
    "$(sed '1,/class="day">5 March 1012/d' "$site/session-1.html" | grep -c tolls)"
same "headings" 1 "$(grep -c Afterwards "$site/session-1.html")"

# ask CURSOR: one reply of the protocol.
ask() {
    jq -nc --argjson cursor "$1" \
        '{jsonrpc: "2.0", id: 1, method: "report", params: {campaign: "north", $cursor}}' |
        socat -t 60 - "UNIX-CONNECT:$CAMPAIGN_HOME/socket"
}

test_case "a cursor outlasts a write, but not an undo"
reply=$(ask null)
cursor=$(jq .result.cursor <<<"$reply")
same "a short first reply, with more to come" "1 true" \
    "$((${#reply} < 200000)) $(jq '. != null' <<<"$cursor")"
same "a made-up cursor" -32602 "$(ask '"99 1"' | jq .error.code)"
run note add "Too late for this chronicle"
same "going on after a write" true "$(ask "$cursor" | jq '.result.files != []')"
run undo
same "going on after an undo" 1006 "$(ask "$cursor" | jq .error.code)"
