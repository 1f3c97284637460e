#!/usr/bin/env bash
# Games in YAML alone: mistakes in the file, house rules and upgrades.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

game=$scratch/game.yaml

# mistake TEXT YAML: a file with that as its second line is refused, at that line, with that text.
mistake() {
    local said
    printf 'name: Broken\n%s\n%s\n' "$2" "${3-}" >"$game"
    if said=$(campaign rules check "$game" 2>&1); then
        fail "$2 was taken"
    elif grep 'game.yaml:2:' <<<"$said" | grep -qF -- "$1"; then
        pass
    else
        fail "$2: no '$1' at line 2 in: $said"
    fi
}

test_case 'each mistake is named, with its line'
mistake "'stat' means nothing here" 'stat: {a: {}}'
mistake 'must be a map' 'stats: [might, wits]'
mistake 'must be a map' 'stats: {might: 3}'
mistake 'cannot be a name' 'stats: {hit points: {}}'
mistake 'uses itself' 'stats: {status: {}}'
mistake 'would not read' 'stats: {d6: {}}'
mistake 'min is above its max' 'stats: {a: {min: 3, max: 1}}'
mistake 'must be at most 5' 'stats: {a: {max: 5, default: 6}}'
mistake 'not among the choices' 'stats: {a: {choices: [x], default: y}}'
mistake 'cannot have the type' 'families: {a: {type: text}}'
mistake 'yes or no' 'stats: {a: {hidden: maybe}}'
mistake 'declared on line 3 too' 'derived: {a: 1}' 'stats: {a: {}}'
mistake "no value 'mihgt'" 'derived: {a: mihgt + 1}'
mistake "no value 'level'" 'derived: {a: level}'
mistake 'a: ' 'derived: {a: 1 +}'
mistake 'needs a formula' 'derived: {a: }'
mistake 'cannot roll dice' 'derived: {a: 1d6}'
mistake 'is text' 'derived: {a: job}' 'stats: {job: {type: text}}'
mistake '(a -> b -> c -> a)' 'derived: {a: b + 1, b: c, c: a * 2}'
mistake '(a_max -> a_max)' 'pools: {a: {max: a_max}}'
mistake 'rising numbers' 'derived: {a: {formula: 1, table: {3: 1, 2: 0}}}'
mistake 'needs a max' 'pools: {a: {start: 1}}'
mistake 'only one pool' 'pools: {a: {max: 1, health: true}, b: {max: 1, health: true}}'
mistake "the name of a's maximum" 'derived: {a_max: 2}' 'pools: {a: {max: 3}}'
mistake 'first number 0' 'levels: {xp: [100, 300]}'
mistake 'level 3 must need more' 'levels: {xp: [0, 100, 50]}'
mistake 'levels needs xp' 'levels: {}'
mistake "nobody gains level '3'" 'levels: {max: 2, at: {3: {xp: 1}}}'
mistake 'whole number' 'coins: {gp: lots}'
mistake 'as in duration: 8h' 'rests: {nap: {}}'
mistake 'duration: ' 'rests: {nap: {duration: soon}}'
mistake "no rest 'doze'" 'rests: {nap: {duration: 1h, includes: [doze]}}'
mistake 'cannot be changed here' 'rests: {nap: {duration: 1h, recover: {a: 1}}}' 'derived: {a: 1}'
mistake 'has a max' 'rests: {nap: {duration: 1h, recover: {xp: full}}}'
mistake 'needs an amount' 'rests: {nap: {duration: 1h, recover: {xp: {if: 1}}}}'
mistake 'is for the cost' 'sessions: {end: {xp: new_rank}}'
mistake "no value 'coins.pp'" 'sessions: {end: {coins.pp: 1}}' 'coins: {gp: 1}'
mistake "no value 'art.b'" 'sessions: {end: {art.b: 1}}' 'families: {art: {members: [a]}}'
mistake 'as in goal: 10' 'activities: {a: {every: 1d, reward: {xp: 1}}}'
mistake 'cannot roll dice' 'activities: {a: {every: 1d, cost: {xp: 1d6}}}'
mistake "no family 'art'" 'activities: {a: {every: 1d, choose: art}}'
mistake 'only one can be' 'arcs: {a: {default: true}, b: {default: true}}'
mistake 'the limit is 200' "coins: {$(printf 'c%d: 1, ' {1..200}) last: 1}"

