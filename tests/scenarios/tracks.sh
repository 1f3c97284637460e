#!/usr/bin/env bash
# Progress tracks.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new marches --rules srd5 --date 1492-01-01
run character add Brenna class=fighter coins.gp=30
run character add Nim class=wizard
run player add ann --character Brenna
run player add bob --character Nim

test_case "a track fills as the clock moves, stops it, and starts the next"
run advance 2d
run track add "The ritual" --size 4 --every 1w --step 1d2 --then "The seal breaks" --secret
run track add "The dead march" --size 6 --every 1d --after "The ritual" --secret
json '[.tracks[] | [.ends, .soonest]]' '[[null,"1492-01-17 00:00"],[null,"1492-01-23 00:00"]]' track list
run advance 1y --until-todo --dice 2,1,1
now_is "1492-01-24 00:00"
says "The ritual is full: The seal breaks" todo
json '.tracks[1].ends' "1492-01-30 00:00" track list
run advance 2d
has "The dead march" progress=2
has "The ritual" progress=4

test_case "players learn nothing of a secret track until it is revealed"
for command in "track list" todo log prep "todo --within 1y"; do
    read -ra words <<<"$command"
    hides ritual --as ann "${words[@]}"
    hides "dead march" --as ann "${words[@]}"
done
run reveal "The ritual"
says "The seal breaks" --as ann log
hides "dead march" --as ann log

test_case "prep shows the tracks that are about to fill"
run track add Siege --size 8 --every 1w
run track add Trust --size 4
json '[.tracks[].name]' '["The dead march"]' prep
run track mark Trust 3
json '[.tracks[].name]' '["The dead march","Siege","Trust"]' prep --within 8w
says "●●●○ 3/4" prep

test_case "marks go either way, and stop at the ends"
says "Trust gains 1 (now 4/4)" track mark Trust 5
hides Trust todo
refused_for "full already" track mark Trust
json '[.progress, .full]' '[0,false]' track mark Trust -9
refused_for "empty already" track mark Trust -1
refused_for "moves nothing" track mark Trust 0

test_case "a full track that is taken back runs again, from then"
run track mark Siege 8
json '.tracks[] | select(.name == "Siege") | .next' null track list
run advance 1d
json .next "1492-02-03 00:00" track mark Siege -2

test_case "undo takes a filling back, but not a mark from under it"
run track add Heist --size 2 --then "The alarm rings"
run track mark Heist
first=$(last_entry)
run track mark Heist
refused_for "filled since" undo "$first"
run undo
hides alarm todo
run undo "$first"
has Heist progress=0

test_case "a step may name the values of what the track is about"
run set Nim int=16
run track add Study --size 40 --every 1d --step int --about Nim
run advance 2d
has Study progress=32
json '[.tracks[].name]' '["Study"]' track list --about Nim
refused_for "with --about" track add Idle --size 4 --every 1d --step int
refused_for "not a number that Nim has" track add Idle --size 4 --every 1d --step class --about Nim

test_case "a step that cannot be worked out stops its track, and not the clock"
run track add Fragile --size 99 --every 1d --step "20 / (int - 10)" --about Nim
run set Nim int=10
says "Fragile stops" advance 3d
says "set Fragile every=1d" todo
run set Fragile step=2 every=1d
run advance 2d
has Fragile progress=4

test_case "set and adjust move a track as marks do"
run lore add faction Wardens tier=2
run track add "Take the ford" --size 6 --every 1w --step tier --about Wardens --then "It falls"
run advance 1w
says "Take the ford" show Wardens
says "Take the ford gains 2" why "Take the ford" progress
says "2/6" show "Take the ford"
refused_for "more than full" adjust "Take the ford" progress 5
says "Take the ford is full: It falls" set "Take the ford" size=2

test_case "bad tracks are refused"
refused_for "exists already" track add Siege --size 3
refused_for "at least 1" track add Small --size 0
refused_for "needs a period" track add Still --size 4 --step 2
refused_for "the step" track add Odd --size 4 --every 1d --step "2 +"
refused_for "did you mean Siege?" track add Next --size 4 --after Seige

test_case "removing a track that another waits for needs --force, and starts that one"
run track add Storm --size 4 --every 1d --after Heist
refused_for "Storm would begin" track remove Heist
says "Storm begins" track remove Heist --force
run advance 1d
has Storm progress=1

test_case "a player marks a track only by grant"
refused_for "may not run" --as ann track mark Trust
run player allow ann track mark
run group add band Brenna
run track add Training --size 4 --about Brenna
run track add Keep --size 4 --about @band
run --as ann track mark Training
run --as ann track mark Keep
refused_for "Nim is not ann's to change" --as ann track mark Fragile
refused_for "Wardens is not ann's to change" --as ann track mark "Take the ford" -1
refused_for "Trust is about nobody" --as ann track mark Trust
refused_for "no track" --as ann track mark "The dead march" -1

test_case "a track is as secret as what its step names"
run field add corruption --type number --secret
run set Brenna corruption=2
says "as secret as" track add Taint --size 8 --every 1w --step corruption --about Brenna
run condition add Brenna cursed --only ann
run track add Wither --size 8 --every 1w --step condition.cursed --about Brenna
run advance 1w
has Taint progress=2
hides Taint --as ann track list
says Wither --as ann track list
hides Wither --as bob track list
refused_for "would show the secret corruption" set Training step=corruption
refused_for "would show the secret corruption" \
    track add Stain --size 8 --every 1w --step corruption --about Brenna --only bob
says "Taint (2/8) gains 2 (corruption)" todo --within 1w
json '[.also_revealed[].name]' '["Taint"]' reveal corruption
says "2/8" --as bob show Taint

test_case "a step that moves nothing is told only for its dice"
run new quiet --rules srd5 --date 1492-01-01
run track add Rot --size 10 --every 1w --step -1
json '[.events[].kind]' '["advance"]' advance 3w
says "Rot (0/10) loses 1" todo --within 1w
run set Rot step=-1d2
says "Rot stays at 0/10" advance 1w

test_case "a renamed track keeps its links, and CSV has numeric dates"
run track add Siege --size 2 --every 1d
run note add "See [[Siege]]"
prints "Siege is now called Blockade" track rename Siege Blockade
json '[.linked_from[].name]' '["See Siege"]' show Blockade
refused_for "exists already" track rename Blockade Rot
says "Blockade,0,2,1 every 1d,1492-01-31" track list --csv
run verify
run use marches
run verify

test_case "a secret that arises later does not show in a public track"
run new later --rules srd5 --date 1492-01-01
run character add Bo class=bard
run track add Rot --size 20 --every 1d --step "1 + condition.cursed" --about Bo
run track add Doom --size 20 --every 1d --step "1 + condition.cursed" --about Bo --secret
run condition add Bo cursed --value 3 --secret
run advance 1d
has Rot progress=1
has Doom progress=4
