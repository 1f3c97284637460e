#!/usr/bin/env bash
# Markdown in the terminal, in a recap and in the chronicle.
# shellcheck disable=SC2016 # the backquotes are Markdown's
# shellcheck source=chronicle-lib.sh
. "$(dirname "$0")/chronicle-lib.sh"

run new marches --rules srd5 --date 1492-01-01
run character add Ana class=bard
run lore add faction Wardens
run lore add person Spy --secret
text='# The seal

It is **old**, says [[Wardens|the order]], and [[Spy|a friend]] agrees.
See [the map](https://example.org/map) &amp; `[[code]]`.

- first, which is long enough that it has to be wrapped
  1. inner
- [x] done

> [!warning]
> Keep out

| Door | Lock |
|---|---|
| north | [[Wardens\|theirs]] |'
run lore add place Barrow --text "$text"

test_case "the terminal lays a text out, and hangs wrapped lines from their bullets"
same "show" 'The seal
It is old, says the order, and a friend
agrees.
See the map <https://example.org/map> &
[[code]].

• first, which is long enough that it
  has to be wrapped
  1. inner
[x] done

│ Warning
│ Keep out' "$(COLUMNS=40 campaign show Barrow | sed -n '/^The seal/,/Keep out/p')"
says "north  theirs" show Barrow
json .text "$text" show Barrow
says "A new place: Barrow. The seal It is old" log Barrow

test_case "a terminal gets bold text and underlined links"
shown=$(TERM=xterm NO_COLOR='' script -qec "campaign show Barrow" /dev/null)
same "styles" "1 1" "$(grep -cF $'\e[1mold\e[0m' <<<"$shown") $(grep -cF $'\e[4mthe order\e[0m' <<<"$shown")"

test_case "a recap has a text as it was written, and calls nobody"
run session start "The barrow"
run note add $'## Loot\n\n- a **silver** key from [[Spy|a friend]]\n- @everyone <b>see</b> [this](javascript:x)' --about Ana
run note add "Plain words"
same "recap" $'- Note on Ana:

  ### Loot

    - a **silver** key from a friend
    - @\xe2\x80\x8beveryone \\<b\\>see\\</b\\> this

- Note: Plain words' "$(campaign recap --markdown | sed -n '/Note on/,$p')"

test_case "the chronicle renders pages, notes, beats and outcomes"
run arc add Quest
run arc beat Quest "a *beat* in [[Barrow]]"
run arc resolve Quest --outcome "all **won**"
run report "$site"
check_site
on "<h3>The seal</h3>" lore-6.html
on '<a href="lore-4.html">the order</a>, and a friend agrees' lore-6.html
on '<td><a href="lore-4.html">theirs</a></td>' lore-6.html
on '<code>[[code]]</code>' lore-6.html
on "<strong>silver</strong>" character-3.html session-1.html
on '<em>beat</em> in <a href="lore-6.html">Barrow</a>' arc-10.html session-1.html
on "<strong>won</strong>" arc-10.html
on Spy

test_case "raw HTML stays text, no unsafe address is a link, and no picture is fetched"
run lore edit Barrow --text '<div onclick="x()">[[Wardens]]</div>

[a](JaVaScRiPt:x) [b](data:text/html,x) <vbscript:x> [c](../up) ![d](https://example.org/d.png)'
run report "$site"
on '&lt;div onclick=&quot;x()&quot;&gt;<a href="lore-4.html">Wardens</a>&lt;/div&gt;' lore-6.html
on '<p>a b vbscript:x c <a href="https://example.org/d.png">d</a></p>' lore-6.html
on "<img"

test_case "a text that is nested or styled past reason is still shown"
run lore edit Barrow --text "$(printf '> %.0s' {1..20000})deepest"
says deepest show Barrow
run lore edit Barrow --text "$(printf -- '- *a*\n%.0s' {1..20000})"$'\n- last'
says "• last" show Barrow
run report "$site"

test_case "a noncharacter costs nothing else of the text"
for odd in '&#xFFFF;' '&#65534;' $'\xef\xbf\xbf'; do
    run lore edit Barrow --text "before $odd [after](https://example.org/$odd)"
    says $'before \xef\xbf\xbd after' show Barrow
    run report "$site"
    on $'before \xef\xbf\xbd <a' lore-6.html
done
run note add $'**odd** \xef\xbf\xbf\n\nend'
says $'**odd** \xef\xbf\xbd' recap --markdown
