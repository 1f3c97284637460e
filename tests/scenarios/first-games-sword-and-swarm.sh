#!/usr/bin/env bash
# Sword & Swarm against its chapter: falls, Obstacles, damaged Boots and the periods of downtime.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

warrior() { run character add "$1" class=fighter mallet=4 key=3 runes=2 coronet=3 star_max=20 "${@:2}"; }
outcome='[.total, .difficulty, .success]'
# next_step WHO 'DATE TIME'
next_step() { json ".activities[] | select(.character == \"$1\") | .next" "$2" downtime list; }

run new cliffs --rules sword-and-swarm --date 0870-04-01
for name in Astrid Orm Egil; do warrior $name; done
run player add ann --character Astrid

test_case "climbs and languages take adjustments, advantage and disadvantage"
json "$outcome" '[9,9,true]' climb Astrid 4 --adjust 2 --dice 3,4
json "$outcome" '[8,9,false]' climb Astrid 4 --adjust -9 --dice 6,6
json "$outcome" '[9,9,true]' climb Astrid 4 --advantage --dice 1,1,4,5
json "$outcome" '[2,9,false]' climb Astrid 4 --disadvantage --dice 4,5,1,1
json "$outcome" '[9,9,true]' language meet Astrid Saxon 9 --adjust 1 --advantage --dice 1,1,4,4

test_case "while the margins are unknown, a failure offers its consequences"
says "campaign fall Astrid 3\`" climb Astrid 12 --dice 1,1
says "campaign fall Astrid 7.5\`" climb Astrid 12 --height 7.5 --dice 1,1
says "campaign perish Astrid --encounter" climb Astrid 12 --encounter --dice 1,1
has Astrid star=20 status=active

test_case "a fall is from the climber's present height"
run rules set climb.serious_margin=1
json .star_lost 1 climb Astrid 12 --dice 1,1 --dry-run
json .star_lost 0 climb Astrid 1.5 --dice 1,1 --dry-run
json .star_lost 6 climb Astrid 12 --down --dice 1,1 --dry-run
json .star_lost 15 climb Astrid 4 --height 31 --dice 1,1 --dry-run
refused_for "give --height above 0" climb Astrid 4 --height 0 --dice 6,6
run rules set climb.fall_from=top
json .star_lost 6 climb Astrid 12 --dice 1,1 --dry-run

test_case "a fatal climb leaves a loot token, in an encounter"
run rules set climb.disastrous_margin=7
json '[.failure, .loot_token]' '["disastrous",false]' climb Orm 4 --dice 1,1 --dry-run
says "In an encounter, Orm would leave a loot token" climb Orm 4 --dice 1,1 --dry-run
json '[.loot_token, .events[2].text]' '[true,"Orm leaves a loot token"]' \
    climb Orm 4 --encounter --dice 1,1
has Orm status=dead
says "Orm's loot token" todo
run undo
hides "loot token" todo
says "Orm leaves a loot token" perish Orm --encounter
has Orm status=dead
refused_for "dead already" perish Orm --encounter --force
run player allow ann fall climb
refused_for "game master" --as ann perish Astrid

test_case "a secret climber's token is secret"
warrior Grettir --secret
run perish Grettir --encounter
hides Grettir --as ann todo
hides Grettir --as ann log

test_case "Boots and Shield can be damaged, and a bed rest mends them"
run set Egil shield=2 damaged.boots=2 damaged.shield=1
has Egil effective.boots=4 effective.shield=1
json '[.turns, .difficulty]' '[3,14]' climb Egil 6 --adjust 4 --dice 6,6
json .success false test Egil boots --dice 5
refused_for "only 2 Shield to lose" set Egil damaged.shield=3
run set Egil extra_load=6
has Egil effective.boots=3 effective.shield=0
says "regains 1 Boots (now 5/6)" rest bed Egil
says "regains 1 Shield (now 2/2)" rest bed Egil --attribute shield
refused_for "'luck' is no attribute" rest bed Egil --attribute luck
run set Egil damaged.boots=6 extra_load=0
refused_for "a bed rest mends them" climb Egil 1 --rope
run set Egil damaged.boots=1
run downtime start rest Egil
says "Egil is whole again" advance 7d
has Egil damaged.boots=0

test_case "against an Obstacle of 5, only a 6 opens a lock for the untrained"
for face in 1 2 3 4 5; do
    json "$outcome" "[$face,5,false]" test Astrid tinkering --against 5 --dice $face
done
json "$outcome" '[6,5,true]' test Astrid tinkering --against 5 --dice 6
says "needing over Obstacle 5" test Astrid tinkering --against 5 --on chest --dice 5
refused_for "takes a long rest first" test Astrid tinkering --against 5 --on chest
refused_for "cannot be -1" test Astrid tinkering --against -1

