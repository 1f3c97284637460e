#!/usr/bin/env bash
# The manual's examples run and print what it shows, and its links lead somewhere.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

# In a console block, "$ " begins a command. Its output follows, or … where that is left out.
play_page() {
    local line command='' shown='' said
    compare() {
        [[ $command ]] || return 0
        said=$(COLUMNS=96 bash -c "$command" 2>&1 </dev/null) || fail "$command: $said"
        if [[ $shown == $'…\n' ]]; then pass; else same "$command" "${shown%$'\n'}" "$said"; fi
    }
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            compare
            command=${line#'$ '} shown=''
        else
            shown+=$line$'\n'
        fi
    done < <(awk '/^```/ { inside = $0 == "```console"; next } inside' "$SOURCE_DIR/$1")
    check "$1 has examples" test -n "$command"
    compare
}

test_case "the examples print what the manual shows"
play_page README.md
play_page docs/getting-started.md
play_page docs/world.md
cd "$scratch" || exit
play_page docs/tables.md
play_page docs/questions.md
play_page docs/entering.md

test_case "links within the project lead somewhere"
cd "$SOURCE_DIR" || exit
for page in README.md docs/*.md docs/rules/*.md; do
    while read -r target; do
        check "$page links to $target" test -e "$(dirname "$page")/$target"
    done < <(grep -oE '\]\([^)#]+' "$page" | cut -c3- | grep -v '^https://')
done

test_case "the protocol's page lists every kind of event"
while read -r kind; do
    check "docs/protocol.md lists the event kind $kind" grep -qF "\`$kind\`" docs/protocol.md
done < <(grep -rhoE '\btell\(call, [^,]*,' daemon | grep -oE '"[a-z._]+"' | tr -d '"' | sort -u)
