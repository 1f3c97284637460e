#!/usr/bin/env bash
# How news gets to each kind of service, whatever goes wrong. notify-news.sh has what is sent.
# shellcheck source=notify-lib.sh
. "$(dirname "$0")/notify-lib.sh"

kinds=(discord slack ntfy json)
state() { campaign --json notify list | jq -r --arg name "$1" '.targets[] | select(.name == $name).state'; }

# each_heard PATTERN EXPECTED: the words that match, in what each kind has accepted.
each_heard() {
    for kind in "${kinds[@]}"; do
        same "what $kind heard" "$2" "$(heard "$kind" | grep -oE "$1" | xargs)"
    done
}

# complains TEXT ARGS...: it says that, with no address in it; its status is left in $status.
complains() {
    local said
    said=$(campaign "${@:2}" 2>&1)
    status=$?
    holds "campaign ${*:2}" "$1" "$said"
    same "an address in what it says" "" "$(grep -E "$token|127.0.0.1" <<<"$said")"
}

run new Nörth --rules srd5 --date 1492-03-01
run character add Cormac class=fighter
run pace set 1d --every 1d --now 2026-01-01T00:00:00Z
tick=(tick --now 2026-01-01T00:00:00Z)

test_case "a tick starts no sender unless something waits, and says if there is none to start"
mkdir "$scratch/bare" && cp "$(command -v campaign)" "$scratch/bare"
printf '#!/bin/sh\nexit 9\n' >"$scratch/bare/campaign-web" && chmod +x "$scratch/bare/campaign-web"
bare_tick() { "$scratch/bare/campaign" "${tick[@]}" 2>&1 || echo "(status $?)"; }
same "without targets" "" "$(bare_tick)"
run notify add discord "$mock/$token/discord?thread_id=7&wait=false" --kind discord
for kind in slack ntfy json; do target "$kind" "$kind"; done
same "without news" "" "$(bare_tick)"
run character rename Cormac '*Cor_mac*'
same "with news" "campaign: no news was sent" "$(bare_tick | cut -d: -f1,2)"
same "the libraries of campaign and campaignd" "" \
    "$(ldd "$(command -v campaign)" "$(command -v campaignd)" | grep -E 'curl|microhttpd')"

