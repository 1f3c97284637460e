#!/usr/bin/env bash
# Plugins that cannot be loaded are passed over, and those of another age are met halfway.
# shellcheck source=plugin-lib.sh
. "$(dirname "$0")/plugin-lib.sh"

plugins=$CAMPAIGN_PLUGIN_PATH
declare -A causes

# unfit ID CAUSE [STATEMENT]: builds one that runs the statement as it is loaded.
unfit() {
    causes[$1]=$2
    build_plugin tally "$1" -DON_LOAD="${3:-}"
}

test_case "an unfit plugin is skipped, with the cause"
unfit abi 'ABI version 99' 'plugin.known.abi = 99'
unfit stub 'lacks CAMPAIGN_PLUGIN_HEAD' 'plugin.known.size = offsetof(CampaignPlugin, id)'
unfit ahead 'built for a newer campaignd' 'plugin.known.host_size += 8'
unfit mute 'gave no description' 'return NULL'
unfit nameless 'its id must be' 'plugin.known.id = NULL'
unfit rival 'srd5 is loaded already' 'plugin.known.id = "srd5"'
unfit short-command 'lacks its size' 'commands[0].known.size = offsetof(CampaignCommand, flags)'
unfit new-type 'needs a newer campaignd' 'params[0].known.type = 99'
unfit reserved "a global option's name" 'params[0].known.name = "force"'
unfit crashing 'crashed or hung' 'raise(SIGSEGV)'
unfit exiting 'crashed or hung' 'exit(0)'
unfit cut 'crashed or hung' && truncate -s 2000 "$plugins/cut/cut.so"
unfit text 'no rule set' && echo 'not a library' >"$plugins/text/text.so"
unfit bare 'rules.yaml: No such file' && rm "$plugins/bare/rules.yaml"
unfit broken 'rules.yaml:2:' && printf 'name: A\nname: B\n' >"$plugins/broken/rules.yaml"
unfit wrong 'rules.yaml:7:' && sed -i 's/xp: {min: 0}/xp: {min: none}/' "$plugins/wrong/rules.yaml"
unfit open-code 'other users may write' && chmod o+w "$plugins/open-code/open-code.so"
unfit open-rules 'other users may write' && chmod o+w "$plugins/open-rules/rules.yaml"
unfit open-folder 'other users may write' && chmod o+w "$plugins/open-folder"
causes[library]='exports no campaign_plugin()'
build_plugin tally library -Dcampaign_plugin=something_else

build_plugin tally longer -DON_LOAD='plugin.known.size = sizeof plugin'
build_plugin tally shorter -DON_LOAD='plugin.known.size = offsetof(CampaignPlugin, derive)'
build_plugin tally tally

listing=$(campaign --json rules list)
for id in "${!causes[@]}"; do
    holds "why $id is skipped" "${causes[$id]}" "$(jq -r '.skipped[]' <<<"$listing" | grep -F "/$id.so")"
done
same 'how many are skipped' ${#causes[@]} "$(jq '.skipped | length' <<<"$listing")"
holds 'why one is skipped, with SIGCHLD ignored' 'crashing.so: it crashed or hung' \
    "$(env --ignore-signal=CHLD campaignd --describe 2>&1 >/dev/null)"
fails_with 1 "there is no rule set 'abi'" new nothing --rules abi
run new sound --rules srd5

test_case "a hook past the end of a shorter description is never called"
for pair in longer=2 shorter=0; do
    run new "${pair%=*}" --rules "${pair%=*}"
    run character add Ann
    run tally Ann
    has Ann marks=1 double="${pair#*=}"
done
for id in "${!causes[@]}"; do rm -r "${plugins:?}/$id"; done

# only_readable CAUSE MARKS
only_readable() {
    has Ann marks="$2" double=$(($2 * 2))
    says 'Ann makes a mark' log
    run show Ann
    run export
    run verify
    refused_for "$1" xp award 1 Ann
    refused_for "$1" undo
    run -c sound advance 1d
}

test_case "a campaign whose rule set is gone can only be read"
run new old --rules tally
run character add Ann
run tally Ann
run xp award 7 Ann
award=$(last_entry)

run daemon stop
rm -r "$plugins/tally"
only_readable 'its rule set tally is not installed' 1

# install_version NUMBER [FLAG...]: from version 2 on, a tally is worth 10.
install_version() {
    run daemon stop
    build_plugin tally tally -DDATA_VERSION="$1" "${@:2}"
    (($1 < 2)) || sed -i 's/value: 1,/value: 10,/; s/^values:/&\n  grit: {default: 3}/' "$plugins/tally/rules.yaml"
}

test_case "a failed upgrade keeps nothing"
install_version 2 -DON_UPGRADE='abort()'
fails_with 3 'the rule set tally crashed' tally Ann
install_version 2 -DON_UPGRADE='host->refuse(call, "not today")'
only_readable 'not today' 1
same 'the last entry after failed upgrades' "$award" "$(last_entry)"

test_case "an upgrade is an entry, with a backup before it, that undo cannot cross"
install_version 2
run tally Ann --dry-run
has Ann marks=1
says 'upgraded' tally Ann
backup=$(find "$CAMPAIGN_HOME" -name '*-upgrade.sqlite' | sort | tail -n 1)
same 'the last entry in the backup' "$award" "$(sqlite3 -readonly "$backup" 'SELECT max(id) FROM entry')"
upgrade=$((award + 1))
json '.entries[0] | [.command, .events[-1].text] | join(": ")' \
    'upgrade: The data of Tally is upgraded from version 1 to 2' log --entry $upgrade
has Ann xp=7 marks=11 double=22 grit=3
prints 1 get Ann marks --at "entry:$award"
run undo
has Ann marks=10
refused_for "undo cannot cross" undo
refused_for "undo cannot cross" undo $upgrade
refused_for "undo cannot cross" undo "$award"
refused_for "undo cannot cross" undo --to "$award"
run verify

test_case "a campaign can only be read under a plugin older than its data"
install_version 1
only_readable 'older than its data' 10
install_version 2
run tally Ann
has Ann marks=11
