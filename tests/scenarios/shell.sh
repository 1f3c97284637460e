#!/usr/bin/env bash
# `shell`, fed by a pipe and driven through a real terminal.
# shellcheck source=plugin-lib.sh
. "$(dirname "$0")/plugin-lib.sh"
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

export HOME=$scratch
build_plugin faulty faulty
run new broken --rules faulty
run character add Ann
run new south --rules forged --date 1012-03-01
run new coast --rules srd5 --date 1492-01-01
run character add "Zoë Reed" class=fighter level=9
run character add "Zoë Rook" class=rogue --secret
run player add ann --character "Zoë Reed"

test_case "the plain client does not load libedit"
same "its libraries" "" "$(ldd "$(command -v campaign)" | grep libedit)"

test_case "piped lines get no prompt, and a fault names its line and stops no other"
said=$(printf '%s\n' "# notes" "get 'Zoë Reed' \\" "  level" "get Nobody xp" $'use south\r' "--json date" exit date |
    campaign shell 2>faults)
same "the status" 1 $?
same "the first answer" 9 "$(head -n 1 <<<"$said")"
same "the last" 1012-03-01 "$(tail -n 1 <<<"$said" | jq -r .date)"
holds "the fault" "line 4: there is no" "$(<faults)"
check "no history is kept of them" test ! -e "$CAMPAIGN_HOME/history"
run use coast
same "a player's shell" 1 "$(echo "character list" | campaign shell --as ann --json | jq '.characters | length')"
same "capitals, and a comment after exit" "1492-01-01" \
    "$(printf '%s\n' "Campaign DATE" "Exit # good night" date | campaign shell --json 2>&1 | jq -r .date)"
holds "a shell in a shell" "already" "$(echo shell | campaign shell 2>&1)"
fails_with 1 nowhere -c nowhere shell

# open_shell ARGS...: descriptor 8 is its keyboard, and the file `screen` gets what it shows. Its
# locale has no UTF-8.
open_shell() {
    rm -f keys && mkfifo keys && : >screen
    TERM=xterm NO_COLOR=1 LC_ALL=C SHELL=$BASH env --default-signal=INT script -qefc \
        "stty cols 200 rows 50; echo \$\$ >pid; exec campaign shell $*" /dev/null <keys >screen &
    terminal=$!
    exec 8>keys
    seen=0
}

# Whether the text has appeared since what was last waited for. If so, it is passed.
has_appeared() {
    local LC_ALL=C new
    new=$(tail -c +$((seen + 1)) screen && echo .)
    [[ $new == *"$1"* ]] || return
    new=${new%%"$1"*}$1
    seen=$((seen + ${#new}))
}

# press KEYS TEXT...: types, and waits for each text in turn. One that never comes ends the test.
press() {
    local text
    printf '%b' "$1" >&8
    for text in "${@:2}"; do
        eventually has_appeared "$text" && pass && continue
        fail "no '$text' after '$1' in: $(tail -c +$((seen + 1)) screen | cat -v)"
        kill "$terminal"
        exit 1
    done
}

close_shell() {
    press "$1"
    check "the shell ends well" wait "$terminal"
    exec 8>&-
}

sockets() { find "/proc/$(<pid)/fd" -lname 'socket:*' -printf '%l\n'; }

# The client holds Ctrl-C back while a write is under way.
is_writing() {
    local child
    child=$(pool_of "$(<pid)") && grep -qs '^SigBlk:.*2$' "/proc/$child/status"
}

test_case "the prompt names the campaign, the date and the game session"
open_shell
press '' 'coast, 1 January 1492> '
connection=$(sockets)
press 'session start Ford\r' 'coast, 1 January 1492, session 1> '
press 'advance 26h\r' 'coast, 2 January 1492 02:00, session 1> '
prompt='session 1> '

test_case "Tab completes commands, names with spaces, keys, flags and files"
press 'adj\tzo\t' 'ust ' '"Zoë R'
press '\t' 'Zoë Reed  Zoë Rook' "$prompt"
press 'e\thp_te\t' 'ed" ' 'mp '
press '\003' '^C' "$prompt"
press 'set zo\te\thp_te\t7 --dry\t\r' 'This was a dry run' "$prompt"
holds "the line" 'set "Zoë Reed" hp_temp=7 --dry-run' "$(<"$CAMPAIGN_HOME/history")"
echo 'damage "Zoë Reed" 1d4 --dice ask' >"first night"
press 'run fir\t\r' 'Line 1: roll 1d4 for damage: '
press '3\r' 'Zoë Reed takes 3 damage' "$prompt"

test_case "a letter of several bytes is rubbed out whole"
press 'note add Café\177è\r' 'Cafè' "$prompt"
json '.notes[0].text' Cafè note list

test_case "dice and confirmations are asked for"
press 'damage "Zoë Reed" 2d6 --dice ask\r' 'Roll 2d6 for damage: '
press '2 4\r' 'takes 6 damage' "$prompt"
run new spare --rules forged
press 'delete spare\r' 'Go ahead? [y/N] '
press 'y\r' "$prompt"
json '[.campaigns[].name]' '["broken","coast","south"]' list
same "the connection, all this while" "$connection" "$(sockets)"
check "there is one" test "$(wc -w <<<"$connection")" = 1

test_case "Ctrl-C ends a question, a read and a write, and not the shell"
run use coast
before=$(last_entry)
press 'heal "Zoë Reed" 1d8 --dice ask\r' 'Roll 1d8'
press '\003' "$prompt"
press 'log --follow\r' 'takes 6 damage'
press '\003' "$prompt"
press '-c broken fault hang Ann\r'
check "the write begins" eventually is_writing
press '\003' 'cancelled' "$prompt"
json .last_entry "$before" status

test_case "a signal at the prompt is not the end of input"
eventually grep -q '^State:.S' "/proc/$(<pid)/status"
kill -INT "$(<pid)"
press '' "$prompt"
press 'date\r' '2 January 1492' "$prompt"

test_case "it outlasts the daemon, and starts it again only for a command"
run daemon stop
press 'date\r' '2 January 1492' "$prompt"
press 'daemon stop\r' 'has stopped' 'coast> '
exits 1 daemon status

test_case "its own \`use\` changes the prompt, and another terminal's does not"
press 'use south\r' 'south, 1 March 1012> '
run use coast
press ' roll 77\r' '77 = 77' 'south, 1 March 1012> '
press 'Notfy add chat http://127.0.0.1/key\r' 'no command' 'south, 1 March 1012> '
press 'roll 40+2\r' '= 42' '1012> '
close_shell '\004'

test_case "history lasts, is private, and leaves out a line that begins with a space or has an address"
same "its mode" 600 "$(stat -c %a "$CAMPAIGN_HOME/history")"
same "its end" $'use south\nroll 40+2' "$(tail -n 2 "$CAMPAIGN_HOME/history")"
{ seq -f 'roll %g' 1000 && echo "roll 40+2"; } >"$CAMPAIGN_HOME/history"
open_shell --as ann
press '' 'coast as ann, 2 January'  "$prompt"
same "the oldest of 1,001 lines that is kept" "roll 2" "$(head -n 1 "$CAMPAIGN_HOME/history")"
press '\033[A\r' '= 42' "$prompt"

test_case "a player is offered no secret"
press 'show zo\t' '"Zoë Reed"'
press '\003' '^C' "$prompt"
close_shell 'quit\r'
