#!/usr/bin/env bash
# How the chronicle's pages lead to one another, and what its pictures and its calendar show.
# shellcheck source=chronicle-lib.sh
. "$(dirname "$0")/chronicle-lib.sh"

# after TITLE PAGE: the pages that are linked between that heading and the next.
after() {
    sed -n "/<h2>$1/,/<h2>\|<\/main>/p" "$site/$2" | grep -o 'href="[^"]*"' | cut -d'"' -f2 | LC_ALL=C sort -u | xargs
}

run new marches --rules srd5 --date 1492-01-01
run character add "Randal Thornwood" class=bard # 3
run character add Bo class=bard                 # 4
run lore add place Marches                      # 5
run lore add faction Wardens tier=2 --in Marches # 6
run lore add person Duke --text "Sworn to the [[Wardens]]." # 7
run lore add person Spy --text "Watches the [[Wardens]]." --secret # 8
run arc add Saga                                # 9
run arc add Mill --in Saga --for Bo             # 10
run relation add Duke leads Wardens --standing 2
run relation add Bo "hides from" Wardens --standing -1
run relation add Spy watches Wardens
run relation add Duke blackmails Bo --secret
run session start
run arc resolve Mill --xp 100
run xp award 41200 Randal -m "Served the [[Duke]]"
run session end -m "The candles ran out"
run report "$site"
check_site

test_case "a page has its facts, its place, its ties and what links to it"
on "<dt>Tier</dt><dd>2</dd>" lore-6.html
on 'In <a href="lore-5.html">Marches</a>' lore-6.html
same "what is in the place" lore-6.html "$(after Here lore-5.html)"
same "ties" "character-4.html lore-6.html lore-7.html" "$(after Ties lore-6.html)"
same "links back" lore-7.html "$(after "Linked from" lore-6.html)"
same "the list, by kind" "Faction Person Place" "$(grep -o '<summary>[A-Za-z]*' "$site/lore.html" | cut -d'>' -f2 | xargs)"

test_case "the picture of ties has each relation that the reader may see"
bows() { grep -o '<path class="[a-z]*"' "$site/lore.html" | cut -d'"' -f2 | xargs; }
same "the players' bows" "friendly hostile" "$(bows)"
on Spy
on blackmails
run report "$site" --secrets
same "the game master's bows" "friendly hostile neutral neutral" "$(bows)"
run report "$site"

test_case "arcs, game sessions and characters lead to one another"
same "an arc's parts" arc-10.html "$(after "Its parts" arc-9.html)"
same "an arc's game sessions" session-1.html "$(after Sessions arc-10.html)"
on '<a href="character-4.html">Bo</a> gains 100' arc-10.html session-1.html
same "a character's past arcs" arc-10.html "$(after "Past arcs" character-4.html)"
same "a character's game sessions" session-1.html "$(after Sessions character-4.html)"
on 'Served the <a href="lore-7.html">Duke</a>' session-1.html
same "the front page's first heading" "<h2>Lately</h2>" "$(grep -m1 '<h2>' "$site/index.html")"

test_case "where the clock has not moved, growth is drawn over game sessions"
on "over game sessions" character-3.html character-4.html index.html
on "Randal Thornwood</a><b>41,200</b>" character-3.html index.html

test_case "a reason for moving the clock or ending a game session stands by itself, once"
run coins add Bo 1gp --every 2d -m "busking"
run advance 3d -m "Snowed in"
run report "$site"
on '<p class="aside">The candles ran out</p>' session-1.html
same "the clock's reason" '<p class="aside">Snowed in</p>' "$(grep "Snowed in" "$site/session-1.html")"
same "sentences with a payment's reason twice" 0 "$(grep -c 'busking.*busking' "$site/session-1.html")"

test_case "a daily reminder is listed once a month, and work on its last day"
run remind add 1d "Feed the mule" --every 1d
run coins add Bo 100gp
run downtime start research Bo days=20
run report "$site"
same "reminders" 12 "$(grep -c "Feed the mule" "$site/calendar.html")"
same "research" "24 January 1492" "$(grep research "$site/calendar.html" | sed 's/.*<span>\(.*\)<\/span>.*/\1/')"

test_case "a crowd's growth is drawn as bars"
{ echo name,class && seq -f 'Hero%g,bard' 11; } >"$scratch/crowd.csv"
run import "$scratch/crowd.csv"
run report "$site"
same "bars" 13 "$(grep -c '<rect' "$site/index.html")"
