#!/usr/bin/env bash
# The chronicle in headless Chromium, filled with the worst that people could type.
browser=$(command -v chromium || command -v chromium-browser) || {
    echo "skipped: Chromium is not installed"
    exit 77
}
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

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
echo "<!DOCTYPE html><p>$long" >"$scratch/wide.html"
echo "<!DOCTYPE html><p><img src=x>" >"$scratch/live.html"

# The probe holds each page in a frame of a small phone's width, and lists what it finds.
{
    echo '<!DOCTYPE html><pre id="found"></pre>'
    (cd "$scratch" && printf '<iframe width="320" src="%s"></iframe>\n' ./*.html site/*.html site/*.svg)
    cat <<'END'
<script>
onload = () => {
    for (const frame of document.querySelectorAll("iframe")) {
        const page = frame.contentDocument, root = page.documentElement;
        const say = what => found.append(`\n${what} ${frame.getAttribute("src")}\n`);

        if (page.querySelector("script, img, parsererror")) say("live");
        if (page.body && root.scrollWidth > root.clientWidth) say("wide");
        if (root.textContent.includes("<img src=x")) say("text");
        if (page.title == "north") say(getComputedStyle(page.body).backgroundColor);
    }
};
</script>
END
} >"$scratch/probe.htm"

# probe FLAG...: the probe's findings.
probe() {
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update --allow-file-access-from-files)
    ((EUID != 0)) || flags+=(--no-sandbox)
    "$browser" "${flags[@]}" "$@" --user-data-dir="$scratch/profile" \
        --dump-dom "file://$scratch/probe.htm" 2>"$scratch/browser.log" || cat "$scratch/browser.log" >&2
}

test_case "markup stays text, and no page is wider than a phone"
found=$(probe --blink-settings=preferredColorScheme=1)
pages() { sed -n "s|^$1 .*/||p" <<<"$found" | sed 's/-[0-9]*//' | LC_ALL=C sort | xargs; }
same "pages where markup is live" live.html "$(pages live)"
same "pages wider than a phone" wide.html "$(pages wide)"
same "pages that show the markup as text" "arc.html arcs.html calendar.html character.html \
characters.html chart.svg group.html index.html lore.html lore.html lore.html prologue.html session.html sessions.html" \
    "$(pages text)"

test_case "the colours follow the reader's light or dark scheme"
same "light paper" index.html "$(pages 'rgb(248, 243, 232)')"
found=$(probe --blink-settings=preferredColorScheme=0)
same "dark paper" index.html "$(pages 'rgb(26, 24, 22)')"
