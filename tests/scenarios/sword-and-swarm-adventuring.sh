#!/usr/bin/env bash
# Sword & Swarm: characters, treasure, levels, traits and tests.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

warrior() { run character add "$1" class=fighter mallet=4 key=3 runes=2 coronet=3 star_max=10 "${@:2}"; }
passes() { json .success "$1" test "${@:2}"; }

test_case "creating characters"
run new saga --rules sword-and-swarm --date 0870-04-01
run character add Håkon class=skald mallet=3 key=3 runes=4 coronet=2 star_max=8 native=Norse
warrior Astrid
warrior Orm retainer=yes
refused_for "star_max" character add Egil class=sage mallet=4
refused_for "wizard" character add Egil class=wizard star_max=5
refused_for "from 0 to 10" character add Egil mallet=11 star_max=5
says "4, 3, 3, 2" character add Egil mallet=4 key=4 runes=2 coronet=2 star_max=5 --dry-run
has Håkon language.norse=yes shield=0 xp_next=10

test_case "shares of treasure"
shares='[.gold, .share, .retainer_share]'
json "$shares" '[200,66,33]' treasure 160 @party --find "silver cup=40" --find wand=300:magical \
    --find mail=90:useful --dry-run
refused_for "the find 'cup' cannot be read" treasure 1 @party --find cup
refused_for "the find 'cup=4:cursed'" treasure 1 @party --find cup=4:cursed
refused_for "below 0" treasure -1 @party
run rules set treasure.retainers_count=no
json "$shares" '[160,80,40]' treasure 160 @party --dry-run

test_case "levels, perks and their house rules"
award=$(campaign --json treasure 209 Håkon | jq .entry)
has Håkon levels_pending=2 xp_next=210
says "level up Håkon" todo
run rules set xp_table=threshold
has Håkon levels_pending=3 xp_next=360
run rules unset xp_table
json '[.level, .events[0].kind]' '[1,"sword-and-swarm.level.up"]' level up Håkon
has Håkon advancement_points=2 star_max=8
run perk Håkon "Keen eyes"
refused_for "no perk to pick" perk Håkon Greedy
says "Keen eyes" show Håkon
refused_for "has taken a level with that XP" undo "$award"
run xp award -205 Håkon --corrects "$award"
has Håkon xp=4 level=1
run rules set levels.star_fills=no ranks.points_keep=no ranks.cost=2 start.level=10
run level up Håkon --force
run train Håkon stealth
has Håkon star=8 star_max=9 advancement_points=0 proficiency.stealth=1
warrior Egil
has Egil level=10 xp=11410
run xp award 99,999 Egil
run level up Egil
refused_for "top of the table" level up Egil
run rules set levels.star_fills=yes ranks.cost=1

test_case "traits and ranks"
run trait add Astrid "Battle Resolve"
run trait add Astrid leadership
run trait add Astrid Proficient
refused_for "already" trait add Astrid battle-resolve
has Astrid star=12 star_max=12 coronet=4 advancement_points=2
refused_for "no proficiency 'sailing'" train Astrid sailing
refused_for "needs an attribute" trait add Astrid Seafarer --proficiency sailing
refused_for "no primary attribute" trait add Astrid Seafarer --proficiency sailing --attribute luck
run trait add Astrid Seafarer --proficiency sailing --attribute coronet
run train Astrid sailing
run train Astrid languages
refused_for "takes 1 Advancement Point, and Astrid has 0" train Astrid languages
refused_for "stops at 5" set Astrid proficiency.stealth=6
has Astrid proficiency.sailing=2 literate=yes
run set Orm runes=3
has Orm literate=no

test_case "Proficiency tests, and second tries at a lock"
run set Astrid modifier.coronet=1
json '[.total, .difficulty, .success]' '[9,9,true]' test Astrid sailing 9 --dice 2,4
json '[.difficulty, .action_points]' '[9,2]' test Astrid breaking --dice 2,4
refused_for "no usual Difficulty" test Astrid stealth
refused_for "no proficiency 'sailing'" test Orm sailing 5
refused_for "attribute test has no Difficulty" test Astrid mallet 5
refused_for "a Difficulty or an Obstacle" test Astrid stealth 5 --against 3
passes false Astrid tinkering --on "Cellar lock" --dice 2,2
refused_for "takes a long rest first" test Astrid tinkering --on "cellar lock"
passes true Astrid tinkering 6 --on chest --dice 3,3
passes true Orm tinkering --on "cellar lock" --dice 2,3
run rest short Astrid
refused_for "takes a long rest first" test Astrid tinkering --on "cellar lock"

