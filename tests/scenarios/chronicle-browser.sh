#!/usr/bin/env bash
# The chronicle in headless Chromium, filled with the worst that people could type.
# shellcheck source=browser-lib.sh
. "$(dirname "$0")/browser-lib.sh"

test_case "a campaign full of markup and long words has a chronicle"
bad='"><img src=x onerror=alert(1)></svg></title><script>alert(1)</script>'
long=$(printf 'W%.0s' {1..120})
run new north --rules forged --date 1012-03-01
run character add "$bad$long" size=13 strength=14 dexterity=12 prowess=14 "skill.${long,,}=12"
run group add "$long" @party
run item add @party "$bad$long" "note=$bad$long"
run session start "$bad$long"
run arc add "$bad$long" --for @party
run arc beat "$bad$long" "$bad$long"
run advance 3d
run arc resolve "$bad$long" --outcome "$bad$long" --lore "$bad$long" -m "$bad$long"
run lore add "${long,,}" "$long" --text "$bad$long"$'\n\n| a | b |\n|-|-|\n'"| $long | c |"$'\n\n'"    $long"
run lore add place "$bad" --in "$long" "key=$bad$long"
run relation add "$long" "$bad$long" "$bad"
run relation add "$long" "$bad$long" "$bad$long"
run track add "$bad$long plan" --size 4
run remind add 2d "$bad$long"
run report "$scratch/site"
run chart xp --svg --output "$scratch/site/chart.svg"

# Two pages that must be caught, to show that the checks can fail.
echo "<!DOCTYPE html><p>$long" >"$scratch/site/wide.html"
echo "<!DOCTYPE html><p><img src=x>" >"$scratch/site/live.html"

in_browser chronicle "$scratch/site"
