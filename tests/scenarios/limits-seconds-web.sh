#!/usr/bin/env bash
# The gateway's waits at their usual lengths, a little under and a little over. It goes by the clock,
# so only `make check-limits` runs it.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# Each function that waits prints an outcome, so that the two sides of a limit can run at once.

connect() { exec {line}<>"/dev/tcp/127.0.0.1/${site##*:}"; }

# headers WHO METHOD [HEADER...]: a request for their notes, but for the empty line that ends it.
headers() {
    printf '%s\r\n' "$2 $(<"$scratch/$1.seat")/notes.html HTTP/1.1" "Host: ${site#http://}" \
        "Cookie: $(awk '/seat-/ { print $6 "=" $7 }' "$scratch/$1.jar")" "${@:3}"
}

# begin_form WHO BYTES: connects, and sends all but the last so many bytes of a form.
begin_form() {
    local start='_once=1&_do=date&filler='
    connect
    headers "$1" POST "Origin: $site" "Content-Type: application/x-www-form-urlencoded" \
        "Content-Length: $((${#start} + $2))" "" >&"$line"
    printf %s "$start" >&"$line"
}

# more BYTES: it is no error if the gateway has hung up.
more() { times_over "$1" x 1>&"$line" 2>/dev/null; }

outcome() { if read -r -t 60 _ status _ <&"$line" 2>/dev/null; then echo "$status"; else echo closed; fi; }

slow_headers() {
    connect
    headers "$1" GET >&"$line"
    sleep "$2"
    (printf '\r\n') 1>&"$line" 2>/dev/null
    outcome
}

slow_form() {
    begin_form "$1" 1
    sleep "$2"
    more 1
    outcome
}

# large_form WHO SECONDS FIRST_BYTES: sends so much after 19 seconds, and its end so long after that.
large_form() {
    begin_form "$1" $(($3 + 1))
    sleep 19
    more "$3"
    sleep "$2"
    more 1
    outcome
}

earns_time() { large_form "$1" "$2" $((256 << 10)); }

# short_of WHO KIBIBYTES
short_of() { large_form "$1" 2 $(($2 << 10)); }

# One page would fit in the kernel's buffers, so it asks for many before it reads any.
slow_reader() {
    local request
    request=$(headers "$1" GET "")
    connect
    for _ in {1..99}; do echo "$request"; done >&"$line"
    headers "$1" GET "Connection: close" "" >&"$line"
    sleep "$2"
    if (($(grep -ac '^HTTP/1.1 200' <&"$line" 2>/dev/null) == 100)); then echo 200; else echo closed; fi
}

# A form holds its turn for as long as it is coming.
queued() {
    for _ in 1 2 3; do begin_form "$1" 1; done
    local last_form=$line
    sleep 1
    connect
    headers "$1" GET "" >&"$line"
    sleep "$2"
    line=$last_form more 1
    outcome
}

# sides FUNCTION UNDER OVER REFUSAL: runs it with each number, as a different player.
sides() {
    "$1" ann "$2" >under &
    same "$1 at $3" "$4" "$("$1" bob "$3")"
    wait $!
    same "$1 at $2" 200 "$(<under)"
}

set_table
run note add "$(times_over 20000 '<&> ')" --about Cormac --about Thaern
start_gateway
sit ann
sit bob

test_case "a request waits 10 seconds for its turn"
sides queued 9 11 429

test_case "there are 20 seconds for the headers, and 20 for a form"
sides slow_headers 19 21 closed
sides slow_form 19 21 closed

test_case "there are 20 more after each 256 KiB"
sides earns_time 19 21 closed
sides short_of 256 255 closed

test_case "there are 20 seconds to take an answer"
sides slow_reader 19 23 closed
