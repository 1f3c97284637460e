# shellcheck shell=bash
# Source this in place of lib.sh, for checks on the chronicle in $site.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

site=$scratch/site

# on TEXT PAGE...: the text is on just those pages; on none, if none is named.
on() {
    local text=$1
    shift
    same "pages with '$text'" "$*" "$(cd "$site" && grep -lF -- "$text" ./* | cut -c3- | LC_ALL=C sort | xargs)"
}

# Every page is whole, and every link leads to one.
check_site() {
    local page broken=
    for page in "$site"/*.html; do
        [[ $(head -n1 "$page") == '<!DOCTYPE html>' && $(tail -n1 "$page") == '</html>' ]] || broken+=" $page"
    done
    while read -r page; do
        [[ -f $site/$page ]] || broken+=" $page"
    done < <(grep -oh 'href="[^"]*"' "$site"/*.html | cut -d'"' -f2 | grep -v '^https:' | sort -u)
    same "broken pages and links" "" "$broken"
}
