/*
 * Audits one page of each kind in the campaign that browser-pages.sh makes. The pages are found by
 * following links, so a new screen is audited as soon as anything leads to it. Each is
 * seen twice: light in Chromium, and dark in WebKit.
 */
import { audit } from "./audit.js";
import { main, same, testCase } from "./checks.js";
import { Gateway } from "./gateway.js";
import { KEYS, openChromium, openWebKit } from "./webdriver.js";

/** Pages that the crawl must reach, or it has gone wrong. */
const EXPECTED = {
    ann: "index downtime news notes story search commands character- lore lore- arc- session-",
    gm: "index table decide tracks journal players commands command",
};

/** The generated forms are many and alike. These have every kind of field between them. */
const GENERATED = ["character.add", "table.add", "note.add"];

/** "lore-12.html" and "lore-7.html?x=1" are of one kind, and "lore.html" is of another. */
const kindOf = (address) => address.match(/^[a-z]+-?/)[0];

/** Runs in the page. Gives the address of the first page of each kind that links lead to. */
async function crawl() {
    const found = new Map([["index", "index.html"]]);

    for (const address of found.values()) {
        const html = await (await fetch(address)).text();

        for (const link of new DOMParser().parseFromString(html, "text/html").links) {
            const [next, kind] = link.getAttribute("href").match(/^([a-z]+-?)[^#]*/) || [];

            if (kind && !found.has(kind) && !/[?&]as=/.test(next)) found.set(kind, next);
        }
    }
    return [...found.values()];
}

/** A view is a page, and perhaps something to do there before it is audited. */
async function listViews(browser, gateway, links) {
    const views = [];
    const seats = {};
    const kinds = new Set();
    const add = (who, page, name = page, act = () => {}) =>
        views.push({ name: `${who}'s ${name}`, url: new URL(page, seats[who]).href, act });

    for (const [who, link] of Object.entries(links)) {
        await browser.go(link);
        seats[who] = await browser.run(() => location.href);
        const pages = await browser.run(crawl);
        const missed = EXPECTED[who].split(" ").filter((kind) => !pages.map(kindOf).includes(kind));

        same(`pages that no link of ${who}'s leads to`, [], missed);
        for (const page of pages)
            if (page === "index.html" || !kinds.has(kindOf(page))) add(who, page);
        for (const page of pages) kinds.add(kindOf(page));
    }
    for (const method of GENERATED) add("gm", `command.html?do=${method}`);
    add("gm", "commands.html");
    add("gm", "players.html", "page of a player's rights", async (browser) => {
        await browser.go(await browser.run(() => document.querySelector("[href*=rights]").href));
    });
    add("gm", "index.html?as=ann");
    add("ann", "search.html?q=bell");
    add("ann", "nowhere.html");
    add("ann", "index.html", "roll, and then no connection", async (browser) => {
        await browser.tap("main", "2d6");
        await browser.shows(".outcome", /2d6/);
        await browser.run(() => {
            window.fetch = () => Promise.reject(new TypeError("offline"));
            dispatchEvent(new Event("offline"));
        });
        await browser.shows("#connection", /lost/);
    });
    add("ann", "index.html", "refusal", async (browser) => {
        await browser.type(".health", "How much", `lots${KEYS.enter}`);
        await browser.shows(".outcome", /lots/);
    });
    views.push({
        name: "a stranger's page",
        url: `http://${gateway.address}/at/0/index.html`,
        act() {},
    });
    return views;
}

/** Runs in the page, and gives it one fault of each kind. An outcome outlasts a refresh. */
function spoil() {
    const box = document.querySelector("main").appendChild(document.createElement("section"));
    const add = (tag, text, style = "") => {
        const element = box.appendChild(document.createElement(tag));

        element.textContent = text;
        element.style.cssText = style;
    };

    box.className = "outcome";
    add("p", "Too wide", "width: 30rem");
    add("button", "Too small", "min-height: 0; padding: 0");
    add("textarea", "", "width: 5rem; height: 5rem");
    add("p", "Too faint", "color: #777; background: #888");
    add("script", "document.title = 'Not allowed'");
}

async function testTheAudit(browser, url) {
    await testCase(`${browser.name}: each kind of check can fail`, async () => {
        const kinds = (faults) => [...new Set(faults.map((fault) => fault.split(":")[0]))].sort();

        await browser.go(url);
        await browser.run(spoil);
        const faults = await audit(browser);

        same("faults", ["color-contrast", "console", "label", "small", "wide"], kinds(faults));
    });
}

async function auditViews(browser, views) {
    const setting = () => [innerWidth, matchMedia("(prefers-color-scheme: dark)").matches];

    for (const { name, url, act } of views) {
        await testCase(`${browser.name}, ${browser.scheme}: ${name}`, async () => {
            await browser.go(url);
            await act(browser);
            same(
                "width and darkness",
                [360, browser.scheme === "dark"],
                await browser.run(setting),
            );
            same("faults", [], await audit(browser));
        });
    }
    await testTheAudit(browser, views[0].url);
}

main(async () => {
    const [gateway, chromium, webkit] = await Promise.all([
        new Gateway().start(),
        openChromium(),
        openWebKit({ scheme: "dark" }),
    ]);
    const links = { ann: gateway.invite("ann"), gm: gateway.invite("gm") };
    const views = await listViews(chromium, gateway, links);

    await chromium.setScheme("light");
    for (const link of Object.values(links)) await webkit.go(link);
    await Promise.all([auditViews(chromium, views), auditViews(webkit, views)]);
    await gateway.stop();
});
