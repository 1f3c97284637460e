# shellcheck shell=bash
# Builds the benchmark's campaigns and files. Sourced by run.sh, which sets $campaign and $work.
# shellcheck disable=SC2154

# begin NAME: a FORGED campaign of eight heroes, in nine entries.
begin() {
    "$campaign" new "$1" --rules forged --date 1012-01-01
    for hero in {0..7}; do
        "$campaign" -c "$1" character add "Hero$hero" size=12 strength=12 dexterity=12 prowess=12 \
            skill.axe=14 heroic.brawn=1
    done
} >/dev/null

# paid NAME: such a campaign, in which each hero has a daily income.
paid() {
    begin "$1"
    "$campaign" -c "$1" coins add @party 1gp --every 1d >/dev/null
}

# The same awards serve the campaigns, the spreadsheet and the peers' journal.
award_awk='
    function who(i) { return "Hero" i % 8 }
    function amount(i) { return 1 + i * 7 % 5 }
    function reason(i) { return deed[i % 4 + 1] " " place[i % 7 + 1] }
    BEGIN {
        split("Held,Burned,Scouted,Defended", deed, ",")
        split("the ford,the mill,the pass,the gate,the abbey,the harbour,the barrow", place, ",")
    }'

# requests NAME COUNT MIXED: one entry a line. MIXED makes each 100 a game session, with notes,
# wounds, coins, an arc, and a week of game time after it; else all are awards.
requests() {
    awk -v name="$1" -v count="$2" -v mixed="$3" "$award_awk"'
    function send(method, params, options) {
        gsub(/`/, "\"", params); gsub(/`/, "\"", options)
        printf "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\",\"params\":{\"campaign\":\"%s\",%s" \
            "\"options\":{%s\"once\":\"~%016d\"}}}\n", method, name, params, options, i
    }
    BEGIN {
        for (i = 0; i < count; i++) {
            step = mixed ? i % 100 : 50
            tale = "`Tale " int(i / 100) "`"
            if (step == 0) send("session.start", "`title`:" tale ",")
            else if (step == 1) send("arc.add", "`title`:" tale ",`kind`:`adventure`,")
            else if (step == 2) send("damage", "`character`:`Hero1`,`amount`:3,")
            else if (step == 3) send("heal", "`character`:`Hero1`,`amount`:3,")
            else if (step == 4) send("coins.add", "`character`:`Hero2`,`amount`:[`5gp`],")
            else if (step < 8) send("note.add", "`text`:`A rumour of wolves, " i "`,")
            else if (step == 97) send("arc.abandon", "`arc`:" tale ",")
            else if (step == 98) send("session.end", "")
            else if (step == 99) send("advance", "`duration`:[`1w`],")
            else send("xp.award", "`amount`:" amount(i) ",`characters`:[`" who(i) "`],",
                      "`reason`:`" reason(i) "`,")
        }
    }'
}

# build NAME COUNT MIXED: plays the requests over the socket. That is done in memory where there
# is /dev/shm, to save a sync for each, and the file is then moved to the disk.
build() {
    [[ -e $work/built/$1.sqlite ]] && return
    echo "Building $1, of $2 entries" >&2
    local home answered
    home=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
    CAMPAIGN_HOME=$home begin "$1"
    answered=$(requests "$@" | socat -t 3600 - "UNIX-CONNECT:$home/socket" | grep -c '"result"')
    CAMPAIGN_HOME=$home "$campaign" daemon stop >/dev/null
    [[ $answered == "$2" ]] && mv "$home/$1.sqlite" "$work/built/"
    rm -rf "$home"
    [[ $answered == "$2" ]]
}

# spreadsheet COUNT, journal COUNT: the awards as CSV, and for ledger and hledger.
spreadsheet() {
    awk -v count="$1" "$award_awk"'BEGIN {
        print "date,character,xp,reason"
        for (i = 0; i < count; i++)
            printf "%d-%02d-15,%s,%d,%s\n", 1012 + i / 12000, 1 + i / 1000 % 12, who(i), amount(i), reason(i)
    }'
}

journal() {
    awk -v count="$1" "$award_awk"'BEGIN {
        for (i = 0; i < count; i++)
            printf "%d-%02d-15 %s\n  xp:%s  %d XP\n  awards\n\n", 2012 + i / 12000, 1 + i / 1000 % 12,
                reason(i), who(i), amount(i)
    }'
}

# world NAME PAGES: a campaign of so many pages, with five links each. One link of each is to Page 1,
# each lies in the page with a tenth of its number, and each holds an item.
world() {
    local answered
    begin "$1"
    answered=$(awk -v name="$1" -v count="$2" '
    function send(method, params) {
        gsub(/`/, "\"", params)
        printf "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\",\"params\":{\"campaign\":\"%s\",%s}}\n",
            method, name, params
    }
    BEGIN {
        for (i = 1; i <= count; i++) {
            text = "Wolves were seen on the road from [[Page 1]]"
            for (step = 1; step < 5; step++)
                text = text ", to [[Page " 1 + (i + step * 7) % count "]]"
            send("lore.add", "`kind`:`place`,`name`:`Page " i "`,`text`:`" text "`" \
                 (i >= 10 ? ",`in`:`Page " int(i / 10) "`" : ""))
            send("item.add", "`character`:`Page " i "`,`item`:`relic " i "`")
        }
    }' | socat -t 3600 - "UNIX-CONNECT:$CAMPAIGN_HOME/socket" | grep -c '"result"')
    [[ $answered == $(($2 * 2)) ]]
}
