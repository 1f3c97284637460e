#!/usr/bin/env bash
# FORGED: personal traits, the length of adventures, whom arcs pay, and changed periods.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

hero() { run character add "$1" size=10 strength=10 dexterity=10 prowess=10 "${@:2}"; }

# play COUNT [ARGS...]: so many game sessions.
play() {
    for _ in $(seq "$1"); do
        run session start "${@:2}"
        run session end
    done
}

run new north --rules forged --date 1012-03-01
hero Cormac trait.proud=yes
hero Ingrid
hero Baeron

test_case "a deed may name a personal trait of the hero's"
says "trait (proud)" xp deed trait Cormac --trait proud --dry-run
refused_for "Ingrid has no such personal trait" xp deed trait Cormac Ingrid --trait proud
refused_for "belongs to the deed trait" xp deed deadly Cormac --trait proud

test_case "an adventure past three game sessions gets a note"
play 2
run arc add Mill --kind adventure --for Cormac
run arc add Ford --kind adventure --for Cormac
play 3
hides usually arc resolve Mill --dry-run
play 1 --with Ingrid
hides usually arc resolve Mill --dry-run
run session start
says "usually takes 1 to 3 game sessions; this one was open for 4" arc resolve Mill --dry-run

test_case "an adventure that was planned ahead begins with its first beat"
run arc beat Ford premise "A chain across the river"
run session end
play 2
hides usually arc resolve Ford --dry-run
play 1
says "open for 4" arc resolve Ford --dry-run

test_case "whom an arc pays is a house rule"
paid='[.events[] | select(.kind == "xp.award") | .text | split(" ")[0]] | join(" ")'
run session start --with Ingrid
json "$paid" Cormac arc resolve Mill --dry-run
run rules set arc.adventure.pays=present
json "$paid" Ingrid arc resolve Mill --dry-run
run rules set arc.adventure.pays=party
json "$paid" "Cormac Ingrid Baeron" arc resolve Mill --dry-run
json "$paid" Baeron arc resolve Mill --for Baeron --dry-run
run session end

test_case "whether a newcomer joins an open Phase is a house rule"
run rules set starting_points_free=no
run phase open
hero Sigrun xp=1200 hero_points=2
has Sigrun xp=1200
refused_for "held over" hero spend Sigrun skill.bow 2
run rules set phase.newcomers=join
hero Thaern xp=1200 --dice 4
has Thaern xp=200 hero_points=4
run hero spend Thaern skill.bow 4
run verify

test_case "an activity under way follows a changed period, and loses no time"
run new winter --rules forged --date 1012-03-01 rest.week.health=1
hero Cormac health=5
run downtime start rest Cormac
run advance 2d
run rules set rest.week.duration=5d
run rules set rest.week.duration=3d
run advance 23h
has Cormac health=5
run advance 1h
has Cormac health=6
run advance 6d
has Cormac health=8

test_case "a period that has lasted its new length already ends at once"
run advance 2d
run rules set rest.week.duration=1d
has Cormac health=9
run advance 2d
has Cormac health=11

test_case "training follows its period too"
hero Ingrid hero_points=3
run downtime start train Ingrid key=skill.bow
run rules set train.period=2mo
run advance 1mo
has Ingrid skill.bow=0
run advance 1mo
has Ingrid skill.bow=1
run verify
