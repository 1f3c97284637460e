#!/usr/bin/env bash
# FORGED: deeds, milestones, corrections, stories and healing.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

hero() { run character add "$1" size=10 strength=10 dexterity=10 prowess=10 "${@:2}"; }
deed() { json .amount "$1" xp deed "$2" Cormac "${@:3}" --dry-run; }

test_case "the table of deeds, with style, fame and leadership"
run new north --rules forged --date 1012-03-01
hero Cormac
for pair in risky=25 risky-surpassing=75 deadly=100 deadly-surpassing=250 critical=50 trait=100 scope=250; do
    deed "${pair#*=}" "${pair%=*}"
done
deed 300 risky --amount 50 --style --fame --leadership 100
deed 1800 scope --amount 900 --fame
deed 100 critical --leadership 50
deed 60 risky --amount 60 --force
refused_for "25 to 50" xp deed risky Cormac --amount 24
refused_for "at least 250" xp deed scope Cormac --amount 249
refused_for "style adds nothing" xp deed critical Cormac --style
refused_for "leadership adds nothing" xp deed trait Cormac --leadership 50
refused_for "50 to 100" xp deed deadly Cormac --leadership 101
refused_for deadly xp deed heroic Cormac
run rules set deeds.leadership_added=first deeds.ranges_bind=no
deed 220 risky --amount 60 --style --leadership 50

test_case "milestones come once in a life, however the bubbles came"
run set Cormac style.fencing=3
has Cormac xp=0
run set Cormac mastery.axe=3
run set Cormac heroic.brawn=3
has Cormac xp=250 check.strength=16
run adjust Cormac heroic.brawn 2
run set Cormac mastery.axe=5
has Cormac xp=750 xp_total=750
hero Ingrid heroic.agility=3 health=5 wounds.critical=1
run set Ingrid heroic.deftness=3
run heal Ingrid 15
has Ingrid xp=0 wounds.critical=0 dodge_ar=12
run rules set milestones.at_creation=paid bubbles.stack=no
has Ingrid dodge_ar=4
hero Sigrun mastery.bow=3
has Sigrun xp=250

test_case "wounds heal at full Health, and the first of a kind pays then"
hero Baeron
run hit Baeron 16 --dice 1,20,20,20
run rest week Baeron Cormac --dice 3
has Baeron health=7 wounds.critical=1 xp=0
run downtime start rest Baeron
run advance 6d
run advance 1d --dice 2
run set Baeron health=20
has Baeron wounds.major=0 wounds.critical=0 wounds.mortal=0 xp=350
refused_for "no downtime" downtime stop Baeron
run hit Baeron 16 --dice 1,20,20,20
run heal Baeron 99
has Baeron health=20 wounds.mortal=0 xp=350
run rules set wounds_heal=by_hand milestones.wound_survived=taken
run hit Sigrun 11 --dice 1,1,20
run heal Sigrun 11
has Sigrun wounds.critical=1 xp=350
run rules unset wounds_heal
has Sigrun wounds.critical=0

test_case "an award that has been turned in is corrected, not undone"
hero Thaern
mistake=$(campaign --json xp award 450 Thaern | jq .entry)
run xp award 600 Thaern
run phase open --dice 4
refused_for "entry $mistake cannot be undone, since what it gave has been used" undo "$mistake"
refused_for "campaign xp award -450 Thaern --corrects $mistake" undo "$mistake"
refused_for "not turned in" xp award -450 Thaern
refused_for "more than was ever earned" xp award -1051 Thaern --corrects "$mistake"
run xp award -450 Thaern --corrects "$mistake"
has Thaern xp=0 xp_owed=400 xp_total=600 hero_points=4
run xp award 500 Thaern
has Thaern xp=100 xp_owed=0 xp_total=1100

test_case "each kind of arc pays, and a short line gets a note"
run arc add "The Marches" --kind campaign-line --for Thaern
run arc add "The Mill" --kind adventure --in "The Marches" --for Thaern
run arc add "The Arrow" --for Thaern
run arc resolve "The Mill" --xp 600
run arc resolve "The Arrow"
says "usually has 5 to 8 adventures; this one had 1" arc resolve "The Marches"
has Thaern xp=3700
run verify

test_case "under block advancement an old award goes by its difference, dice and all"
run new quick --rules forged --date 1012-03-01 advancement=block
hero Cormac
mistake=$(campaign --json xp award 1100 Cormac --dice 2 | jq .entry)
run advance 1d
run xp award 1000 Cormac --dice 5
run undo "$mistake"
has Cormac xp=0 xp_total=1000 hero_points=5
run verify