test_case "one-die tests of an attribute"
passes true Astrid mallet --dice 4
passes false Astrid mallet --dice 5
passes false Astrid mallet --against 3 --dice 3
passes true Astrid mallet --against 3 --dice 4
passes true Astrid mallet --against 3 --adjust 1 --dice 3
passes true Astrid boots --dice 6,1
passes false Astrid boots --dice 6,2
passes true Astrid mallet --adjust 9 --dice 6,3
passes false Astrid mallet --adjust 9 --dice 6,4
passes true Astrid boots --adjust -9 --dice 2
passes true Astrid mallet --advantage --dice 5,1
passes true Astrid mallet --advantage --dice 1
passes false Astrid mallet --disadvantage --dice 1,5
passes false Astrid mallet --advantage --disadvantage --dice 5
run set Astrid damaged.mallet=1
passes false Astrid mallet --dice 4
refused_for "only 2 Runes to lose" set Astrid damaged.runes=3

test_case "the chapter's climb (4 inches, Boots 6, 3 ranks, dice 3 and 4), and others"
climb='[.difficulty, .turns, .total, .success]'
run set Håkon proficiency.climbing=3
json "$climb" '[9,2,10,true]' climb Håkon 4 --dice 3,4
json "$climb" '[5,1,5,true]' climb Håkon 2.5 --dice 1,1
json "$climb" '[null,3,null,true]' climb Håkon 7 --rope
json "$climb" '[16,3,5,false]' climb Håkon 7 --dice 1,1
refused_for "no height" climb Håkon 0
run fall Håkon 3
has Håkon star=7
run rules set climb.serious_margin=3 climb.disastrous_margin=7 test.tie_passes=no
json "$climb" '[9,2,9,false]' climb Håkon 4 --dice 3,3
run climb Håkon 4 --down --dice 1,2
has Håkon star=5
run climb Orm 4 --dice 1,1
has Orm status=dead
run fall Håkon 12
has Håkon star=-1 defeated=yes status=active
says "character kill Håkon" todo

test_case "meeting a language"
json .success false language meet Astrid Frankish 9 --dice 3,3
refused_for "has met Frankish before" language meet Astrid Frankish 9
refused_for "will not do as a name" language meet Astrid old.norse 9
run language meet Astrid Saxon 7 --dice 3,4
json .success true language meet Astrid Saxon 12
has Astrid language.saxon=yes language.frankish=no
run rules set language.meet_once=no
json .success true language meet Astrid Frankish 9 --dice 6,6
run verify

test_case "a secret test hides what it was on, whatever the dice"
run new vaults --rules sword-and-swarm
warrior Sigrid
run player add ann --character Sigrid
passes false Sigrid tinkering --on "vault of Loki" --secret --dice 1,1
passes false Sigrid tinkering --on "vault of Loki" --secret --force --dice 1,1
passes true Sigrid tinkering --on "door of Loki" --secret --dice 6,6
run level up Sigrid --perk "Mark of Loki" --secret --force
run trait add Sigrid "Blood of Loki" --secret
hides Loki log --as ann
hides Tinkering log --as ann
hides Loki show Sigrid --as ann
refused_for "takes a long rest first" test Sigrid tinkering --on "vault of Loki"
passes true Sigrid tinkering --on "door of Loki" --dice 6,6 --dry-run
run reveal "door of Loki"
says "passes the Tinkering test on 'door of Loki'" log --as ann

test_case "the rest that lifts a secret bar is no secret"
run rest long Sigrid
says "Sigrid takes a long rest" log --as ann
hides "vault of Loki" log --as ann
passes true Sigrid tinkering --on "vault of Loki" --dice 6,6 --dry-run
run undo
refused_for "takes a long rest first" test Sigrid tinkering --on "vault of Loki"
run verify

test_case "an attribute test shows its adjustment"
run set Sigrid key=3
says "4, needing 4 or less (3 + 1 adjustment)" test Sigrid key --adjust 1 --dice 4
says "3, needing over 2 (4 - 2 adjustment)" test Sigrid key --against 4 --adjust 2 --dice 3

test_case "a Shield that the load has brought to 0 is on the sheet"
run set Sigrid shield=1 extra_load=20
says "Effective Shield  0" show Sigrid

test_case "one who lacks points or a perk is told of a level that waits"
warrior Orm
refused_for "more come with each level" train Orm stealth
run treasure 10 Orm
refused_for "campaign level up Orm" train Orm stealth
refused_for "campaign level up Orm" perk Orm Quick

test_case "a language of two words is studied under its words"
says "language old norse (difficulty 9)" downtime start language Orm name="Old Norse" difficulty=9

test_case "a table's rows are a clause of their own, which a web page keeps"
refused_for "stealth and tinkering; " train Orm lockpicking
