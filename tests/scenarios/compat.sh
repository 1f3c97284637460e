#!/usr/bin/env bash
# What each release stored, answered and compiled against still works.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

# What an old answer had and a new one lacks. Fields may be added; prose and real times may differ.
# shellcheck disable=SC2016
losses='def losses($new): . as $old | [paths(type | . != "object" and . != "array") as $path
    | select($path[-1] | IN("text", "message", "summary", "purpose", "working", "version", "at") | not)
    | select(($old | getpath($path)) != (try ($new | getpath($path)) catch "nothing"))
    | $path | map(tostring) | join(".")];'

open_campaigns() {
    mkdir -p "$CAMPAIGN_HOME"
    for dump in "$1"/campaigns/*.sql; do
        name=$(basename "$dump" .sql)
        sqlite3 "$CAMPAIGN_HOME/$name.sqlite" <"$dump"
        run -c "$name" verify
    done
    run import "$1/export.jsonl" --name exported
    # The export is of `world`, where the release stored one.
    [[ -e $1/campaigns/world.sql ]] && name=world || name=forged
    same "the exported campaign" "$(campaign -c "$name" --json log -n 99)" \
        "$(campaign -c exported --json log -n 99)"
    run delete exported --yes
}

repeat_commands() {
    local line words result status
    while IFS= read -r line; do
        mapfile -t words < <(xargs printf '%s\n' <<<"$line")
        result=$(cd "$1" && campaign --json "${words[@]}" 2>/dev/null)
        status=$?
        echo "{\"status\": $status, \"result\": ${result:-null}}"
    done < <(jq -r .line "$1/commands.jsonl") >"$scratch/commands"
    same "what command lines have lost" "" "$(jq -rs --slurpfile new "$scratch/commands" "$losses"'
        to_entries[] | .key as $at | .value | .line as $line
        | del(.line) | losses($new[$at])[] | "\($line): \(.)"' "$1/commands.jsonl" 2>&1)"
}

repeat_requests() {
    jq -c .request "$1/requests.jsonl" | socat -t 60 - "UNIX-CONNECT:$socket" >"$scratch/answers"
    same "what requests have lost" "" "$(jq -rs --slurpfile new "$scratch/answers" "$losses"'
        to_entries[] | .key as $at | .value | .request.method as $method
        | .answer | losses($new[$at])[] | "\($method): \(.)"' "$1/requests.jsonl" 2>&1)"
}

# broken_methods RELEASE DESCRIPTION: the release's methods that `campaignd --describe` has broken.
#
# A parameter may be added, but not as a required one, and not before an old positional one.
# One may be widened. A number may come to take dice or other words, a file a folder, and a single
# value several, unless it is positional and would then swallow the words meant for a later parameter:
# spare words go to the first parameter with room, so each later one must need exactly one word.
# A required one may become optional, unless it is positional and another follows it.
broken_methods() {
    jq -r --slurpfile now "$2" '
        def positionals: [.params[] | select(.positional)];
        def required: [.params[] | select(.required) | .name];
        def may_take_several($command): .name as $name
            | ($command | positionals) as $all
            | (.positional | not) or all($all[($all | map(.name) | index($name)) + 1:][];
                .required and (.many | not) and .type != "pairs");
        def is_kept_by($new; $command):
            del(.type, .many, .required, .folder) == ($new | del(.type, .many, .required, .help, .folder))
            and (.required == $new.required
                or (.required and ((.positional | not) or .name == ($command | positionals)[-1].name)))
            and ($new.folder or (.folder | not))
            and (.type == $new.type or (.type == "number" and ($new.type | IN("dice", "formula", "name"))))
            and (.many == $new.many or ($new.many and may_take_several($command)));
        . as $old | ([$now[0].commands[] | select(.method == $old.method)][0] // {params: []})
        | .params as $params
        | select(del(.summary, .example, .topic, .rule_set, .params) != ($old | del(.params))
            or any($old.params[]; . as $param
                | any($params[]; . as $new | $param | is_kept_by($new; $old)) | not)
            or (required - ($old | required)) != []
            or (positionals | map(.name))[:$old | positionals | length]
                != ($old | positionals | map(.name)))
        | $old.method' "$1/methods.jsonl" 2>&1
}

compare_methods() {
    campaignd --describe >"$scratch/described"
    same "methods that are broken" "" "$(broken_methods "$1" "$scratch/described")"
}

# judges widening|break METHOD PARAMETER CHANGE: the verdict on a jq change to that parameter of 1.0.
judges() {
    local release=$SOURCE_DIR/tests/compat/1.0 expected=
    [[ $1 == widening ]] || expected=$2
    jq -s '{commands: .}' "$release/methods.jsonl" >"$scratch/unchanged"
    jq --arg method "$2" --arg name "$3" '(.commands[] | select(.method == $method) | .params)
        |= map(if .name == $name then '"$4"' else . end)' "$scratch/unchanged" >"$scratch/changed"
    if cmp -s "$scratch/unchanged" "$scratch/changed"; then fail "'$4' does nothing to $2's $3"; fi
    same "$2's $3 after '$4'" "$expected" "$(broken_methods "$release" "$scratch/changed")"
}

# layout OLD_HEADER INCLUDE_FOLDER: the offset of each old member, and the value of each constant.
layout() {
    awk 'BEGIN { print "#include <campaignd/plugin.h>\n#include <stdio.h>\nint main(void) {" }
        function show(what) { printf "printf(\"%s %%d\\n\", (int)%s);\n", what, what }
        /^typedef struct Campaign[A-Za-z]* \{/ { type = $3 }
        /^(typedef )?enum/ { in_enum = 1 }
        /^}/ { type = ""; in_enum = 0 }
        in_enum && match($0, /^    CAMPAIGN_[A-Z_]+/) { show(substr($0, 5, RLENGTH - 4)) }
        type && /^    [a-zA-Z]/ && (match($0, /\(\*[a-z_]+\)/) || match($0, /[a-z_]+;/)) {
            member = substr($0, RSTART, RLENGTH)
            gsub(/[(*);]/, "", member)
            show("offsetof(" type ", " member ")")
        }
        END { print "}" }' "$1" | cc -xc -I "$2" -o "$scratch/layout" - && "$scratch/layout"
}

load_plugin() {
    local old
    old=$(layout "$1/campaignd/plugin.h" "$1")
    holds "the old layout" "offsetof(CampaignHost, tell)" "$old"
    same "the ABI's layout" "$old" "$(layout "$1/campaignd/plugin.h" "$SOURCE_DIR/include")"

    run daemon stop
    install -D -m 644 "$1/plugin/torchlight.yaml" "$scratch/plugins/torchlight.yaml"
    check "the old plugin builds" cc -shared -fPIC -I "$1" -o "$scratch/plugins/torchlight.so" \
        "$1/plugin/torchlight.c"
    chmod -R go-w "$scratch/plugins"
    CAMPAIGN_PLUGIN_PATH=$scratch/plugins run new below --rules torchlight
    run character add Odo brawn=3
    json .torches 2 torch light Odo
    run undo
    has Odo grit=9 torches=3
    run verify
    run daemon stop
}

for release in "$SOURCE_DIR"/tests/compat/*/; do
    version=$(basename "$release")
    # Later releases' campaigns have scripts.
    [[ $version == 1.0 ]] || [[ $(campaign rules list) == *blades* ]] || continue
    test_case "campaigns that $version stored or exported open whole"
    open_campaigns "$release"
    test_case "$version's command lines give all that they gave"
    repeat_commands "$release"
    test_case "$version's requests give all that they gave"
    repeat_requests "$release"
    test_case "$version's methods take all that they took"
    compare_methods "$release"
    test_case "a plugin built against $version's header loads and plays"
    load_plugin "$release"
    rm -rf "$CAMPAIGN_HOME"
done

test_case "a parameter may be widened to take several, or to take dice"
judges widening forged.fight foe '.many = true'
judges widening note.add about '.many = true'
judges widening damage character '.many = true'
judges widening rules.upgrade file '.required = false'
judges widening damage amount '.type = "dice"'
judges widening rest hit_dice '.type = "name" | .many = true'
judges widening forged.fight foe '., {name: "new", type: "flag", positional: false, required: false}'

test_case "a widening that changes what an old command line means is a break"
judges break forged.hero.spend key '.many = true'
judges break forged.xp.deed deed '.many = true'
judges break set character '.many = true'

test_case "any other change to a parameter is a break"
judges break forged.fight maneuver '.many = false'
judges break forged.fight foe '.name = "foes"'
judges break forged.fight foe '.positional = false'
judges break forged.fight foe '.type = "dice"'
judges break forged.fight weapon '.required = true'
judges break forged.fight character '.required = false'
judges break forged.fight weapon 'empty'
judges break damage amount '.type = "flag"'
judges break rest hit_dice '.type = "key"'
judges break damage amount '., {name: "new", type: "key", positional: false, required: true}'
judges break damage amount '{name: "new", type: "key", positional: true, required: false}, .'

test_case "an answer may gain a field, but not lose or change one"
lost() { jq -nc "$losses $1 | losses($2)"; }
same "a gain" '[]' "$(lost '{foe: {name: "Bo"}}' '{foe: {name: "Bo"}, foes: [{name: "Bo"}]}')"
same "a map made a list" '["foe.name"]' "$(lost '{foe: {name: "Bo"}}' '{foe: [{name: "Bo"}]}')"
same "another number" '["offense"]' "$(lost '{offense: 14}' '{offense: 16}')"
