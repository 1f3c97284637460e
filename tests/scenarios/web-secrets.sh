#!/usr/bin/env bash
# Every route and every method, as a stranger, with a revoked link, and as two players who know
# different secrets.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"

# Each secret has its audience's word in it, and all that a user wrote has the markup.
markup='<x-y z="1">&x'

# hide WORD FLAG...: one of each thing, for that audience.
hide() {
    local word=$1
    shift
    run character add "$word hero" class=bard "$@"
    run lore add place "$word keep" "ruler=$word king" --text "Of $word, near [[Cormac]]" "$@"
    run relation add Cormac "$word debtor" "$word keep" "$@"
    run arc add "$word plot" --for Cormac "$@"
    run note add "$word note" --about Cormac "$@"
    run item add Cormac "$word ring" "$@"
    run track add "$word clock" --size 4 --every 1d --then "$word doom" "$@"
    run remind add 3d "$word omen" "$@"
    run xp award 5 Cormac -m "$word reason" "$@"
}

# sweep WHO FOLDER [CURL_ARGUMENT...]: sends the requests of a curl configuration on standard input.
# Each answer goes in a file of that folder, and "STATUS FILE" is printed for it.
sweep() {
    mkdir -p "$scratch/$2"
    awk -v jar="$scratch/$1.jar" -v folder="$scratch/$2" -v from="${from:-127.0.0.1}" -F '\t' '
        NR > 1 { print "next" }
        { printf "noproxy = *\ngloboff\ninterface = %s\ncookie = %s\nurl = \"%s\"\n", from, jar, $2
          printf "output = %s/%s\nwrite-out = \"%%{http_code} %s\\n\"\n", folder, $1, $1 }
        $3 { printf "header = \"Origin: %s\"\ndata = \"%s\"\n", ENVIRON["site"], $3 }' |
        curl -qs -K -
}

# gets SEAT_URL: turns pages into requests for sweep.
gets() { awk -v seat="$1" '{ name = $0; gsub(/[^a-zA-Z0-9]/, "_", name); print substr(name, 1, 200) "\t" seat "/" $0 }'; }

