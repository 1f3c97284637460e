#!/usr/bin/env bash
# Games in YAML alone: the order of starts, bounds that move, losses of coins, progress and size.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"

# play NAME: begins a campaign of the game on standard input.
play() {
    cat >"$scratch/$1.yaml"
    run new "$1" --rules "$scratch/$1.yaml" --date 1000-01-01
}

test_case 'a start waits for what it needs, wherever that stands in the file'
play starts <<'YAML'
name: Starts
stats:
  purse: {start: wealth * 10}
  scars: {start: blood / 2}
  luck: {start: 9, max: fate}
  might: {start: 1d6}
  fate: {start: 1d4}
derived: {wealth: might + 1}
pools:
  breath: {max: 20, start: blood + 1}
  blood: {max: might * 2}
YAML
run character add Ann --dice 5,3
has Ann might=5 fate=3 purse=60 scars=5 luck=3 breath=11
run character add Bo might=1 --dice 4
has Bo purse=20 scars=1 luck=4 breath=3

test_case 'starts that bound one another are rolled in the order of the file'
play shares <<'YAML'
name: Shares
stats:
  body: {start: 1d6, max: 8 - mind}
  mind: {start: 1d6, max: 8 - body}
YAML
run character add Ann --dice 6,5
has Ann body=6 mind=2

test_case 'a value follows a bound that an activity moves, and the clock goes on'
play bounds <<'YAML'
name: Bounds
stats:
  poise: {max: skill.lore}
  mind: {default: 3}
  dread: {min: 3 - mind}
  nerve: {min: 0, max: blood}
families: {skill: {min: 0, max: mind}}
pools: {blood: {max: mind * 2}}
rests: {binge: {duration: 1h, recover: {mind: -1}}}
sessions: {end: {mind: -1}}
activities:
  drink: {every: 1d, gain: {mind: -1}}
  pawn: {every: 1d, cost: {mind: 1}}
YAML
run character add Ann skill.lore=3 poise=3 nerve=6
refused_for 'skill.lore must be at most 2' set Ann mind=2 dread=1 nerve=4
run downtime start drink Ann
says "Ann's Lore falls to its new maximum, 2" advance 1d
has Ann mind=2 skill.lore=2 poise=2 dread=1 blood=4 nerve=4
run undo
has Ann mind=3 skill.lore=3 poise=3 dread=0 blood=6 nerve=6

test_case 'a maximum stops at the minimum'
run advance 5d
has Ann mind=-2 skill.lore=0 blood=0 blood_max=0 nerve=0 dread=5

test_case 'a value follows a bound that a cost, a rest or a game session moves'
run character add Bo skill.lore=3
run downtime start pawn Bo
run advance 1d
run downtime stop Bo
has Bo skill.lore=2
run rest binge Bo
has Bo skill.lore=1
run session start --with Bo
run session end
has Bo skill.lore=0
run verify

test_case 'a loss of coins makes change, and empties a purse that is too small'
play tolls <<'YAML'
name: Tolls
coins: {gp: 10, sp: 1, token: 0}
rests: {toll: {duration: 1h, recover: {coins.sp: -15}}}
YAML
run character add Ann coins.gp=2 coins.token=4
run character add Bo coins.gp=1 coins.sp=2
run rest toll Ann
has Ann coins.gp=0 coins.sp=5
says '-1 gp (now 2 sp), -2 sp (now 0 sp)' rest toll Bo
run coins add Bo 1gp 1token
run rest toll Bo
has Bo coins.gp=0 coins.sp=0 coins.token=1

test_case 'activities whose progress has one spelling keep it apart'
play library <<'YAML'
name: Library
families: {skill: {min: 0}}
activities:
  study: {every: 1d, choose: skill, goal: 10, reward: {skill.chosen: 1}}
  study_lore: {every: 1d, goal: 5, reward: {xp: 7}}
  plot: {every: 1d, goal: 10, cost: {coins.gp: 1}, reward: {xp: 1}}