test_case 'every mistake is reported at once, and no campaign is made'
printf 'name: Broken\nderived:\n  a: b\n  c: 1d6\nrests:\n  nap: {}\n' >"$game"
same 'the lines' '3 4 6' "$(campaign rules check "$game" 2>&1 | grep -oP 'yaml:\K\d+' | xargs)"
fails_with 1 "no value 'b'" new broken --rules "$game"
fails_with 1 'a file of your own' new broken --rules custom

test_case 'starts, tables, flags and milestone levels'
cat >"$game" <<'YAML'
name: Kiln
stats:
  might: {start: 3d6, min: 3, max: 18}
  blessed: {type: flag}
  luck: {session_start: 1d4}
derived:
  lift: bonus * 10 + level
  bonus: {formula: might, table: {3: -2, 6: -1, 9: 0, 13: 1}}
pools:
  blood: {max: might, min: -5, health: true}
levels: {max: 2}
sessions: {start: {blessed: yes}}
rests:
  night: {duration: 8h, recover: {blood: 2, blessed: no, coins.gp: -3}}
  feast: {duration: 2h, cost: {coins.gp: 1, coins.ale: 2}}
YAML
run rules check "$game"
run new kiln --rules "$game" --date 2000-01-01
run character add Ash coins.gp=2 --dice 4,4,4
has Ash might=12 bonus=0 lift=1 blood=12
run set Ash might=13
run level up Ash
has Ash bonus=1 lift=12
refused_for 'which is the highest' level up Ash
run session start --dice 3
has Ash luck=3 blessed=yes
refused_for 'cannot pay 1 gp and 2 ale' rest feast Ash
run rest feast Ash --force
has Ash coins.gp=2
run damage Ash 15
run rest night Ash
has Ash blood=-1 blessed=no coins.gp=0

test_case 'house rules work on formulas, bounds and tables'
refused_for 'at most 18' set Ash might=19
run rules set stat.might.max=20 'rest.night.recover.blood=full - 4' table.bonus.13=3
run set Ash might=19
run rest night Ash
has Ash blood=14 lift=32
refused_for 'at most 10' rules set stat.might.max=10
refused_for 'depends on itself' rules set derived.bonus=lift
refused_for 'dice' rules set derived.lift=1d6
refused_for "no value 'mihgt'" rules set rest.night.recover.blood=mihgt
refused_for 'has no rule' rules set derived.unknown=1

test_case 'the game follows a house rule that is undone, tried, or read after a restart'
run rules set derived.lift=7
has Ash lift=7
run undo
run rules set derived.lift=8 --dry-run
run set Ash might=18
has Ash lift=32
run daemon stop
run set Ash might=19
has Ash lift=32

test_case 'an upgrade is one entry'
sed -i 's/^pools:/&\n  ember: {max: 4, start: 1}\n  breath: {max: 3}/; s/bonus \* 10/bonus * 100/' "$game"
before=$(last_entry)
run rules upgrade "$game"
same 'entries for an upgrade' $((before + 1)) "$(last_entry)"
has Ash ember=1 breath=3 lift=302 might=19

test_case 'an upgrade is refused if a character lacks a stat that it requires'
edition() { sed "$1" "$game" >"$scratch/next.yaml"; }
for stat in '{min: 1}' '{required: true}' '{type: text, required: true}'; do
    edition "s/^stats:/&\n  wits: $stat/"
    refused_for 'Ash has no wits' rules upgrade "$scratch/next.yaml"
done
for stat in '{required: true, default: 1}' '{required: true, start: 1}'; do
    edition "s/^stats:/&\n  wits: $stat/"
    run rules upgrade "$scratch/next.yaml" --dry-run