# posts SEAT_URL TEXT [FILTER]: a request for each method, with something for all that it needs.
posts() {
    jq -r --arg seat "$1" --arg text "$2" ".commands[] | select(${3:-true})"' |
        [.method, $seat + "/index.html", "_once=1&_do=\(.method)&_reason=\($text | @uri)" +
            (.params | map(select(.required or .name == "yes") | "&\(.name)=" + ({character: "Cormac",
                holder: "Cormac", number: "1", decimal: "1", flag: "on", duration: "1d",
                campaign: "north", pairs: "xp=1"}[.type] // $text | @uri)) | add // "")] | @tsv' \
        "$scratch/commands"
}

# crawl WHO [PAGE...]: follows every link from the front page and from those, into their own folder.
# It prints the pages. Of those that differ only in their query, it takes a few.
crawl() {
    local known='' found
    found=$(printf '%s\n' index.html "${@:2}" | sort -u)
    while [[ $found ]]; do
        gets "$(seat_url "$1")" <<<"$found" | sweep "$1" "$1" >>"$scratch/$1.statuses"
        known+=$found$'\n'
        found=$({ echo "$known" && grep -rohE '(href|src)="[^"#:/]+' "$scratch/$1" |
            sed 's/^[a-z]*="//; s/&amp;/\&/g' | sort -u; } |
            awk -F '?' -v old="$(wc -l <<<"$known")" '!seen[$0]++ && count[$1]++ < 4 && NR > old')
    done
    printf %s "$known"
}

# finds WORD FOLDER: the files there that have it.
finds() { grep -rliF -- "$1" "$scratch/$2" | sed 's|.*/||' | xargs; }

state() { last_entry && campaign --json list && campaign --json backup list --all && daemon_pid; }

set_table
run session start "Evening $markup"
hide Zgm --secret
hide Zann --only ann
hide Zbob --only bob
hide "$markup"
run player add "$markup" --character "$markup hero"
run player add gone
run advance 1d
send "$(request rpc.discover '{campaign: "north"}')" | jq .result >"$scratch/commands"
start_gateway
export site
for who in gm ann bob gone; do sit $who; done
run player invite gone --revoke
before=$(state)

test_case "the game master's pages have every secret, so the crawl can find them"
mapfile -t pages < <(crawl gm "search.html?q=note" "search.html?q=%3Cx-y+z%3D%221%22%3E")
for word in Zgm Zann Zbob; do check "$word is there" test -n "$(finds $word gm)"; done
same "links that lead nowhere" "" "$(grep -v "^200 " "$scratch/gm.statuses")"

test_case "a player finds their own secrets and no others, on any page that anyone has"
for who in ann:Zbob bob:Zann; do
    other=${who#*:} who=${who%:*}
    crawl "$who" "${pages[@]}" index.html?as={ann,bob,gm} search.html?q=Z >/dev/null
    posts "$(seat_url "$who")" keep | sweep "$who" "$who" >"$scratch/$who.posted"
    check "$who's own" test -n "$(finds "Z$who" "$who")"
    same "the game master's, for $who" "" "$(finds Zgm "$who")"
    same "the other player's, for $who" "" "$(finds "$other" "$who")"
    same "odd statuses for $who" "" "$(grep -hvE '^(200|403|404|422) ' "$scratch/$who".{statuses,posted})"
    same "what is not granted, and yet was not forbidden to $who" "" "$(
        jq -r '.commands[] | select(.writes or (.players | not)).method' "$scratch/commands" |
            grep -vx request.withdraw | sed 's/^/403 /' | grep -vxFf "$scratch/$who.posted")"
    fetch "$who" "$(seat_url gm)/index.html"
    answers 403 "the game master's seat, for $who"
done
key=$(awk '/seat-/ { print $7 }' "$scratch/ann.jar")
fetch new -H "Cookie: seat-$(cut -d/ -f3 "$scratch/gm.seat")=$key" "$(seat_url gm)/index.html"
answers 403 "the game master's seat, with ann's key"

test_case "without a good link, every route is the same bare page"
for visitor in stranger:ann:2 gone:gone:3; do
    IFS=: read -r who seat number <<<"$visitor"
    statuses=$({
        printf '%s\n' "" events "${pages[@]}" | gets "$(seat_url "$seat")" | sed '1s/^/seat/'
        printf '%s\n' join/ "join/$(printf %032d 0)" "${link#"$site/"}" at/ robots.txt | gets "$site"
        printf 'root\t%s/\n' "$site"
        posts "$(seat_url "$seat")" keep
    } | from=127.0.0.$number sweep "$who" bare)
    same "the statuses for $who" 403 "$(cut -d' ' -f1 <<<"$statuses" | sort -u | xargs)"
    same "different pages for $who" 1 "$(md5sum "$scratch"/bare/* | cut -c1-32 | sort -u | wc -l)"
done
same "pages that name the campaign" "" "$(finds north bare)"

test_case "not even the game master reaches the daemon, a path or another campaign"
beyond='(.scope | IN("daemon", "client", "protocol")) or (.method | IN("export", "report", "restore"))
    or any(.params[]; .type == "campaign")'
same "their statuses" 403 "$(posts "$(seat_url gm)" keep "$beyond" | sweep gm gm | cut -d' ' -f1 | sort -u | xargs)"
same "what all that has changed" "$before" "$(state)"

test_case "nor do the forms that grants bring show a secret"
mapfile -t grantable < <(jq -r '.commands[] | select(.players and .writes).name' "$scratch/commands")
run player allow ann "${grantable[@]}"
crawl ann >/dev/null
check "she has forms" test -n "$(finds 'name="_do" value="damage"' ann)"
same "the others' secrets" "" "$(finds Zgm ann)$(finds Zbob ann)"

test_case "markup stays text, in every field of every command and on every page"
fetch gm "$site$(campaign --json player invite "$markup" | jq -r .path)"
fetch gm "$site/"
holds "the choice of seats" "&lt;x-y" "$body"
posts "$(seat_url gm)" "$markup" "($beyond or (.method | test(\"invite|^notify\"))) | not" |
    sweep gm gm >"$scratch/gm.posted"
same "odd statuses" "" "$(grep -vE '^(200|422) ' "$scratch/gm.posted")"
post gm "index.html?as=%3Cx-y%3E" "_do=$markup" "_form=$markup" "$markup=$markup"
lacks "a page for a player who is markup" "<x-y" "$body"
post gm index.html "_do=$markup" "_form=$markup" "$markup=$markup"
lacks "a form that is all markup" "<x-y" "$body"
crawl gm >/dev/null
check "it is shown" test -n "$(finds "&lt;x-y" gm)"
for who in gm ann bob; do
    same "$who's pages with it as a tag" "" "$(finds "<x-y" $who)"
    same "$who's pages with it as an attribute" "" \
        "$(grep -rlE '="[^"<>]*&lt;x-y z="' "$scratch/$who" | xargs)"
done
