#!/usr/bin/env bash
# A rule set that crashes, hangs or misuses the host keeps nothing, and harms no other campaign.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"
# shellcheck source=plugin-lib.sh
. "$SOURCE_DIR/tests/scenarios/plugin-lib.sh"

test_case 'a sound command is kept'
build_plugin faulty faulty
run new sound --rules srd5
run new shaky --rules faulty --date 1000-01-01
run character add Ann
run fault none Ann
has Ann xp=5
json '[.. | .deeper? | objects] | length' 32 fault open-32 Ann --dry-run
before=$(last_entry)

pid=$(daemon_pid)

# ends_worker CAUSE ARGS...
ends_worker() {
    fails_with 3 "the rule set faulty $1" "${@:2}"
    same "the daemon after $*" "$pid" "$(daemon_pid)"
    run -c sound advance 1d
    same "the last entry after $*" "$before" "$(last_entry)"
}

test_case 'a crash, an exit or a hang is named, and keeps nothing'
ends_worker 'crashed (segmentation fault)' fault crash Ann
ends_worker 'crashed (segmentation fault)' fault overflow Ann
ends_worker 'crashed (aborted)' fault abort Ann
ends_worker 'crashed (arithmetic error)' fault arithmetic Ann
ends_worker 'called exit()' fault exit Ann
ends_worker 'hung (a hook ran for 10 seconds)' fault hang Ann
ends_worker 'crashed (aborted)' advance 1w
now_is '1000-01-01 00:00'

test_case "stray output on the server's channel ends that process, and no other"
fails_with 3 "nothing was kept" fault scribble Ann
same "the daemon" "$pid" "$(daemon_pid)"
same "the last entry" "$before" "$(last_entry)"

test_case 'misuse of the host is named, keeps nothing and ends nothing'
# A mistake in the code is the rule set's fault (3). A number that play can reach is a refusal (1).
while read -r status command fault cause; do
    fails_with "$status" "$cause" "$command" "$fault" Ann
done <<'FAULTS'
3 fault get-null          the rule set faulty has a fault: it gave get() NULL
3 fault get-undeclared    'luck', which rules.yaml does not declare for a character
3 fault get-nobody        the id 9999, which is no record
3 fault set-undeclared    gave set() the key 'luck'
3 fault set-derived       changed double, which is derived, outside the derive hook
3 fault set-core          changed kind, which is the core's
3 fault set-type          called set() on motto, which is a text
1 fault set-range         from 0 to 100
1 fault set-huge          10^15
3 fault set-reference     gave set() the id 9999
3 fault set-bytes         gave set_text() text that is not UTF-8
1 fault set-long          128 KiB
1 fault add-huge          10^15
3 fault add-reference     called add() on rival, which is a record
3 fault unset-core        changed name, which is the core's
3 fault family-nobody     gave family() the id 9999
3 fault assign-nobody     gave assign() the id 9999
3 fault create-core       made a 'character', which is not a kind of its own
3 fault create-orphan     gave create() the id 9999
1 fault create-long       200 characters
3 fault remove-core       removed a character, which is the core's
3 fault records-null      gave records() NULL
3 fault characters-nobody gave characters() the id 9999
3 fault rule-undeclared   read the rule 'stride'
3 fault rows-null         gave rule_rows() NULL
3 fault roll-sides        rolled a die of 0 sides
1 fault roll-many         the limit of 1,000
1 fault evaluate-nonsense 1 +
3 fault evaluate-nobody   gave evaluate() the id 9999
3 fault parse-null        gave parse() NULL
3 fault work-out-null     gave work_out() NULL
1 fault work-out-nonsense 1 +
3 fault compiled-no-hook  called compiled() with no compile hook
1 fault after-far         a million years
1 fault after-often       years
1 fault date-far          a million years
1 fault schedule-far      a million years
3 fault schedule-item     set a timer on a record of the kind item
1 fault repeat-never      longer than
3 fault award-world       gave award() the id 1, which is no character
3 fault kill-nobody       gave kill() the id 0
3 fault refill-null       gave refill() NULL
3 fault finish-character  which is no activity
3 fault pay-negative      paid less than nothing
3 fault pay-world         gave pay() the id 1
3 fault tell-null         gave tell() NULL
3 fault tell-kind         told an event of the kind 'Not a kind'
3 fault tell-bytes        gave tell() text that is not UTF-8
3 fault say-bytes         gave say() text that is not UTF-8
3 fault todo-nobody       gave todo() the id 9999
3 fault joined-null       gave joined() NULL
3 fault fault-type        gave fault() the unknown type
3 fault label-null        gave label() NULL
3 fault arg-null          gave arg() NULL
3 fault number-nowhere    gave to_number() NULL
3 fault put-null          gave put() NULL
3 fault put-cursor        put 'cursor' in its result
3 fault close-nothing     called close() with nothing open
3 fault open-only         did not close()
3 fault open-33           more than 32 deep
3 fault mistake-nowhere   called mistake() with no document
3 fault derive-sets       changed marks, which is not derived, in the derive hook
3 fault derive-rolls      rolled dice in a hook that may not
3 fault validate-adds     called add() where it may not write
3 fault changed-forever   keeps changing values in answer to its own changes
3 fault award-forever     makes its hooks call one another past the limit of 16 deep
3 peek  set               called set() where it may not write
3 peek  tell              called tell() where it may not write
3 peek  create            called create() where it may not write
FAULTS
same 'the daemon that saw the misuse' "$pid" "$(daemon_pid)"
same 'the last entry after the misuse' "$before" "$(last_entry)"

test_case 'both campaigns are sound afterwards'
run fault none Ann
has Ann xp=10 marks=0
run verify
run -c sound verify
