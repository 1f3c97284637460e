#!/usr/bin/env bash
# `search` in every kind of script, its limit, and its index in old files and in other programs.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

command -v sqlite3 >/dev/null || skip "sqlite3 is not installed"

matches() { json '.matches | length' "$1" search "${@:2}"; }

# What is shown | a text | searches that find it | searches that do not. Commas part the searches.
samples="\
emoji beside words|A shield🛡️ and a 🧪potion🧪|shield,potion,🧪,shield🛡,🛡️|🐉,shieldand
joined and toned emoji|the👩🏽‍🚀pilot takes seat1️⃣|pilot,👩,seat1|seat
symbols that fold to letters|Excalibur™ weighs 7½ pounds, ⒇ says|excalibur,7,½,⒇,20|excaliburtm
case, accents and endings|HÅKON's hounds crossed Straße|hakon hound,crossing,strasse|hak
decomposed accents|$(printf 'the cafe\xcc\x81s of Orle\xcc\x81ans')|café,orleans|orle
invisible characters|$(printf 'dun\xc2\xadgeon\xe2\x80\x8bdoor')|dungeon,door|geon
punctuation|a half-orc's \"axe\" (NOT mine)|half-orc,orc's,\"axe,NOT,mine)*,orc:axe|?!,orc OR elf
Arabic with vowels|جاء المَلِك إلى ٱلْقَصْر|الملك,المَلِك,الى,القصر,الملـــك|المالك,لك
Arabic without|وصل الوزير|الوَزِير|الوز
Persian keyboards|کلید طلا|كليد,کلید|كل
Hebrew|בָּא הַמֶּלֶךְ|המלך,הַמֶּלֶךְ|המ
Devanagari|राजा किले में है।|राजा,किले,है|रोजी,राज,काले
Tamil|அரசன் கோட்டை|கோட்டை|காட்டை
Greek and Cyrillic|Ο ΔΡΆΚΟΣ и Ёжик|δρακος,ежик|δρακ
Thai|มังกรบินข้ามแม่น้ำไปที่ปราสาท|มังกร,ปราสาท,แม่น้ำ,ปราสาท มังกร|กรมัง,ขาม,สาป
Lao and Khmer|ມັງກອນບິນ នាគហោះហើរ|ບິນ,ហោះ|ນິບ
Korean|기사가 왕국을 지킨 이 사람|왕국,기사,사람|국왕,이사,와
decomposed Korean|$(printf '\xe1\x84\x86\xe1\x85\xa1\xe1\x84\x87\xe1\x85\xa5\xe1\x86\xb8')은|마법|마버
Japanese|東京の都をゴブリンとオークが攻める|東京,ゴブリン,オーク,ｺﾞﾌﾞﾘﾝ,都|京都,コフリン,オク
Chinese beside Latin|红龙Smaug在山上，洞里有５０金币|红龙,smaug,龙Smaug,50,金币|龙红,上洞"

each_sample_is_found() {
    local shown found missed word
    while IFS='|' read -r shown _ found missed; do
        test_case "$1: $shown"
        IFS=, read -ra found <<<"$found"
        IFS=, read -ra missed <<<"$missed"
        for word in "${found[@]}"; do matches 2 -- "$word"; done
        for word in "${missed[@]}"; do matches 0 -- "$word"; done
    done <<<"$samples"
}

test_case "each sample is written as a note and as a reason"
echo '{name: Plain, stats: {might: {}}}' >plain.yaml
run new words --rules plain.yaml --date 1000-01-01
run character add Ann
run player add ann --character Ann
while IFS='|' read -r _ text _; do
    run note add "$text"
    run adjust Ann might 100 -m "$text"
done <<<"$samples"
each_sample_is_found "as written"

test_case "a long note shows the passage with the word"
run note add "Prologue. $(times_over 99 'so on ')one two three four five wyvern🐲 lair"
json '.matches[0].passage' "one two three four five wyvern🐲 lair" search wyvern
json '.matches[0].passage' "one two three four five wyvern🐲 lair" search prologue wyvern
json '.matches[0].passage' null search prologue
run note add "$(times_over 600 森)宝物庫"
json '.matches[0].passage' "$(times_over 80 森)宝物庫" search 宝物

test_case "a player does not find a word in a secret reason"
run adjust Ann might 100 -m "密約を結ぶ" --secret
matches 1 密約
matches 0 密約 --as ann

