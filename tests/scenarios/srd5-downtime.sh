#!/usr/bin/env bash
# Fifth edition: lifestyle and the downtime activities.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# purse WHO COPPER: what all their coins are worth.
purse() {
    local total=0 pair
    for pair in pp=1000 gp=100 ep=50 sp=10 cp=1; do
        ((total += $(campaign get "$1" "coins.${pair%=*}") * ${pair#*=}))
    done
    same "$1's purse" "$2" "$total"
}

owned() { campaign item list "$1" | grep -c "$2"; }

test_case "plate armour, worth 1,500 gp, takes one crafter 300 days and 750 gp"
run new forge --rules srd5 --date 1492-01-01
run character add Smith class=fighter lifestyle=modest coins.gp=800
refused_for 'needs its value' downtime start craft Smith name='Plate armour'
refused_for 'cannot be the name' downtime start craft Smith name=@plate value=5
refused_for 'name needs a value' downtime start craft Smith name= value=5
refused_for 'cannot be the name' downtime start training Smith name=tool.lute
run downtime start craft Smith name='Plate armour' value=1500
says 'reaches 375 of 1,500 gp' advance 299d
same 'plate after 299 days' 0 "$(owned Smith 'Plate armour')"
says 'Smith finishes crafting Plate armour (300 days, 750 gp spent)' advance 1d
same 'plate after 300 days' 1 "$(owned Smith 'Plate armour')"
has Smith coins.gp=50
purse Smith 5000

test_case "it takes three crafters 100 days, at the same cost"
for who in Ann Bo Cy; do run character add $who class=fighter coins.gp=250; done
run downtime start craft Ann Bo Cy name='Plate armour' value=1500
run advance 40d
run downtime stop Ann Bo Cy
run downtime start craft Cy Bo Ann name='plate armour'
run advance 59d
same 'plate after 99 days' 0 "$(owned Ann 'Plate armour')"
run advance 1d
same 'plate after 100 days' '1 0' "$(owned Ann 'Plate armour') $(owned Bo 'Plate armour')"
for who in Ann Bo Cy; do purse $who 0; done
refused_for 'no downtime' downtime stop Bo

test_case "the last day costs only what is left, and those who work alone each make their own"
run coins add Ann 10gp
run coins add Bo 10gp
run downtime start craft Ann Bo name=Dagger value=7 alone=yes
run advance 2d
same daggers '1 1' "$(owned Ann Dagger) $(owned Bo Dagger)"
purse Bo 650
run downtime start craft Bo name=dagger value=2
says '1 day, 1 gp spent' advance 1d
json '[.items[].count]' '[2]' item list Bo
run verify

test_case "a day of each lifestyle: at rest, crafting (with 250 cp of materials), and in each kind of work"
run new town --rules srd5 --date 1492-01-01
run character add Lodger class=bard coins.pp=100
has Lodger lifestyle=wretched
refused_for 'no lifestyle' set Lodger lifestyle=regal
left=100000
while read -r lifestyle rest craft ordinary organisation performer; do
    run set Lodger lifestyle="$lifestyle"
    for day in "$rest rest" "$craft craft name=Lute value=1000" "$ordinary profession" \
        "$organisation profession kind=organisation" "$performer profession kind=performer"; do
        read -ra words <<<"$day"
        run downtime start "${words[1]}" Lodger "${words[@]:2}"
        run advance 1d
        run downtime stop Lodger
        purse Lodger $((left -= words[0]))
    done
done <<'TABLE'
wretched     0    250  0   0   0
squalid      10   250  0   0   0
poor         20   250  0   0   0
modest       100  250  0   0   0
comfortable  200  350  100 0   0
wealthy      400  650  300 200 0
aristocratic 1000 1250 900 800 600
TABLE
run advance 5d
run downtime start profession Lodger
run advance 23h
purse Lodger $left
run rules set profession_pays_part=no
run advance 1h
purse Lodger $((left - 1000))
run downtime stop Lodger
refused_for 'is under way' downtime start craft Lodger name=Lute value=20
says 'gives up Lute at 35 of 1,000 gp' project abandon Lodger
refused_for 'no work in progress' project abandon Lodger

test_case "a day of rest is a long rest"
run character add Weary class=cleric level=6 hp=1 hit_dice=0 exhaustion=3 counter.slot_1=0
run downtime start rest Weary
run advance 1d
has Weary hp=33 hit_dice=3 exhaustion=2 counter.slot_1=4
run advance 2d
has Weary hit_dice=6 exhaustion=0
run downtime stop Weary

test_case "a fighter is proficient in the save, and a cleric is not"
run character add Tough class=fighter con=14
run downtime start recuperate Weary Tough
run advance 2d
says 'Weary fails the Constitution save to recuperate, 14 against' advance 1d --dice 14,11
says 'Tough has recuperated' todo

test_case "research costs 1 gp on top of lifestyle. A day that cannot be paid does not count"
run character add Sage class=wizard lifestyle=modest coins.gp=7
refused_for 'needs its days' downtime start research Sage
run downtime start research Sage days=5 name='The Sunken Bell'
says 'Sage cannot pay 2 gp for a day of research' advance 30d
has Sage coins.gp=1
says 'Sage could not pay 2 gp for a day of research' todo
run coins add Sage 9gp
run downtime start research Sage name='The Sunken Bell'
same 'the complaint, once restarted' 0 "$(campaign todo | grep -c 'could not pay')"
run advance 10d
has Sage coins.gp=6
says "Say what Sage's research into The Sunken Bell has found" todo

test_case "training survives other work, and a house rule settles what it makes due"
run character add Pupil class=monk coins.gp=400
run downtime start training Pupil name="Smith's tools" kind=tool
run advance 100d
run downtime stop Pupil
run downtime start training Pupil name=Elvish
run advance 20d
run downtime stop Pupil
run downtime start training Pupil name="Smith's tools" kind=tool
run advance 149d
has Pupil "tool.smith's_tools=no"
run advance 1d
has Pupil "tool.smith's_tools=yes" language.elvish=no coins.gp=130
refused_for 'already knows' downtime start training Pupil name="Smith's tools" kind=tool
run rules set training.days=20
has Pupil language.elvish=yes
run verify

test_case "one long advance equals many short ones, and a routine day tells nothing"
for name in long short; do
    run new $name --rules srd5 --date 1492-01-01
    run character add Ann class=fighter lifestyle=poor coins.gp=20
    run character add Bo class=rogue lifestyle=comfortable coins.pp=10
    run downtime start craft Ann Bo name=Shield value=90
done
run -c long advance 12d
json '[.events[].text | select(. != null and contains("Ann"))] | length' 0 -c short advance 1d
for _ in {2..12}; do run -c short advance 1d; done
for who in Ann Bo; do
    same "$who's sheet" "$(campaign -c long show $who)" "$(campaign -c short show $who)"
done
purse Ann 0
purse Bo $((10000 - 10 * 350))

test_case "the dead finish nothing"
run new heirs --rules srd5
for name in Ann Bo; do run character add $name class=fighter coins.gp=50; done
run downtime start craft Ann Bo name=Mail value=50
run advance 2d
run character kill Ann
says 'Bo finishes crafting Mail' advance 6d
json '[.items[].owner]' '["Bo"]' item list

test_case "the notice of an unpaid day is as secret as the work, and so is its command"
run new plots --rules srd5 --date 1492-01-01
run character add Ana class=rogue coins.gp=1
run player add ann --character Ana
run downtime start research Ana days=4 name=poisons --secret
run advance 2d
json '.todos[0].command' 'downtime start research Ana name=poisons --secret' todo
hides research --as ann todo
run coins add Ana 1gp
run downtime start research Ana name=poisons --secret
json .todos '[]' todo

test_case "a day's cost is put down to its activity"
run advance 1d
says research why Ana coins.gp -n 1

test_case "a pace points to the house rules for long downtime, until they are settled"
run new paced --rules srd5 --date 1492-01-01
says 'rules set downtime.sleeps=yes' pace set 1d --every 1d
run rules set downtime.sleeps=no
offers=$(campaign pace set 2d --every 1d | grep -o 'rules set [a-z_.]*')
same 'the rules on offer' 'rules set lifestyle.when_idle' "$offers"

test_case "work heals only under downtime.sleeps"
run character add Smith class=cleric level=4 hp=1 hit_dice=0 counter.slot_1=0 coins.gp=100
run downtime start craft Smith name=Bell value=100
run advance 2d
has Smith hp=1 counter.slot_1=0
run rules set downtime.sleeps=yes
says 'Smith takes a long rest' advance 1d
has Smith hp=23 hit_dice=2 counter.slot_1=4
hides 'long rest' why Smith coins.gp
says 'finishes crafting Bell (20 days, 50 gp spent)' advance 17d

test_case "the idle pay for their lifestyle only under lifestyle.when_idle"
run character add Idler class=bard lifestyle=modest coins.gp=20
run character add Host npc=yes lifestyle=wealthy coins.gp=20
run advance 2d
has Idler coins.gp=20
run rules set lifestyle.when_idle=yes
json '[.events[].text | select(contains("Idler"))]' '[]' advance 3d
has Idler coins.gp=17
says lifestyle why Idler coins.gp -n 1
has Host coins.gp=20
refused_for "no lifestyle 'when_idle'" set Idler lifestyle=when_idle

test_case "no day is paid twice, and none away or at the table"
run downtime start research Idler days=2
run advance 3d
has Idler coins.gp=12
run advance 36h --for Idler
run advance 2d
has Idler coins.gp=11
run session start --with Idler
run advance 2d
run session end
has Idler coins.gp=11

test_case "an empty purse is told once, and listed until a day is paid"
json '[.events[].text | select(contains("cannot pay 1 gp"))] | length' 1 advance 20d
says 'Idler could not pay 1 gp for a day of their modest lifestyle' todo
run coins add Idler 5gp
run advance 1d
hides 'could not pay' todo
run rules unset lifestyle.when_idle
run advance 2d
has Idler coins.gp=4
run verify

test_case "a campaign can begin with that house rule"
run new costly --rules srd5 lifestyle.when_idle=yes
run character add Idler class=bard lifestyle=modest coins.gp=20
run character add Loafer class=bard lifestyle=modest coins.gp=20
run advance 1w
has Idler coins.gp=13
says lifestyle why Loafer coins.gp -n 1

# as_stored_by_1_0 CAMPAIGN SQL: rewrites its values, with the daemon stopped.
as_stored_by_1_0() {
    run daemon stop
    sqlite3 "$CAMPAIGN_HOME/$1.sqlite" "$2"
}

test_case "a shared craft that release 1.0 stored, with no list of workers, ends for them all"
run new guild --rules srd5
for who in Ann Bo Cy; do run character add $who class=fighter coins.gp=50; done
run downtime start craft Ann Bo name=Mail value=15
as_stored_by_1_0 guild "DELETE FROM value WHERE key GLOB 'worker.*'"
run downtime start craft Cy name=Mail
says 'Bo finishes helping Ann with Mail' advance 1d
json .activities '[]' downtime list

test_case "an unpaid day that release 1.0 kept on the sheet is as secret as its project"
run player add cy --character Cy
run downtime start research Ann days=9 name='old poisons' --secret
run downtime start training Bo name=Elvish
run downtime stop Ann Bo
as_stored_by_1_0 guild "
    WITH notice (who, command) AS (VALUES
        ('Ann', 'downtime start research Ann name=''old poisons'''),
        ('Bo', 'downtime start training Bo name=elvish'))
    INSERT INTO value
    SELECT record, 'unpaid_command', command FROM notice JOIN value ON key = 'name' AND value = who
    UNION SELECT record, 'unpaid_day', '1 gp for a day' FROM notice JOIN value
        ON key = 'name' AND value = who"
says "name='old poisons' --secret" todo
json '[.todos[].command]' '["downtime start training Bo name=elvish"]' --as cy todo

test_case "secret work stays out of an open stack, and open work out of a secret one"
run new smithy --rules srd5
run character add Ann class=fighter coins.gp=50
run player add ann --character Ann
run item add Ann Dagger
run item add Ann Dart --secret
run downtime start craft Ann name=Dagger value=2 --secret
run advance 1d
run downtime start craft Ann name=Dart value=2
run advance 1d
json '[.items[] | "\(.name) \(.count)"] | sort' '["Dagger 1","Dart no. 2 1"]' item list --as ann
says "Dagger no. 2" item list
says "Ann finishes crafting Dart" log --as ann

test_case "a secret helper's last day hides neither the item nor its making"
run new armoury --rules srd5 --date 1492-01-01
run character add Spy class=rogue coins.gp=90 --secret
run character add Ann class=fighter coins.gp=90
run character add Bo class=fighter coins.gp=90
run player add ann --character Ann
run downtime start craft Ann Spy name=Mail value=15
says "Spy finishes helping Ann with Mail (2 days, 5 gp spent) (secret)" advance 9d --until-todo
now_is "1492-01-03 00:00"
says "Ann finishes crafting Mail (1 day, 2 gp 5 sp spent)" log --as ann
run downtime start craft Ann name=Helm value=100
run downtime start craft Bo name=Helm --secret
run advance 10d
says "Helm reaches 50 of 100 gp" log --as ann
json '[.items[].name] | sort' '["Helm","Mail"]' item list --as ann
hides helping log --as ann
hides Spy log --as ann

test_case "an open project that is given up ends the secret work on it"
run player allow ann "project abandon"
run downtime start craft Ann name=Axe value=50
run downtime start craft Bo name=Axe --secret
run project abandon Ann --as ann
says "Bo has no more to do on Axe (0 days, nothing spent) (secret)" advance 1d
run downtime start craft Ann name=Pike value=50
run downtime stop Ann
run downtime start craft Ann name=Pike --secret
run project abandon Ann
says "Ann gives up Pike at 0 of 50 gp" log --as ann
hides "no more" log --as ann
json .activities '[]' downtime list

test_case "a secret notice of an unpaid day does not hide what clears it"
run downtime start craft Ann name=Cup value=50
run downtime stop Ann
run set Ann coins.gp=0 coins.sp=0
run downtime start research Ann days=4 name=poisons --secret
run advance 1d
run project abandon Ann Cup
says "Ann gives up Cup" log --as ann
run undo
run downtime start rest Ann
says "Ann begins downtime: rest" log --as ann
json .todos '[]' todo
run verify

test_case "a player's why accounts for a value that is no number, and was set in secret"
run damage Bo 1
run downtime start rest Bo --secret
run advance 1d
says "In no entry that you can see" why Bo last_long_rest --as ann
hides "In no entry" why Bo last_long_rest
hides "In no entry" why Bo class --as ann
