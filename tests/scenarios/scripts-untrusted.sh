#!/usr/bin/env bash
# Scripts that go wrong are refused with their line, and nothing of them is kept.
# shellcheck source=scripts-lib.sh
. "$(dirname "$0")/scripts-lib.sh"

steps="the script runs past the limit of 10,000,000 steps"
memory="the script needs more than the limit of 16 MiB"
pid=$(daemon_pid)

test_case "failing halfway"
stops "boom" 'error("boom")'
stops "the script stops with an error that is no short text" 'error({})'
stops "attempt to index a nil value" 'local nobody = characters()[9] say(nobody.name)'
stops "the script gave get_text() the key 'grti'" 'say(ann.grti)'
stops "the script changed twice, which is derived" 'ann.twice = 1'
stops "0.5 is not a whole number" 'ann.grit = 1 / 2'
stops "the script gave say() text that is not UTF-8" 'say("\xff")'
stops "hooks and commands are declared at the top level" 'on("begin", function() end)'
command_that 'ann.grit = 1 pcall(refuse, "not today") ann.grit = 2'
refused_for "not today" try
gives '[false,"mine"]' 'return { pcall(error, "mine", 0) }'
stops "a result cannot hold a function" 'put("bad", { a = { f = type } })'
command_that 'pcall(put, "bad", { a = { f = type } }) put("good", 1)'
json .good 1 try

test_case "loops"
stops "$steps" 'while true do end'
stops "$steps" 'while true do pcall(function() while true do end end) end'
stops "$steps" 'while true do tell("noise", "Again") end'
stops "$steps" 'local _ = (""):rep(1e15)'
stops "$steps" 'table.move({}, 1, 1e15, 1)'
stops "$steps" 'table.sort({ 3, 2, 1 }, function() while true do end end)'
stops "the script runs past the limit of 3 seconds" \
    'local a, b = ("\0"):rep(2e6), ("\0"):rep(2e6) while a <= b do end'
gives 9000000 'local n = 0 for _ = 1, 9000 do for _ = 1, 1000 do end n = n + 1000 end return n'
stops "$steps" 'for _ = 1, 10000000 do end'

test_case "recursion"
stops "$memory of memory; a function may be calling itself" 'local function f() return f() + 1 end f()'
stops "$steps" 'local function f() return f() end f()'
play 'on("award", function(who, amount) award(who, amount) end)'
refused_for "s.lua:1: the script makes its hooks call one another" xp award 1 Ann
play 'on("award", function(who, amount) if amount > 1 then award(who, amount - 1) end end)'
run xp award 16 Ann --dry-run
refused_for "hooks call one another" xp award 17 Ann
play 'on("changed", function(who, key) if key == "grit" then who:add("grit", 1) end end)'
refused_for "keeps changing values" set Ann grit=1

test_case "memory"
stops "$memory" 'local t = {} for i = 1, 1e9 do t[i] = { i } end'
stops "$memory" 'local s = "x" while true do s = s .. s end'
stops "$memory" 'while true do pcall(string.rep, ("x"):rep(1e4), 1e4) end'
gives 15 'local t = {} for i = 1, 15 do t[i] = ("x"):rep(250000):rep(2) .. i t[-i] = t[i] .. "y" end return #t'
stops "$memory" 'local t = {} for i = 1, 17 do t[i] = ("x"):rep(1 << 20) end'

test_case "patterns that backtrack"
for call in find match gmatch gsub; do
    stops "$steps" "pcall(string.$call, ('a'):rep(60), ('a*'):rep(20) .. 'b', $([[ $call == gsub ]] && echo "''" || echo 1))"
done
stops "$steps" 'local _ = ("a"):rep(40):match(("a?"):rep(40) .. ("a"):rep(40))'
stops "$steps" 'local _ = ("a"):rep(4e6):find(("a"):rep(2e6) .. "b", 1, true)'
stops "$steps" 'local _ = ("("):rep(1e5):find("%b()")'
gives 100000 'local rest = ("a"):rep(1500):gmatch("a*b") return select(2, (" "):rep(100000):gsub(".", rest))'
stops "malformed pattern" 'local _ = ("a"):find("[a")'

