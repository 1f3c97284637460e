#!/usr/bin/env bash
# Reminders, the calendar and the pace.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new coast --rules srd5 --date 1493-01-31
run character add Brom class=fighter
run player add ann --character Brom

test_case "reminders lie ahead, and secret ones are not in a player's calendar"
run remind add 3d "The ransom is due"
run remind add 1493-01-31 "Rent" --every 1mo
run remind add 10d "The ambush" --secret
refused_for "has come already" remind add 1493-01-01 "Too late"
refused_for '"soon" is not a date' remind add soon "Vague"
refused_for "needs some text" remind add 1d " "
json '[.reminders[].date]' '["1493-02-03","1493-02-10","1493-02-28"]' remind list
json '.reminders | length' 2 remind list --as ann
json '[.due[].date]' '["1493-02-03","1493-02-28","1493-03-31"]' todo --within 2mo --as ann
says "[31]" calendar show
says "10*" calendar show 1493-02-01
same "secrets in a player's calendar" 0 "$(campaign calendar show 1493-02-01 --as ann | grep -c '10\*')"

test_case "a reminder that falls due stops the clock, and waits until it is dismissed"
json .stopped true advance 1y --until-todo
now_is "1493-02-03 00:00"
json '[.todos[].text]' '["Reminder: The ransom is due"]' todo
run todo dismiss
run advance --until-todo
now_is "1493-02-10 00:00"
json .todos '[]' todo --as ann
json .stopped false advance 1d12h --until-todo
now_is "1493-02-11 12:00"
run advance --to 1493-04-01
json '[.reminders[].date]' '["1493-04-30"]' remind list
json '.todos | length' 2 todo
refused_for "give one's number, or --all" todo dismiss
run todo dismiss --all
run remind remove "$(campaign --json remind list | jq '.reminders[0].id')"
refused_for "there is no reminder 1" remind remove 1

test_case "the clock goes only forward, and by a stated amount"
refused_for "is before the present" advance --to 1493-03-01
refused_for "limit of 1,000 years" advance 1001y
fails_with 2 "give a duration" advance

tick_on() { run tick --now "2026-$1T00:00:00Z"; }

test_case "while a game session is open, time waits, passes or is dropped"
for case in "defer 01 05" "run 04 05" "skip 01 02"; do
    read -r mode during after <<<"$case"
    run new "$mode" --rules srd5 --date 1493-01-01
    run pace set 1d --every 1d --in-session "$mode" --now 2026-01-01T00:00:00Z
    run session start
    tick_on 01-04
    now_is "1493-01-$during 00:00"
    run session end
    tick_on 01-05
    now_is "1493-01-$after 00:00"
    run pace off
done

test_case "a pace that makes no sense is refused"
refused_for "has no pace" pace pause
refused_for "real months differ in length" pace set 1d --every 1mo
refused_for "is no time at all" pace set 1d --every 0d
refused_for "must be defer, run or skip" pace set 1d --every 1d --in-session never

test_case "a pause drops time"
run pace set 1d --every 1d --now 2026-01-01T00:00:00Z
run pace pause
tick_on 01-10
run pace resume --now 2026-01-20T00:00:00Z
tick_on 01-22
now_is "1493-01-04 00:00"
run pace off

test_case "months that pass a tick at a time do not drift from the month's end"
run new monthly --rules srd5 --date 1493-01-31
run pace set 1mo --every 1d --now 2026-01-01T00:00:00Z
tick_on 01-02
now_is "1493-02-28 00:00"
tick_on 01-03
now_is "1493-03-31 00:00"
run advance 2d
tick_on 01-04
now_is "1493-05-02 00:00"
run verify

test_case "a day of its own name is called by it"
cat >"$scratch/still.yaml" <<'YAML'
name: Still
weekdays: [One, Two]
months: [{name: Only, days: 4, extra_days: [{name: Still Day, after: 1, outside_week: true}]}]
YAML
run new still --rules forged --calendar "$scratch/still.yaml" --date 1-1-1
json .day_name null date
json '[.day_name, .weekday]' '["Still Day",null]' date 1-1-2
says "Still Day" date 1-1-2

test_case "time that a game session defers outlasts a pause, and is no sign of a wrong clock"
run new deferring --rules forged --date 1012-03-01
run pace set 1d --every 1d --now 2026-01-01T00:00:00Z
run session start
for day in 01-11 02-25 03-25; do run tick -c deferring --now "2026-${day}T00:00:00Z"; done
run session end
campaign export >"$scratch/deferring.jsonl"
run pace pause
run pace resume --now 2026-04-10T00:00:00Z
run pace set 1d --every 1d --in-session run --now 2026-04-10T00:00:00Z
json .periods 84 tick -c deferring --now 2026-04-11T00:00:00Z
run import "$scratch/deferring.jsonl" --name deferred
says '83 days of real time' -c deferred pace set 2d --every 1d --dry-run
json .periods 84 tick -c deferred --now 2026-03-26T00:00:00Z
