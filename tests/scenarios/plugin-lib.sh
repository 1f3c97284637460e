# shellcheck shell=bash
# daemon-lib.sh, and more for the scenarios that build the plugins of tests/plugins.
# shellcheck source=daemon-lib.sh
[[ -v socket ]] || . "$(dirname "${BASH_SOURCE[0]}")/daemon-lib.sh"

umask 022
ulimit -c 0
export CAMPAIGN_PLUGIN_PATH=$scratch/plugins
read -ra cc <<<"${CC:-cc}"

# build_plugin SOURCE ID [FLAG...]: into a folder of its own. A sanitizer would catch its faults
# before the daemon could.
build_plugin() {
    local folder=$CAMPAIGN_PLUGIN_PATH/$2
    mkdir -p "$folder" && rm -f "$folder/$2.so" || exit
    install -m 644 "$SOURCE_DIR/tests/plugins/tally.yaml" "$folder/rules.yaml" || exit
    "${cc[@]}" -fno-sanitize=all -shared -fPIC -I "$SOURCE_DIR/include" -DID="\"$2\"" "${@:3}" \
        -o "$folder/$2.so" "$SOURCE_DIR/tests/plugins/$1.c" || exit
}
