#!/usr/bin/env bash
# `run`: a file of commands, all or none.
# shellcheck disable=SC1112 # curly quotes are under test
# shellcheck source=plugin-lib.sh
. "$(dirname "$0")/plugin-lib.sh"
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

build_plugin faulty faulty

# lines LINE...: writes the file `f`.
lines() { printf '%s\n' "$@" >f; }

# faulty CAUSE LINE: after a sound line, it is refused by its number, and nothing is kept.
faulty() {
    lines "xp award 1 Ana" "$2"
    refused_for "line 2: " run f
    fails_with 1 "$1" run f
}

# story CAMPAIGN: its log, less the real times.
story() { campaign -c "$1" --json log -n 999 | jq -c 'del(.entries[].at)'; }

cat >evening <<'END'
# From the paper notes
character add Ana class=fighter con=14 coins.gp=40
campaign character add "Bo O'Hare" class=rogue    # a late comer

session start 'The ford'
xp award 200 Ana Bo \
    -m "The ford, and the \"toll\""
damage Ana Bo 1d6+2 --dice 3
item add Bo "Thieves' tools"
note add "The miller is a spy" --secret
rules set rest.short.least_per_die=9
rest short Ana --hit-dice 1 --dice 1
coins spend Ana 3gp -m "The inn at Withy"
undo
session end
END

test_case "a fault names its line, and keeps nothing, rules included"
run new coast --rules srd5 --date 1492-01-01
{ cat evening && echo "xp award 5 Nobody"; } >slip
refused_for "line 16: there is no character" run slip
json .characters '[]' character list
hides "least_per_die  9" rules show

test_case "a dry run previews the lot, and later lines see earlier ones"
{ cat evening && echo "get Ana hp"; } >preview
json '[.entries, .entry, .results[-1].line, .results[-1].result.value]' '[12,null,16,12]' run preview --dry-run
says "That would make 12 entries" run preview --dry-run
json .last_entry 1 status

test_case "it writes what its lines would have written one by one"
json '[.first_entry, .entry, [.results[].result.entry] == [range(2; 14)]]' '[2,13,true]' run evening
run verify
run new apart --rules srd5 --date 1492-01-01
sed -e 's/^campaign //' -e 's/^[a-z]/campaign &/' evening | bash >/dev/null
same "the two journals" "$(story apart | sed 's/apart/coast/g')" "$(story coast)"
run use coast
hides miller log --as "$(campaign player add ann --character Ana >/dev/null && echo ann)"

test_case "files are read as people save them"
lines 'character add "Zoë d’Arc" class=bard' 'xp award -5 Ana -m "At the inn’s door" --secret' 'get Zoë class'
preview() { campaign --json run "$@" --dry-run 2>/dev/null | jq -c '[.results[] | .result | .value // .events[0].text]'; }
clean=$(preview f)
holds "the clean file" '"Ana loses 5 XP (now 195)","bard"]' "$clean"
same "standard input" "$clean" "$(preview - <f)"
same "a BOM and CRLF" "$clean" "$(printf '\xef\xbb\xbf%s' "$(sed 's/$/\r/' f)" | preview -)"
same "CR alone" "$clean" "$(tr '\n' '\r' <f | preview -)"
for encoding in UTF-16 UTF-16BE WINDOWS-1252; do
    same $encoding "$clean" "$(iconv -f UTF-8 -t $encoding f | preview -)"
done
same "--encoding" "$clean" "$(iconv -f UTF-8 -t MACINTOSH f | preview - --encoding macintosh)"
lines 'Character add “Zoë d’Arc” class=bard' 'Xp award –5 Ana –m ‘At the inn’s door’ —secret' $'Get\xc2\xa0Zoë\tclass'
same "a word processor's" "$clean" "$(preview f)"
printf 'PK\3\4....' >f
refused_for "save it as plain text" run f
lines "# nothing yet"
refused_for "has no commands" run f
refused_for "cannot read absent" run absent

test_case "what cannot be in a file is refused with its cause"
faulty "did you mean" "xp awrad 5 Ana"
faulty "quote is not closed" 'note add "Open'
faulty "| is for the system's shell" "log | less"
faulty "not for one line" "xp award 1 Ana --dry-run"
faulty "run in one alone" "-c apart xp award 1 Ana"
faulty "standard input" "note add -"
faulty "writes a file" "report site"
faulty "no part of the books" "run f"
faulty "not about this one campaign" "new other --rules forged"
faulty "outside the journal" "delete coast --yes"
faulty "outside the journal" "import f"
faulty "outside the journal" "serve invite"
faulty "real clock" "tick"
faulty "only what has been kept" "backup"
faulty "waits for other writes" "log --follow"
faulty "too many dice" "xp award 1 Ana --dice 4"
lines "xp awrad 5 Ana" "date" "damage Ana"
fails_with 1 "line 3: damage needs" run f
refused_for "each line its own --dice" run evening --dice 3

