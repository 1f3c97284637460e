#!/usr/bin/env bash
# No campaign waits for another, and no read for a write. Long work is frozen in its midst, so that
# nothing here depends on timing. tests/server/test_pool.c has the finer cases.
# shellcheck source=plugin-lib.sh
. "$(dirname "$0")/plugin-lib.sh"

long_advance='{campaign: "north", duration: ["90000min"]}'
entries_in() { sqlite3 -readonly "$1" 'SELECT max(id) FROM entry'; }
is_one_file() { [[ $(echo "$CAMPAIGN_HOME"/north.*) == "$CAMPAIGN_HOME/north.sqlite" ]]; }

build_plugin tally tally
for name in south north; do
    run new $name --rules forged --date 1012-03-01
    run character add Ann size=11 strength=12 dexterity=12 prowess=12
done
run remind add 1min Again --every 1min
run advance 90000min
pid=$(daemon_pid)

test_case "during a long write, its campaign is read and others are written"
hold worker advance "$long_advance"
before=$(last_entry)
json .date 1012-05-02 date
run -c south xp award 1 Ann
json '[.campaigns[].name]' '["north","south"]' list
run new west --rules forged
run use north
json .last_entry "$before" backup

test_case "cancel ends it, though it heeds nothing, and the write that waited goes ahead"
campaign xp award 5 Ann >/dev/null 7>&- &
waiting=$!
echo '{"jsonrpc":"2.0","method":"cancel"}' >&7
check "the write that waited" wait $waiting
let_go
same "the answer" 1010 "$(jq .error.code <<<"$answer")"
json '[.last_entry, .date]' "[$((before + 1)),\"1012-05-02\"]" status

test_case "verify and backup hold up no write, and see none that came after they began"
before=$(last_entry)
hold reader verify '{campaign: "north"}'
run xp award 1 Ann
let_go
same "the entries that verify saw" "$before" "$(jq .result.entries <<<"$answer")"
hold reader backup '{campaign: "north"}'
run xp award 1 Ann
let_go
same "the entries in the backup" $((before + 1)) "$(entries_in "$(jq -r .result.path <<<"$answer")")"
check "the campaign comes to be one file" eventually is_one_file

test_case "a file is not moved from under a reader"
hold reader verify '{campaign: "north"}'
campaign rename north fjords >/dev/null 7>&- &
waiting=$!
check "its worker starts" eventually pool_of "$pid" worker >/dev/null
json '[.campaigns[].name]' '["north","south","west"]' list
let_go
same "what verify found" true "$(jq .result.ok <<<"$answer")"
check "the renaming" wait $waiting
run rename fjords north

test_case "a large campaign's daily backup holds the state before the write, which does not wait"
run daemon stop
folder=$CAMPAIGN_HOME/backups/north
rm -r "$folder"
before=$(last_entry)
hold reader backup '{campaign: "north"}'
run xp award 1 Ann
run xp award 1 Ann
same "the backups while another is being taken" "" "$(ls "$folder")"
let_go
check "the daily backup comes" eventually compgen -G "$folder/*-daily.sqlite" >/dev/null
json '[.backups[] | [.reason, .last_entry]]' "[[\"manual\",$before],[\"daily\",$before]]" backup list

test_case "a killed worker fails its own request, and no other"
pid=$(daemon_pid)
send "$(request log "{campaign: \"north\", follow: true, after: $(last_entry)}")" \
    "$(request hello {})" >"$scratch/followed" &
follower=$!
check "the follower waits" eventually test -s "$scratch/followed"
hold worker advance "$long_advance"
kill -KILL "$held"
let_go
same "the answer" 2003 "$(jq .error.code <<<"$answer")"
check "its successor makes the campaign one file, unasked" eventually is_one_file
run xp award 1 Ann
wait $follower
same "what the follower heard" "$(last_entry)" "$(tail -n 1 "$scratch/followed" | jq .result.last_entry)"
same "the daemon" "$pid" "$(daemon_pid)"

test_case "a follower is told that a restore has replaced the journal"
run use south
run backup
run xp award 1 Ann
timeout 120 campaign log --follow >"$scratch/followed" 2>"$scratch/complaint" &
follower=$!
check "it follows" eventually test -s "$scratch/followed"
run restore
wait $follower
same "its status" 1 $?
holds "its complaint" "the journal of south was replaced" "$(<"$scratch/complaint")"

test_case "a rule set that is copied over goes on as it was loaded, until SIGHUP"
run new counting --rules tally
run character add Ann
head -c 3000 /dev/zero >"$CAMPAIGN_PLUGIN_PATH/tally/tally.so"
run tally Ann
check "its worker leaves" eventually is_alone "$pid"
run tally Ann
has Ann marks=2
kill -HUP "$pid"
refused_for "its rule set tally is not installed" xp award 1 Ann
same "the daemon" "$pid" "$(daemon_pid)"

test_case "workers do not roll one another's dice"
same "different rolls" 3 "$(for name in north south west; do
    campaign -c $name --json roll 100d1000 | jq -c .dice
done | sort -u | wc -l)"
