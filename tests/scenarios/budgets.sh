#!/usr/bin/env bash
# A player can neither stall the daemon nor end it, with the largest arguments that the protocol takes.
# shellcheck source=limits-lib.sh
. "$(dirname "$0")/limits-lib.sh"
# shellcheck source=plugin-lib.sh
. "$SOURCE_DIR/tests/scenarios/plugin-lib.sh"

# For each command that a player may run: a plain request, and then one for each large value
# of each of its parameters. Each fits in a line.
# shellcheck disable=SC2016 # the variables are jq's
enlarge='
def words($count): [range($count) | "w\(.)"];
def long($bytes; $word): ($word * ($bytes / ($word | length)));
words(100000) as $words | ($words[:60000] | map({("skill." + .): 1}) | add) as $pairs |
long(131072; "a ") as $prose | long(131072; "1+")[:-1] as $sum | long(900000; "a,") as $cells |
def scalars_for($type):
    if $type == "flag" then true
    elif $type == "number" or $type == "decimal" then 1000, 1000000000000000, "1000d1000"
    elif $type == "duration" then "1000y"
    elif $type == "date" or $type == "when" then "999999-01-01"
    elif $type == "text" or $type == "cursor" then $prose, $sum
    elif $type == "pairs" then $pairs
    elif $type == "file" or $type == "rules" then {name: "a", text: $cells}
    elif $type == "path" then empty
    else long(200; "é") end;
def usual($param):
    {kind: "long", key: "xp", item: "Rope", location: "chest", to: "Bo", target: "Bo",
     foe: "Bo", foes: "Bo"}[$param.name] //
    {flag: true, number: 1, decimal: 1, duration: "1d", date: "1012-03-01", when: "entry:3",
     character: "Ann", holder: "Ann", arc: "Quest", key: "xp", pairs: {}}[$param.type] // "1";
def takes_list($param): $param.many and $param.type != "pairs";
def values_for($param):
    if takes_list($param) then
        (scalars_for($param.type) | [.]), $words, (usual($param) as $one | [range(90000) | $one])
    else scalars_for($param.type) end;
.commands[] | select(.players and .scope != "client") |
select($core or .rule_set or any(.params[]; .rule_set)) | . as $command |
(reduce (.params[] | select(.required and .type != "path")) as $param (
    {campaign: $campaign, options: {as: "Pat", view: "text", dry_run: true}};
    .[$param.name] = (usual($param) | if takes_list($param) then [.] else . end))) as $plain |
$plain,
(.params[] | select($core or $command.rule_set or .rule_set) | . as $param |
    values_for($param) as $value | $plain | .[$param.name] = $value) |
{jsonrpc: "2.0", id: $command.method, method: $command.method, params: .}'

# walk RULES RULE_SET WITH_CORE VALUES...: in a new campaign, where Ann has those values.
walk() {
    local grants
    run new "$2" --rules "$1" --date 1012-03-01
    run character add Ann "${@:4}"
    run character add Bo "${@:4}"
    run item add Ann Rope --count 5
    run arc add Quest --for Ann
    run player add Pat --character Ann --character Bo
    send "$(request rpc.discover "{campaign: \"$2\"}")" | jq .result >commands.json
    mapfile -t grants < <(jq -r '.commands[] | select(.players and .writes) | .name' commands.json)
    run player allow Pat "${grants[@]}"

    jq -c --arg campaign "$2" --argjson core "$3" "$enlarge" commands.json >requests
    socat -t 600 - "UNIX-CONNECT:$socket" <requests |
        jq -c '{id, code: .error.code, message: .error.message[:200]}' >answers
    echo "$2: of $(wc -l <requests) requests, $(grep -c '"code":null' answers) were carried out, and" \
        "$(grep -c "player's request" answers) went over the budget"
    same "the number of answers" "$(wc -l <requests)" "$(wc -l <answers)"
    check "some were carried out" grep -q '"code":null' answers
    same "requests that broke something" "" \
        "$(jq -c 'select(.code > 2000 or .code == -32603 or .id == null)' answers)"
}

build_plugin greedy greedy
pid=$(daemon_pid)

# It comes first, since the budget is for what a process grows by, and one that starts from a server
# that has handled large requests has free memory to use as well.
test_case "a player's request has 256 MiB, however soon it ends"
run new greed --rules greedy
run player add Pat
run player allow Pat grind bury
for command in hoard bury; do
    says "The chests are full" $command 240 --as Pat
    # Under a sanitizer the budget is larger.
    is_sanitized || refused_for "limited to 256 MiB of memory" $command 260 --as Pat
done

# Past the caps of limits-lib.sh a process is killed, which gives error 2003.
test_case "every command that a player may run is answered or refused"
walk forged forged true size=11 strength=12 dexterity=12 prowess=12
walk srd5 srd5 false class=wizard str=10 dex=12 con=14 int=16 wis=10 cha=10
walk sword-and-swarm sword-and-swarm false class=sage mallet=3 key=3 runes=4 coronet=2 star_max=9
walk song-of-swords song-of-swords false str=4 agi=5 end=4 hlt=4 wil=5 wit=4 int=3 per=5
walk pf2 pf2 false ancestry=dwarf class=cleric level=3 skill.medicine=2
walk blades blades false playbook=Lurk action.prowl=2
walk "$SOURCE_DIR/examples/rules/lamplighters.yaml" custom false calling=scout might=3 grace=3 wits=3

test_case "a thousand ranks in a game of a hundred long tables are bought or refused"
{
    echo '{name: Tables, stats: {might: {cost: 0}}, derived: {'
    for table in {1..100}; do
        echo "table_$table: {formula: might, table: {$(seq -s, -f '%g: 1' 200)}},"
    done
    echo '}}'
} >tables.yaml
run new tables --rules tables.yaml
run character add Ann
run player add Pat --character Ann
run player allow Pat buy
said=$(campaign buy Ann might --ranks 1000 --dry-run --as Pat 2>&1)
check "it ended so: ${said:0:200}" grep -qE "dry run|player's request is limited" <<<"$said"

test_case "work that would never end is refused at the budget, and keeps nothing"
run use greed
refused_for "limited to 5 seconds of work" grind --as Pat
refused_for "limited to 256 MiB of memory" hoard 100000 --as Pat
same "the daemon" "$pid" "$(daemon_pid)"
