#!/usr/bin/env bash
# Completion, through the bash script as readline would call it.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

eval "$(campaign completion bash)"

# offers EXPECTED LINE [WORD]: WORD is readline's, by default what follows the last space or =.
offers() {
    local COMP_LINE="campaign $2" COMP_POINT COMPREPLY
    COMP_POINT=${#COMP_LINE}
    _campaign campaign "${3-${COMP_LINE##*[ =]}}"
    same "completing '$2'" "$1" "${COMPREPLY[*]}"
}

test_case "commands and flags need no daemon, and start none"
offers "status" "stat"
offers "award" "--json xp aw"
offers "resolve" "help arc reso"
offers "journal" "help jour"
offers "--split" "xp award 5 --sp"
offers "--dry-run" "advance 1d --dr"
offers "bash zsh" "completion "
offers "ask" "roll 1d6 --dice "
offers "" "show C"
prints $'The daemon is not running\n(status 1)' daemon status

test_case "names, keys and a rule set's commands come from the campaign"
run new south --rules srd5
run new north --rules forged
run character add "Cormac mac Art" size=13 strength=14 dexterity=12 prowess=14
run character add "Éowyn" size=10 strength=10 dexterity=10 prowess=10

offers "south" "-c so"
offers "south" "use so"
offers "characters" "find ch"
offers "last_seen" "find characters --sort last_"
offers 'xp\,holder' "find items --keys xp,hol"
offers "coins coins." "total coi"
offers "month" "total xp --by m"
offers "hero" "her"
offers "" "-c south her"
offers 'Cormac\ mac\ Art' "show cor"
offers 'Cormac\ mac\ Art' 'show Cormac\ m' 'Cormac\ m'
offers "Cormac mac Art" "show 'Cormac m" "Cormac m"
offers 'Cormac\ mac\ Art' "xp award 5 Éowyn Co"
offers 'Cormac\ mac\ Art' "arc add Quest --for=Co"
offers "prowess" "get Éowyn prow"
offers "prowess=" "set Éowyn prow"
offers "forged" "new east --rules for"
prints "files" __complete "campaign import "
prints "folders" __complete "campaign report "

test_case "reveal is offered the secrets, and log --kind what has happened"
hero=(size=10 strength=10 dexterity=10 prowess=10)
run character add Malgorn "${hero[@]}" --secret
note=$(campaign --json note add "He has the key" --secret | jq .id)
run coins add Éowyn 3gp
run damage Malgorn 1
offers "Malgorn $note" "reveal "
offers "coins.add coins" "log --kind co"
offers "damage" "log --kind=da"

test_case "a player is offered nothing that tells of a secret"
# offered_to_players METHOD PARAM PREFIX
offered_to_players() {
    jq -nc --arg method "$1" --arg param "$2" --arg prefix "$3" '
        {method: "hello", params: {rights: "player"}},
        {method: "complete", params: {campaign: "north", $method, $param, $prefix}}
        | {jsonrpc: "2.0", id: 1} + .' |
        socat -t 60 - "UNIX-CONNECT:$CAMPAIGN_HOME/socket" | jq -sc '.[1].result.words'
}
same "secrets" '[]' "$(offered_to_players reveal secrets '')"
same "the kind of a secret event" '[]' "$(offered_to_players log kind da)"
same "the kind of a public one" '["coins.add","coins"]' "$(offered_to_players log kind co)"

test_case "a name with quotes in it is completed to that name, by bash itself"
# completed KEYS: the argument that bash makes of those keys. A quote left open gives nothing.
completed() {
    cat >"$scratch/bashrc" <<END
eval "\$(campaign completion bash)"
show() { printf %s "\$1" >"$scratch/argument"; }
END
    : >"$scratch/argument"
    # Ctrl-A goes to the start of the line, and Alt-D deletes the word "campaign".
    printf 'campaign show %s\001\033d\nexit\n' "$1" | INPUTRC=/dev/null HISTFILE='' TERM=dumb \
        timeout 60 script -qc "bash --rcfile '$scratch/bashrc' -i" /dev/null >/dev/null
    cat "$scratch/argument"
}
for name in "Ann O'Hara" "Bo D'Arcy" "Bo D'Arras" "Ross'" "Jo \"\$5\""; do
    run character add "$name" "${hero[@]}"
done
for quote in '' \' \"; do
    same "after ${quote}ann" "Ann O'Hara" "$(completed "${quote}ann"$'\t')"
    same "after ${quote}ros" "Ross'" "$(completed "${quote}ros"$'\t')"
    same "after ${quote}jo" "Jo \"\$5\"" "$(completed "${quote}jo"$'\t')"
    same "after ${quote}bo, in two steps" "Bo D'Arcy" "$(completed "${quote}Bo"$'\tc\t')"
done
run new lone --rules forged
run character add "'Tis" "${hero[@]}"
same "after a quote that the name begins with too" "'Tis" "$(completed $'\'\t')"

test_case "a rule set's command is offered the keys that it takes, and no others"
run character add Éowyn "${hero[@]}" skill.axe=9 mastery.axe=1
offers "" "hero spend Éowyn x"
offers "size strength sight skill. style. skill.axe" "hero spend Éowyn s"
offers "hearing heroic." "hero spend Éowyn h"
offers "hearing health_max heroic." "hero grant Éowyn h"
offers "memory" "check Éowyn m"
run new duel --rules song-of-swords
offers "str skill." "improve Ann s"
echo '{name: Fen, stats: {wits: {cost: 2}, woe: {}}, families: {ward: {cost: 1}}}' >"$scratch/fen.yaml"
echo '{name: Guild, stats: {worth: {cost: 3}}}' >"$scratch/guild.yaml"
run new fen --rules "$scratch/fen.yaml"
run rules add "$scratch/guild.yaml"
offers "wits ward." "buy Pip w"
offers "worth" "guild buy Pip w"

test_case "a table of rules is offered for its rows, and not for a number or for its settings"
run new saga --rules sword-and-swarm
offers "stealth" "train Ulf st"
offers "" "train Ulf stealth "
offers "" "language meet Ulf "

test_case "there are scripts for bash and zsh alone"
says "#compdef campaign" completion zsh
fails_with 1 "choose bash or zsh" completion fish
