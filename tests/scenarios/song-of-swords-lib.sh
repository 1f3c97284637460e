# shellcheck shell=bash
# What the Song of Swords scenarios share: a campaign with an archer and a raider.
# shellcheck source=lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# person NAME [KEY=VALUE...]: every attribute that is not given is 4.
person() {
    local key defaults=()
    for key in str agi end hlt wil wit int per; do
        [[ " ${*:2}" == *" $key="* ]] || defaults+=("$key=4")
    done
    run character add "$@" "${defaults[@]}"
}

# with_rule RULE=VALUE CHECK...: makes one check under a house rule.
with_rule() {
    run rules set "$1"
    "${@:2}"
    run rules unset "${1%%=*}"
}

# odds FILTER EXPECTED FLAGS...: Wren's bow, with its 50-yard band, against the Raider.
odds() { json "$1" "$2" odds Wren Raider --weapon bow --band 50 "${@:3}"; }
pool_is() { odds .pool "$@"; }
rs_is() { odds .rs "$@"; }

# shot FILTER EXPECTED DICE FLAGS...: the first shot of a dry run at 40 yards: 8 dice and RS 4.
shot() {
    json ".shots[0] | $1" "$2" shoot Wren Raider --weapon bow --band 50 --range 40 --dry-run \
        --dice "$3" "${@:4}"
}

# For a skirmish.
act() { run skirmish act "$@"; }
cannot() { refused_for "$1" skirmish act "${@:2}"; }
next() { run skirmish next; }
# state WHO FILTER EXPECTED
state() { json ".combatants[] | select(.name == \"$1\") | $2" "$3" skirmish show; }
tokens_are() { json '[.bouts[].pairs[].initiative] | join(" ")' "$1" skirmish show; }

test_case "the archer and the raider are made"
run new war --rules song-of-swords --date 1500-05-01
person Wren agi=5 wit=5 school_level=8 proficiency.bow=yes
person Raider npc=yes
