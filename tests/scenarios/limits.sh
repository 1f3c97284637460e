#!/usr/bin/env bash
# docs/limits.md, at each limit and just past it. A limit of one feature is tried in that feature's
# scenario: docs/reliability.md says where.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# pad FILE BYTES: with line breaks.
pad() {
    local missing=$(($2 - $(wc -c <"$1")))
    yes '' | head -c $missing >>"$1"
}

echo '{name: Plain, stats: {might: {}}}' >plain.yaml
run new edge --rules plain.yaml --date 1000-01-01
run character add Ann

test_case "a name has up to 200 characters"
# Names count characters, and a campaign's, which is a file's too, bytes.
name=$(times_over 200 é)
for command in 'character add' 'character rename Ann' 'group add' 'arc add' 'item add Ann' \
    'session start' 'player add' 'advance 1d --once'; do
    read -ra words <<<"$command"
    run "${words[@]}" "$name" --dry-run
    refused_for '200 characters' "${words[@]}" "${name}é"
done
run new "$(times_over 200 a)" --rules plain.yaml
refused_for '200 characters' new "$(times_over 201 a)" --rules plain.yaml
run use edge

test_case "a text has up to 128 KiB"
# One argument cannot be that long, so texts come by standard input or the socket.
text=$(times_over $((128 << 10)) a)
run note add - <<<"$text"
json '.notes[0].text | length' $((128 << 10)) note list
refused_for '128 KiB' note add - <<<"${text}a"
same 'a reason, and a text, over the socket' 'null 1007 1007' "$(stream <<REQUESTS | jq .error.code | xargs
advance {"campaign":"edge","duration":["1d"],"options":{"reason":"$text"}}
advance {"campaign":"edge","duration":["1d"],"options":{"reason":"${text}a"}}
note.add {"campaign":"edge","text":"${text}a"}
REQUESTS
)"

test_case "Markdown that would keep the parser busy is shown as it was typed"
run lore add place Barrow
# sparse_table ROWS: of 100 columns, with a header and a rule.
sparse_table() { printf '%s\n' "$(printf '|a%.0s' {1..100})" "$(printf '|-%.0s' {1..100})" $(seq "$1"); }
run lore edit Barrow --text "$(sparse_table 998)"
says "a  a  a" show Barrow
run lore edit Barrow --text "$(sparse_table 999)"
says "|a|a" show Barrow
# deep_list LINES: 1,000 deep.
deep_list() { printf '%s\n' "$(printf -- '- %.0s' {1..1000})**deep**" $(seq -f 'n%g' 2 "$1"); }
run lore edit Barrow --text "$(deep_list 999)"
says "• deep" show Barrow
run lore edit Barrow --text "$(deep_list 1000)"
says "**deep**" show Barrow

test_case "a text has 2,000 blocks and 4,000 styles laid out, and the rest is plain"
# laid_out TEXT: how many items of a list, how many styles, and the last of its words.
laid_out() {
    campaign lore edit Barrow --text "$1" >/dev/null
    stream <<<'show {"campaign":"edge","character":"Barrow","options":{"view":"text"}}' | jq -c '.result.view |
        [map(select(.hang)), [.[].marks[]? | select(.[2] == "emphasis")] | length] +
        [[.[].text? | strings | scan("n[0-9]+")][-1]]'
}
for count in 2000 2001; do same "$count items" "[2000,0,\"n$count\"]" "$(laid_out "$(seq -f '- n%g' $count)")"; done
for count in 4000 4001; do same "$count styles" "[0,4000,\"n$count\"]" "$(laid_out "$(seq -f '*n%g*' -s ' ' $count)")"; done

test_case "a number is within ±10^15"
most=1000000000000000
for sign in '' -; do
    run set Ann might=$sign$most
    has Ann might=$sign$most
    refused_for '10^15' set Ann might=$sign$((most + 1))
    refused_for '10^15' adjust Ann might ${sign}1
    json .total $sign$most roll "0 + $sign$((most - 1)) + ${sign}1"
    refused_for '10^15' roll "0 + $sign$most + ${sign}1"
done
for command in 'xp award N Ann' 'item add Ann rope --count N' 'coins add Ann N gp'; do
    read -ra words <<<"$command"
    run "${words[@]/#N/$most}"
    refused_for '10^15' "${words[@]/#N/1}"
done
refused_for '10^15' roll "$most * $most"

