#!/usr/bin/env bash
# Grants, reveals, and a bot that follows the journal with players' rights.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

test_case "a player has a name of their own, and a login that exists"
hero=(size=12 strength=12 dexterity=12 prowess=12)
run new north --rules forged --date 1012-03-01
run character add Cormac "${hero[@]}"
run character add Ingrid "${hero[@]}"
run character add Malgorn "${hero[@]}" npc=yes --secret
run player add ann --character Cormac
refused_for "'ann' exists already" player add ANN
refused_for "campaign player set" player add ann --character Ingrid
says "ann plays Ingrid, and no longer Cormac" player set ann --character Ingrid --dry-run
refused_for "keeps the name 'gm'" player add gm
refused_for "has no user 'no-such-login'" player add ben --user no-such-login

test_case "a player runs what is granted, on their own characters"
refused_for "ann may not run \`coins add\`" --as ann coins add Cormac 5gp
run player allow ann coins add "coins give" hero.spend undo
json '.players[0].allowed | sort' '["coins.add","coins.give","forged.hero.spend","undo"]' player list
refused_for "for the game master alone" player allow ann advance
refused_for "only reads" player allow ann show
run --as ann coins add Cormac 5gp
json '.entries[-1].author' ann log
refused_for "Ingrid is not ann's to change" --as ann coins add Ingrid 5gp
refused_for "Ingrid is not ann's to change" --as ann coins add @party 5gp
run --as ann coins give Cormac Ingrid 2gp
refused_for "Ingrid is not ann's to change" --as ann coins give Ingrid Cormac 2gp
run xp award 10 Ingrid
run --as ann undo
has Ingrid xp=10 coins.gp=0
run player allow ann undo --revoke
refused_for "ann may not run \`undo\`" --as ann undo
refused_for "there is no player 'nobody'" --as nobody status

test_case "a secret reason is hidden until it is revealed"
reason=$(campaign --json xp award 5 Cormac -m "For the bribe" --secret | jq .entry)
json '.entries[-1].reason' null --as ann log
json '.matches | length' 0 --as ann search bribe
run reveal --entry "$reason"
json '.matches[0].reason' "For the bribe" --as ann search bribe

test_case "a connection with players' rights never gains more"
answers=$(send '{"jsonrpc":"2.0","id":1,"method":"hello","params":{"rights":"player"}}' \
    '{"jsonrpc":"2.0","id":2,"method":"hello"}' \
    '{"jsonrpc":"2.0","id":3,"method":"show","params":{"campaign":"north","character":"Malgorn"}}' \
    '{"jsonrpc":"2.0","id":4,"method":"damage","params":{"campaign":"north","character":"Cormac","amount":1}}' \
    '{"jsonrpc":"2.0","id":5,"method":"daemon.stop"}')
same "a locked connection" '[null,null,1003,1004,1004]' "$(jq -sc 'map(.error.code)' <<<"$answers")"

test_case "a bot hears only what is public"
after=$(last_entry) # not in the background, where a later write could come first
"$SOURCE_DIR/examples/bot/herald.sh" "$socket" north "$after" >"$scratch/heard" 2>/dev/null &
herald=$!
run damage Malgorn 3
run damage Cormac 4
check "the bot hears of it" eventually grep -qs "Cormac takes 4" "$scratch/heard"
run damage Ingrid 2
check "and of the next" eventually grep -q "Ingrid takes 2" "$scratch/heard"
same "all that it heard" 2 "$(wc -l <"$scratch/heard")"

test_case "a reveal shows the past too, and can be undone"
json '.secrets | map(.name)' '["Malgorn"]' secret list
run reveal Malgorn
refused_for "is no secret" reveal Malgorn
refused_for "no secret is called 'Nobody'" reveal Nobody
says "Malgorn takes 3" --as ann log
run undo
refused_for "there is no character 'Malgorn'" --as ann show Malgorn
run daemon stop
wait "$herald" || true

test_case "--secret is refused where it would hide nothing"
run new candid --rules srd5
run character add Bob class=rogue
note=$(campaign --json note add 'A quiet night' | jq .id)
refused_for "players would see all of this" session start 'Bob is the traitor' --secret
refused_for "players would see all of this" note edit "$note" 'Bob is the traitor' --secret
refused_for "players would see all of this" counter add Bob curse --max 3 --secret
says 'Players see what happened, but not the reason' damage Bob 1 --secret -m 'The curse'
run character add Shade class=rogue --secret
prints 'Shade takes 1 damage (now 7/8 HP) (secret)' damage Shade 1 --secret
