#!/usr/bin/env bash
# The gateway's guards: origins, hosts, headers, and its limits on size, time, rate and number.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# note STATUS WHAT CURL_ARGUMENT...: posts a note as the game master.
note() {
    fetch gm "${@:3}" -d "_once=$((posts += 1))&_do=note.add&text=Hello" "$(seat_url gm)/index.html"
    answers "$1" "$2"
}

# connect: opens a connection to the gateway, as the descriptor $line.
connect() { exec {line}<>"/dev/tcp/127.0.0.1/${site##*:}"; }

# ask WHO METHOD PAGE [HEADER...]: connects, and sends a request's headers.
ask() {
    connect
    printf '%s\r\n' "$2 $(<"$scratch/$1.seat")/$3 HTTP/1.1" "Host: ${site#http://}" \
        "Cookie: ${cookies[$1]}" "${@:4}" "" >&"$line"
}

# next_status: reads the status of the answer on $line.
next_status() { read -r -t 60 _ status _ <&"$line"; }

is_closed() { timeout 60 cat <&"$1" >/dev/null 2>&1 || (($? == 1)); }

filler() { head -c "$1" /dev/zero | tr '\0' x; }

set_table
run player add cy
start_gateway
declare -A cookies
for who in gm ann bob cy; do
    sit $who
    cookies[$who]=$(awk '/seat-/ { print $6 "=" $7 }' "$scratch/$who.jar")
done
own=(-H "Origin: $site")
form=("Origin: $site" "Content-Type: application/x-www-form-urlencoded")

test_case "a write needs our own origin"
entries=$(last_entry)
note 403 "no origin"
for origin in null http://example.org "$site.example.org" "${site%:*}:1" "https${site#http}"; do
    note 403 "the origin $origin" -H "Origin: $origin"
done
note 405 PUT "${own[@]}" -X PUT
fetch gm "${own[@]}" -d "_once=1&_do=note.add&text=Hello" "$(seat_url gm)/style.css"
answers 405 "a form to an asset"

test_case "a foreign host is refused, whatever its cookie"
for host in example.org localhost.example.org 127.0.0.9 ""; do
    note 403 "the host '$host'" -H "Host:$host" -H "Origin: http://$host" -H "Cookie: ${cookies[gm]}"
    fetch new -H "Host:$host" "$link"
    answers 403 "a link at the host '$host'"
done
same "entries" "$entries" "$(last_entry)"
note 200 "our own origin" "${own[@]}"
note 200 "a tunnel" -H "Host: localhost:9" -H "Origin: http://localhost:9" -H "Cookie: ${cookies[gm]}"

test_case "every answer has a strict policy"
for path in / /nowhere "${link#"$site"}" "$(<"$scratch/gm.seat")"/{index.html,style.css,none.html}; do
    fetch gm "$site$path"
    holds "$path" "Content-Security-Policy: default-src 'none'; base-uri 'none'; frame-ancestors 'none'" "$headers"
    holds "$path" "X-Content-Type-Options: nosniff" "$headers"
    holds "$path" "Referrer-Policy: " "$headers"
    lacks "$path" unsafe "$headers"
done
for page in ../../etc/passwd %2e%2e%2fsocket a%0d%0aSet-Cookie:x %ff.html; do
    fetch gm --path-as-is -H "Cookie: ${cookies[gm]}" "$(seat_url gm)/$page"
    answers 404 "$page"
done
get gm "index.html?%ff=%fe&bare&=x"
answers 200 "a query that is not text"

test_case "sizes are limited"
for size in 16000:200 16400:431 23000:431; do
    fetch gm -H "X-Filler: $(filler "${size%:*}")" "$(seat_url gm)/index.html"
    answers "${size#*:}" "a header of ${size%:*} bytes"
    fetch stranger -H "Cookie: ${cookies[gm]}; filler=$(filler "${size%:*}")" "$(seat_url gm)/index.html"
    answers "${size#*:}" "a cookie of ${size%:*} bytes"