test_case "a YAML file has up to 1 MiB and 32 levels, and no alias or repeated key"
cp plain.yaml large.yaml && pad large.yaml $((1 << 20))
run rules check large.yaml
echo >>large.yaml
refused_for '1 MiB' rules check large.yaml
refused_for '1 MiB' new large --rules srd5 --calendar large.yaml
# No rule file is that deep, so the deepest gets as far as its schema.
echo "{name: Deep, summary: $(times_over 31 '[')$(times_over 31 ']')}" >deep.yaml
refused_for 'must be one value' rules check deep.yaml
echo "{name: Deep, summary: $(times_over 32 '[')$(times_over 32 ']')}" >deep.yaml
refused_for 'limit of 32 levels' rules check deep.yaml
times_over $((1 << 20)) '[' >deep.yaml
refused_for 'limit of 32 levels' rules check deep.yaml
echo '{name: &a Twin, summary: *a}' >alias.yaml
refused_for 'aliases are not allowed' rules check alias.yaml
echo '{name: One, name: Two}' >twice.yaml
refused_for 'duplicate key "name"' rules check twice.yaml

test_case "a rule file has up to 200 entries in a map"
echo "{name: Many, stats: {$(seq -s, -f 's%g: {}' 200)}}" >many.yaml
run rules check many.yaml
echo "{name: Many, stats: {$(seq -s, -f 's%g: {}' 201)}}" >many.yaml
refused_for 'the limit is 200' rules check many.yaml

test_case "calendars, sheets and exports have their sizes"
cp "$SOURCE_DIR/tests/fixtures/calendars/simple-calendar.json" calendar.json
chmod u+w calendar.json && pad calendar.json $((16 << 20))
run new foreign --rules srd5 --calendar calendar.json
echo >>calendar.json
refused_for '16 MiB' new larger --rules srd5 --calendar calendar.json
run use edge
{ echo 'name' && echo "Bo$(times_over 19999 ,)"; } >wide.csv
run import wide.csv --dry-run
{ echo 'name' && echo "Bo$(times_over 20000 ,)"; } >wide.csv
refused_for '20,000' import wide.csv
{ seq 99 && printf 'name\nBo\n'; } >late.csv
run import late.csv --dry-run
{ seq 100 && printf 'name\nBo\n'; } >late.csv
refused_for 'has no header row' import late.csv
campaign export >huge.jsonl && truncate -s $(((4 << 30) + 1)) huge.jsonl
refused_for '4 GiB' import huge.jsonl --name huge

test_case "a roll has up to 1,000 dice"
json '[.dice[].faces[]] | length' 1000 roll 600d6 + 400d8
refused_for '1,000' roll 600d6 + 401d8
json .total 1005 roll '999d6!' --dice "6,$(times_over 998 1,)1"
refused_for '1,000' roll '1000d6!' --dice "6,$(times_over 999 1,)1"

test_case "arcs nest up to 32 deep"
run arc add 1
for depth in {2..32}; do run arc add "$depth" --in $((depth - 1)); done
refused_for '32 deep' arc add 33 --in 32
run arc add Above
refused_for '32 deep' arc move 1 --in Above
run arc move 2 --in Above
moved=$(last_entry)
run arc move 1 --in 2
refused_for 'inside itself' undo "$moved"

test_case "a command sets up to 100 house rules"
run use foreign
mapfile -t coins < <(seq -f 'coin.c%g=1' 100)
run rules set "${coins[@]}"
refused_for '100 house rules' rules set "${coins[@]}" coin.more=1
refused_for '100 house rules' rules unset "${coins[@]%=*}" coin.more

test_case "one step passes up to 1,000 years and 100,000 events"
run new long --rules plain.yaml --date 1000-01-01
refused_for '1,000 years' advance 1000y 1min
run pace set 1y --every 1min --now 2030-01-01T00:00:00Z
refused_for '1,000 years' tick --now 2030-01-01T16:41:00Z
run tick --now 2030-01-01T16:40:00Z
run advance 1000y
now_is '3000-01-01 00:00'
run pace off
run remind add 1min Again --every 1min
refused_for '100,000 events' advance 100001min
json '[(.events | length), .events_omitted]' '[200,99801]' advance 100000min

test_case "a chart has up to 200 lines, and a skirmish 100 fighters"
run new crowd --rules song-of-swords
{ echo name,str,agi,end,hlt,wil,wit,int,per && seq -f 'C%g,4,4,4,4,4,4,4,4' 201; } >crowd.csv
run import crowd.csv
run chart str C{1..200}
refused_for 'limited to 200' chart str C{1..201}
refused_for '100 characters at most' skirmish start C{1..101}
run skirmish start C{1..100}

test_case "a connection keeps its latest 4 uploads"
upload="upload {\"data\":\"$(printf 'name\nBo\n' | base64)\"}"
first=$(($(stream <<<"$upload" | jq .result.upload) + 1))
same 'the first and the second of five' "this connection has no upload $first, null" "$({
    yes "$upload" | head -n 5
    printf 'import {"campaign":"edge","file":{"name":"a.csv","upload":%d}}\n' $first $((first + 1))
} | stream | jq -rs '"\(.[5].error.message), \(.[6].error)"')"

run -c edge verify
