#!/usr/bin/env bash
# Song of Swords: tests, schools, picks, fatigue, load, wounds and healing.
# shellcheck source=song-of-swords-lib.sh
. "$(dirname "$0")/song-of-swords-lib.sh"

test_case "creation gives TOU and Grit"
refused_for "agi" character add Nobody str=4
person Osric wil=5 school=soldier
has Osric grit=4 tou=4 combat_pool=4 missile_pool=0
person Ogre tou=7 grit=9
has Ogre tou=7 grit=9
run set Osric wil=6
has Osric grit=4 cha=7
run rules set grit.follows_wil=yes
run set Osric wil=8
has Osric grit=5
refused_for "not hit points" damage Osric 3

test_case "1 gp is 20 sp or 240 cp"
run coins add Osric 1gp
refused_for "21 sp" coins spend Osric 21sp
refused_for "241 cp" coins spend Osric 241cp
run coins spend Osric 19sp 12cp
has Osric coins.gp=0 coins.sp=0 coins.cp=0

test_case "a test counts successes"
run set Osric skill.climbing=1
json '[.pool, .successes, .success, .bs]' '[5,3,true,1]' test Osric agi+skill.climbing --rs 2 --dice 6,7,8,10,1
json '[.successes, .success]' '[1,false]' test Osric 2 --rs 2 --tn 9 --dice 8,9
refused_for "1,000 at most" test Osric 2000

test_case "arcs give Arc, which improves attributes and skills"
for kind in saga epic belief glory flaw; do run arc add "A $kind" --kind $kind --for Osric; done
refused_for "saga" arc add "A quest" --kind quest
run arc resolve "A glory" --xp 20
has Osric arc_points=20 arc_earned=20
run improve Osric agi --cost 4
run improve Osric skill.riding --cost 1
has Osric agi=5 skill.riding=1 arc_points=15 arc_earned=20
refused_for "costs 16 Arc" improve Osric agi --cost 16
refused_for "cannot be improved" improve Osric adr --cost 1
refused_for "cost cannot be -1" improve Osric agi --cost -1

test_case "each school's price and proficiencies"
run xp award 5 Ogre
for row in scrapper:0:4 soldier:1:10 officer:3:4 noble:5:3 "traditional fencer:5:4" \
    unorthodox-fencer:5:6 esoteric:8:4; do
    IFS=: read -r school cost taught <<<"$row"
    run set Ogre arc_points=8
    run school join Ogre "$school"
    has Ogre arc_points=$((8 - cost))
    mapfile -t learned < <(seq -f 'proficiency.p%g=yes' "$taught")
    run set Ogre "${learned[@]}" --dry-run
    refused_for "teaches $taught" set Ogre "${learned[@]}" proficiency.bow=yes
done
refused_for scrapper school join Ogre wizard
refused_for "costs 5 Arc" school join Ogre noble

test_case "levels give picks, which wait until they are named"
json '[.level, .events[0].kind]' '[4,"song-of-swords.level.up"]' level up Osric --to 4
refused_for "already at school level 4" level up Osric --to 4
fails_with 1 "experience is 'arc_points'" get Osric xp
refused_for "end at level 20" level up Osric --to 21
says "Osric has 2 Talents to pick" todo
says "Osric has 1 Superior Maneuver to pick" todo
run pick talent Osric "Steady Hand"
refused_for "already has" pick talent Osric "steady hand"
run pick maneuver Osric Feint
refused_for "no Superior Maneuver to pick" pick maneuver Osric Beat
has Osric talents_pending=1 superior_maneuvers_pending=0
says "Steady Hand" show Osric
run pick remove Osric feint
has Osric superior_maneuvers_pending=1

