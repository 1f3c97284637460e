#!/usr/bin/env bash
# Each kind of live page at a phone's width, in Chromium and WebKit.
export AXE=$BUILD_DIR/tests/browser/node_modules/axe-core/axe.min.js
[[ -f $AXE ]] || {
    echo "skipped: axe-core is not installed; scripts/test installs it"
    exit 77
}
# shellcheck source=browser-lib.sh
. "$(dirname "$0")/browser-lib.sh" campaign-web WebKitWebDriver Xvfb

test_case "a campaign has something on every page, and words too long for a phone"
long=Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch
run new north --rules srd5 --date 1492-03-01
run character add Cormac class=fighter level=3 coins.gp=100
run character add "$long" class=wizard coins.gp=30
run group add Wardens @party
run item add Cormac "The key of $long"
run player add ann --character Cormac
run player allow ann damage heal undo rest adjust "note add" "note edit" "coins spend" \
    "counter spend" "counter gain" "condition add" "condition remove" "downtime stop"
run player allow ann "downtime start" "coins add" --ask
run lore add place "$long Keep" --text $'# Gates\n\nSee [[Cormac]].\n\n| a | b |\n|-|-|\n'"| $long | c |"
run lore add person "Duke Aldric" --in "$long Keep" --secret
run relation add Cormac "was born in" "$long Keep"
run session start "The road to $long"
run arc add "The Missing Children" --for @party
run arc beat "The Missing Children" "Tracks lead to [[$long Keep]]"
run xp award 2000 @party -m "Reached $long"
run damage Cormac 4
run condition add Cormac poisoned --lasts 9d
run note add "You alone hear the bell of $long" --only ann --about Cormac
run track add "The ritual" --size 4 --every 1w
run remind add 9d "The fair at $long"
run coins lend Cormac "$long" 5gp
run table add Weather - <<<$'Rain\nSun'
run advance 2d
run --as ann coins add Cormac 5gp -m "Found in $long"

in_browser pages
