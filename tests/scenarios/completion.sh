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

test_case "there are scripts for bash and zsh alone"
says "#compdef campaign" completion zsh
fails_with 1 "choose bash or zsh" completion fish
