# shellcheck shell=bash disable=SC2034
# Sourced by the scripts: installs what is missing, builds, and counts test results.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$(realpath -m "${BUILD_DIR:-$root/build}")

# Each line is a Debian package, then a command that succeeds once it is there on any system.
build_needs='
gcc             command -v cc
libc6-dev       has_header stdio.h
make            command -v make
autoconf        command -v autoreconf
automake        command -v automake
libtool         command -v libtoolize
pkg-config      command -v pkg-config
libcmark-gfm-dev pkg-config --exists libcmark-gfm
libcmark-gfm-extensions-dev has_header cmark-gfm-core-extensions.h
libedit-dev     has_header histedit.h
libglib2.0-dev  pkg-config --exists glib-2.0
libjansson-dev  pkg-config --exists jansson
libsqlite3-dev  pkg-config --exists sqlite3
libxml2-dev     pkg-config --exists libxml-2.0
libyaml-dev     pkg-config --exists yaml-0.1
liblua5.4-dev   has_lua
libmicrohttpd-dev pkg-config --exists libmicrohttpd
libcurl4-gnutls-dev pkg-config --exists libcurl
libqrencode-dev pkg-config --exists libqrencode
libcsv-dev      has_header csv.h'

test_needs="$build_needs
libcmocka-dev   pkg-config --exists cmocka
g++             command -v c++
curl            command -v curl
jq              command -v jq
socat           command -v socat
sqlite3         command -v sqlite3
zsh             command -v zsh
chromium        command -v chromium chromium-browser
chromium-driver command -v chromedriver
webkit2gtk-driver command -v WebKitWebDriver
xvfb            command -v Xvfb
nodejs          command -v node
npm             command -v npm
man-db          command -v man
groff-base      command -v groff
systemd         command -v systemd-analyze"

has_lua() { pkg-config --exists lua5.4 || pkg-config --exists 'lua >= 5.4'; }
has_header() { echo "#include <$1>" | cc -E -; }

# missing NEEDS: prints the packages whose command fails.
missing() {
    local package probe
    while read -ra probe; do
        package=${probe[0]:-}
        [[ -z $package ]] || "${probe[@]:1}" </dev/null >/dev/null 2>&1 || echo "$package"
    done <<<"$1"
}

# provide NEEDS: installs what is missing where apt can, and otherwise names it and fails.
provide() {
    local packages apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    mapfile -t packages < <(missing "$1")
    ((${#packages[@]})) || return 0

    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    if ! command -v apt-get >/dev/null || ! command -v "${apt[0]}" >/dev/null; then
        echo "Install these first (the names are Debian's): ${packages[*]}" >&2
        return 1
    fi
    echo "Installing ${packages[*]}"
    # One source that cannot be reached does not keep the others from serving.
    "${apt[@]}" update || true
    "${apt[@]}" install -y --no-install-recommends "${packages[@]}" >/dev/null && return
    echo "Could not install them. As root, run: apt-get install ${packages[*]}" >&2
    return 1
}

# provide_axe FOLDER: installs axe-core, which Debian lacks, in that build tree, as the lock file has it.
provide_axe() {
    local from=$root/tests/browser to=$1/tests/browser
    [[ -d $to/node_modules/axe-core ]] && cmp -s {"$from","$to"}/package-lock.json && return
    echo "Installing axe-core"
    mkdir -p "$to" && cp -f "$from"/package{,-lock}.json "$to" &&
        quietly npm ci --prefix "$to" --ignore-scripts --no-audit --prefer-offline
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    local said
    said=$("$@" 2>&1) && return
    echo "$said" >&2
    return 1
}

# build_in FOLDER [CONFIGURE_ARGUMENT...]: configures, where there are arguments or it has not been
# done with cmocka as it is now, and builds.
build_in() (
    echo "Building in $1"
    [[ -f $root/configure ]] || quietly "$root/autogen.sh" || exit
    mkdir -p "$1" && cd "$1" || exit
    shift
    if (($#)) || [[ ! -f Makefile ]]; then
        quietly "$root/configure" "$@" || exit
    elif pkg-config --exists cmocka && ! grep -q '^CMOCKA_LIBS = .' Makefile; then
        quietly ./config.status --recheck || exit
    fi
    quietly make -j "$(nproc)"
)

# tally FOLDER: prints how many checks passed and failed in the logs of `make check` there. A test
# that failed without saying which of its checks did counts as one.
tally() {
    find "$1" -name '*.trs' | while read -r result; do
        cat "${result%.trs}.log" "$result"
    done | awk '
        /^[0-9]+ passed, [0-9]+ failed$/ { good = $1; bad = $3 }
        /^\[  PASSED  \] [0-9]+ test/    { good += $4 }
        /^\[  FAILED  \] [0-9]+ test/    { bad += $4 }
        /^:global-test-result:/ {
            if ($2 == "PASS" && !good) good = 1
            if ($2 != "PASS" && $2 != "SKIP" && !bad) bad = 1
            passed += good; failed += bad; good = bad = 0
        }
        END { print passed + 0, failed + 0 }'
}