test_case "what adds to the one die, and which test is the usual one, are rulings"
run set Astrid proficiency.tinkering=2 modifier.key=1
json "$outcome" '[7,5,true]' test Astrid tinkering --against 5 --adjust 1 --dice 3
run rules set test.obstacle_adds=ranks
json "$outcome" '[5,5,false]' test Astrid tinkering --against 5 --dice 3
run rules set test.obstacle_adds=nothing
json "$outcome" '[3,5,false]' test Astrid tinkering --against 5 --dice 3
json "$outcome" '[5,5,true]' test Astrid tinkering --dice 1,1
json '.rules[0] | [.value, .source]' '["difficulty","ruling"]' rules show proficiency.tinkering.against
run rules set proficiency.tinkering.against=obstacle
json "$outcome" '[5,5,false]' test Astrid tinkering --dice 5
json "$outcome" '[6,6,false]' test Astrid tinkering 6 --dice 6

test_case "house rules can supply the table of modifiers, which damage then moves"
run rules set score.4.modifier=1 score.2.modifier=-1
json .total 8 test Egil breaking --dice 3,4
run set Egil damaged.mallet=2
json .total 6 test Egil breaking --dice 3,4

test_case "shares of treasure may be rounded up"
run rules set treasure.rounds_up=yes
json '[.share, .retainer_share]' '[51,26]' treasure 101 Astrid Egil

test_case "a character who starts above level 0 is offered what those levels give"
says "set Bera advancement_points=9 perks_pending=3" character add Bera class=sage level=3 star_max=9
hides "advancement_points=" character add Tove class=sage level=3 star_max=9 proficiency.stealth=5 \
    --dry-run
run verify

test_case "a running study follows its period, and the time spent counts"
run new winter --rules sword-and-swarm --date 0870-01-01
for name in Astrid Egil; do warrior $name; done
run player add ann --character Astrid
run downtime start language Egil name=Saxon difficulty=12
run advance 45d
says "next due on 1 March 870" rules set language.study=2mo
next_step Egil "0870-03-01 00:00"
run undo
next_step Egil "0870-04-01 00:00"
run rules set language.study=6mo
next_step Egil "0870-07-01 00:00"
run rules unset language.study
next_step Egil "0870-04-01 00:00"

test_case "a period that is over by the new length ends as the clock next moves"
run rules set language.study=1mo
json '.events[0] | [.kind, .date]' '["sword-and-swarm.language.study","0870-02-15"]' \
    advance 1d --dice 1,1
next_step Egil "0870-03-15 00:00"
run advance --to 0870-04-15 --dice 1,1,1,1
next_step Egil "0870-05-15 00:00"

test_case "a short absence puts a study off, and a long one begins its months again"
run advance 10d
run advance 7d --for Egil
next_step Egil "0870-05-22 00:00"
says "loses the unfinished months" advance 1d --for Egil
next_step Egil "0870-06-03 00:00"
run advance 1d --for Egil
next_step Egil "0870-06-04 00:00"
run advance 9d
run downtime stop Egil

test_case "a running rest follows its period"
run damage Astrid 10
run downtime start rest Astrid
run advance 2d
run rules set rests.downtime_day=2d
next_step Astrid "0870-05-11 00:00"
run rules set rest.bed.duration=3d
next_step Astrid "0870-05-07 00:00"
run advance 1d --dice 2
has Astrid star=12
next_step Astrid "0870-05-09 00:00"
run rules unset rests.downtime_day
next_step Astrid "0870-05-08 00:00"
run downtime stop Astrid

test_case "a secret study stays secret when it is moved or broken"
run downtime start language Egil name=Runic difficulty=9 --secret
says "downtime (language)" rules set language.study=5mo
says "unfinished months" advance 9d --for Egil
hides "(language)" --as ann log -n 3
hides "unfinished" --as ann log -n 3
run verify

test_case "a campaign of release 1.0 gains the commands, and keeps its numbers and entries"
sqlite3 "$CAMPAIGN_HOME/old.sqlite" <"$SOURCE_DIR/tests/compat/1.0/campaigns/sword-and-swarm.sql"
entries=$(sqlite3 "$CAMPAIGN_HOME/old.sqlite" "SELECT max(id) FROM entry")
run use old
same "the last entry" "$entries" "$(last_entry)"
has Ann xp=137 star=8 effective.boots=6
json .entry $((entries + 1)) set Ann damaged.boots=1
has Ann effective.boots=5
json "$outcome" '[6,5,true]' test Bo tinkering --against 5 --dice 6
run rules set climb.serious_margin=1
json .star_lost 6 climb Ann 12 --dice 1,1
run rules set language.study=4mo
next_step Bo "0870-08-01 00:00"
run advance 30d --for Bo
next_step Bo "0870-08-31 00:00"
says "leaves a loot token" perish Ann --encounter
run verify
