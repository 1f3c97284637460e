# shellcheck shell=bash
# Source this in place of lib.sh, from a scenario whose checks are in tests/browser/. Its arguments
# are the programs that it needs besides Node.js and Chromium.

CHROMIUM=$(command -v chromium || command -v chromium-browser || echo chromium)
export CHROMIUM
for program in node "$CHROMIUM" chromedriver "$@"; do
    command -v "$program" >/dev/null || {
        echo "skipped: $program is not installed"
        exit 77
    }
done
# shellcheck source=lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# in_browser TEST [ARGUMENT...]: runs tests/browser/TEST.js, and counts its checks.
in_browser() {
    local line
    while IFS= read -r line; do
        case $line in
        ok) pass ;;
        FAIL*) current_case='' fail "${line#FAIL }" ;;
        *) echo "$line" ;;
        esac
    done < <(TMPDIR=$scratch node "$SOURCE_DIR/tests/browser/$1.js" "${@:2}" 2>&1 ||
        echo "FAIL $1.js stopped with status $?")
}
