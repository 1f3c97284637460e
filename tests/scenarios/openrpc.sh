#!/usr/bin/env bash
# The OpenRPC document describes the methods as they are called.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

# result METHOD [PARAMS]
result() { send "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"$1\",\"params\":${2:-"{}"}}" | jq .result; }

# shows FILTER EXPECTED: jq's view of the document, in which method(NAME) is that method.
shows() {
    same "$1" "$2" "$(jq -c "def method(\$n): .methods[] | select(.name == \$n); $1" <<<"$document")"
}

run new north --rules forged
document=$(result rpc.openrpc)

test_case "it has OpenRPC's form"
shows 'keys' '["info","methods","openrpc"]'
shows '[.methods[].name] | length == (unique | length)' true
shows 'all(.methods[].params | map(.name); length == (unique | length))' true
shows 'all(.methods[].params | map(.required | not); . == sort)' true

test_case "it lists every method that the daemon answers"
shows '[.methods[].name]' \
    "$(result rpc.discover | jq -c '[.commands[] | select(.scope != "client").method]')"

test_case "parameters have their types, and a path is not sent"
shows 'method("xp.award") | [.params[] | select(.required) | [.name, .schema.type // [.schema.oneOf[].type]]]' \
    '[["amount",["integer","string"]],["characters",["array","string"]],["campaign","string"]]'
shows 'method("character.add").params[] | select(.name == "values").schema' '{"type":"object"}'
shows 'method("export") | [.params[].name] | [contains(["cursor"]), contains(["output"])]' '[true,false]'

test_case "with a campaign, it has that rule set's methods alone"
document=$(result rpc.openrpc '{"campaign":"north"}')
shows '[.methods[].name | select(test("^(forged|srd5)[.]")) | split(".")[0]] | unique' '["forged"]'