test_case "fatigue lowers the pool and MOB, and rests recover it"
# Wren's HLT is 4. Fresh, her combat pool is 17 and her MOB 6.
for row in 9:0 10:1 14:1 15:2 19:2 20:4 24:4 25:6; do
    run set Wren fatigue="${row%:*}"
    has Wren combat_pool=$((17 - ${row#*:})) effective.mob=$((6 - ${row#*:})) mob=6
done
has Wren engage_reach=0 charge_reach=0
run rest breather Wren
has Wren fatigue=21
now_is "1500-05-01 00:10"
with_rule rest.night.recovery_percent=50 says "(now 11)" rest night Wren --dry-run
run rest night Wren
has Wren fatigue=0
now_is "1500-05-01 08:10"

test_case "load lowers the pool, MOB and recovery"
# The Porter has CAR 16, MOB 10, END 8 and a combat pool of 9.
person Porter str=8 end=8 hlt=20 school_level=1
for row in 15:9:10:8 16:8:8:8 32:7:6:4 48:6:4:2 79:5:2:0 80:0:0:0; do
    IFS=: read -r weight pool mob recovered <<<"$row"
    run item add Porter Stone --count "$weight" weight=1
    run set Porter fatigue=10
    run rest breather Porter
    has Porter combat_pool="$pool" effective.mob="$mob" fatigue=$((10 - recovered))
    run item remove Porter Stone --count "$weight"
done
run item add Porter Anvil weight=200 stowed=yes
has Porter carried_weight=0
run item add Porter Pack weight=16
run item give Porter Wren Pack
has Porter load=0
has Wren load=2 combat_pool=15 effective.mob=2
run item remove Wren Pack

test_case "a load multiplies the fatigue of an effort"
for row in 15:2 16:3 32:4 48:6 64:7 80:7; do
    run item add Porter Stone --count "${row%:*}" weight=1
    run set Porter fatigue=0
    run exert 2 Porter
    has Porter fatigue="${row#*:}"
    run item remove Porter Stone
done
run item add Porter Stone --count 16 weight=1
says "Porter gains 4 fatigue, 1 of it for the load (now 11" exert 3 Porter Wren --dry-run
says "Wren gains 3 fatigue (now 3" exert 3 Porter Wren --dry-run
with_rule exert.rounds_up=yes says "gains 5 fatigue" exert 3 Porter --dry-run
refused_for "fatigue cannot be 0" exert 0 Porter
run item remove Porter Stone

test_case "by a house rule, load and fatigue take dice from skill tests alone"
run set Porter skill.climbing=6 fatigue=26
json .pool 10 test Porter agi+skill.climbing
run rules set test.skills_feel_burden=yes
for row in 25:10 26:9 31:8 36:6 41:4; do
    run set Porter fatigue="${row%:*}"
    json .pool "${row#*:}" test Porter agi+skill.climbing
done
json .pool 4 test Porter agi
run set Porter fatigue=0
for row in 16:9 32:8 48:7 64:6 80:6; do
    run item add Porter Stone --count "${row%:*}" weight=1
    json .pool "${row#*:}" test Porter agi+skill.climbing
    run item remove Porter Stone
done
run item add Porter Stone --count 32 weight=1
run set Porter fatigue=26
says "agi+skill.climbing - 2 load - 1 fatigue (7 dice" test Porter agi+skill.climbing
run rules unset test.skills_feel_burden

test_case "by a house rule, schools also cost gold"
run set Porter arc_points=8
run coins add Porter 15gp
says "for 5 Arc (3 left)" school join Porter noble
has Porter coins.gp=15
run undo
run rules set school_join.costs_gold=yes
for row in scrapper:0 soldier:0 officer:5 noble:15 traditional-fencer:10 unorthodox-fencer:5 esoteric:0; do
    run school join Porter "${row%:*}"
    has Porter coins.gp=$((15 - ${row#*:}))
    run undo
done
run coins spend Porter 1gp
refused_for "also costs 15 gp" school join Porter noble
says "fee is waived" school join Porter noble --force
has Porter coins.gp=14 arc_points=3

test_case "wounds give pain, and wait for the numbers that they lack"
run wound add Wren "left thigh" --level 2 --stun 1 --pain 7 --blood-loss 3 --days 10
has Wren wounds=1 pain=7 felt_pain=5 blood_loss=3 combat_pool=12 missile_pool=8
run wound add Wren face --level 1 --pain 30
has Wren combat_pool=0
says "wound to the face lacks its stun, blood loss, days" todo
refused_for "more than one such wound" wound set Wren --pain 2
refused_for "nothing is given" wound set Wren face
run wound set Wren face --pain 2
run wound treat Wren 1
has Wren pain=5 felt_pain=3 blood_loss=0
refused_for "left to treat" wound treat Wren 1
refused_for forearm wound add Wren tail --level 1
refused_for "no left or right" wound add Wren left-face --level 1
refused_for "level cannot be 6" wound add Wren face --level 6
refused_for "pain cannot be -1" wound add Wren face --level 1 --pain -1

test_case "house rules fill in what a wound lacks, the location's own row first"
run rules set wound.1.stun=0 wound.1.pain=9 wound.1.blood_loss=1 wound.1.days=5 wound.face_1.days=3
json '.wounds[1] | [.stun, .pain, .blood_loss, .days]' '[0,2,1,3]' wound list Wren
run wound add Wren right-hand --level 1
json '.wounds[2] | [.pain, .days]' '[9,5]' wound list Wren
run wound remove Wren "right hand"

test_case "only the downtime rest heals, and one long step does what many short ones do"
days() { json '[.wounds[].days]' "$1" wound list Wren; }
run advance 5d
days '[10,3]'
with_rule healing.at_rest=no refused_for "healing.at_rest is off" downtime start rest Wren
run downtime start rest Wren
run advance 4d
days '[6]'
run undo
for _ in {1..8}; do run advance 12h; done
days '[6]'
says "no wounds left" advance 30d
has Wren wounds=0 pain=0 combat_pool=17

run wound add Wren chest --level 3
run downtime start rest Wren
says "1 wound that rest cannot count down" advance 2d
run wound set Wren --days 4
run rules set healing.period=2d
run downtime start rest Wren
run advance 5d
days '[2]'
run verify

test_case "a wound that changes takes its new row's numbers, but keeps the game master's"
run new rows --rules song-of-swords wound.1.pain=2 wound.1.days=3 wound.4.pain=12 wound.4.days=60 \
    wound.face_4.pain=15
run character add Wren str=4 agi=5 end=4 hlt=4 wil=5 wit=4 int=3 per=5
run wound add Wren thigh --level 1 --stun 1
says 'stun 1, pain 12, days 60' wound set Wren 1 --level 4
says 'stun 1, pain 15, days 60' wound set Wren 1 --location face

test_case "answers say what they are about"
run new words --rules song-of-swords
person Wren school_level=4 proficiency.bow=yes
person Osric armor.chest=9 shield_av=2 shield_covers=chest
says "Wren sleeps" rest night Wren
refused_for "going from school level 4 to 6 costs 4 Arc" level up Wren --to 6
refused_for "Wren has no wound left to treat" wound treat Wren
refused_for "Wren has no missile weapon at hand" shoot Wren Osric --range 40
run item add Wren Longbow weapon=bow band=50 damage=8
run item add Wren Javelin weapon=throwing
refused_for "several weapons at hand (Longbow, Javelin)" shoot Wren Osric --range 40
run shoot Wren Osric --range 40 --weapon Longbow --dice 7,7,7,7,1
says "does not get through (4 past TOU against 9 armor + 2 shield)" wound set Osric 1 --location chest
