#!/usr/bin/env bash
# A rule set reads and changes pages, places and relations through the host.
# shellcheck source=plugin-lib.sh
. "$(dirname "$0")/plugin-lib.sh"

build_plugin founder founder
echo 'name: Founder' >"$CAMPAIGN_PLUGIN_PATH/founder/rules.yaml"
run new vale --rules founder --date 1492-01-01
run character add Ann
run player add pat --character Ann
run lore add place Vale
run lore add faction Crown --secret
run go Vale Ann

test_case "it makes a page, with values, belongings, a text and a relation"
says "A new town: Ford, in Vale" found Ann Ford
has Ford people=10 charter=free stores.grain=3 coins.gp=5
json '[.items[].name, .links[].name, .relations[0].standing]' '["bell","Crown",1]' show Ford
refused_for "the page 'Ford' exists already" found Ann Ford

test_case "it sends someone on a journey"
says "on the way from Vale to Ford" where Ann
run advance 1d
json '[.kind, .store, .first_here, .place, .first_tie]' '["town","grain","Ann","Ford","Ford"]' survey Ann Ford

test_case "it changes what it reads"
says "Ann rules Ford (+2)" grow Ann
has Ford people=15 coins.gp=3
run set Ford people=
run set Ford people=many
refused_for "Ford's people is text" grow Ann
run undo

test_case "its own parameters take no page"
refused_for "there is no character 'Ford'" grow Ford

test_case "in a player's command it finds no secret"
run lore add place Cave
run go Cave Ann --secret
json .place Cave survey Ann Ford
json '[.place, .text]' '["Ford","Under the old crown."]' --as pat survey Ann Ford
refused_for "nobody has heard" --as pat survey Ann Crown

test_case "it removes a page"
says "No longer so: Ann rules Ford" raze Ann Ford
json '[.pages[].name]' '[]' lore list town
run undo
has Ford charter=free
run verify
