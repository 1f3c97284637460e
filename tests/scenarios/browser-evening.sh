#!/usr/bin/env bash
# A player and a game master, each in a Chromium of their own, through one evening.
# shellcheck source=browser-lib.sh
. "$(dirname "$0")/browser-lib.sh" campaign-web

test_case "the table is set"
run new north --rules srd5 --date 1492-03-01
run character add Cormac class=fighter level=5 coins.gp=100
run character add Thaern class=rogue
run player add ann --character Cormac
run player allow ann damage heal undo "note add"
run player allow ann "downtime start" --ask

in_browser evening
run verify