YAML
run character add Ann
run downtime start study Ann name=lore
run advance 4d
run downtime stop Ann
says 'progress 0 of 5' downtime start study_lore Ann
run advance 2d
says 'progress 2 of 5' downtime stop Ann
has Ann progress.study_lore=4 xp=0
json '.records.project | map(del(.id, .secret))' '[{"name":"study_lore","values":{"progress":2}}]' show Ann
says 'progress 4 of 10' downtime start study Ann name=lore
says 'Ann finishes study (lore)' advance 6d
says 'progress 2 of 5' downtime start study_lore Ann
run advance 2d
has Ann xp=0
run advance 1d
has Ann xp=7 skill.lore=1 progress.study_lore=0
json '.records.project' '[]' show Ann
run verify

test_case 'the progress of a secret activity is kept from players'
run character add Bo coins.gp=5
run player add pat --character Bo
run downtime start plot Bo
run advance 2d
run downtime stop Bo
run downtime start plot Bo --secret
run advance 3d
json '.records.project[].values.progress' 3 show Bo
json '[.values["progress.plot"], .records.project]' '[2,[]]' --as pat show Bo

test_case 'so is its breaking off, and the suggested command keeps the secret'
says 'cannot pay 1 gp (paid 3 gp, progress 5 of 10)' advance 1d
says 'downtime start plot Bo --secret' todo
hides plot --as pat todo
json '[.values["progress.plot"], .records.project]' '[2,[]]' --as pat show Bo

test_case 'open work does not build on secret work, and secret work builds on both'
run coins add Bo 20gp
says 'progress 2 of 10' downtime start plot Bo --dry-run
says 'progress 5 of 10' downtime start plot Bo --secret
hides plot todo
says 'Bo finishes plot' advance 5d
json '[.values["progress.plot"], .records.project]' '[null,[]]' show Bo

test_case 'work that is revealed keeps its progress'
run downtime start plot Bo --secret
run advance 3d
run reveal "$(campaign --json secret list | jq -r '.secrets[] | select(.kind == "activity") | .id')"
run advance 1d
json '.records.project[].values.progress' 4 --as pat show Bo
run verify

test_case 'a campaign of release 1.0 keeps its progress, its entries and its house rules'
sqlite3 "$CAMPAIGN_HOME/old.sqlite" <"$SOURCE_DIR/tests/fixtures/yaml-game-1.0.sql"
run use old
json .last_entry 11 status
has Ann progress.study_lore=3
says 'progress 3 of 5' downtime start study_lore Bo
run advance 1d
has Ann progress.study_lore=4
has Bo progress.study_lore=4
json '.records.project[].values.progress' 4 show Cy
hides plot --as pat show Cy
run rest nap Ann
has Ann wits=6
run rules set activity.study.goal=12
run verify

# big NAME FORMULA: a game of 100 derived tables of 100 rows, which all change with each rank.
big() {
    local rows
    rows=$(seq 0 99 | awk '{ printf "%d: %d, ", $1 * 10, $1 }')
    play "$1" < <(
        printf 'name: Big\nstats: {rank: {cost: 0}}\nderived:\n'
        for table in {1..100}; do echo "  t$table: {formula: $2, table: {$rows}}"; done
    )
    run character add Ann
}

test_case 'a thousand ranks are bought in a game of 100 derived tables'
big tables rank
run buy Ann rank --ranks 1000 --dry-run
run buy Ann rank --ranks 1000
has Ann rank=1000 t100=99
refused_for '1,000' buy Ann rank --ranks 1001

test_case 'with more to work out, fewer ranks are bought at once'
big formulas "rank$(printf ' + rank - rank%.0s' {1..300})"
refused_for 'the limit is 27 ranks at once' buy Ann rank --ranks 28
run buy Ann rank --ranks 27
has Ann t100=2
