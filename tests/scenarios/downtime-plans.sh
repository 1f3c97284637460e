#!/usr/bin/env bash
# Downtime that runs unattended: queues, routines, fixed terms, catching up, and a tick's letter.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

of() { json ".activities[] | select(.character == \"$1\") | .$2" "$3" "${@:4}" downtime list; }
doing() { of "$1" activity "${@:2}"; }
ends() { if (($# > 1)); then of "$1" ends "$2 00:00"; else of "$1" ends null; fi; }

town() {
    run new "$1" --rules srd5 --date 1492-01-01
    run character add Mira class=cleric coins.gp=100
    run character add Bo class=rogue coins.gp=100
    run player add ann --character Mira
}

test_case "a routine gives way to an activity, its queue follows, and the routine comes back"
town town
run downtime routine profession Mira
doing Mira profession
says "will be done on 4 January 1492" downtime start research Mira days=3 name=comets
says "be done about 6 January 1492" downtime start craft Mira name=Mace value=10 --next
json '.queued[] | [.character, .activity, .ends]' '["Mira","craft","1492-01-06 00:00"]' downtime list
json '[.activity, .ends, .queued[0].activity, .routine]' \
    '["research","1492-01-04 00:00","craft","profession"]' show Mira
run advance 4d
doing Mira craft
of Mira started '1492-01-04 00:00'
run advance 6d
doing Mira profession
of Mira routine true
has Mira coins.gp=92
json '[.items[].name]' '["Mace"]' item list Mira
run undo
doing Mira craft
run redo

test_case "--since catches up in one entry"
entry=$(last_entry)
run downtime start research Bo days=10 --since 1492-01-07
same "entries written" $((entry + 1)) "$(last_entry)"
has Bo coins.gp=96
of Bo started '1492-01-07 00:00'
ends Bo 1492-01-17
now_is '1492-01-11 00:00'
run undo
has Bo coins.gp=100

test_case "--since may finish the work, and a routine keeps what it did and goes on from now"
says "finishes crafting Sling (1 day, 2 gp 5 sp spent), on 9 January 1492" \
    downtime start craft Mira name=Sling value=5 --since 1492-01-08
doing Mira profession
of Mira started '1492-01-11 00:00'

test_case "--since is for someone who was free, and for the game master"
refused_for "Mira was at other downtime until 9 January 1492" downtime start rest Mira --since 1492-01-08
run downtime start rest Mira --since 1492-01-09 --dry-run
run downtime start rest Mira --since 1492-01-08 --force --dry-run
refused_for "is still to come" downtime start rest Bo --since 1492-02-01
fails_with 2 "cannot go with --next" downtime start rest Bo --since 1492-01-08 --next
run player allow ann "downtime start"
refused_for "--since is for the game master" --as ann downtime start rest Mira --since 1492-01-10
run advance 2d --for Bo
refused_for "Bo is away until" downtime start rest Bo --since 1492-01-10
run advance 3d
refused_for "Bo was away until 13 January" downtime start rest Bo --since 1492-01-10
run downtime start rest Bo --since 1492-01-13
refused_for "already has a downtime activity" downtime start rest Bo --since 1492-01-13
run verify

test_case "--lasts ends an activity after its last day, and an absence puts that off"
town terms
run downtime start training Bo name=Dwarvish --lasts 1w
ends Bo 1492-01-08
run advance 2d --for Bo
ends Bo 1492-01-10
says "Bo has spent the time set for training" advance --until-todo
now_is '1492-01-10 00:00'
has Bo coins.gp=93
doing Bo ''
run downtime start research Bo days=2 --lasts 1w
ends Bo 1492-01-12
run advance 1mo
run verify

test_case "a queued activity is checked as it is queued, and again when its turn comes"
town queues
run downtime start rest Mira
refused_for "needs its value" downtime start craft Mira name=Mace --next
refused_for "has no value 'valeu'" downtime start craft Mira name=Mace valeu=5 --next
says "has no known end" downtime start training Mira name=Elvish --next
run downtime start research Mira days=2 --next
json '[.queued[].ends]' '[null,null]' downtime list
run set Mira language.elvish=yes
says "Mira cannot begin training elvish" downtime stop Mira
says "already knows" todo
doing Mira research

test_case "checking a plan keeps nothing of the check, and loses nothing of its command"
town checks
run downtime start research Mira days=2 name=maps
run downtime start research Mira days=3 name=runes --next
run verify
run advance 3d
now_is '1492-01-04 00:00'
has Mira coins.gp=97
run verify

test_case "a queue can be dropped, and plans end with their character's play"
run downtime start rest Mira --next
run downtime stop Mira --next
doing Mira research
refused_for "no queued activity" downtime stop Mira --next
run downtime start rest Mira --next
run downtime routine profession Mira Bo
run character retire Mira
json '[.activities[].character, .queued[], .routines[].character]' '["Bo","Bo"]' downtime list
run undo
run downtime routine --off Mira Bo
json '[.activities[].character, .routines[]]' '["Mira"]' downtime list
refused_for "no routine to drop" downtime routine --off Bo
fails_with 2 "give an activity and who" downtime routine rest
run player allow ann "downtime routine"
refused_for "Bo is not ann's" --as ann downtime routine --off Mira Bo
run verify

test_case "a routine begins again when it finishes, and waits when it cannot be paid for"
town routines
run set Bo coins.gp=10
run downtime routine craft Bo name=Dart value=10
run advance 1mo
json '.items[0].count' 2 item list Bo
json '.routines[0].waiting' true downtime list
json '[.entries[].events[] | select(.text | test("cannot pay"))] | length' 1 log
run session start
run coins add Bo 5gp
run session end
doing Bo craft
run downtime stop Bo
doing Bo ''
run downtime start rest Bo --lasts 1d
run advance 1d
doing Bo craft

test_case "what a plan begins leaves standing the notice of work that could not be paid for"
town notices
run set Bo coins.gp=3
run downtime routine profession Bo
run downtime start research Bo days=9 name=locks
run advance 1w
doing Bo profession
says "Bo could not pay 1 gp for a day of research" todo
run downtime start rest Bo
hides "could not pay" todo

test_case "a game in YAML foretells steady work, and keeps its notice too; a script may do both"
cat >"$scratch/chores.yaml" <<'YAML'
name: Chores
stats: {vigor: {start: 3}}
activities:
  dig: {every: 2d, goal: 10, progress: vigor}
  gamble: {every: 1d, goal: 10, progress: 1d4}
  toil: {every: 1d, goal: 10, progress: vigor, cost: {vigor: 1}}
  nap: {every: 1d}
YAML
cat >"$scratch/chores.lua" <<'LUA'
on("activity_ends", function(activity)
  if activity.name == "nap" then return step_time(activity, 1) end
end)
on("due", function(activity)
  if activity.name == "nap" then halt(activity, "The nap is over") end
end)
LUA
run new chores --rules "$scratch/chores.yaml" --script "$scratch/chores.lua" --date 1492-01-01
for who in Ann Bo Cy Di; do run character add "$who"; done
run downtime start dig Ann
run downtime start gamble Bo
run downtime routine dig Cy
run downtime start toil Cy
run downtime routine nap Di
ends Ann 1492-01-09
ends Bo
ends Cy
ends Di 1492-01-02
says "9 January 1492: Ann finishes dig" advance 8d
doing Cy dig
says "Cy stopped toil" todo
json '.routines[] | select(.character == "Di") | .waiting' true downtime list

test_case "a hook that foretells an end may file no notice"
echo 'on("activity_ends", function(activity) todo(activity, "Wake up") end)' >"$scratch/early.lua"
run new early --rules "$scratch/chores.yaml" --script "$scratch/early.lua"
run character add Ann
refused_for "todo() where it may not write" downtime start nap Ann

test_case "the end of shared work counts each worker, for as long as they stay"
town shared
run downtime start craft Mira name=Mail value=100
ends Mira 1492-01-21
run downtime start craft Bo name=Mail --lasts 4d
ends Mira 1492-01-17
ends Bo 1492-01-05
run advance 15d
doing Mira craft
run advance 1d
doing Mira ''

test_case "what looks ahead shows the last day, and the JSON keeps the next step"
town ahead
run downtime start research Mira days=20 name=comets
for command in "todo --within 1mo" prep "calendar show"; do
    read -ra words <<<"$command"
    says "21 January 1492" "${words[@]}"
    same "$command lists no daily step" "" "$(campaign "${words[@]}" | grep '^ *2 January')"
    json '[.due[0].date, .due[0].ends, .ending[0].date]' \
        '["1492-01-02","1492-01-21 00:00","1492-01-21"]' "${words[@]}"
done
of Mira next '1492-01-02 00:00'
says "until 21 January 1492" show Mira
run report "$scratch/site"
grep -q '21 January 1492' "$scratch/site/calendar.html"
same "the chronicle's calendar has the last day" 0 $?

test_case "a secret plan, and what comes of it, is kept from players"
run downtime start research Mira days=2 name=poisons --next --secret
run downtime routine research Bo days=3 name=treason --secret
for days in 0 21 9; do
    ((days == 0)) || run advance "${days}d"
    for command in "downtime list" "show Mira" "show Bo" "todo --within 1y" log; do
        read -ra words <<<"$command"
        hides poisons --as ann "${words[@]}"
        hides treason --as ann "${words[@]}"
    done
done
says poisons log
says comets --as ann log

test_case "seating or resting someone who is away with those who are not says who is sent ahead"
town apart
run advance 5d --for Bo
says "Bo is away until 6 January 1492; resting or going on together would send Mira ahead" session start
run undo
run session start --with Mira
says "would send Mira ahead" session join Bo
says "this rest sends Mira ahead" rest long Mira Bo
same "a rest of those who are level" "" "$(campaign rest long Mira Bo 2>&1 | grep ahead)"

test_case "a tick prints a letter: by character, then the world, then what is to decide"
town letter
run downtime start research Bo days=2 name=locks
run downtime start craft Mira name=Mace value=15
run downtime start training Mira name=Elvish --next --lasts 2w
run coins add Bo 1sp --every 1d -m rent
run remind add 4d "The fair opens"
run pace set 1w --every 1d --now 2026-01-01T00:00:00Z
prints "$(
    cat <<'LETTER'
[letter]
1 January 1492 to 8 January 1492
────────────────────────────────

Mira
  4 January 1492: Mira finishes crafting Mace (3 days, 7 gp 5 sp spent)
  4 January 1492: Mira begins downtime: training elvish (kind language), for 2w
  Now: training elvish (kind language), until 18 January 1492

Bo
  3 January 1492: Bo finishes their research into locks (2 days, 2 gp spent)
  8 January 1492: Bo receives 1 sp for rent (now 98 gp 7 sp), the last of 7 times
  Now: idle

The world
  5 January 1492: Reminder: The fair opens

To decide
  1. Say what Bo's research into locks has found
  2. Reminder: The fair opens
LETTER
)" tick --now 2026-01-02T00:00:00Z
run verify

test_case "a day's letter has no dates, files shared work under each worker, and leaves out routine"
town daily
run downtime routine profession Mira
run downtime start craft Mira Bo name=Mace value=10
run pace set 1d --every 1d --now 2026-01-01T00:00:00Z
says "Mira
  Mira finishes crafting Mace (1 day, 2 gp 5 sp spent)
  Now: profession (kind ordinary)

Bo
  Bo finishes helping" tick -c daily --now 2026-01-02T00:00:00Z
prints "" tick -c daily --now 2026-01-09T00:00:00Z
