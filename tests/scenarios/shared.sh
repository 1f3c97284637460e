#!/usr/bin/env bash
# The shared mode, with real Unix users: a player is let in and a stranger kept out.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

((EUID == 0)) || skip "only root can become another user"

# The build may be in a folder that others cannot enter.
chmod 755 "$scratch"
install -m 755 "$(command -v campaign)" "$scratch/campaign"
mkdir -m 755 "$scratch/public"
mkdir -m 700 "$CAMPAIGN_HOME"
echo "{shared: yes, socket: $scratch/public/socket}" >"$CAMPAIGN_HOME/config.yaml"

# become LOGIN COMMAND...
become() {
    install -d -o "$1" -m 700 "$scratch/$1"
    setpriv --reuid "$1" --regid "$(id -g "$1")" --clear-groups \
        env CAMPAIGN_HOME="$scratch/$1" CAMPAIGN_SOCKET="$scratch/public/socket" "${@:2}" 2>&1
}
player() { become nobody "$scratch/campaign" "$@" || echo "(status $?)"; }
stranger() { become daemon "$scratch/campaign" "$@" || echo "(status $?)"; }

test_case "nobody is let in before they are named"
run new hidden --rules forged
run new north --rules forged --date 1012-03-01
run character add Cormac size=13 strength=14 dexterity=12 prowess=14
run character add Malgorn size=12 strength=12 dexterity=12 prowess=12 --secret
holds "before anyone is named" "you are no player here" "$(player -c north get Cormac health)"
run player add ann --character Cormac --user nobody
run player add ben

test_case "a player reads their own campaign, and nothing secret"
same "the player reads" 27 "$(player -c north get Cormac health)"
same "their campaigns" '["north"]' "$(player --json list | jq -c '.campaigns | map(.name)')"
holds "choosing one" "north is now" "$(player use north)"
holds "a secret" "no character" "$(player show Malgorn)"
same "another campaign, and one that is not there" "$(player -c nowhere status)" "$(player -c hidden status)"
test_case "a player does only what has been granted"
while IFS='|' read -r command cause; do
    read -ra words <<<"$command"
    said=$(player "${words[@]}")
    holds "the player's $command" "$cause" "$said"
    holds "the player's $command" "(status 1)" "$said"
done <<'REFUSALS'
damage Cormac 1|player allow
daemon stop|for the game master
export|for the game master
backup|for the game master
new mine --rules forged|for the game master
--as ben status|only the game master can act as another
REFUSALS
run player allow ann damage
holds "a granted write" "now 26" "$(player damage Cormac 1)"
json '.entries[-1].author' ann log

test_case "a stranger is turned away, and nobody can read the files"
for command in "-c north get Cormac health" list "rules list"; do
    read -ra words <<<"$command"
    holds "the stranger's $command" "you are no player here" "$(stranger "${words[@]}")"
done
holds "the files" "Permission denied" "$(become nobody env LC_ALL=C cat "$CAMPAIGN_HOME/north.sqlite")"

test_case "a player who has left is a stranger"
run player remove ann
holds "a player who has left" "you are no player here" "$(player get Cormac health)"