done

test_case 'an upgrade is refused if it renames the rest that refills a counter'
run counter add Ash spark --max 2 --reset feast
run counter spend Ash spark
edition 's/feast:/banquet:/'
refused_for 'campaign set Ash counter_reset.spark=REST' rules upgrade "$scratch/next.yaml"
run set Ash counter_reset.spark=banquet
run rules upgrade "$scratch/next.yaml"
run rest banquet Ash --force
has Ash counter.spark=2
run counter remove Ash spark

test_case 'an upgrade is refused if it drops a value that a house rule names'
run rules set rest.night.recover.blood=luck
edition '/luck:/d'
refused_for "rest.night.recover.blood: this game has no value 'luck'" \
    rules upgrade "$scratch/next.yaml"
run verify

test_case 'a house rule is checked as the file is, with no character to try it on'
lamplighters=$(dirname "$0")/../../examples/rules/lamplighters.yaml
run new empty --rules "$lamplighters"
while IFS='|' read -r rule cause; do
    refused_for "$cause" rules set "$rule"
done <<'RULES'
derived.guard=mihgt|no value 'mihgt'
derived.guard=talent.baking|no value 'talent.baking'
derived.guard=coins.ducat|no value 'coins.ducat'
derived.guard=talent.chosen|no value 'talent.chosen'
derived.guard=calling|calling is text
derived.guard=1d6|cannot roll dice
derived.guard=full|is for changing a value that has a max
derived.attack=guard|(attack -> guard -> attack)
level.each.gain.grit=full|is for changing a value that has a max
level.each.gain.grit=new_rank|is for the cost of a stat
rest.night.recover_if.vigor=1d2|cannot roll dice
stat.might.min=7|min is above its max
stat.might.max=0|min is above its max
level.1.xp=5|make its first number 0
level.2.xp=300|level 3 must need more
family.talent.members=lore, Deep-Lore|'Deep-Lore' cannot be a name
RULES
fails_with 1 "no value 'mihgt'" new wrong --rules "$lamplighters" derived.guard=mihgt

test_case 'house rules that need one another come and go together'
run rules set level.2.xp=400 level.3.xp=500 stat.grit.max=30 level.each.gain.grit=full
run rules set derived.guard=talent.lore
refused_for "no value 'talent.lore'" rules set family.talent.members=climbing
refused_for 'has a max' rules unset stat.grit.max
refused_for 'level 3 must need more' rules unset level.3.xp
run rules unset level.3.xp level.2.xp stat.grit.max level.each.gain.grit

test_case 'the rule for the maximum of a pool is suggested'
refused_for 'did you mean derived.hero_points_max?' rules set pool.hero_points.max=5
refused_for 'did you mean rest.night.duration?' rules set rest.nigt.duration=6h

test_case 'names are read in any case, where they are declared and where they are used'
cat >"$game" <<'YAML'
Name: Capitals
Stats: {Blessed: {Type: Flag}}
Families: {Skill: {Members: [Lore, Long Axe]}}
Rests:
  Nap: {Duration: 1h}
  Night: {Duration: 8h, Includes: [Nap], Recover: {Blessed: Yes}}
Activities:
  Study: {Every: 1d, Choose: Skill, Gain: {Skill.Chosen: Skill.Lore + 1}}
YAML
run new capitals --rules "$game"
run character add Ash skill.lore=1
run counter add Ash spark --max 1 --reset nap
run counter spend Ash spark
run downtime start study Ash 'name=Long Axe'
run rest night Ash
run advance 1d
has Ash blessed=yes counter.spark=1 skill.long_axe=2

test_case 'a stored rule file that has been damaged is reported as that'
run daemon stop
sqlite3 "$CAMPAIGN_HOME/capitals.sqlite" \
    "UPDATE value SET value = replace(value, '1d', 'soon') WHERE key = 'rule_file'"
for _ in first again; do fails_with 3 'damaged: its rule file: every: "soon"' prices Ash; done