test_case "the crontab line sends, and nobody's text pings or becomes markup"
run xp award 5 '*Cor_mac*' -m $'@everyone <@U1> <!channel> & [a](http://b.invalid) ||c||\n# d \e[31m'
line=$(campaign cron)
same "what cron would mail" "" "$(env -i /bin/sh -c "${line#'0 * * * * '} ${tick[*]:1}" 2>&1)"
at=$'@\xe2\x80\x8b'
same discord "**Nörth, 1 March 1492**
• Cormac is now called \\*Cor\\_mac\\*
• \\*Cor\\_mac\\* gains 5 XP (now 5) — ${at}everyone \\<${at}U1\\> \\<!channel\\> & \\[a\\](http\\://b.invalid) \\|\\|c\\|\\| \\# d \\\\x1b\\[31m" \
    "$(heard discord)"
same "its other members" '{"allowed_mentions":{"parse":[]},"flags":4}' "$(posts discord '.[0] | del(.content)')"
same "its address" "/$token/discord?thread_id=7&wait=true" "$(requests discord '.[0].target')"
holds "its agent" "User-Agent: DiscordBot (" "$(requests discord '.[0].headers')"
holds slack "${at}everyone &lt;${at}U1&gt; &lt;!channel&gt; &amp; [a]" "$(heard slack)"
same "its other members" '{"mrkdwn":false,"unfurl_links":false,"unfurl_media":false}' \
    "$(posts slack '.[0] | del(.text)')"
holds "ntfy's title" "Title: =?UTF-8?B?$(printf 'Nörth, 1 March 1492' | base64)?=" "$(requests ntfy '.[0].headers')"
holds "ntfy's type" "Content-Type: text/plain" "$(requests ntfy '.[0].headers')"

test_case "a failure or a time-out does not fail the tick, and all goes later, in order"
forget "${kinds[@]}"
run note add N1
for kind in "${kinds[@]}"; do plan "$kind" "500||Cannot POST /$token" hang; done
complains "Nörth: notifying ntfy: ntfy answered 500; its news waits" "${tick[@]}"
same "the tick's status" 0 "$status"
run note add N2
CAMPAIGN_NOTIFY_TIMEOUT=1 complains "slack: Slack gave no answer (Timeout" notify send
same "the send's status" 1 "$status"
same "the state" failing "$(state json)"
hides "$token" notify list
run note add N3
run daemon stop
prints "" "${tick[@]}"
each_heard 'N[0-9]' "N1 N2 N3"
same "the state" ok "$(state json)"
same "a message that goes again is the same" 1 "$(requests json '.[:3] | map(.body) | unique | length')"
same "the next has another id" 2 "$(posts json 'map(.id) | unique | length')"
same "posts that went by the proxy" "" "$(jq -r 'select(.target | startswith("/") | not)' "$MOCK"/*.log)"

test_case "long text is cut to each limit, and a failure between parts loses and repeats nothing"
forget "${kinds[@]}"
words=$(seq -f 'W%g' 420 | xargs)
run note add "${words// / 🐉é<_ }"
for kind in discord slack ntfy; do plan "$kind" 200 502; done
complains "discord: 1 message sent" notify send
run note add W421
run notify send
each_heard 'W[0-9]+' "$words W421"
same "Discord's posts" true "$(posts discord "$texts"' | length > 3 and (map(length) | max <= 2000)')"
same "Slack's posts" true "$(posts slack "$texts"' | length > 2 and (map(length) | max <= 4000)')"
same "ntfy's posts" true "$(posts ntfy 'length > 2 and (map(utf8bytelength) | max < 4096)')"
same "JSON is not cut" 2 "$(posts json length)"

test_case "a 429 that names a short wait is waited out, and Discord's allowance is kept to"
forget "${kinds[@]}"
run note add R1
plan discord '429||{"retry_after":0.3,"global":false}' '200|X-RateLimit-Remaining: 0;X-RateLimit-Reset-After: 0.4'
plan slack '429|Retry-After: 1'
plan ntfy '429|Retry-After: 0.2'
plan json '429|Retry-After: 0.2'
run notify send discord
run note add R2
run notify send
each_heard 'R[0-9]' "R1 R2"
same "Discord's waits" true "$(requests discord '.[1].at - .[0].at >= 0.3 and .[2].at - .[1].at >= 0.4')"
same "Slack's wait" true "$(requests slack '.[1].at - .[0].at >= 1')"

test_case "a 429 that names none is left for later"
forget "${kinds[@]}"
run note add R3
for kind in "${kinds[@]}"; do plan "$kind" '429||{"code":42901}'; done
complains "ntfy answered 429: too many messages" notify send
for kind in "${kinds[@]}"; do same "$kind's requests" 1 "$(requests "$kind" length)"; done
run notify send
each_heard 'R[0-9]' R3

test_case "a long wait holds for every sender"
forget "${kinds[@]}"
run note add R4
plan discord '429|Retry-After: 86400'
plan slack '429|Retry-After: 600'
plan ntfy '429||{"code":42908}'
plan json "503|Retry-After: $(LC_ALL=C date -ud '1 hour' '+%a, %d %b %Y %T GMT')"
complains "the day's quota is used up" notify send
prints "" "${tick[@]}"
complains "discord: the service wants nothing more for" notify send
complains "json: the service wants nothing more for" notify test
for kind in "${kinds[@]}"; do
    same "$kind's requests" 1 "$(requests "$kind" length)"
    target "$kind" "$kind" --replace
done
run notify send
each_heard 'R[0-9]' R4

test_case "after a 404 Discord is never asked again, Slack waits for a test, and the others go on"
forget "${kinds[@]}"
run note add G1
for kind in "${kinds[@]}"; do plan "$kind" '404||no_service'; done
complains "Slack answered 404: no_service; its news waits until" "${tick[@]}"
run note add G2
prints "" "${tick[@]}"
complains "discord: Discord answered 404: the webhook is gone" notify send
same "Slack's requests" 1 "$(requests slack length)"
complains "the webhook is gone" notify test discord
refused_for "this address is gone" notify add discord "$mock/$token/discord" --kind discord --replace
same "Discord's requests" 1 "$(requests discord length)"
same "the states" "stopped stopped ok ok" "$(for kind in "${kinds[@]}"; do state "$kind"; done | xargs)"
run notify add discord "$mock/new/discord" --kind discord --replace
run notify test slack
run notify send
each_heard 'G[0-9]' "G1 G2"
for kind in slack ntfy; do run notify remove "$kind"; done

test_case "a redirect is not followed, and a refused address stops Discord"
run note add M1
plan json "307|Location: $mock/elsewhere"
plan discord 401
complains "a redirect is not followed" notify send
same "requests to where it led" 0 "$(requests elsewhere length)"
same "the state" stopped "$(state discord)"
run notify remove discord
run notify send

test_case "while one sender's post is on its way, a tick leaves the target to it"
forget json
run note add L1
plan json hold
campaign notify send >/dev/null &
sender=$!
check "the post is on its way" eventually has_heard json L1
run note add L2
prints "" "${tick[@]}"
same "requests meanwhile" 1 "$(requests json length)"
echo >"$MOCK/gate"
check "the sender succeeds" wait "$sender"
kinds=(json)
each_heard 'L[0-9]' "L1 L2"

test_case "what a sender took and never settled goes once its lease has run out"
forget json
run note add K1
same "the taking" ready "$(send "$(request notify.take '{campaign: "Nörth", name: "json", sender: "killed"}')" |
    jq -r .result.state)"
prints "" "${tick[@]}"
each_heard K1 ""
side_file=$CAMPAIGN_HOME/private/Nörth.json
aged=$(jq '.notify[0].lease.until -= 60000' "$side_file") && echo "$aged" >"$side_file"
prints "" "${tick[@]}"
each_heard K1 K1

test_case "a gateway sends as things are written, beside ticks, and each thing once"
forget json
campaign serve --listen 127.0.0.1:0 >"$scratch/serve.log" 2>&1 &
gateway=$!
started+=("$gateway")
run note add S1
check "the first arrives" eventually has_heard json S1
for n in 2 3 4 5 6; do
    run note add "S$n"
    run "${tick[@]}"
done
check "the last arrives" eventually has_heard json S6
each_heard 'S[0-9]' "S1 S2 S3 S4 S5 S6"

test_case "it tries again by itself, outlives the daemon, and finds a new campaign's target"
plan json '503|Retry-After: 1'
run note add S7
check "it arrives" eventually has_heard json S7
run daemon stop
run new south --rules srd5
target south ntfy
run note add T1
check "it arrives" eventually has_heard south T1

test_case "a post that is on its way as it stops is recorded"
plan south hold
run note add T2
check "the post is on its way" eventually has_heard south T2
kill "$gateway"
echo >"$MOCK/gate"
check "it stops cleanly" wait "$gateway"
prints "south: no news" notify send
holds "its log" "notifying json: the server answered 503" "$(<"$scratch/serve.log")"
same "an address in its log" "" "$(grep "$token" "$scratch/serve.log")"
