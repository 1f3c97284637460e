# shellcheck shell=bash
# What the scenarios of the second edition remaster share.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

campaigns=0

# begin: a new campaign, so that the party and the clock are the case's own.
begin() { run new "march$((++campaigns))" --rules pf2 --date 1200-01-01; }

# hero NAME [KEY=VALUE...]: a human fighter.
hero() { run character add "$1" ancestry=human class=fighter "${@:2}"; }

# owns WHO COPPER: the purse is worth that.
owns() {
    json '.purses[0].coins | (.cp // 0) + 10 * (.sp // 0) + 100 * (.gp // 0) + 1000 * (.pp // 0)' \
        "$2" coins list "$1"
}

idle() { json .activities '[]' downtime list; }
