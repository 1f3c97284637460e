#!/usr/bin/env bash
# What undo and redo take back, and what stands in their way.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# entry ARGS...: runs a write, and prints its entry's number.
entry() { campaign --json "$@" | jq .entry; }

test_case "a new campaign has nothing to undo or redo"
run new coast --rules srd5 --date 1492-01-01
refused_for "nothing of yours is left to undo" undo
refused_for "beginning cannot be undone" undo 1
refused_for "nothing that you undid is left to redo" redo
run character add Brom class=fighter level=2 con=14
run set Brom xp=0
start=$(last_entry)

test_case "an amount goes by its difference, unless the value was set since"
wrong=$(entry xp award 100 Brom)
run xp award 20 Brom
says "; back to XP 20" undo "$wrong"
refused_for "was undone already" undo "$wrong"
run redo
has Brom xp=120
setter=$(entry set Brom xp=200)
refused_for "entry $setter (Brom: XP 200 (was 120)) set xp since" undo "$wrong"
run undo
run undo
has Brom xp=100
run redo
run redo
has Brom xp=200
run undo --to "$start"
has Brom xp=0
refused_for "the books already stand as they did" undo --to "$start"
run redo
has Brom xp=200
prints 120 get Brom xp --at "entry:$((wrong + 1))"

test_case "what has been spent cannot be taken back, and the refusal says of which entry"
income=$(entry coins add Brom 10gp)
run coins spend Brom 8gp
refused_for "entry $income cannot be undone, since what it gave has been used (Brom's coins.gp" \
    undo "$income"
run undo
run coins spend Brom 5gp
refused_for "cannot be redone: Brom's coins.gp" redo

test_case "a pool is shown with its maximum only where that stays"
run damage Brom 3
says "; back to HP 20/20" undo
run rules set hp.least_per_level=12
has Brom hp=24 hp_max=24
says "; back to HP 20" undo
has Brom hp=20 hp_max=20

test_case "a record stays while something refers to it"
made=$(entry character add Wisp class=rogue)
run item add Wisp dagger
refused_for "refers to that character" undo "$made"
run undo
run undo "$made"
refused_for "there is no character 'Wisp'" show Wisp
run character add Wisp class=bard
refused_for "another character has since taken the place of 'Wisp'" redo

test_case "a game session stays while an entry belongs to it"
opened=$(entry session start)
run xp award 5 Brom
refused_for "belongs to that game session" undo "$opened"
run undo
run undo
run session start
json .totals '[]' recap
run session end

test_case "arcs cannot come to hold each other"
run arc add Outer
run arc add Inner --in Outer
freed=$(entry arc move Inner)
run arc move Outer --in Inner
refused_for "Inner cannot sit inside itself" undo "$freed"
json '[.arcs[].title]' '["Inner","Outer"]' arc tree

test_case "the clock goes back only where nothing followed, and dice come back as they fell"
run damage Brom 15
rested=$(entry rest short Brom --hit-dice 1 --dice 7)
run note add "Rested"
refused_for "came after it moved the clock" undo "$rested"
run undo
run undo
now_is "1492-01-01 00:00"
has Brom hp=5
json '[.events[].dice[].faces[]]' '[7]' redo
now_is "1492-01-01 01:00"
has Brom hp=14

test_case "each author has their own undo"
run player add ann --character Brom
run player allow ann undo redo "coins spend"
spent=$(entry coins spend Brom 1gp --as ann)
mine=$(entry xp award 1 Brom)
refused_for "a player undoes only their own entries" undo "$mine" --as ann
refused_for "\`undo --to\` is for the game master" undo --to "$start" --as ann
run undo --as ann
has Brom coins.gp=5 xp=201
run redo --as ann
run undo
has Brom coins.gp=4 xp=200
run undo "$spent"

test_case "a secret stays one when it is unmade"
run character add Malgorn class=wizard --secret
run undo
same "secrets in a player's log" 0 "$(campaign log --as ann | grep -c Malgorn)"

run remind add 1d "The ambush" --secret
run advance 1d
run todo dismiss
run undo
run undo
same "secrets in a player's log" 0 "$(campaign log --as ann | grep -c ambush)"
run redo
run redo
json .todos '[]' todo

test_case "a value that was set comes back as it was set, or not at all"
run xp award 50 Brom
run set Brom xp=280
undone=$(entry undo)
run undo
refused_for "xp is no longer what it was then" undo "$undone"
has Brom xp=200

test_case "what was undone leaves an arc as neglected as it was"
run advance 2d
run arc beat Inner "A false start"
run undo
json '.arcs[0].touched' "1492-01-01 00:00" prep
json '.arcs[1].touched' "1492-01-01 00:00" prep

test_case "a dry run keeps nothing, and a key makes an undo happen once"
run xp award 1 Brom
run xp award 2 Brom
run undo --dry-run
has Brom xp=203
run undo --once mistake
says "done already" undo --once mistake
has Brom xp=201
refused_for "was used for a different request" redo --once mistake
run verify

test_case "an award is taken back once: by a correction, or by undo"
run new corrected --rules srd5
run character add Bob class=rogue
run xp award 450 Bob
wrong=$(last_entry)
run xp award 500 Bob
run xp award -450 Bob --corrects "$wrong"
refused_for "entry $(last_entry) has corrected it" undo "$wrong"
run undo
run undo "$wrong"
refused_for "has been undone, so there is nothing to correct" xp award -450 Bob --corrects "$wrong"
has Bob xp=500

run session start
run session end
json '[.events[].text | sub("entry [0-9]+"; "it")]' '["Undid it: Session 1 ends"]' undo
