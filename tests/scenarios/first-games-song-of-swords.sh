#!/usr/bin/env bash
# Song of Swords against its text, in a new campaign and in one that release 1.0 stored.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

test_case "cover counts from the phase after it is reached"
run new war --rules song-of-swords --date 1500-05-01
for name in Wren Raider; do
    run character add $name str=4 agi=5 end=4 hlt=4 wil=5 wit=4 int=3 per=5 proficiency.bow=yes
done
run skirmish start Wren Raider
run skirmish act Raider hide --cover half --yards 2
json .rs 4 odds Wren Raider --weapon bow --band 50 --range 40
run skirmish next
json .rs 6 odds Wren Raider --weapon bow --band 50 --range 40

test_case "a 1.0 campaign keeps its numbers, and its entries' numbers"
sqlite3 "$CAMPAIGN_HOME/old.sqlite" <"$SOURCE_DIR/tests/compat/1.0/campaigns/song-of-swords.sql"
stored=$(sqlite3 "$CAMPAIGN_HOME/old.sqlite" 'SELECT max(id) FROM entry')
run use old
has Ann school_level=8 combat_pool=16
json .entry $((stored + 1)) set Ann proficiency.crossbow=yes
json .pool 8 odds Ann Bo --weapon crossbow --band 50 --range 50
json .pool 7 odds Ann Bo --weapon crossbow --band 50 --range 50 --shots 2
run skirmish start Ann Bo
run skirmish act Ann aim --target Bo
run wound add Ann face --level 1
json '.combatants[0].aim' 1 skirmish show

test_case "it gains ammunition, shots inside a bout and exertion"
run item add Ann Bodkins ammo=bodkin --count 2
json '[.rs, .band]' '[4,60]' odds Ann Bo --weapon bow --band 50 --range 60
run skirmish act Bo engage --target Ann
json '.shots[0].location' face melee shoot Ann Bo head --weapon bow --pool 1 --dice 7,5
run exert 2 Ann
has Ann fatigue=2

test_case "it takes up a later ruling when its house rule is unset"
run rules unset weapon.crossbow.ease_of_aim
json .pool 10 odds Ann Bo --weapon crossbow --band 50 --range 50
run verify
