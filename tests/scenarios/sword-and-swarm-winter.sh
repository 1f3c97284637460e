#!/usr/bin/env bash
# Sword & Swarm: load, rests, and a winter's downtime.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

warrior() { run character add "$1" class=fighter mallet=4 key=3 runes=2 coronet=3 star_max=20 "${@:2}"; }

test_case "load and its house rules"
run new saga --rules sword-and-swarm --date 0870-04-01
warrior Orm shield=1
run item add Orm spear --count 4
run coins add Orm 60gp 39sp
has Orm encumbrance=0
run rules set load.loose_coins_count=yes
has Orm encumbrance=1
run rules unset load.loose_coins_count
run coins add Orm 1sp
run item add Orm sack --count 5 oversized=yes
has Orm encumbrance=6 effective.boots=5 effective.shield=0
run set Orm damaged.mallet=1 extra_load=1
has Orm encumbrance=7 effective.mallet=3 effective.boots=4 effective.shield=0
json .turns 2 climb Orm 4 --rope
run rules set load.mallet=undamaged
has Orm effective.boots=5
run rules set load.oversized_counts_again=yes load.stops_at_zero=no
has Orm encumbrance=8 effective.shield=-1
run set Orm extra_load=9
refused_for "lighten the load" climb Orm 1 --rope
run item remove Orm sack --count 5
has Orm encumbrance=10
refused_for "50 sp" coins spend Orm 50sp
run rules set coin.gp=10 coin.sp=1
run coins spend Orm 50sp

test_case "rests and their house rules"
warrior Astrid star=11
warrior Egil star=10 damaged.key=1 damaged.runes=2
run rest short Orm Astrid Egil --dice 5
has Astrid star=11
refused_for "comfort adds nothing" rest short Astrid --comfort 1
refused_for "only a bed rest mends" rest long Astrid --attribute key
run rest long Astrid Egil --dangerous --sheltered
has Astrid star=12
has Egil star=10
run advance 15h
refused_for "less than 24h ago" rest long Astrid
run advance 1h
run rest long Astrid
run set Astrid star=11
run rest bed Astrid Egil --dice 1
has Astrid star=18
has Egil star=11 bloodied=no damaged.runes=1 damaged.key=1
run rest bed Egil --attribute runes --comfort 1
has Egil star=20 damaged.runes=0 damaged.key=1
run rules set rests.needless_dice=yes rest.bed.mends=least_damaged rest.bed.long_rests=0
run rest short Egil --dice 6
run set Egil damaged.runes=2 star=15
run rest bed Egil
has Egil star=15 damaged.runes=2 damaged.key=0
run set Astrid star_max=40
has Astrid bloodied=yes
run rules set bloodied.of=original
has Astrid bloodied=no
run verify

test_case "a winter comes out the same in one step and in many"
for name in long short; do
    run new $name --rules sword-and-swarm --date 0870-11-30
    warrior Astrid star=7 damaged.key=1
    warrior Egil
    run downtime start rest Astrid comfort=1
    run downtime start language Egil name=Frankish difficulty=9
done
run -c long advance 6mo --dice 3,1,4,4,4,5
run advance 13d --dice 3
has Astrid star=10 damaged.key=0
run advance 1d --dice 1
run advance 47h
has Astrid star=13
run advance --to 0871-02-28 --dice 4,4
run advance --to 0871-05-29
run advance 1d --dice 4,5
has Astrid star=20
has Egil language.frankish=yes
story='[.entries[].events[] | select(.kind | startswith("sword-and-swarm.")) | [.date, .text]] | sort'
same "the two winters" "$(campaign -c long --json log -n 99 | jq -c "$story")" \
    "$(campaign -c short --json log -n 99 | jq -c "$story")"
json "$story | length" 9 -c long log -n 99
refused_for "no downtime" downtime stop Astrid

test_case "a study that makes no sense is refused"
refused_for "knows Frankish already" downtime start language Egil name=Frankish difficulty=9
refused_for 'name needs a value' downtime start language Egil name= difficulty=9
for name in old.saxon "$(printf 'a%.0s' {1..195})"; do
    refused_for "will not do as a name" downtime start language Egil "name=$name" difficulty=9
    refused_for 'will not do as a name' language meet Egil "$name" 9
done
refused_for 'difficulty cannot be -1; give a number from 0 up' language meet Egil Saxon -1

test_case "stopping loses the unfinished months, and an activity ends however its goal is met"
run downtime start language Egil name=Saxon difficulty=2
run advance 2mo
run downtime stop Egil
run downtime start language Egil name=Saxon difficulty=2
run advance 2mo
has Egil language.saxon=no
run set Egil language.saxon=yes
refused_for "no downtime" downtime stop Egil
run damage Astrid 10
run downtime start rest Astrid
run heal Astrid 10
refused_for "no downtime" downtime stop Astrid

test_case "the state at the start of a rest decides"
run damage Astrid 10
run downtime start rest Astrid
run heal Astrid 1
run advance 7d --dice 2
has Astrid star=13
run undo
run rules set rests.state_at=end
run advance 7d
has Astrid star=18
run verify
