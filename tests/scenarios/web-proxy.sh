#!/usr/bin/env bash
# The manual's own configuration for nginx, with TLS, on loopback.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"

PATH+=:/usr/sbin
command -v nginx >/dev/null || skip "it needs nginx"

set_table
run player allow ann "xp award"
start_gateway --url https://example.org/table
port=${site##*:}

# Only the addresses and the certificate's folder are changed. nginx takes the gateway's port, on
# another address of loopback.
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=example.org \
    -addext subjectAltName=DNS:example.org -keyout "$scratch/privkey.pem" \
    -out "$scratch/fullchain.pem" 2>/dev/null
{
    echo "daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log;"
    printf '%s_temp_path temp;\n' client_body proxy fastcgi uwsgi scgi
    awk '/^```/ { inside = $0 == "```nginx"; next } inside' "$SOURCE_DIR/docs/web.md" |
        sed "s|listen 443|listen 127.0.0.2:$port|; s|:8470|:$port|; s|/etc/letsencrypt/live/example.org|$scratch|"
    echo "}"
} >"$scratch/nginx.conf"
nginx -p "$scratch" -c nginx.conf -e "$scratch/error.log" &
proxy=$!
trap 'status=$?; kill "$proxy"; (exit $status); finish_web' EXIT
check "nginx starts" eventually test -s "$scratch/nginx.pid"

browser() {
    curl -qs --noproxy '*' --connect-to "::127.0.0.2:$port" --cacert "$scratch/fullchain.pem" \
        -b "$scratch/$1.jar" -c "$scratch/$1.jar" "${@:2}"
}

test_case "a link leads in, with a cookie that needs TLS"
link=$(campaign --json player invite ann | jq -r .url)
holds "the link" https://example.org/table/join/ "$link"
fetch ann "$link"
holds "the cookie" "; Path=/table/; Max-Age=34560000; HttpOnly; SameSite=Lax; Secure" "$headers"
page=https://example.org$(sed -n 's/^location: \(.*\)\r/\1/Ip' <<<"$headers")
fetch ann -L https://example.org/table/
answers 200 "her page"
holds "her page" Cormac "$body"

test_case "forms need the public origin, and events are not held back"
browser ann -N -o "$scratch/ann.events" "${page%/*}/events" &
touch "$scratch/ann.events"
check "the stream begins" eventually has_heard ann change 1
for origin in http://example.org:403 https://example.org:200; do
    fetch ann -H "Origin: ${origin%:*}" -d "_once=1&_do=xp.award&amount=5&characters=Cormac" "$page"
    answers "${origin##*:}" "a form from ${origin%:*}"
done
has Cormac xp=5
check "the page hears" eventually has_heard ann change 2

test_case "a stranger is known by the last forwarded address, however many lines name one"
# forwarded_status PATHS CLAIMED ADDED: the last status, as if a proxy had added a line of its own.
forwarded_status() {
    curl -qs --noproxy '*' -o /dev/null -w '%{http_code}\n' -H "Host: example.org" \
        -H "X-Forwarded-For: $2" -H "X-Forwarded-For: $3" "http://127.0.0.1:$port/$1"
}
holds "the flood" 429 "$(forwarded_status '[1-2000]' 192.0.2.1 192.0.2.2)"
same "the claimed address" "600 403" "$(forwarded_status '[1-600]' 192.0.2.1 192.0.2.1 | uniq -c | xargs)"

test_case "the link is in no log, even when the gateway is away"
stop_gateway
fetch ann "$link"
answers 502 "the link"
fetch ann "$page"
check "other failures are logged" grep -q index.html "$scratch/error.log"
check "and so are other requests" grep -q index.html "$scratch/access.log"
same "the logs that have it" "" "$(grep -l "${link##*/}" "$scratch"/*.log)"
