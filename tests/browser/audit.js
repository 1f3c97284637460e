/* What every page is held to, in either browser. */
import { readFileSync } from "node:fs";

const axeSource = readFileSync(process.env.AXE, "utf8");

/** Runs in the page. A link in running text may be small, and a box counts with its label. */
function layoutFaults() {
    const root = document.documentElement;
    const faults = root.scrollWidth > root.clientWidth ? [`wide: ${root.scrollWidth} px`] : [];
    const isLarge = (element) => {
        const box = element.getBoundingClientRect();

        return Math.round(Math.min(box.width, box.height)) >= 44;
    };

    for (const control of document.querySelectorAll(
        "button, input, select, textarea, summary, nav a",
    )) {
        const labels = control.matches("[type=checkbox], [type=radio]") ? control.labels : [];

        if (
            control.getClientRects().length > 0 &&
            !control.disabled &&
            ![control, ...labels].some(isLarge)
        )
            faults.push(`small: ${control.outerHTML.slice(0, 120)}`);
    }
    return faults;
}

/** Runs in the page. */
async function accessibilityFaults(runOnly) {
    const { violations } = await window.axe.run({
        runOnly,
        resultTypes: ["violations"],
        preload: false,
    });

    return violations.map(({ id, nodes }) =>
        `${id}: ${nodes[0].html.slice(0, 120)}: ${nodes[0].failureSummary}`.replace(/\s+/g, " "),
    );
}

/** Runs in the page: opens what is folded away, and ends whatever is fading in. */
function unfold() {
    for (const details of document.querySelectorAll("details")) details.open = true;
    for (const animation of document.getAnimations()) animation.finish();
}

/** Lists the page's faults. Each begins with its kind. */
export async function audit(browser) {
    const standards = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

    await browser.run(`function () {${axeSource}\n}`);
    await browser.run(unfold);
    return [
        ...(await browser.run(layoutFaults)),
        ...(await browser.run(accessibilityFaults, standards)),
        ...(await browser.complaints()).map((line) => `console: ${line}`),
    ];
}
