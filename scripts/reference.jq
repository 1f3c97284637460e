# Turns `campaign help --json` into the command reference. $format is "markdown" or "man".

def topics:
    .commands as $all
    | reduce $all[].topic as $topic ([]; if any(.[]; . == $topic) then . else . + [$topic] end)
    | map(. as $topic | {name: $topic, commands: ($all | map(select(.topic == $topic)))});

def arguments: (.params // [])[] | select(.type != "cursor" and (.shared | not));

# Each parameter that the daemon appends to many commands, once.
def shared_params: [.commands[].params[]? | select(.shared)] | unique_by(.name)[];

def meaning:
    (.help // "")
    + (if .many and (.positional | not) then " (may be repeated)" else "" end)
    + (if .rule_set then " (\(.rule_set))" else "" end);

def term: .flag + (if .value then " " + .value else "" end);

def access:
    (if .writes then " Writes." else "" end)
    + (if .players | not then ""
       elif .writes then " A player needs `player allow`."
       else " Open to players." end);

def row($term; $meaning): "| " + (["`\($term)`", $meaning] | map(gsub("[|]"; "\\|")) | join(" | ")) + " |";

def markdown_command:
    "", "### \(.name)", "", "    \(.usage)", "",
    "\(.summary | rtrimstr(".")).\(access)"
        + (if .scope == "client" then "" else " Method: `\(.method)`." end),
    ([arguments] | select(length > 0)
        | "", "| Argument | Meaning |", "|---|---|", (.[] | row(.label; meaning))),
    (.example // empty | "", "Example: `campaign \(.)`");

def markdown:
    "<!-- scripts/reference writes this page from the command table. -->",
    "# Commands", "",
    "`campaign help COMMAND` prints any of these entries. `man campaign` explains how names, dates,",
    "durations and dice are written. A rule set's commands work only in its campaigns.", "",
    "| Topic | Commands |", "|---|---|",
    (topics[] | "| \(.name) | \([.commands[].name | split(" ")[0]] | unique | map("`\(.)`") | join(", ")) |"),
    "", "## Options", "", "These go anywhere on the line.", "",
    "| Option | Meaning |", "|---|---|", (.options[] | row(term; .help)),
    (shared_params | row(.label; meaning)),
    (topics[] | "", "## \(.name)", (.commands[] | markdown_command));

def hex: [4096, 256, 16, 1] as $places | [(. / $places[] | floor) % 16 | "0123456789ABCDEF"[.:. + 1]] | add;

def roff:
    gsub("\\\\"; "\\e") | gsub("-"; "\\-") | gsub("'"; "\\(aq") | gsub("`"; "\\(ga")
    | explode | map(if . < 128 then [.] | implode else "\\[u\(hex)]" end) | "\\&" + add;

def item($term; $meaning): ".TP", "\\fB\($term | roff)\\fR", ($meaning | roff);

def man:
    ".SH OPTIONS", (.options[] | item(term; .help)), (shared_params | item(.label; meaning)),
    ".SH COMMANDS",
    (topics[] | ".SS \(.name | roff)", (.commands[] | item(.usage | ltrimstr("campaign "); .summary)));

if $format == "man" then man else markdown end
