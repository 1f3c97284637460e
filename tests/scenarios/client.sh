#!/usr/bin/env bash
# The client: its command line, help, output and files, and how it starts the daemon.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"
unset COLUMNS NO_COLOR
cd "$scratch" || exit

# on_terminal ARGS...: what it prints on a terminal, where our standard input is typed.
on_terminal() { TERM=xterm SHELL=$BASH script -qec "campaign ${*@Q}" /dev/null; }

# holds WHAT TEXT PART
holds() { if [[ $2 == *"$3"* ]]; then pass; else fail "$1: no '$3' in: $2"; fi; }

test_case "help, the version, cron, completion and daemon status start no daemon"
says "xp award" --help
says "usage: campaign xp award AMOUNT" help xp award
says "campaign xp award" xp award -h
says "arc resolve" help arc
same "the commands for a newcomer" 22 "$(campaign help | sed -n '/^To begin/,/^$/p' | grep -c '^  [a-z]')"
says "campaigns, rules, characters, at the table" help
says "forged, pf2, " help
says "counter spend" help at the table
says "amend" help Journal
says "hero spend" help forged
says "--dry-run" help all
json '[.commands[].topic] | unique' '["The journal"]' help journal
same "help --json is whole" "$(campaign --json help all)" "$(campaign --json help)"
fails_with 2 "\`campaign help all\` lists them" help cooking
run --version
run cron
run completion bash
run daemon stop
prints $'The daemon is not running\n(status 1)' daemon status
same "the status without a daemon" '{"running":false}' "$(campaign --json daemon status)"
same "files made so far" "" "$(ls -A)"

test_case "a daemon that cannot start says why"
echo "colour: blue" >bad.yaml
CAMPAIGN_CONFIG=bad.yaml fails_with 3 "bad.yaml:1:1: unknown key" list
CAMPAIGN_DAEMON=$scratch/missing fails_with 3 "$scratch/missing" list
CAMPAIGN_SOCKET=$scratch/nowhere/socket fails_with 3 "no daemon answers" list

test_case "the first command starts the daemon, in a private home"
fails_with 1 "no campaign is current" status
same "the home's mode" 700 "$(stat -c %a "$CAMPAIGN_HOME")"
run new south --rules srd5
run new north --rules forged --date 1012-03-01
run character add Cormac size=13 strength=14 dexterity=12 prowess=14
run character add "Zoë" size=10 strength=10 dexterity=10 prowess=10

test_case "a wrong command line is explained, and changes nothing"
fails_with 2 "needs a command"
fails_with 2 "arc needs a command" arc
holds "the commands that begin with arc" "$(campaign arc 2>/dev/null)" "arc resolve"
fails_with 2 "did you mean status?" stauts
fails_with 2 "did you mean xp award?" xp awrad 5 Cormac
fails_with 2 "did you mean todo dismiss?" todo dismis 3
fails_with 2 "xp award needs CHARACTERS" xp award 5
fails_with 2 "'extra' is one argument too many" get Cormac xp extra
fails_with 2 "did you mean --split?" xp award 5 Cormac --spilt
fails_with 2 "-m needs a value" xp award 5 Cormac -m --dry-run
fails_with 2 "gives no list to print as CSV" xp award 5 Cormac --csv
fails_with 2 "gives no list to print as CSV" get Cormac xp --csv
fails_with 2 "hero spend is a command of forged" -c south hero spend Cormac 1
same "help for another rule set's campaign" 0 "$(campaign -c south help all | grep -c 'hero spend')"
refused_for '"lots" is not a whole number' xp award lots Cormac
refused_for "--dice ask needs a terminal" roll 2d6 --dice ask </dev/null
has Cormac xp=0

test_case "-c comes before CAMPAIGN, and that before the current campaign"
run -m "the ford" xp --once=first award 500 Cormac
run adjust Cormac xp -5
run use south
refused_for "there is no character 'Cormac'" get Cormac xp
prints 495 get Cormac xp -c north
CAMPAIGN=north prints 495 get Cormac xp
CAMPAIGN=south prints 495 -c north get Cormac xp
says "[north]" -c north adjust Cormac xp 5
run use north
run new east --rules forged --dry-run
has Cormac xp=500

test_case "output is escaped and wrapped, in any environment"
same "a bare environment" 10 "$(env -i CAMPAIGN_HOME="$CAMPAIGN_HOME" "$(command -v campaign)" get Zoë size)"
run note add - <<<$'The \e[31mred\e[0m gate stands open, and nobody in the valley remembers who built it.'
says 'The \x1b[31mred' note list
same "lines past 40 columns" 0 "$(COLUMNS=40 campaign log | LC_ALL=C.UTF-8 grep -cE '.{41}')"

