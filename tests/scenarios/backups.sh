#!/usr/bin/env bash
# Backups and restoring; renaming, archiving and deleting.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

export TZ=UTC
backups() { json '[.backups[] | "\(.backup) \(.reason) \(.last_entry)"] | join(", ")' "$1" backup list "${@:2}"; }
hero=(size=11 strength=12 dexterity=12 prowess=12)

test_case "the day's first write keeps the state before it, and nothing else needs a backup"
run new north --rules forged --date 1012-03-01
run character add Ann "${hero[@]}" --dry-run
refused_for "no character 'Nobody'" xp award 5 Nobody
run backup --dry-run
backups ""
run character add Ann "${hero[@]}"
run xp award 100 Ann
run daemon stop
run xp award 20 Ann
backups "1 daily 1"

test_case "a restore keeps what it replaces, and so can be taken back"
json '[.backup, .last_entry]' "[2,4]" backup
# Release 1.0's CSV had the table's words, and spreadsheets may rely on them.
same "backup list --csv" "campaign,backup,occasion,entries,size north,1,daily,1,N KiB north,2,by hand,4,N KiB" \
    "$(campaign backup list --csv | tr -d '\r' | cut -d, -f1,2,4- | sed -E 's/[0-9]+ KiB/N KiB/' | paste -sd ' ')"
run xp award 3 Ann
run restore --dry-run
has Ann xp=123
json '[.restored.backup, .kept.backup]' "[2,3]" restore --once back
has Ann xp=120
json .kept.backup 3 restore --once back
backups "1 daily 1, 2 manual 4, 3 restore 5"
run restore 3
has Ann xp=123
says "sets 1 entry aside; \`campaign -c north restore 5\` brings it back" \
    restore "$(campaign --json backup list | jq -r '.backups[1].path')"
has Ann xp=120
refused_for "no such backup" restore 99
refused_for "campaign restore" import "$(campaign --json backup list | jq -r '.backups[1].path')"
refused_for "no such backup" restore ../north.sqlite
run verify
same "files that are no backups" "" "$(find "$CAMPAIGN_HOME/backups" -type f ! -name '[0-9]*.sqlite')"

test_case "a restored pace makes up the time since the backup, once"
run pace set 1d --every 1d --now 2026-01-01T00:00:00Z
run backup
run tick --now 2026-01-04T00:00:00Z
says "since 2026-01-01T00:00:00Z" restore
run tick --now 2026-01-05T00:00:00Z
now_is "1012-03-05 00:00"

test_case "an archived campaign is read and backed up, but not changed or ticked"
run archive
refused_for "unarchive north" xp award 1 Ann
refused_for "is archived" undo
json .campaigns "[]" tick --now 2026-01-09T00:00:00Z
has Ann xp=120
run backup
run unarchive north
json .periods 0 -c north tick
run xp award 1 Ann

test_case "a renamed campaign takes its backups along"
run new south --rules forged
refused_for "exists already" rename north SOUTH
refused_for "becomes a file's" rename north ../out
run rename north fjords --dry-run
run rename north fjords
json .campaign south status
run use fjords
run rename fjords Fjords
json .campaign Fjords status
has Ann xp=121
json '[.backups[].campaign] | unique' '["Fjords"]' backup list --all

test_case "a deleted campaign comes back from its backup"
refused_for "--yes" delete fjords </dev/null
run delete fjords --yes --dry-run
has Ann xp=121
run delete fjords --yes
json '[.campaigns[].name]' '["south"]' list
fails_with 1 "no campaign is current" status
run restore fjords
has Ann xp=121

test_case "a campaign that takes a deleted one's name leaves that one's backups whole"
run delete south --yes
run rename Fjords south
json '.backups[0:2] | map(.reason)' '["delete","daily"]' backup list

test_case "none of this is for players"
run player add Pat
for command in backup "backup list" restore archive "rename south west" "delete south --yes"; do
    read -ra words <<<"$command"
    refused_for "for the game master" "${words[@]}" --as Pat
done

test_case "daily backups from 2019-11-01 to 2021-03-31 are thinned by the rule"
run new old --rules forged
folder=$CAMPAIGN_HOME/backups/old
mkdir "$folder"
touch "$folder/0001-20191001T120000Z-manual.sqlite" "$folder/notes.txt"
number=1
for ((at = 1572609600; at <= 1617192000; at += 86400)); do
    printf -v file '%04d-%(%Y%m%d)TT120000Z-daily.sqlite' $((++number)) $at
    : >"$folder/$file"
done
run character add Ann "${hero[@]}"
json '[.backups[:-1][].at[:10]] | join(" ")' "$(echo 2019-{10,11}-01 2020-{01,05,06,07,08,09,10,11,12}-01 \
    2021-{01,02}-01 2021-03-{01,08,15,22,26,27,28,29,30,31})" backup list
check "a file that is no backup stays" test -e "$folder/notes.txt"
for _ in {1..12}; do run restore; done
json '[.backups[] | select(.reason == "restore")] | length' 10 backup list

test_case "what a killed backup or import has left goes when the daemon next starts"
run daemon stop
touch "$folder/.partial" "$CAMPAIGN_HOME/.draft-new.sqlite"
run list
same "leftovers" "" "$(find "$CAMPAIGN_HOME" -name '.partial*' -o -name '.draft*')"

test_case "a daily backup that fails is said, and stops deleting but not play"
run new blocked --rules forged
touch "$CAMPAIGN_HOME/backups/blocked"
says "backup failed" character add Ann "${hero[@]}"
fails_with 3 "folder of backups cannot be written" backup
fails_with 3 "must be backed up first" delete blocked --yes
rm "$CAMPAIGN_HOME/backups/blocked"
run xp award 5 Ann
backups "1 daily 2"

test_case "out of the archive, a pace drops what a full tick had left for the next"
run new paced --rules forged --date 1012-03-01
run pace set 1d --every 1d
run archive
campaign export | jq -c 'if has("pace_mark") then .pace_owed = 86400 else . end' >"$scratch/owing.jsonl"
run -c owing import "$scratch/owing.jsonl" --force
run unarchive owing
run -c owing tick
json .date 1012-03-01 -c owing date