test_case "the whole has a --once, and gives its options to each line that has none"
lines "xp award 1 Ana" "xp award 2 Ana -m Own"
run run f --once week-1 -m Shared
json '[.entries[].reason]' '["Shared","Own"]' log -n 2
says "done already, as entries 15 to 16" run f --once week-1 -m Shared
refused_for "different request" run evening --once week-1
lines "xp award 4 Ana --once gift" "xp award 4 Ana --once gift"
json .entries 1 run f
json .entries 0 run f
has Ana xp=207

test_case "a player's lines have that player's rights, and no more"
lines "xp award 1 Ana"
refused_for "line 1: ann may not run" run f --as ann
run player allow ann xp award
run player allow ann coins add --ask
lines "xp award 1 Ana" "coins add Ana 5gp"
json '.results[1].result.request > 0' true run f --as ann
has Ana xp=208 coins.gp=40
json '[.entries[].author]' '["ann","ann"]' log -n 2
run player add bob --character Bo
for line in "xp award 1 Bo" "xp award 1 Ana --force" "advance 1d" "xp award 1 Ana --as bob"; do
    lines "xp award 1 Ana" "$line"
    fails_with 1 "line 2: " run f --as ann
done
has Ana xp=208
lines "search miller"
hides spy run f --as ann
# as_ann REQUESTS: the error that a connection bound to ann gets for them.
as_ann() {
    send "$(request hello '{campaign: "coast", player: "ann"}')" "$(request rpc.transaction "{requests: $1}")" |
        tail -n 1 | jq -r .error.message
}
award='{method: "xp.award", params: {amount: 1, characters: ["Ana"]}}'
same "her own award" null "$(as_ann "[$award]")"
holds "another's name" "only the game master" "$(as_ann "[$award | .params.options.as = \"bob\"]")"
holds "another campaign" "holds for the whole" "$(as_ann "[$award | .params.campaign = \"apart\"]")"
holds "a read" "only reads" "$(as_ann '[{method: "status"}]')"
holds "one within another" "run it by itself" "$(as_ann '[{method: "rpc.transaction"}]')"
holds "no request" "needs a \`method\`" "$(as_ann '[7]')"

test_case "a line's file is found beside the file that names it"
mkdir notes
echo "- Rain" >notes/weather.md
printf '%s\n' "table add Weather weather.md" "table roll Weather" >notes/f
says Rain run notes/f
iconv -f UTF-8 -t UTF-16 notes/weather.md >wide.md
lines "table add T"{1..5}" wide.md"
refused_for "limit of 4 files" run f
lines "table add T"{1..4}" wide.md"
run run f --once tables
says "done already" run f --once tables

test_case "a script's commands run, and a rule set's own \`run\` and \`shell\` win"
printf '{name: Chase, stats: {wind: {}}}\n' >chase.yaml
cat >chase.lua <<'END'
command { name = "sprint", summary = "Sprint", writes = true, run = function()
  characters()[1]:add("wind", 1) tell("sprint", "Off they go") end }
END
lines "rules add chase.yaml --script chase.lua" "set Ana wind=4" "sprint"
refused_for "known only after this file" run f
lines "rules add chase.yaml --script chase.lua" "set Ana wind=4"
run run f
lines sprint sprint
run run f
has Ana wind=6
for name in run shell; do
    sed "s/\"sprint\"/\"$name\"/" chase.lua >own.lua
    run new "own-$name" --rules chase.yaml --script own.lua
    run character add Ana
    prints "Off they go" "$name"
done

test_case "1,000 commands and 512 KiB are the limits"
run new long --rules forged --date 1012-03-01
yes date | head -n 1000 >f
json '.results | length' 1000 run f
echo date >>f
refused_for "limit of 1,000 commands" run f
holds "1,001 requests" "limit of 1,000" \
    "$(send "$(request rpc.transaction '{campaign: "long", requests: [range(1001) | {method: "date"}]}')")"
{ echo date && yes '#' | head -c $((512 * 1024 - 5)); } >f
run run f
echo >>f
refused_for "limit of 512 KiB" run f

test_case "a cancel or a kill in the midst leaves nothing"
run remind add 1min Again --every 1min
before=$(last_entry)
long='{campaign: "long", requests: [{method: "note.add", params: {text: "First"}},
    {method: "advance", params: {duration: ["90000min"]}}]}'
hold worker rpc.transaction "$long"
echo '{"jsonrpc":"2.0","method":"cancel"}' >&7
let_go
same "the answer to a cancel" 1010 "$(jq .error.code <<<"$answer")"
hold worker rpc.transaction "$long"
kill -KILL "$held"
let_go
same "the answer to a kill" 2003 "$(jq .error.code <<<"$answer")"
json .last_entry "$before" status
run verify

test_case "a rule set's commands run, and its crash leaves nothing"
run new broken --rules faulty
lines "character add Ann" "fault crash Ann"
fails_with 3 crashed run f
json .characters '[]' character list
