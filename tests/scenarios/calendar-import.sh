#!/usr/bin/env bash
# Other tools' calendars: what stays secret, and what is said to have been changed.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

fixtures=$(dirname "$0")/../fixtures/calendars
file=$scratch/calendar.json
made=0

# pressing CHANGE, bribe CHANGE: a fixture in $file, with that note changed by jq.
pressing() { jq "(.notes[][] | select(.name == \"Pressing\")) |= ($1)" "$fixtures/simple-calendar.json" >"$file"; }
bribe() { jq "(.events[] | select(.name == \"Bribe\")) |= ($1)" "$fixtures/fantasy-calendar.json" >"$file"; }

# begins TEXT [ARGUMENT...]: a new campaign on $file says that.
begins() { says "$1" new "world$((++made))" --rules srd5 --calendar "$file" "${@:2}"; }
is_secret() { json '[.reminders[] | select(.text | startswith("Pressing")).secret]' "[$1]" remind list; }

# fantasy CHANGE: a new campaign on the Fantasy-Calendar fixture, changed by jq.
fantasy() {
    jq "$1" "$fixtures/fantasy-calendar.json" >"$file"
    begins Calendar: "${@:2}"
}

# public TITLES: those of the reminders that are not secret, in the alphabet's order.
public() { json '[.reminders[] | select(.secret | not).text | split(":")[0]] | unique | join(" ")' "$1" remind list; }

# comes TITLE DURATION DATES: the days on which a reminder comes within that time.
comes() { json "[.events[] | select(.text | contains(\"$1\")).date] | join(\" \")" "$3" advance "$2" --dry-run; }

test_case "a Simple Calendar note is secret unless every player may read all of it"
pressing '.pages[0].ownership = {default: -1}'
begins Calendar:
is_secret false
for change in '.pages[0].ownership = {default: 0}' '.ownership.someone = 0' '.ownership.default = -1' \
    ".content = \"<section class='new secret'>Jugs</section>\""; do
    pressing "$change"
    begins Calendar:
    is_secret true
done

test_case "a note of today is not yet past"
begins Calendar: --date '105-01-07 12:00'
says 'Reminder: The blight' advance 1min

test_case "what a reminder cannot follow is said"
pressing '.flags[].noteData.endDate = {year: 110, month: 3, day: 2}'
begins '"Pressing" lasts several days'
bribe '.data.has_duration = true'
begins '"Bribe" lasts several days'
bribe '.data.limited_repeat = true'
begins '"Bribe" is left out'
bribe '.data.conditions[0][2] = ["10"]'
begins '"Bribe" is on a day that some months lack'

test_case "whatever Fantasy-Calendar hides from players is secret"
fantasy .
public "Coronation Market"
for setting in only_reveal_today private hide_events; do
    fantasy ".static_data.settings.$setting = true"
    public ""
done
fantasy '.static_data.settings.only_reveal_today = true | .events[0].data.date = [12, 0, 8]'
public Coronation

test_case "players who cannot turn the page see only this year, or this month"
for setting in '.only_backwards = true' '.allow_view = false'; do
    fantasy ".static_data.settings |= ($setting)"
    public Market
    fantasy ".static_data.settings |= ($setting) | .events[0].data.date[0] = 12"
    public "Coronation Market"
    fantasy ".static_data.settings |= ($setting | .show_current_month = true) | .events[0].data.date[0] = 12"
    public Market
done
jq '.static_data.settings.only_reveal_today = true | .static_data.eras[1].date.year = 13' \
    "$fixtures/fantasy-calendar.json" >"$file"
begins "The era Guild Time is left out: it is hidden"
jq '.static_data.settings.hide_clock = true' "$fixtures/fantasy-calendar.json" >"$file"
begins "The time of day is hidden from players there, but not here"

test_case "a hidden category is found, whatever its name"
for category in '"Тайны", ""' '"Plots &amp; Plans", "plots-and-plans"' '"Æther (GM)", "ather-gm"' '"Plots", 7'; do
    fantasy "[$category] as [\$name, \$id] | .categories[0].name = \$name | .events[2].event_category_id = \$id
        | .events[0].event_category_id = null | .events[3].event_category_id = -1"
    public "Coronation Market"
done
fantasy '.event_categories = .categories + [{id: 0, name: "Fêtes"}] | del(.categories) | .events[0].event_category_id = "fetes"'
public "Coronation Market"

test_case "a note on a leap day comes only in leap years"
cp "$fixtures/leap-day-note.json" "$file"
begins Calendar:
comes Moot 12y "0008-02-01 0012-02-01 0016-02-01"
jq '.calendar.leapYear.rule = "gregorian"' "$fixtures/leap-day-note.json" >"$file"
begins "keeps to its day only before the year 100"
begins Calendar: --date 93-1-1
comes Moot 16y "0096-02-01 0104-02-01 0108-02-01"

test_case "a day in the year is counted anew in each year"
fantasy '.events[0].data = {conditions: [["Day", "7", ["12"]]]}'
comes Coronation 4y "0012-02-01 0013-03-01 0014-02-01 0015-03-01"
fantasy '.events[0].data = {conditions: [["", [["Year", "0", ["13"]], ["&&"], ["Day", "7", ["12"]]]]]}'
comes Coronation 4y 0013-03-01

test_case "a weekly note keeps its weekday across festivals, where the months are alike"
jq '.calendar.weekdays = [("A", "B", "C", "D", "E") | {name: .}] | .calendar.currentDate |= (.year = 8 | .day = 3)
    | .notes[0].flags[].noteData |= (.repeats = 1 | .startDate = {year: 4, month: 0, day: 1} | del(.endDate))' \
    "$fixtures/leap-day-note.json" >"$file"
begins Calendar:
comes Moot 1y "0008-01-07 0008-03-02 0008-03-07 0009-01-02"

test_case "a repeating note that falls today comes today"
fantasy . --date '12-3-9 10:00'
comes Ambush 1y "0012-03-09 0013-03-09"
fantasy . --date 12-3-2
comes Bribe 1min 0012-03-02
fantasy . --date 12-1-9
comes Market 1min 0012-01-09

test_case "notes repeat from the campaign's first day, though the file's today is later"
fantasy . --date 5-1-1
comes Ambush 1y 0005-03-09

test_case "a calendar's encoding is named, or said to be assumed"
printf 'weekdays: [A]\nmonths: [{name: Pa\x9fdziernik, days: 30}]\n' >"$file"
begins "read as Windows-1252; if its letters look wrong, name its encoding, as in --encoding"
begins "1 Październik" --encoding windows-1250
refused_for "is not utf-8 from byte 33 on" new other --rules srd5 --calendar "$file" --encoding utf-8
refused_for "there is no encoding elvish" new other --rules srd5 --calendar "$file" --encoding elvish
refused_for "that of the --calendar file" new other --rules srd5 --encoding utf-8
