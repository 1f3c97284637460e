#!/usr/bin/env bash
# The links that each release gave out still lead in, and its routes and forms answer as they did.
# shellcheck source=web-lib.sh
. "$(dirname "$0")/web-lib.sh"

[[ $(campaign rules list) == *blades* ]] || skip "the frozen campaign has a script, and this build has no Lua"

for routes in "$SOURCE_DIR"/tests/compat/*/routes.txt; do
    release=$(dirname "$routes")
    version=$(basename "$release")
    install -d -m 700 "$CAMPAIGN_HOME" "$CAMPAIGN_HOME/private"
    install -m 600 "$release"/private/* "$CAMPAIGN_HOME/private"
    sqlite3 "$CAMPAIGN_HOME/world.sqlite" <"$release/campaigns/world.sql"
    run -c world verify
    start_gateway

    test_case "$version's links lead to their seats"
    while read -r who path; do
        enter "$who" "$site$path"
        fetch "$who" "$site/"
        holds "where $who's / leads" "$(<"$scratch/$who.seat")/index.html" "$headers"
        listen "$who"
    done <"$release/links.txt"

    test_case "$version's routes give their statuses and types"
    while read -r expected type who method page fields; do
        read -ra fields <<<"$fields"
        if [[ $method == POST ]]; then
            post "$who" "$page" "${fields[@]}"
        else
            fetch "$who" -X "$method" "$(seat_url "$who")/$page"
        fi
        answers "$expected" "$who's $method $page"
        holds "the type of $page" "Content-Type: $type" "$headers"
    done <"$routes"
    check "a post is heard of" eventually has_heard ann change 2

    stop_gateway
    run daemon stop
    rm -rf "$CAMPAIGN_HOME" "$scratch"/*.jar
done
