#!/usr/bin/env bash
# A script reaches all that the host offers, and its manual page works as it is written.
# shellcheck source=scripts-lib.sh
. "$(dirname "$0")/scripts-lib.sh"

binding=$SOURCE_DIR/plugins/lua

# members_of STRUCT: the functions in a struct of plugin.h.
members_of() {
    sed -n "/^typedef struct $1 {/,/^} $1;/p" "$SOURCE_DIR/include/campaignd/plugin.h" |
        grep -oP '\(\*\K\w+(?=\)\()'
}

test_case "every function of the host has a binding, and every hook"
# These do what Lua does by itself, or serve only code that keeps something between calls.
needless=' rule_is child mistake compiled parse work_out part_is_stale '
for name in $(members_of CampaignHost); do
    [[ $needless == *" $name "* ]] ||
        check "plugins/lua binds the host's $name()" grep -qE "host->$name\b" "$binding"/*.c
done
# These are for a plugin that reads rule files or scripts, or has a data version.
not_for_scripts=' upgrade read_rules compile read_add_on read_script place '
for name in $(members_of CampaignPlugin); do
    [[ $not_for_scripts == *" $name "* ]] && continue
    script "on('$name', function() end)"
    says "no mistakes" rules check "${files[@]}"
    check "campaignd.lua has the hook $name" grep -qF "\"$name\"" "$binding/campaignd.lua"
done

test_case "the definitions for the language server are what a script has"
defined=$(grep -oP '^function \K\w+(?=\()' "$binding/campaignd.lua" | sort | xargs)
gives "$defined" 'local names = {}
    local lua_has = " assert error ipairs next pairs pcall select tonumber tostring type "
    for name, value in pairs(_ENV) do
      if type(value) == "function" and not lua_has:find(" " .. name .. " ", 1, true) then names[#names + 1] = name end
    end
    return table.concat(names, " ")'
for name in $defined; do
    check "docs/scripts.md names $name" grep -qE "\`${name}[\`( ]" "$SOURCE_DIR/docs/scripts.md"
done

test_case "values have their declared types"
run character add Bo coins.gp=9
gives '[0,false,"",true,"Bo",false,"character"]' 'local before = { ann.grit, ann.calm, ann.motto }
    ann.calm, ann.friend, ann.motto = true, characters()[2], "On"
    ann.motto = nil
    return { before[1], before[2], before[3], ann.calm, ann.friend.name, ann:has("motto"), ann.kind }'
gives '[3,"grim",["low","high"],"flag",true,["gp"]]' 'return { rule("luck"), rule("mood.low"), rule_rows("mood"),
    declared("calm").type, declares("rests", "nap"), ann.friend:members("coins") }'
gives '[2,true,0]' 'create("scar", ann, "Claw").depth = 2
    local scar = find("scar", "claw", ann)
    local seen = { scar.depth, scar.owner == ann }
    remove(scar)
    seen[3] = #records("scar")
    return seen'
gives '["long_axe","long axe","2 dice","4,500",4500,"Grit",["grit"],true,1200,2]' 'return { to_key("Long Axe"),
    words("long_axe"), counted(2, "die", "dice"), number_text(4500), to_number("4,500"), label("grit"),
    formula_names("grit + 1"), formula_rolls("1d4"), date().year, date(after(time_of(1200, 1, 31), "1d")).month }'

test_case "lore, tracks, tables, conditions and debts"
printf 'd6,Result\n1-6,Rain\n' >"$scratch/weather.csv"
run table add Weather "$scratch/weather.csv"
gives '["place","Old and wet","Ann","Fen",2,"Fen",7]' 'local fen = add_page("place", "Fen")
    set_page_text(fen, "Old and wet") go(ann, fen) relate(ann, "loves", fen, 2) fen.danger = 7
    return { page_kind(lookup("fen")), page_text(fen), contents(fen)[1], place(ann), standing(ann, "loves", fen),
      related(ann, "loves")[1], pages("place")[1].danger }'
gives '[4,"Rain",2,true,3]' 'local bo = ann.friend
    condition_add(ann, "dazed", { value = 2, lasts = "1d" })
    owe(bo, ann, 5, "gp") repay(bo, ann, 2, "gp")
    return { track_mark(track_add("Flood", 4, { outcome = "The dike breaks" }), 9), table_roll(find("table", "Weather")),
      ann["condition.dazed"], condition_remove(ann, "dazed"), owed(bo, ann, "gp") }'
says "The dike breaks" todo

test_case "hooks, timers, and flags for the core's commands"
play 'on("derive", function(who) who.twice = 2 * who.grit end)
on("validate", function(who) if who.grit == 13 then refuse("unlucky") end end)
command { name = "damage", params = { { "soft", "flag", "halve it" } } }
on("damage", function(who, amount) who:add("vigor", -(arg("soft") and amount // 2 or amount)) end)
on("rest_end", function() schedule(alarm("dream"), after(nil, "2d")) end)
on("activity_ends", function(work) return step_time(work, work.days - work.period) end)
on("due", function(record)
  if record:get("name") == "dream" then tell("dream", "A dream returns")
  elseif record.period >= record.days then finish(record, record.owner.name .. " bottles it") end
end)
on("read_character", function(file) return file.hero and { name = file.hero, values = { grit = file.nerve } } end)'
run set Ann grit=4
has Ann twice=8
refused_for unlucky set Ann grit=13
run damage Ann 6 --soft
has Ann vigor=7
run rest nap Ann
says "A dream returns" advance 2d
run downtime start brew Ann days=3
json '.activities[0].ends[:10]' 1200-01-06 downtime list
says "Ann bottles it" advance 1w
echo '{"hero": "Cy", "nerve": 5}' >"$scratch/cy.json"
run import "$scratch/cy.json"
has Cy twice=10

test_case "an upgrade without --script keeps the script"
echo 'summary: Edited' >>"$scratch/game.yaml"
run rules upgrade "$scratch/game.yaml"
refused_for unlucky set Ann grit=13

test_case "the manual takes an author from a first file to a first script"
page=$SOURCE_DIR/docs/add-ons.md
cd "$scratch" || exit
# A block whose first line is a comment with a file's name is added to that file.
command='' shown=''
compare() {
    [[ -z $command ]] || same "$command" "${shown%$'\n'}" "$(COLUMNS=96 bash -c "$command" 2>&1 </dev/null)"
    command='' shown=''
}
while IFS= read -r line; do
    if [[ $line == '```'* ]]; then
        compare
        block=${line#'```'} file=
    elif [[ ${block-} == console && $line == '$ '* ]]; then
        compare
        command=${line#'$ '}
    elif [[ ${block-} == console ]]; then
        shown+=$line$'\n'
    elif [[ ${block-} && $line =~ ^(#|--)\ ([a-z]+\.(yaml|lua)) ]]; then
        file=${BASH_REMATCH[2]}
    elif [[ ${file-} ]]; then
        printf '%s\n' "$line" >>"$file"
    fi
done <"$page"
check "the page made a script" test -s nerve.lua
