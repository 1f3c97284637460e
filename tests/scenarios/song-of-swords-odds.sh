#!/usr/bin/env bash
# Song of Swords: `odds` is exact, and agrees with how often `shoot` does each thing.
export CAMPAIGN_TEST_SEED=1500
# shellcheck source=song-of-swords-lib.sh
. "$(dirname "$0")/song-of-swords-lib.sh"

# requests COUNT METHOD PARAMS: Wren's bow against the Raider, on one connection, keeping nothing.
requests() {
    jq -nc --argjson count "$1" --arg method "song-of-swords.$2" "range(\$count) |
        {jsonrpc: \"2.0\", id: ., method: \$method, params: ({campaign: \"war\", character: \"Wren\",
        target: \"Raider\", weapon: \"bow\", band: 50, options: {dry_run: true}} + $3)}" |
        socat -t 60 - "UNIX-CONNECT:$CAMPAIGN_HOME/socket"
}

# agree COUNT PARAMS: every frequency is within four standard errors of its chance.
agree() {
    requests 1 odds "$2" >"$scratch/odds"
    requests "$1" shoot "$2" >"$scratch/shots"
    same "the replies to $2" "$1" "$(jq -s 'map(.result.shots | arrays) | length' "$scratch/shots")"
    same "what odds gets wrong about $2" '[]' "$(jq -sc --slurpfile reply "$scratch/odds" '
        $reply[0].result as $odds | [.[].result.shots[]] as $shots | ($shots | length) as $n
        | def compare($what; $chance; happened):
            {$what, $chance, seen: ([$shots[] | select(happened)] | length / $n)};
        [compare("hit"; $odds.hit; .hit), compare("graze"; $odds.graze; .hit and .bs == 0),
         compare("stray"; $odds.stray; .stray),
         (range(6) as $level
          | compare("level \($level)"; $odds.wound_levels[$level]; .hit and .wound_level == $level))]
        | map(select((.seen - .chance | fabs) > 4 * (.chance * (1 - .chance) / $n | sqrt)))
        ' "$scratch/shots")"
}

test_case "odds that were worked out by hand"
# Five dice at TN 7 give four successes with 0.0768 and five with 0.01024. The face
# takes 4 hits in 100, and its armor stops these.
run set Raider armor.face=9
odds '[.hit, .graze, .wound_levels[]] | map(. * 1e8 | round)' \
    '[8704000,7680000,348160,7372800,0,983040,0,0]' --range 50 --extra-dice -3 --damage 6
# With only the face exposed, 4 hits land there for every 10 critical ones.
odds '.wound_levels[0] / .hit * 14 | . * 1e6 | round' 4000000 \
    --range 50 --extra-dice -3 --damage 6 --exposed face
odds '.any_hit * 1e8 | round' 5054464 --range 50 --shots 2 --extra-dice -3
odds '[.hit, .wound_levels[5]] | map(. * 1e9 | round / 1e9)' '[1,1]' --range 50 --tn 1 --damage 20

test_case "shots fall as often as their odds say"
run set Raider armor.face=0 armor.chest=4 armor.belly=2 armor.left_thigh=3 shield_av=2 \
    "shield_covers=chest,left forearm"
agree 1000 '{range: 20, damage: 5, aim: 1}'
agree 400 '{range: 40, damage: 6, tn: 5, shots: 3, aim: 3, target_in_melee: true}'
run rules set defense.roll_between_bands=yes
agree 600 '{range: 65, damage: 6, tn: 5, shots: 2, aim: 3, cover: "half", critical: "chest",
    covered: "upper leg,lower leg,groin"}'

test_case "so do shots with ammunition, at a borderline speed, on a cover's own table or past its zones"
agree 600 '{range: 65, damage: 5, tn: 5, shots: 2, aim: 3, ammo: "lozenge", borderline: 40,
    hit_table: "1 critical, 2-4 chest zone, 5-8 thigh, 9-12 left lower arm"}'
agree 400 '{range: 40, damage: 5, tn: 5, shots: 2, covered_zones: "groin,lower leg,head"}'
has Raider wounds=0