test_case "ordinary patterns give Lua's results"
gives '["a b","3d6",["k","v"],"(x(y))","hello","hell0 w0rld",[3,4,"l"],"b-a"]' '
    local words = {}
    for word in ("hello world"):gmatch("%f[%a]%a+") do words[#words + 1] = word end
    return { ("  a b "):match("^%s*(.-)%s*$"), ("roll 3d6"):match("%d+d%d+"), { ("k = v"):match("(%w+)%s*=%s*(%w+)") },
      ("f(x(y))z"):match("%b()"), words[1], (("hello world"):gsub("[o]", "0")), { ("abllo"):find("(l)%1") },
      (("a-b"):gsub("([^%-]+)%-([a-z]+)", "%2-%1")) }'
gives 20000 'return select(2, ("word "):rep(20000):gsub("%w+", "%0"))'

test_case "nothing outside the campaign can be reached"
for name in io os debug require load dofile setmetatable coroutine xpcall collectgarbage; do
    stops "$name is not available" "local _ = $name"
done
stops "math.random is not available" 'math.random()'
gives '[true,true,true]' 'return { string.dump == nil, ("").dump == nil, math.randomseed == nil }'
script $'\nio.open("'"$scratch/made"'", "w")'
refused_for s.lua:2 rules upgrade "${files[@]}"
check "the script made no file" test ! -e "$scratch/made"
script $'\eLuaT'
refused_for "binary chunk" rules upgrade "${files[@]}"
run player add ann
stops "the script changed a player" 'records("player")[1].allow = "undo"'

test_case "every run is the same"
play 'local runs = 0
command { name = "try", summary = "Try", run = function() runs = runs + 1 return { runs = runs } end }'
json .runs 1 try
json .runs 1 try
gives '-1 2 10 B a b false' 'local keys = {}
    for key in pairs { b = 1, [10] = 1, a = 1, [2] = 1, B = 1, [false] = 1, [-1] = 1 } do keys[#keys + 1] = tostring(key) end
    return table.concat(keys, " ")'
gives '["a","c"]' 'local t = { c = 1, a = 1, b = 1 } return { (next(t)), (next(t, "b")) }'
gives 'a c b d' 'local t, odd = { "a", "b", "c", "d" }, { a = true, c = true }
    table.sort(t, function(x, y) return odd[x] and not odd[y] end) return table.concat(t, " ")'
gives 'table function' 'return tostring({}) .. (" %s"):format(say)'
stops "%p is not available" 'local _ = ("%-8p"):format("x")'

test_case "rules check tells each mistake with its line"
script 'on("chnaged", function() end)
on_date(0, 1, function() end)
command { name = "a", summary = "A", params = { { "n", "integer", "how many" } }, run = function() end }
command { name = "b", sumary = "B", run = function() end }
command { name = "c", summary = "C", params = { { "reason", "text", "why" } }, run = function() end }
characters()'
said=$(campaign rules check "${files[@]}" 2>&1)
for mistake in "1: there is no hook 'chnaged'" "2: on_date() takes" "3: n cannot have the type 'integer'" \
    "4: 'sumary' means nothing" "5: 'reason' is a global option's name" \
    "6: the campaign can be reached only from a hook"; do
    holds "rules check" "s.lua:$mistake" "$said"
done
script $'local a = 1\nif a then'
refused_for "s.lua:3: 'end' expected" new other --rules "${files[@]}"
script 'while true do end'
refused_for "s.lua:1: $steps" rules check "${files[@]}"
script 'on("todo", function() error("broken") end)'
refused_for "s.lua:1: broken" rules upgrade "${files[@]}"

test_case "a script that fails in every command can still be replaced"
play 'on("todo", function() if date().year > 1200 then error("too late") end end)'
run --json advance 1y
fails_with 1 "too late" set Ann grit=1
play '-- mended'
run set Ann grit=0

test_case "a script as an editor saves it, and the limits on its size"
printf '\xef\xbb\xbf-- one\r\n-- two\r\nerror("here")\r\n' >"$scratch/s.lua"
refused_for "s.lua:3: here" rules check "${files[@]}"
printf -- '-- caf\xe9\n' >"$scratch/s.lua"
refused_for "not text in UTF-8" rules check "${files[@]}"
printf '%262144s' '' >"$scratch/s.lua"
says "no mistakes" rules check "${files[@]}"
echo >>"$scratch/s.lua"
refused_for "limit of 256 KiB" rules check "${files[@]}"
for declaration in 'command { name = "c" .. i, summary = "C", run = say }' 'on_date(1, i, say)'; do
    script "for i = 1, 100 do $declaration end"
    says "no mistakes" rules check "${files[@]}"
    script "for i = 1, 101 do $declaration end"
    refused_for "limit of 100" rules check "${files[@]}"
done
for count in 20 21; do
    script "local params = {} for i = 1, $count do params[i] = { 'p' .. i, 'flag', 'P' } end
        command { name = 'c', summary = 'C', params = params, run = say }"
    if ((count == 20)); then run rules check "${files[@]}"; else refused_for "limit is 20" rules check "${files[@]}"; fi
done
for count in 200 201; do
    script "command { name = 'c', summary = ('C'):rep($count), run = say }"
    if ((count == 200)); then run rules check "${files[@]}"; else refused_for "at most 200 bytes" rules check "${files[@]}"; fi
done

test_case "the limits on what a script hands over"
gives true 'say(("a"):rep(128 << 10)) return true'
stops "a text is longer than the limit of 128 KiB" 'say(("a"):rep((128 << 10) + 1))'
nest='local function nest(depth) return depth == 0 and 1 or { nest(depth - 1) } end'
command_that "$nest put('it', nest(16))"
json '.it | tojson' "$(times_over 16 '[')1$(times_over 16 ']')" try
stops "a result is nested past the limit of 16 tables" "$nest put('it', nest(17))"
run downtime start brew Ann
team='local function team(size) local all = {} for i = 1, size do all[i] = records("activity")[1] end return all end'
gives true "$team return step_time(team(100), 1) > now()"
stops "bad argument #1 to 'step_time' (the limit is 100 activities)" "$team step_time(team(101), 1)"
run downtime stop Ann

test_case "a call to the host takes 100 steps, and an event 1,000 more"
gives true 'for _ = 1, 95000 do now() end return true'
stops "$steps" 'for _ = 1, 100000 do now() end'
command_that 'for _ = 1, 8900 do tell("a", "A") end'
run try --dry-run
stops "$steps" 'for _ = 1, 9100 do tell("a", "A") end'

test_case "none of it ended the daemon"
json .pid "$pid" daemon status
run verify

test_case "adding to a condition does not publish a secret one's value"
command_that 'ann:add("condition.cursed", 1)'
run condition add Ann cursed --value 5 --secret
run try
prints 1 get Ann condition.cursed --as ann
