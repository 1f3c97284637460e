#!/usr/bin/env bash
# Getting in: how a link is made, what it gives, and how it ends.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# opens STATUS LINK WHAT: in a browser that has no cookie yet.
opens() {
    rm -f "$scratch/new.jar"
    fetch new "$2"
    answers "$1" "$3"
}

on_terminal() { COLUMNS=80 TERM=xterm script -qefc "$1" /dev/null </dev/null; }

set_table

test_case "a link has the address that is served"
json '.url == "http://127.0.0.1:8470" + .path' true player invite ann
says "It works while \`campaign serve\` runs" player invite ann
start_gateway --url https://example.org:443/table/
json '.url == "https://example.org/table" + .path' true serve invite
stop_gateway
start_gateway
json ".url == \"$site\" + .path and .player == \"ann\"" true player invite ANN
fails_with 3 "it may be served already" serve --listen "${site#http://}"
fails_with 1 "is no ADDRESS:PORT" serve --listen 8470
fails_with 1 "is no URL for the site" serve --url example.org
refused_for "did you mean ann" player invite anne
refused_for "for the game master" player invite ann --as ann
json '[.dry_run, .path]' '[true,null]' player invite ann --dry-run

test_case "a link is exchanged for a cookie, as often as it is opened"
sit ann
holds "the cookie" "; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax"$'\r' "$headers"
holds "the exchange" "Referrer-Policy: no-referrer" "$headers"
lacks "the exchange" "${link##*/}" "$headers$body"
fetch preview -I "$link"
opens 303 "$link" "a link that a chat has previewed"
get ann index.html
answers 200 "ann's front page"
holds "ann's front page" Cormac "$body"
first_link=$link first_seat=$(seat_url ann)
sit ann
same "her seat, by another link" "$first_seat" "$(seat_url ann)"
opens 303 "$first_link" "the earlier link"

test_case "the root leads to a browser's seats"
fetch ann "$site/"
holds "the root, with one seat" "Location: $(<"$scratch/ann.seat")/index.html" "$headers"
sit gm
fetch ann "$link"
fetch ann "$site/"
holds "the root, with two" "as ann<" "$body"
holds "the root, with two" "as the game master<" "$body"

test_case "no link is stored, and nor is its cookie"
entries=$(last_entry)
token=$(campaign --json player invite bob --once week-1 -m "for bob" | jq -r '.path[6:]')
fetch bob "$site/join/$token"
key=$(awk '/seat-/ { print $NF }' "$scratch/bob.jar")
same "entries" "$entries" "$(last_entry)"
run backup
campaign export >"$scratch/export"
same "files that have them" "" \
    "$(grep -rlaF -e "$token" -e "$key" "$CAMPAIGN_HOME" "$scratch/export" "$scratch/gateway.log")"
same "files that have the hash" "$CAMPAIGN_HOME/private/north.json" \
    "$(grep -rlaF "$(printf %s "$key" | sha256sum | cut -c1-64)" "$CAMPAIGN_HOME" "$scratch/export")"
same "its mode" 600 "$(stat -c %a "$CAMPAIGN_HOME/private/north.json")"

test_case "a revoked link stays revoked"
sit ann
before=$(campaign --json backup | jq .backup)
run note add "Something to undo"
says "This would revoke" player invite ann --revoke --dry-run
opens 303 "$link" "a link after a dry run"
json .revoked 6 player invite ann --revoke
opens 403 "$link" "a revoked link"
get ann index.html
answers 403 "its cookie"
run undo
opens 403 "$link" "it, after undo"
run restore "$before"
opens 403 "$link" "it, after restore"
get gm index.html
answers 200 "the game master's, after all that"
says "There is no link for ann" player invite ann --revoke

test_case "a link ends for good with its player"
invite ann
run player remove ann
opens 403 "$link" "a removed player's link"
run undo
opens 403 "$link" "it, after undo"
invite ann
run player remove ann
run restore "$before"
opens 403 "$link" "a removed player's link, after restore"
invite ann
run player remove ann
run player add ann --character Cormac
opens 403 "$link" "it, with a new player of her name"
invite ann
with_ann=$(campaign --json backup | jq .backup)
fails_with 1 "nothing was kept" run - <<<$'player remove ann\nxp award 5 Nobody'
opens 303 "$link" "a link whose player's removal was not kept"
run run - <<<$'player remove ann\nxp award 5 Cormac'
run restore "$with_ann"
opens 403 "$link" "a link whose player a file of commands removed"
run player add cy
invite cy
run undo
run redo
opens 403 "$link" "the link of a player who was undone and redone"
invite cy
with_cy=$(campaign --json backup | jq .backup)
run restore "$before"
run player add ann2
run player add cy
opens 403 "$link" "the link of a player who was restored away"
run restore "$with_cy"
opens 403 "$link" "it, once they are restored"

test_case "a link follows its campaign, and ends with it"
sit ann
run rename north fjords
get ann index.html
answers 200 "a page of a renamed campaign"
run new north --rules srd5
run player add ann
get ann index.html
holds "her page, now that another has the name" Cormac "$body"
run use fjords
run archive
invite bob
opens 303 "$link" "a link to an archived campaign"
run player invite bob --revoke
opens 403 "$link" "it, revoked"
run delete fjords --yes
run -c fjords restore
for who in ann gm; do
    get $who index.html
    answers 403 "$who's page of a campaign that was deleted and restored"
done

test_case "nor does it pass to a file that takes the campaign's place"
run use north
invite gm
run daemon stop
rm "$CAMPAIGN_HOME/north.sqlite"
run new north --rules srd5
opens 403 "$link" "the link of a file that was removed by hand"
invite gm
run new other --rules forged
run daemon stop
cp "$CAMPAIGN_HOME/other.sqlite" "$CAMPAIGN_HOME/north.sqlite"
run daemon start
opens 403 "$link" "the link of a file that was overwritten"

test_case "a person has 100 links at most"
invite gm
line=$(request serve.invite '{campaign: "other"}')
mapfile -t lines < <(yes "$line" | head -n 99)
send "${lines[@]}" >/dev/null
opens 303 "$link" "the oldest of 100"
run serve invite
opens 403 "$link" "the oldest of 101"

test_case "a side file that cannot be read lets nobody in, and says so"
invite gm
echo '{' >"$CAMPAIGN_HOME/private/other.json"
opens 403 "$link" "a link in it"
fails_with 3 "private/other.json cannot be read" serve invite
rm "$CAMPAIGN_HOME/private/other.json"

test_case "only a terminal is shown a QR code, or the link that serve makes"
lacks "a pipe" "▀" "$(campaign serve invite)"
holds "a terminal" "█▀▀▀▀▀█" "$(on_terminal "campaign serve invite")"
stop_gateway
campaign serve --listen 127.0.0.1:0 >"$scratch/said" &
gateway=$!
check "serve begins" eventually grep -q "make links" "$scratch/said"
lacks "what it prints to a file" /join/ "$(<"$scratch/said")"
stop_gateway
on_terminal "echo \$\$ >$scratch/pid && exec campaign serve --listen 127.0.0.1:0" >"$scratch/shown" &
check "serve begins" eventually grep -q "make links" "$scratch/shown"
opens 303 "$(grep -o 'http://[0-9.:]*/join/[0-9a-f]*' "$scratch/shown")" "the link on a terminal"
kill "$(<"$scratch/pid")"
wait $!

test_case "the client and the daemon link no web library"
same "their libraries" "" \
    "$(ldd "$(command -v campaign)" "$(command -v campaignd)" | grep -E 'microhttpd|curl|qrencode')"
