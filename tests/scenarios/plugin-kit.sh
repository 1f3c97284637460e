#!/usr/bin/env bash
# The plugin kit: the installed header, the example built outside the tree, and what plugins link.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

source_dir=$(cd "$(dirname "$0")/../.." && pwd)
build_dir=${BUILD_DIR:-$source_dir/build}
read -ra cc <<<"${CC:-cc}"

# succeeds COMMAND...
succeeds() {
    local said
    if said=$("$@" 2>&1); then pass; else fail "$*: $said"; fi
}

test_case 'the header and its pkg-config file are installed'
succeeds env -u MAKEFLAGS make -C "$build_dir" DESTDIR="$scratch/root" \
    install-pkgincludeHEADERS install-nodist_pkgconfigDATA
PKG_CONFIG_LIBDIR=$(dirname "$(find "$scratch/root" -name campaignd.pc)")
export PKG_CONFIG_LIBDIR
same 'the plugin folder' "$(dirname "$PKG_CONFIG_LIBDIR")/campaignd" \
    "$scratch/root$(pkg-config --variable=plugindir campaignd)"
read -ra cflags < <(PKG_CONFIG_SYSROOT_DIR=$scratch/root PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 \
    pkg-config --cflags campaignd)

test_case 'the header stands alone, in C and in C++'
echo '#include <campaignd/plugin.h>' >"$scratch/alone.h"
strict=(-fsyntax-only -Wall -Wextra -pedantic-errors -Werror "${cflags[@]}")
succeeds "${cc[@]}" -x c -std=c99 "${strict[@]}" "$scratch/alone.h"
succeeds "${CXX:-c++}" -x c++ -std=c++11 "${strict[@]}" "$scratch/alone.h"

test_case 'the example builds outside the tree'
umask 022
cp -r "$source_dir/examples/plugin" "$scratch/torchlight"
chmod -R u+w,go-w "$scratch/torchlight"
cd "$scratch/torchlight" || exit
succeeds "${cc[@]}" -shared -fPIC "${cflags[@]}" -o torchlight.so torchlight.c

test_case 'a plugin exports one symbol, and a rule set needs only libc'
# A sanitizer's or a coverage build adds a runtime of its own.
plugins=("$build_dir"/stage/lib/campaignd/*/*.so)
same 'a plugin for each folder of C' "$(find "$source_dir/plugins" -name '*.c' -printf '%P\n' |
    cut -d/ -f1 | sort -u | wc -l)" ${#plugins[@]}
for plugin in "${plugins[@]}" torchlight.so; do
    same "what $plugin exports" campaign_plugin "$(nm -D --defined-only "$plugin" |
        awk '$3 !~ /^(_init|_fini|_end|_edata|__bss_start|mangle_path)$|^__(gcov|odr_asan)/ { print $3 }')"
    [[ $plugin != */lua.so ]] || continue
    same "what $plugin needs besides libc" '' "$(readelf -d "$plugin" |
        awk '/NEEDED/ && !/\[(lib(c|m|asan|ubsan|tsan)\.so|ld-linux)/ { print $NF }')"
done

test_case 'the example plays'
export CAMPAIGN_PLUGIN_PATH=$PWD
run new delve --rules torchlight --date 1000-01-01
run character add Odo brawn=3
has Odo grit=9 torches=3
says 'torch light' --help
says 'who lights it' torch light --help
says 'Odo is in the dark' todo
refused_for 'in the dark' rest breather Odo
json .torches 2 torch light Odo
run undo
has Odo torches=3
refused_for 'in the dark' rest breather Odo
run redo
run damage Odo 8
run rest breather Odo --dice 2
has Odo grit=6
says "Odo's torch goes out" advance 50min
run set Odo torches=0
refused_for 'has no torch' torch light Odo
run rules set grit_per_brawn=1
has Odo grit=3
run verify