done
entries=$(last_entry)
note 413 "2,001 fields" "${own[@]}" -d "about=$(times_over 1997 '&about=')"
holds "its page" "limit of 2,000 fields" "$body"
same "entries" "$entries" "$(last_entry)"
note 200 "2,000 fields" "${own[@]}" -d "about=$(times_over 1996 '&about=')"
start='_once=big&_do=date&filler='
for size in 524288:200 524289:413; do
    { printf %s "$start" && filler $((${size%:*} - ${#start})); } >"$scratch/form"
    fetch gm "${own[@]}" --data-binary "@$scratch/form" "$(seat_url gm)/index.html"
    answers "${size#*:}" "a form of ${size%:*} bytes"
done
holds "its page" "512 KiB" "$body"
fetch gm "${own[@]}" -H "Transfer-Encoding: chunked" --data-binary "@$scratch/form" "$(seat_url gm)/index.html"
answers 413 "the same in chunks"
for size in $((16 << 20)):200 $(((16 << 20) + 1)):413; do
    filler "${size%:*}" >"$scratch/file"
    fetch gm "${own[@]}" -F _once=1 -F _do=date -F "file=@$scratch/file" "$(seat_url gm)/index.html"
    answers "${size#*:}" "a file of ${size%:*} bytes"
done
holds "its page" "16 MiB" "$body"
ask gm POST index.html "${form[@]}" "Content-Length: 99999999999"
next_status
answers 413 "a body that is only announced"
fetch gm "${own[@]}" -H "Content-Type: multipart/form-data; boundary=edge" -d $'--edge\r\nbroken' \
    "$(seat_url gm)/index.html"
answers 400 "parts that are cut off"

test_case "a form that is still coming holds up no page, and does not outlast its link"
text='_once=slow&_do=note.add&text=Late'
run player allow ann "note add"
ask ann POST index.html "${form[@]}" "Content-Length: ${#text}" "Expect: 100-continue"
next_status
answers 100 "its headers"
get ann index.html
answers 200 "her page meanwhile"
run player invite ann --revoke
printf %s "$text" >&"$line"
read -r <&"$line"
next_status
answers 403 "its body"
hides Late note list
sit ann
cookies[ann]=$(awk -v seat="seat-$(cut -d/ -f3 "$scratch/ann.seat")" '$6 == seat { print $6 "=" $7 }' "$scratch/ann.jar")

test_case "a command that takes long holds up no page"
freeze_worker() {
    campaign note add "This starts the worker" >/dev/null &&
        worker=$(pool_of "$(daemon_pid)" worker) && kill -STOP "$worker"
}
check "the worker is frozen" eventually freeze_worker
ask gm POST index.html "${form[@]}" "Content-Length: ${#text}"
printf %s "$text" >&"$line"
for who in ann bob; do
    get $who index.html
    answers 200 "$who's page meanwhile"
done
kill -CONT "$worker"
next_status
answers 200 "the command at last"

test_case "a stranger's flood is refused, and costs others nothing"
statuses=$(browser stranger --interface 127.0.0.2 -o /dev/null -w '%{http_code}\n' "$site/[1-2000]")
same "the first 600" "600 403" "$(head -n 600 <<<"$statuses" | uniq -c | xargs)"
holds "the rest" 429 "$statuses"
fetch gm --interface 127.0.0.2 "$(seat_url gm)/index.html"
answers 200 "a page from the same address, with a link"

test_case "open pages are limited, for one person and in all"
opened=()
for who in gm:64 gm:0 ann:64 bob:64 cy:8 cy:0; do
    count=${who#*:} statuses=''
    for ((i = 0; i < (count ? count : 1); i++)); do
        ask "${who%:*}" GET events
        next_status
        opened+=("$line") statuses+=$status$'\n'
    done
    same "the streams of $who" "$( ((count)) && echo 200 || echo 429)" "$(sort -u <<<"$statuses" | xargs)"
done
get cy index.html
answers 200 "a page, with 200 open"
stop_gateway
for line in "${opened[@]}"; do exec {line}>&-; done

test_case "when connections run out, the idlest makes room"
start_gateway --timeout 600
opened=()
for _ in {1..256}; do connect && opened+=("$line"); done
printf 'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n' >&"$line"
next_status
answers 403 "the last of 256"
line=${opened[0]}
printf 'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n' >&"$line"
next_status
answers 403 "the first of them"
get gm index.html
answers 200 "one more"
check "the idlest is closed" is_closed "${opened[1]}"
stop_gateway
for line in "${opened[@]}"; do exec {line}>&-; done

test_case "a slow client is cut off, however it trickles, and an open page is not"
start_gateway --timeout 1
listen ann
connect
silent=$line
ask gm POST index.html "Origin: $site" "${form[1]}" "Content-Length: 100000"
slow_body=$line
connect
printf 'GET / HTTP/1.1\r\nX-Slow: ' >&"$line"
for slow in "$line" "$slow_body"; do
    (while printf x; do sleep 0.1; done) 1>&"$slow" 2>/dev/null &
done
check "one that sends nothing" is_closed "$silent"
check "one with slow headers" is_closed "$line"
check "one with a slow body" is_closed "$slow_body"
run xp award 5 Cormac
check "the page still hears" eventually has_heard ann change 2
