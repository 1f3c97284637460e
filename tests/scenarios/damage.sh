#!/usr/bin/env bash
# A damaged, foreign or newer file is refused untouched, and harms no other campaign.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

command -v sqlite3 >/dev/null || skip "sqlite3 is not installed"
file=$CAMPAIGN_HOME/north.sqlite

for name in south north; do
    run new $name --rules forged --date 1012-03-01
    run character add Ann size=11 strength=12 dexterity=12 prowess=12
    run xp award 100 Ann
    run pace set 1d --every 1d --now 2026-01-01T00:00:00Z
done
run backup
run daemon stop

# wipe_table FILE TABLE: overwrites its first page.
wipe_table() {
    local page size
    size=$(sqlite3 "$1" 'PRAGMA page_size')
    page=$(sqlite3 "file:$1?immutable=1" "SELECT rootpage FROM sqlite_schema WHERE name = '$2'")
    head -c "$size" /dev/zero | tr '\0' x | dd of="$1" bs="$size" seek=$((page - 1)) conv=notrunc status=none
}

garbage() { yes "not a database" | head -c 9000 >"$file"; }
empty() { : >"$file"; }
cut_short() { truncate -s 20000 "$file"; }
foreign() { rm "$file" && sqlite3 "$file" "CREATE TABLE recipe (name)"; }
newer() { sqlite3 "$file" "PRAGMA user_version = 99"; }
no_table() { sqlite3 "$file" "DROP TABLE mention"; }
bad_page() { wipe_table "$file" mention; }
false_books() { sqlite3 "$file" "UPDATE value SET value = 999 WHERE key = 'xp'"; }
bad_page_while_open() { campaign status >/dev/null && bad_page; }

# survives HARM COMMAND...: that command meets the harm.
survives() {
    local harm=$1 before said
    shift
    $harm
    before=$(cksum <"$file")
    said=$(campaign "$@" 2>&1)
    same "$harm: the status of $*" 3 $?
    holds "$harm" "campaign -c north restore 2" "$said"
    fails_with 3 "campaign -c north restore 2" xp award 1 Ann
    run -c south xp award 1 Ann
    run list
    run daemon stop
    same "$harm: the file" "$before" "$(cksum <"$file")"

    said=$(campaign --json restore)
    same "$harm: what restore kept" "$before" "$(cksum <"$(jq -r .kept.path <<<"$said")")"
    refused_for "kept only for salvage" restore "$(jq .kept.backup <<<"$said")"
    has Ann xp=100
    run verify
    run daemon stop
}

test_case "each harm is met, refused with the way out, and mended by a restore"
for harm in garbage empty cut_short foreign newer; do survives $harm status; done
survives no_table log Ann
survives bad_page log Ann
survives bad_page xp award 1 Ann
survives bad_page backup
survives bad_page_while_open verify
survives false_books verify

test_case "a backup that has itself gone bad is passed over"
latest=$(campaign --json backup | jq -r .path)
run daemon stop
wipe_table "$latest" mention
refused_for "cannot be used" restore "$latest"
survives garbage status

test_case "a damaged campaign fails its own tick and no other, and can be deleted"
garbage
fails_with 3 "north: the campaign's file is damaged" tick --now 2026-01-03T00:00:00Z
json .date 1012-03-03 -c south date
run delete north --yes
run restore north
has Ann xp=100

test_case "the day's first write checks the whole file, though it needs little of it"
run daemon stop
rm -r "$CAMPAIGN_HOME/backups/north"
wipe_table "$file" seen
fails_with 3 "no good backup" xp award 1 Ann
has Ann xp=100