test_case "200 words are searched for, and 201 refused"
mapfile -t words < <(seq -f 'w%g' 200)
run note add "${words[*]}"
matches 1 "${words[@]}"
refused_for "limited to 200 words" search "${words[@]}" w1
refused_for "limited to 200 words" search "$(seq -s, 201)"
matches 1 "$(times_over 200 森)"
refused_for "limited to 200 words" search "$(times_over 201 森)"

test_case "a player's search of 240,000 words is refused"
many=$(times_over 60000 'a ')
refused_for "limited to 200 words" --as ann search "$many" "$many" "$many" "$many"

# to_format_1 FILE: makes it a file of release 1.0's schema, with the same rows and an empty index.
to_format_1() {
    local table
    sqlite3 old.sqlite <"$SOURCE_DIR/schema/001-journal.sql"
    for table in record value entry event change reversal mention timeline mark once seen; do
        sqlite3 old.sqlite "ATTACH '$1' AS new; INSERT INTO $table SELECT * FROM new.$table"
    done
    sqlite3 old.sqlite "PRAGMA application_id = 0x436d7064; PRAGMA user_version = 1"
    mv old.sqlite "$1"
}

# index_of FILE: a checksum of each token with its event and column.
index_of() {
    sqlite3 "$1" "CREATE VIRTUAL TABLE temp.token USING fts5vocab (main, search, instance);
        SELECT term, doc, col FROM token ORDER BY 1, 2, 3" | cksum
}

test_case "a migration builds the index that writing would have"
run arc add Quest
run arc resolve Quest --outcome "$(times_over 99 'so on ')the regicide"
run note add "A slip"
run undo
file=$CAMPAIGN_HOME/words.sqlite
books=$(campaign export | cksum)
run daemon stop
index=$(index_of "$file")
to_format_1 "$file"
check "the old index differs" test "$index" != "$(index_of "$file")"
each_sample_is_found "migrated"
test_case "a migration takes no entry and no record"
matches 1 regicide
same "the export" "$books" "$(campaign export | cksum)"
run verify
run daemon stop
same "the index" "$index" "$(index_of "$file")"

test_case "a backup of format 1 is restored only if its books add up"
old=$(campaign --json backup list | jq -r '.backups[] | select(.reason == "migration") | .path')
run restore "$old"
matches 2 potion
sqlite3 "$old" "UPDATE value SET value = 1 WHERE key = 'might'"
refused_for "but the journal leaves it at" restore "$old"

test_case "a campaign that 1.0 stored is searched, and plain sqlite3 reads its backup"
sqlite3 "$CAMPAIGN_HOME/srd5.sqlite" <"$SOURCE_DIR/tests/compat/1.0/campaigns/srd5.sql"
views="SELECT * FROM awards; SELECT * FROM rests; SELECT * FROM journal; SELECT name FROM characters"
rows=$(sqlite3 "$CAMPAIGN_HOME/srd5.sqlite" "$views")
run use srd5
matches 1 ferryman
backup=$(campaign --json backup | jq -r .path)
# OLD_SQLITE3 may name the oldest sqlite3 that must read it, 3.37.
plain() { "${OLD_SQLITE3:-sqlite3}" -readonly "$backup" "$1" 2>&1; }
same "the views" "$rows" "$(plain "$views")"
same "the index" 1 "$(plain "SELECT count(*) FROM search WHERE search MATCH 'ferryman'")"
same "what 3.37 cannot parse" "" "$(plain "SELECT name FROM sqlite_schema WHERE sql LIKE '%->%'")"

# pragmas_say TEXT: tables take the place of SQLite's checks, in the file and so in its copies.
pragmas_say() {
    local pragma
    run daemon stop
    for pragma in quick_check integrity_check; do
        sqlite3 "$CAMPAIGN_HOME/srd5.sqlite" "CREATE TABLE IF NOT EXISTS pragma_$pragma ($pragma);
            INSERT INTO pragma_$pragma VALUES ('$1')"
    done
}

test_case "SQLite 3.44's failure to check a read-only index is no damage"
pragmas_say "unable to validate the inverted index for FTS5 table main.search: \
attempt to write a readonly database"
run backup
run note add "The first write of the day takes a backup"
json 'any(.backups[]; .reason == "daily")' true backup list
run verify

test_case "a malformed index is damage"
pragmas_say "malformed inverted index for FTS5 table main.search"
fails_with 3 "malformed inverted index" backup
