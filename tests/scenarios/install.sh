#!/usr/bin/env bash
# An install stands alone, and uninstalling leaves nothing.
# shellcheck source=daemon-lib.sh
. "$(dirname "$0")/daemon-lib.sh"

: "${BUILD_DIR:=$SOURCE_DIR/build}"
destination=$scratch/root

# make_quietly TARGET
make_quietly() {
    env -u MAKEFLAGS make -C "$BUILD_DIR" "$1" DESTDIR="$destination" >"$scratch/made" 2>&1 ||
        ! cat "$scratch/made"
}

test_case "the install holds the programs, rule sets and units, and no build's leavings"
umask 022
check "make install" make_quietly install
for file in bin/campaign bin/campaignd campaignd/plugin.h forged/forged.so forged/rules.yaml \
    user/campaignd.service user/campaign-tick.timer system/campaignd.service config.yaml; do
    holds "the install" "/$file" "$(find "$destination" -type f)"
done
if command -v campaign-web >/dev/null; then
    for file in bin/campaign-web {user,system}/campaign-web.service man8/campaign-web.8; do
        holds "the install" "/$file" "$(find "$destination" -type f)"
    done
fi
same "libtool's files" "" "$(find "$destination" -name '*.la' -o -name '*.a')"
same "blanks left in the units" "" "$(grep -rl @bindir@ "$destination")"

test_case "the demo plays from the install alone"
# Where it can, the test becomes an ordinary user and hides the source and the build.
cat >"$scratch/play" <<'END'
set -e
campaign demo
trap 'campaign daemon stop' EXIT
campaign verify
END
mkdir "$scratch/user"
play=(env CAMPAIGN_HOME="$scratch/user/home"
    PATH="$(dirname "$(find "$destination" -path '*/bin/campaign')"):/usr/bin:/bin"
    bash "$scratch/play")
if ((EUID == 0)); then
    chmod 755 "$scratch"
    chown 65534 "$scratch/user"
    play=(setpriv --reuid 65534 --regid 65534 --clear-groups "${play[@]}")
fi
if can_isolate; then
    # shellcheck disable=SC2016 # for the inner shell
    play=(isolated bash -c 'for tree in "$1" "$2"; do
        [[ ! -d $tree ]] || mount -t tmpfs none "$tree" || exit; done; cd / && exec "${@:3}"'
    - "$(realpath "$BUILD_DIR")" "$(realpath "$SOURCE_DIR")" "${play[@]}")
fi
check "the demo, from the install alone" "${play[@]}"

test_case "uninstalling leaves nothing"
check "make uninstall" make_quietly uninstall
same "what is left" "" "$(find "$destination" -mindepth 1 \( ! -type d -o -name 'campaign*' \))"

test_case "the Debian package has the release's version"
same "the Debian package's version" "$(campaignd --version)" \
    "$(sed -n '1s/ (\(.*\)).*/ \1/p' "$SOURCE_DIR/debian/changelog")"
