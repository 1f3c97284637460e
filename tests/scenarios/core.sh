#!/usr/bin/env bash
# Secrets that follow their cause, and a journal that reads no prose.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

run new coast --rules srd5 --date 1492-01-01
run character add Ana class=fighter coins.gp=50
run character add Bo class=rogue coins.gp=3
run player add bob --character Bo

test_case "what a rule makes from a secret activity is as secret"
run downtime start research Ana days=4 name="killing Bo" --secret
run advance 2d
says killing show Ana
hides killing --as bob show Ana
run report "$scratch/site"
same "pages with the secret" "" "$(grep -rl killing "$scratch/site")"
says research why Ana coins.gp -n 1
says "Ana's gp is 48" why Ana coins.gp
hides research --as bob why Ana coins.gp
run advance 3d
says killing todo
hides killing --as bob todo
hides killing --as bob prep
json '.matches | length' 0 --as bob search killing

test_case "revealing the activity reveals what was made from it, and undoing that hides both"
run downtime start training Ana name=Thievery --secret
run advance 2d
hides thievery --as bob show Ana
run reveal "$(campaign --json secret list | jq '.secrets[] | select(.kind == "activity").id')"
json '[.records.project[].name]' '["Thievery"]' --as bob show Ana
run undo
hides thievery --as bob show Ana
run downtime stop Ana
hides thievery --as bob show Ana
run reveal Thievery
json '[.records.project[].name]' '["Thievery"]' --as bob show Ana

test_case "a lapsed payment's hint starts it as it was, and settles its notice"
run todo dismiss --all
run coins spend Bo 2gp --every 1d -m "the Baron's blackmail" --secret
run advance 2d
hides blackmail --as bob todo
hint=$(campaign --json todo | jq -r '.todos[0].command')
run coins spend Bo 1gp --every 2d -m "the Baron's blackmail"
json '.todos | length' 1 todo
run undo
mapfile -t words < <(xargs printf '%s\n' <<<"$hint")
says "That settles: Bo cannot pay" "${words[@]}"
json '.todos | length' 0 todo
json '.purses[0].payments[0].text' "the Baron's blackmail" coins list Bo
json '.purses[0].payments' '[]' --as bob coins list Bo
run undo
json '.todos | length' 1 todo

test_case "a secret whose name is part of another's hides nothing of theirs"
run character add Ann npc=yes --secret
run character add "Ann Smith" class=bard
run xp award 10 Ann "Ann Smith"
says "gains 10" --as bob why "Ann Smith" xp
json '[.entries[0].events[].mentions[].name]' '["Ann Smith"]' --as bob log -n 1

test_case "a secret whose name is a month hides no date"
run advance --to 1492-05-01
run character add May npc=yes --secret
run coins add May 1gp --every 1d
run advance 2d
says "It is now 3 May" --as bob log -n 1
hides "May receives" --as bob log -n 1

test_case "a secret that an import leaves out hides nobody whom it takes"
printf 'name,class,con\nMay,,17\nCy,bard,10\n' >"$scratch/party.csv"
says "May is here already" import "$scratch/party.csv"
says "Cy joins the campaign" --as bob log -n 1

test_case "a secret that is named in an overridden objection hides no game session"
run session start --with May
run session start --with Bo --with May --force
says "Session 2 begins, with Bo" --as bob log -n 1
run session end 1

test_case "redo gives no totals for a note"
run note add "A quiet night"
run undo
json '.events[0].text | endswith("Note: A quiet night")' true redo
run session end

test_case "undo and redo quote a person's words unchanged"
run note add "The king (now dead) left a will"
says "The king (now dead) left a will" undo
says "The king (now dead) left a will" redo

test_case "a view changes nothing in the result"
result() {
    jq -nc --arg method "$1" --argjson view "$2" --argjson params "$3" '{jsonrpc: "2.0", id: 1, $method,
        params: ({campaign: "coast", options: ({$view} | with_entries(select(.value)))} + $params)}' |
        socat -t 60 - "UNIX-CONNECT:$CAMPAIGN_HOME/socket" | jq -cS '.result | del(.view)'
}
run remind add 1d "The watch changes" --every 1d
while read -r method params; do
    plain=$(result "$method" null "$params")
    [[ $plain == '{"'* ]] || fail "$method gave $plain"
    for view in '"text"' '"csv"'; do
        same "$method with the view $view" "$plain" "$(result "$method" "$view" "$params")"
    done
done <<'END'
log {"n": 9}
prep {}
todo {"within": "1mo"}
character.list {}
why {"character": "Ana", "key": "coins.gp"}
coins.list {}
downtime.list {}
END
json '.entries[-1].events[0].changes | length > 0' true log Ana --kind character.add

test_case "search splits words as its index does"
run note add "A shield🛡️ and a potion🧪"
json '.matches | length' 1 search shield
json '.matches | length' 1 search potion
run verify

# check_old_secrets CAMPAIGN
check_old_secrets() {
    local read word
    for read in "show Ana" "show Cy" todo prep "log -n 99" "item list" "downtime list"; do
        for word in killing coffin cant blackmail; do
            # shellcheck disable=SC2086
            hides $word -c "$1" --as bob $read
        done
    done
    says "the tides" -c "$1" --as bob show Cy
    says "Assassins' cant" -c "$1" show Ana
    says "-m blackmail --secret" -c "$1" todo
    json .last_entry 12 -c "$1" status
    run -c "$1" verify
}

test_case "what release 1.0 made from secrets is hidden too, without an entry"
sqlite3 "$CAMPAIGN_HOME/old.sqlite" <"$(dirname "$0")/../fixtures/secret-work-1.0.sql"
check_old_secrets old
run -c old undo --to 6
run -c old redo
hides cant -c old --as bob show Ana
says "-m blackmail --secret" -c old todo

test_case "so is the progress of secret work that it left on a sheet"
sqlite3 "$CAMPAIGN_HOME/scholars.sqlite" <"$(dirname "$0")/../fixtures/secret-study-1.0.sql"
run use scholars
has Ana progress.study_assassin=3
prints 0 --as bob get Ana progress.study_assassin
prints 1 --as bob get Ana progress.study_tides
json '[.series[0].points[].value] | max' 0 --as bob chart progress.study_assassin Ana
for read in "show Ana" "show Ana --at entry:5" todo prep log "character list"; do
    # shellcheck disable=SC2086
    hides assassin --as bob $read
done

test_case "undo reaches across the upgrade to a rule file that release 1.0 replaced"
has Ana wits=3
says "new edition" undo
refused_for "no value 'wits'" get Ana wits
run redo
has Ana wits=3
run downtime stop Ana
run downtime start study Ana name=poisons --secret
run advance 1w
hides poisons --as bob show Ana
run verify
