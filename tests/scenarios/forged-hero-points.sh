#!/usr/bin/env bash
# FORGED: prices, limits, the Advancement Phase and training.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

hero() { run character add "$1" size=10 strength=10 dexterity=10 prowess=10 "${@:2}"; }

# in_phase yes|no WHO: whether two points could go into one skill.
in_phase() {
    if [[ $1 == yes ]]; then run hero spend "$2" skill.lore 2 --dry-run; else
        refused_for "held over" hero spend "$2" skill.lore 2
    fi
}

test_case "the free bubble, prices, and what points cannot buy"
run new north --rules forged --date 1012-03-01
hero Cormac hero_points=60
hero Ingrid heroic.agility=1
has Cormac free_bubbles=1
has Ingrid free_bubbles=0
says "hero spend Cormac KEY --free" todo
refused_for "cannot go to skill.axe; name heroic.NAME or mastery.axe" hero spend Cormac skill.axe --free
refused_for "no free bubble" hero spend Ingrid mastery.axe --free
run hero spend Cormac heroic.brawn --free
run hero spend Cormac heroic.brawn 9
has Cormac heroic.brawn=2 invested.heroic.brawn=2 free_bubbles=0 check.strength=14 hero_points=51
refused_for "only 1 bubble" hero spend Cormac heroic.brawn 7
refused_for "only 1 bubble" hero spend Cormac mastery.axe 12
refused_for "cannot raise" hero spend Cormac health 1
refused_for "cannot raise" hero spend Cormac skill.long.axe 1
refused_for "must be 1 or more" hero spend Cormac skill.axe 0
refused_for bubbles.style set Cormac style.fencing=6
refused_for cost.stat hero spend Cormac strength 3
refused_for cost.sense hero spend Cormac sight 3

test_case "a sentence names an item with its family, and that name can be typed"
says "Axe Mastery 1, Axe 2, Axe Style 3, Points toward Axe Mastery 4" \
    set Ingrid mastery.axe=1 skill.axe=2 style.axe=3 invested.mastery.axe=4 --dry-run
says "into Axe Mastery: now 1 bubble" hero spend Cormac "Axe Mastery" 5 --dry-run
says "into Two hands Style: still 0 bubbles, 2 of 5" hero spend Cormac "two hands style" 2 --dry-run
says "in Strength: still 10" hero grant Cormac strength 1 --dry-run

test_case "downtime that has nothing to do says so as it begins"
says "Ingrid has no Hero Points to train with" downtime start train Ingrid key=skill.axe --dry-run
says "Ingrid is at full Health already" downtime start rest Ingrid --dry-run

test_case "the starting allotment is free for a day, and grants are outside the monthly limit"
run advance 23h
run hero spend Cormac skill.axe 3
run advance 1h
refused_for "held over" hero spend Cormac skill.axe 2
run hero spend Cormac skill.axe 1
refused_for "has put in 1 this month; wait" hero spend Cormac skill.axe 1
run hero grant Cormac skill.axe 2
run hero spend Cormac skill.axe 2 --force
run hero grant Cormac strength 4
has Cormac skill.axe=8 strength=10 invested.strength=4 hero_points=45
run rules set cost.stat=3 limit.grants=yes
has Cormac strength=11 invested.strength=1 health_max=21
refused_for "held over" hero grant Cormac skill.axe 1

test_case "an early Phase takes the place of the new year's, and starts the year of bubbles afresh"
run xp award 1000 Cormac Ingrid
run phase open --dice 1,6
has Cormac hero_points=46
has Ingrid hero_points=6
refused_for "held early already" phase open
run hero spend Cormac heroic.brawn 7
has Cormac heroic.brawn=3 xp=250
run session start --with Cormac
run session end
in_phase no Cormac
in_phase yes Ingrid
run hero spend Ingrid skill.bow 3
run phase close Ingrid
refused_for "not open for anyone" phase close Ingrid
run hero spend Ingrid skill.bow 1
run xp award 1000 Ingrid
run advance --to 1013-12-31
has Ingrid xp=1000
in_phase no Ingrid

test_case "a Phase that opens during a game session outlasts it"
run session start
run advance 1d --dice 2
run session end
has Ingrid xp=0 hero_points=4
in_phase yes Ingrid
run rules set phase.closes=by_hand
run session start
run session end
in_phase yes Ingrid

