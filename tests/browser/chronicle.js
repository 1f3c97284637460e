/* Usage: chronicle.js FOLDER. Looks at the pages that chronicle-browser.sh has put there. */
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { main, same, testCase } from "./checks.js";
import { openChromium } from "./webdriver.js";

const folder = process.argv[2];

/** Runs in the page. */
function look() {
    const root = document.documentElement;

    return {
        live: Boolean(document.querySelector("script, img, parsererror")),
        wide: Boolean(document.body) && root.scrollWidth > root.clientWidth,
        text: root.textContent.includes("<img src=x"),
    };
}

main(async () => {
    const browser = await openChromium({ width: 320 });
    const open = (file) => browser.go(pathToFileURL(`${folder}/${file}`));

    await testCase("markup stays text, and no page is wider than a phone", async () => {
        const found = { live: [], wide: [], text: [] };

        for (const file of readdirSync(folder).filter((file) => /\.(html|svg)$/.test(file))) {
            await open(file);
            for (const [what, holds] of Object.entries(await browser.run(look)))
                if (holds) found[what].push(file.replace(/(-\d+)?\.\w+$/, ""));
        }
        same("pages where markup is live", ["live"], found.live);
        same("pages wider than a phone", ["wide"], found.wide);
        same(
            "pages that show the markup as text",
            "arc arcs calendar character characters chart group index lore lore lore prologue " +
                "session sessions",
            found.text.sort().join(" "),
        );
    });

    await testCase("the colours follow the reader's light or dark scheme", async () => {
        const paper = () => getComputedStyle(document.body).backgroundColor;

        await open("index.html");
        await browser.setScheme("light");
        same("light paper", "rgb(248, 243, 232)", await browser.run(paper));
        await browser.setScheme("dark");
        same("dark paper", "rgb(26, 24, 22)", await browser.run(paper));
    });
});