test_case "lists come as CSV"
holds "a list as CSV" "$(campaign character list --keys xp --csv)" ,500
for list in list todo log recap 'note list' 'session list' 'arc tree' 'remind list' 'rules show' \
    'coins list' 'backup list' 'search gate' 'why Cormac xp'; do
    # shellcheck disable=SC2086 # a command is several words
    same "headings of keys in $list" 1 "$(campaign $list --csv | head -n 1 | grep -cxE '[a-z_,]+')"
done
same "a date in CSV" "$(campaign --json date | jq -r .date)" \
    "$(campaign note list --csv | tail -n 1 | cut -d, -f2)"

test_case "colour is for terminals"
holds "colour on a terminal" "$(on_terminal show Cormac </dev/null)" $'\e['
same "colours with NO_COLOR" 0 "$(NO_COLOR=1 on_terminal show Cormac </dev/null | grep -c $'\e')"

test_case "a failed write is reported, unless the reader has gone"
campaign show Cormac >/dev/full 2>complaint
same "the status on a full disk" 3 $?
holds "the complaint" "$(<complaint)" "cannot write"
exec {closed}> >(:)
wait $!
same "the complaint about a closed pipe" "" "$(campaign log 2>&1 >&"$closed")"

test_case "dice are asked for at a terminal"
holds "dice asked for" "$(on_terminal --json roll 2d6+100 --dice ask <<<"6 5")" 111
holds "Fate dice asked for" "$(on_terminal --json roll 2dF+101 --dice ask <<<"-1 -1")" ': 99'

test_case "files are read and written, and nobody else's is replaced"
run export --output north.jsonl
same "an export to a file" "$(campaign export)" "$(<north.jsonl)"
refused_for "exists already" chart xp --svg --output north.jsonl
refused_for "exists already" export --output north.jsonl --dry-run
same "a file that was not replaced" "$(campaign export)" "$(<north.jsonl)"
umask 022
chmod 664 north.jsonl
run export --output north.jsonl --force
same "the mode of a file that was replaced" 664 "$(stat -c %a north.jsonl)"
run export --output /dev/null
touch empty.jsonl
run export --output empty.jsonl
refused_for "cannot write nowhere/north.jsonl" export --output nowhere/north.jsonl
refused_for "cannot read missing.csv" import missing.csv
run import - --name copy < <(cat north.jsonl)
prints 500 -c copy get Cormac xp
run use north
run report site
echo mine >site/mine.html
run report site
same "someone else's file" mine "$(<site/mine.html)"
mkdir taken
echo mine >taken/index.html
refused_for "something that an earlier report did not write" report taken
same "a refused folder" index.html "$(ls -A taken)"

test_case "the log is followed until the daemon stops"
seen=$(last_entry)
exec {news}< <(exec campaign --json log --follow --after "$seen" 2>/dev/null)
follower=$!
for amount in 11 22; do
    run xp award "$amount" Cormac
    read -r -t 30 -u "$news" line
    same "the followed entry" "$(last_entry)" "$(jq '.entries[-1].entry' <<<"$line")"
done
run daemon stop
wait "$follower"
same "the follower's status once the daemon stops" 3 $?
run xp award 1 Cormac
exec {news}< <(exec campaign --csv log --follow -n 1 2>/dev/null)
read -r -u "$news" _ && read -r -u "$news" _
run xp award 1 Cormac
read -r -u "$news" line
same "the row that follows, with no second header" "$(last_entry)" "${line%%,*}"
run daemon stop

test_case "the crontab line works as it stands, from a long and awkward home"
home="$scratch/it's 100% \\%\\\\ $(printf 'long%.0s' {1..30})"
CAMPAIGN_HOME=$home run new far --rules forged --date 1012-03-01
CAMPAIGN_HOME=$home run pace set 1d --every 1d --now "$(date -ud '25 hours ago' +%FT%TZ)"
CAMPAIGN_HOME=$home run daemon stop
line=$(CAMPAIGN_HOME=$home campaign cron)
same "bare percent signs" 0 "$(grep -c '[^\]%' <<<"$line")"
line=${line#'0 * * * * '}
env -i /bin/sh -c "${line//\\%/%}"
CAMPAIGN_HOME=$home now_is "1012-03-02 00:00"
CAMPAIGN_HOME=$home run daemon stop
