#!/usr/bin/env bash
# Work on ten thousand characters or keys, or thousands of items, is not quadratic: each
# command here is given ten seconds of the daemon's processor time, several times what it needs.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

count=10000
! is_sanitized || count=300

# briskly COMMAND...: in a new daemon, each of whose processes is killed past that limit.
briskly() {
    campaign daemon stop >/dev/null
    prlimit --cpu=10: campaignd || fail 'the daemon did not start'
    "$@"
}

test_case "ten thousand characters are imported, grouped, seated and paid"
echo '{name: Plain, stats: {might: {}}, families: {skill: {}}}' >plain.yaml
run new crowd --rules plain.yaml
{ echo name && seq -f 'C%g' $count; } >crowd.csv
mapfile -t everyone < <(seq -f 'C%g' $count)
briskly run import crowd.csv
briskly run group add all "${everyone[@]}"
briskly run session start --with C1
briskly run session join @all
briskly run xp award 5 @present
briskly run undo
briskly run session end
briskly json '.sessions[0].characters | length' $count session list

test_case "a sheet takes ten thousand keys"
mapfile -t skills < <(seq -f 'skill.s%g=1' $count)
briskly run set C1 "${skills[@]}"
briskly says "S$count" show C1

test_case "thousands of items change hands in one event"
# This rule set weighs a pack whenever it changes.
run new hoard --rules sword-and-swarm
run character add Ann class=sage mallet=3 key=3 runes=4 coronet=2 star_max=9
run group add cart
same 'the items made' $((count / 2)) "$(seq $((count / 2)) |
    sed 's/.*/item.add {"campaign":"hoard","character":"@cart","item":"I&"}/' | stream | grep -c '"result"')"
run item add @cart Ring --secret
run player add Pat --character Ann
briskly json '.events | length' 2 item give @cart Ann --all
briskly json '.items | length' $((count / 2 + 1)) item list Ann
json '[.entries[].events[].text | select(test("kinds? of item"))] | length' 1 log -n 1 --as Pat