test_case "the Phase's date, dice at the table, and extra Phases"
run rules set phase.month=11 phase.day=15 turn_in=table phase.closes=any_session
run xp award 2100 Ingrid
run session start
run advance --to 1014-11-15
run character kill Ingrid
same "the Phases that close for the dead" 0 "$(campaign session end --dry-run | grep -c Ingrid)"
run undo
says "for Ingrid, with 4 Hero Points held over and 2d6 still to roll" session end
has Ingrid xp=100 hero_dice=2 hero_points=4
in_phase no Ingrid
says "hero roll Ingrid" todo
run hero roll Ingrid --dice 3,4
refused_for "no Hero Points wait" hero roll Ingrid
has Ingrid hero_dice=0 hero_points=11
run rules set phase.early=extra limit.year=calendar
run phase open
run hero spend Cormac mastery.axe 5
hero Malgorn npc=yes --secret
run phase open
refused_for "only 1 bubble" hero spend Cormac mastery.axe 7
run player add ann --character Cormac
run phase open
json '.entries[0].events[0].kind' forged.phase.open --as ann log -n 1
run phase close
refused_for "not open" phase close
in_phase no Cormac
run verify

test_case "a change of rule settles what it makes due, and block advancement minds all XP"
run new quick --rules forged --date 1012-03-01 starting_points_free=no bubbles.free_for_all=yes
hero Thaern xp=1200 hero_points=20 mastery.axe=1
has Thaern xp_total=1200 free_bubbles=1
refused_for "held over" hero spend Thaern skill.axe 2
run rules set advancement=block --dice 5
refused_for "has no Phase" phase open
refused_for "held over" hero spend Thaern skill.axe 7
run hero spend Thaern skill.axe 6
run adjust Thaern xp 800 --dice 6
run set Thaern xp=2001 --dice 1,1
run xp award 999 Thaern --dice 4
has Thaern xp=0 xp_total=5000 hero_points=31
run hero spend Thaern style.fencing 5
run advance 1d
refused_for "held over" hero spend Thaern skill.bow 2
run hero grant Thaern style.fencing 6
refused_for "only 1 bubble" hero spend Thaern style.fencing 1
run advance --to 1013-01-01
run hero spend Thaern style.fencing 1
has Thaern style.fencing=2
run rules set block_points_free=no
run xp award 1000 Thaern --dice 6
refused_for "held over" hero spend Thaern skill.bow 2
run verify

test_case "training and rest come out the same in one step and in many"
for name in long short; do
    run new $name --rules forged --date 1012-10-31 rest.week.health=2
    hero Cormac hero_points=4
    hero Ingrid health=13
    run downtime start train Cormac key=mastery.axe
    run downtime start rest Ingrid
done
run -c long advance 150d
for _ in {1..15}; do run -c short advance 10d; done
story='[.entries[].events[] | select(.kind | startswith("forged.")) | [.date, .text]] | sort'
same "the two stories" "$(campaign -c long --json log -n 99 | jq -c "$story")" \
    "$(campaign -c short --json log -n 99 | jq -c "$story")"
json "$story | length" 9 -c long log -n 99
has Cormac invested.mastery.axe=4 hero_points=0
has Ingrid health=20
refused_for "no downtime" downtime stop Cormac
refused_for "no downtime" downtime stop Ingrid
refused_for cost.stat downtime start train Cormac key=strength
refused_for "cannot raise" downtime start train Cormac key=luck

test_case "training shares the monthly limit"
run phase close
run set Cormac hero_points=5
run downtime start train Cormac key=skill.axe
run advance --to 1013-04-02
run hero spend Cormac skill.axe 1
run advance --to 1013-05-01
has Cormac skill.axe=1
run advance 1mo
has Cormac skill.axe=2 hero_points=3
run verify

test_case "bought Strength raises present Health too"
run new stronger --rules forged cost.stat=2
run character add Ann size=13 strength=14 dexterity=12 prowess=14 hero_points=4
run hero spend Ann strength 2
has Ann health=28 health_max=28
run rules set stat_raises_health=no rest.needless_dice=yes
run rest week Ann --dice 2 --no-advance
run hero spend Ann size 2
has Ann health=28 health_max=29

test_case "a bare name stands for the one item of that name"
run new bare --rules forged
run character add Ann size=12 strength=12 dexterity=12 prowess=12 skill.axe=10 hero_points=9
refused_for "Ann has 9 Hero Points" hero spend Ann heroic.brawn
json .key skill.axe hero spend Ann axe 1 --dry-run
json .key heroic.brawn hero grant Ann brawn 1
says "toward skill.axe" downtime start train Ann key=axe
run set Ann mastery.axe=1
refused_for "could be mastery.axe or skill.axe" hero spend Ann axe 1
refused_for "cannot raise 'spear'" hero spend Ann spear 1
