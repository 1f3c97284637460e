#!/usr/bin/env bash
# The seconds of a player's request, a script and a hook, each 0.3 under and 0.3 over. It goes by the
# clock, so only `make check-limits` runs it.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"
# shellcheck source=plugin-lib.sh
. "$SOURCE_DIR/tests/scenarios/plugin-lib.sh"

build_plugin greedy greedy
run new greed --rules greedy
run character add Ann
run character add Bo

test_case "a player's request has 5 seconds of processor time"
run player add Pat
run player allow Pat spin
run spin 4700 --as Pat
refused_for "limited to 5 seconds of work" spin 5300 --as Pat

test_case "each hook has 10 seconds, whenever in its request it begins"
run set Ann xp=500
run set Bo xp=9700
run xp award 1 Bo
run xp award 1 Ann Bo
run set Bo xp=10300
fails_with 3 "hung (a hook ran for 10 seconds)" xp award 1 Bo
fails_with 3 "hung (a hook ran for 10 seconds)" xp award 1 Ann Bo
has Ann marks=1

# A script has no clock, so it spends its time in the rule set's hook.
echo 'name: Patience' >patience.yaml
cat >patience.lua <<'END'
command { name = "dawdle", summary = "Take time", writes = true,
  run = function() award(characters()[1], 1) for _ = 1, 100 do end end }
END
run rules add patience.yaml --script patience.lua

# limits_script MILLISECONDS: a clock of whole seconds would let one of the three refusals through.
limits_script() {
    run set Ann xp=$(($1 - 300))
    run dawdle
    run set Ann xp=$(($1 + 300))
    for _ in 1 2 3; do refused_for "3 seconds of work, or 7 by the clock" dawdle; done
}

test_case "a script has 7 seconds by the clock"
limits_script 7000

test_case "a script has 3 seconds of processor time"
run set Ann motto=work
limits_script 3000
