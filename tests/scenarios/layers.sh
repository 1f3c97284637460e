#!/usr/bin/env bash
# scripts/check-layers, on small trees that keep or break each of its rules.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

# judge FILE=HEADER...: the script's words and status, for a tree that has just those includes.
judge() {
    local tree pair
    tree=$(mktemp -dp "$scratch")
    for pair; do
        mkdir -p "$tree/$(dirname "${pair%=*}")"
        echo "#include ${pair#*=}" >>"$tree/${pair%=*}"
    done
    "$SOURCE_DIR/scripts/check-layers" "$tree" 2>&1
    echo "status $?"
}

# refuses FILE HEADER
refuses() {
    same "$1 including $2" $'includes must point down the layers:\n'"$1 includes $2"$'\nstatus 1' \
        "$(judge "$1=\"$2\"")"
}

test_case "includes that point down are taken"
same "a sound tree" "status 0" "$(judge \
    daemon/server/main.c='"daemon/commands/story/arc.h"' \
    daemon/kinds/arc.c='"daemon/kinds/arc.h"' daemon/kinds/arc.h='"daemon/kinds/note.h"' \
    daemon/store/sql.c='<sqlite3.h>' daemon/base/log.c='"common/text.h"' \
    cli/main.c='"cli/local/help.h"' cli/render/view.c='"cli/parse/line.h"' \
    plugins/a/deep/b.c='"../c.h"' plugins/a/c.h='<campaignd/plugin.h>')"

test_case "an include that points up or across is refused"
refuses daemon/engine/undo.c daemon/kinds/arc.h
refuses daemon/base/calendar/read.c daemon/store/store.h
refuses daemon/worker/main.c daemon/server/server.h
refuses cli/parse/line.c cli/render/printer.h
refuses cli/local/demo.c cli/run.h
refuses cli/main.c daemon/base/log.h
refuses common/text.c cli/parse/line.h
refuses plugins/a/a.c plugins/b/b.h
refuses plugins/a/a.c common/text.h

test_case "a new folder must be given its place"
holds "an unknown folder" $'daemon/misc/a.c is in no layer, and includes common/text.h\nstatus 1' \
    "$(judge daemon/misc/a.c='"common/text.h"')"

test_case "a cycle is refused, whether it runs through sources or headers"
said=$(judge daemon/kinds/arc.c='"daemon/kinds/note.h"' daemon/kinds/note.c='"daemon/kinds/todo.h"' \
    daemon/kinds/todo.h='"daemon/kinds/arc.h"' daemon/kinds/purse.c='"daemon/kinds/arc.h"')
holds "the complaint" "include each other in a circle" "$said"
holds "the status" "status 1" "$said"
same "the modules named" "arc note todo" "$(grep -oP 'kinds/\K\w+' <<<"$said" | sort | xargs)"
holds "a rule set's cycle" "in a circle" "$(judge plugins/a/b.c='"c.h"' plugins/a/c.c='"b.h"')"

test_case "libraries stay in their layers"
holds "SQLite above the store" "only daemon/store may use SQLite" \
    "$(judge daemon/engine/a.c='<sqlite3.h>' daemon/engine/a.c='"common/text.h"')"
holds "GLib in a rule set" "needs only libc" "$(judge plugins/a/a.c='<glib.h>' plugins/a/a.c='"b.h"')"

test_case "a tree without sources does not pass"
holds "an empty tree" "no sources to check" "$(judge)"
