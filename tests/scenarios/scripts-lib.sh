# shellcheck shell=bash
# For the scenarios that write scripts.
# shellcheck source=limits-lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/limits-lib.sh"

cat >"$scratch/game.yaml" <<'END'
name: Trial
stats: {grit: {}, calm: {type: flag}, motto: {type: text}}
pools: {vigor: {max: 10, health: true}}
coins: {gp: 1}
rests: {nap: {duration: 1h}}
activities: {brew: {every: 1d, values: {days: {default: 2}}}}
values: {twice: {derived: true}, friend: {type: record}}
records: {scar: {title: Scars, values: {depth: {}}}}
rules: {luck: 3, mood.*: {type: text, rows: {low: grim, high: merry}}}
END
run new trial --rules "$scratch/game.yaml" --date 1200-01-01
run character add Ann

# script TEXT: writes s.lua, and puts in $files the words that bring it.
script() {
    printf '%s\n' "$1" >"$scratch/s.lua"
    files=("$scratch/game.yaml" --script "$scratch/s.lua")
}

# play TEXT: the campaign takes that script.
play() {
    script "$1"
    run rules upgrade "${files[@]}"
}

# command_that BODY: the campaign gets the command `try`, whose body begins on line 2, with `ann`.
command_that() {
    play "command { name = 'try', summary = 'Try', writes = true, run = function() local ann = characters()[1]
$1
end }"
}

# gives JSON BODY: what the body returns.
gives() {
    command_that "return { it = (function() $2 end)() }"
    json .it "$1" try
}

# stops CAUSE BODY: the body is refused at its line, and what came before it is not kept.
stops() {
    command_that "ann:add('grit', 1) tell('half', 'Halfway') $2"
    refused_for "s.lua:2: $1" try
    has Ann grit=0
}
