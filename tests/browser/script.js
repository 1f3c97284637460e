/*
 * live.js against a stand-in for the gateway, which can hold an answer back, lose it or refuse it
 * at just the wrong moment. evening.js plays the real thing.
 */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text as readAll } from "node:stream/consumers";
import { becomes, main, same, testCase } from "./checks.js";
import { KEYS, openChromium, openWebKit } from "./webdriver.js";

const liveScript = readFileSync(`${process.env.SOURCE_DIR}/daemon/pages/live/live.js`);

/** The stand-in serves one page. Each new `once` key takes one from `count`. */
class StandIn {
    constructor() {
        this.server = createServer((request, response) => this.serve(request, response));
        this.streams = new Set();
    }

    /** Shows the browser a fresh page, and waits until that has caught up with its stream. */
    async open(browser, content) {
        await browser.go("about:blank");
        await becomes("streams left open", 0, () => this.streams.size);
        Object.assign(this, {
            content,
            count: 10,
            posts: [],
            held: [],
            holding: false,
            faults: [],
            gets: 0,
        });
        await browser.go(`http://127.0.0.1:${this.server.address().port}/page.html`);
        await becomes("it has caught up", true, () => this.streams.size > 0 && this.gets >= 2);
    }

    page(post) {
        return `<!DOCTYPE html><title>${this.count}</title><script src="live.js" defer></script>
            <body data-events="events"><div id="connection" role="status" hidden></div>
            <main><div id="outcome"></div><p id="count">${this.count}</p>
            ${this.content(post)}</main>`;
    }

    async serve(request, response) {
        if (request.url === "/events") {
            this.streams.add(response.writeHead(200, { "Content-Type": "text/event-stream" }));
            response.on("close", () => this.streams.delete(response));
            this.send("change");
            return;
        }
        if (request.url !== "/page.html") {
            response.writeHead(200, { "Content-Type": "text/javascript" }).end(liveScript);
            return;
        }
        const post = request.method === "POST" && new URLSearchParams(await readAll(request));

        if (post && !this.keys().includes(post.get("_once"))) this.count--;
        if (post) this.posts.push(post);
        else this.gets++;
        const page = this.page(post);
        const fault = post && this.faults.shift();

        if (this.holding) await new Promise((resolve) => this.held.push(resolve));
        response.setHeader("Content-Type", "text/html; charset=utf-8");
        if (fault) fault(response);
        else response.end(page);
    }

    keys() {
        return this.posts.map((post) => post.get("_once"));
    }

    send(event) {
        for (const stream of this.streams) stream.write(`event: ${event}\ndata:\n\n`);
    }

    /** Changes the page behind the browser's back, and waits until it shows. */
    async change(browser, content = this.content) {
        this.content = content;
        this.count += 100;
        this.send("change");
        await browser.shows("#count", String(this.count));
    }

    release() {
        this.holding = false;
        this.held.splice(0).forEach((resolve) => resolve());
    }
}

const form = (id, inside) => `<form method="post" id="${id}">
    <input type="hidden" name="_form" value="${id}"><input type="hidden" name="_once" value="same">
    ${inside}</form>`;
const outcome = (post) => (post ? '<div class="outcome" role="status">Done</div>' : "");
const counter = (post) =>
    form("hp", `<button name="_set" value="amount=1">Less</button>${outcome(post)}`) +
    form("note", '<label>Note <input name="text"></label> <button>Send</button>');

/**
 * Runs in the page: morphs it into one random tree after another, which share ids, names and links
 * in new places. Gives the first that comes out wrong, or that loses the focus.
 */
function morphAtRandom(seed) {
    const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
    const pick = (choices) => choices[random(choices.length)];
    const id = () => (random(3) ? "" : ` id="e${random(12)}"`);
    const leaf = () =>
        pick([
            `text ${random(3)}`,
            `<input name="n${random(4)}" value="${random(2)}"${id()}>`,
            `<a href="p${random(3)}">link</a>`,
            `<svg viewBox="0 0 ${random(9)} 9"><circle r="${random(4)}"/></svg>`,
        ]);
    const looks = () => pick(["", ' class="a"', ' class="b" title="c"']);
    const branch = (inside, tag = pick(["div", "section", "span"])) =>
        `<${tag}${id()}${looks()}>${inside}</${tag}>`;
    const tree = (depth) => (depth && random(3) ? branch(forest(depth - 1)) : leaf());
    const forest = (depth) => Array.from({ length: random(5) }, () => tree(depth)).join("");

    for (let round = 0; round < 200; round++) {
        const html = `<main>${forest(3)}${branch('<input id="typing">')}${forest(2)}</main>`;
        const page = new DOMParser().parseFromString(html, "text/html");

        window.show({ status: 200, page });
        if (!document.querySelector("main").isEqualNode(page.querySelector("main")))
            return `wrong: ${html}`;
        if (round > 0 && document.activeElement.id !== "typing") return `lost the focus: ${html}`;
        document.getElementById("typing").focus();
    }
    return null;
}

async function testMorphing(browser, site) {
    await testCase(`${browser.name}: any page can become any other`, async () => {
        await site.open(browser, counter);
        await site.change(browser);
        same("the title", "110", await browser.run(() => document.title));
        same("the first fault", null, await browser.run(morphAtRandom, 20261));
    });

    await testCase(`${browser.name}: a change leaves alone what the reader has done`, async () => {
        const box = (name) =>
            `<label><input type="checkbox" name="who" value="${name}">${name}</label>`;
        const room = (rows) => '<div style="height: 300px"></div>'.repeat(rows);
        const rests = (chosen) =>
            ["short", "long", "week"]
                .map((rest) => `<option${rest === chosen ? " selected" : ""}>${rest}</option>`)
                .join("");
        const inputs = (names, rest, hp) => `${names.map(box).join("")}
            <label>Rest <select name="rest">${rests(rest)}</select></label>
            <label>Points <input name="hp" value="${hp}"></label>
            <label>Story <textarea name="story"></textarea></label>`;
        const party = (...args) =>
            `<details id="fold"><summary>More</summary>${form("party", inputs(...args))}</details>`;
        const other = form("other", "<button>Other</button>");
        const state = () => ({
            fields: [...new FormData(document.forms.party).values()].slice(2),
            caret: document.activeElement.selectionStart,
            top: Math.round(document.activeElement.getBoundingClientRect().top),
            isOpen: document.getElementById("fold").open,
            blurs: window.blurs,
        });

        await site.open(
            browser,
            () => room(3) + other + party(["Bran", "Cora"], "short", 5) + room(4),
        );
        await browser.tap("main", "More");
        await browser.tap("main", "Cora");
        await browser.type("main", "Rest", "l");
        await browser.tap("main", "Story");
        await browser.press(`ford${KEYS.left}`);
        await browser.run(() => {
            window.blurs = 0;
            addEventListener("focusout", () => window.blurs++);
        });
        const before = await browser.run(state);

        await site.change(
            browser,
            () => room(5) + party(["Ada", "Bran", "Cora"], "week", 4) + other + room(4),
        );
        const fields = ["Cora", "long", "4", "ford"];

        same(
            "the form",
            { fields, caret: 3, top: before.top, isOpen: true, blurs: 0 },
            await browser.run(state),
        );
    });

    await testCase(`${browser.name}: a field may have the name of a form's property`, async () => {
        const names = "id method action reset elements attributes matches closest".split(" ");
        const fields = names
            .map((name) => `<label>${name} <input name="${name}"></label>`)
            .join("");

        await site.open(browser, (post) =>
            form("odd", `${fields}<button>Send</button>${outcome(post)}`),
        );
        await browser.type("main", "reset", `x${KEYS.enter}`);
        await browser.shows(".outcome", "Done");
        same("the field after a success", "", await browser.fieldValue("main", "reset"));
        await site.change(browser, () => "");
        same("the outcome, once its form has gone", "Done", await browser.text("#outcome"));
    });
}

async function testTiming(browser, site) {
    await testCase("an older answer never overwrites a newer page", async () => {
        await site.open(browser, counter);
        site.holding = true;
        site.send("change");
        await becomes("refreshes held back", 1, () => site.held.length);
        site.holding = false;
        await browser.tap("main", "Less");
        await browser.tap("main", "Less");
        same("posts that overtook the refresh", 0, site.posts.length);
        site.release();
        await browser.settle();
        same("the count", "8", await browser.text("#count"));
    });

    await testCase("on a slow line, a step counts for each tap, and Send counts once", async () => {
        await site.open(browser, counter);
        site.holding = true;
        await browser.type("main", "Note", "first");
        for (const button of ["Send", "Send", "Less", "Less"]) await browser.tap("main", button);
        await browser.type("main", "Note", " and more");
        site.release();
        await browser.settle();
        same(
            "the forms sent",
            ["note", "hp", "hp"],
            site.posts.map((post) => post.get("_form")),
        );
        same("the count", "7", await browser.text("#count"));
        same(
            "what was typed after sending",
            "first and more",
            await browser.fieldValue("main", "Note"),
        );
    });

    await testCase("a post whose answer is lost is sent again with the same key", async () => {
        await site.open(browser, counter);
        site.faults = [
            (response) =>
                response.write("<!DOCTYPE html><body data-events>", () => response.destroy()),
            (response) => response.writeHead(502).end("Bad Gateway"),
        ];
        await browser.tap("main", "Less");
        await browser.shows(
            "#connection",
            "Connection lost. Your change will be sent when it is back.",
        );
        await browser.shows(".outcome", "Done");
        same("posts, and their keys", [3, 1], [site.posts.length, new Set(site.keys()).size]);
        same("the banner", "", await browser.text("#connection"));
    });

    await testCase(
        "a refusal without a page is shown at its form, and is not sent again",
        async () => {
            await site.open(browser, counter);
            site.faults = [
                (response) =>
                    response.writeHead(413).end("<h1>Refused</h1><p>That is too large.</p>"),
            ];
            await browser.type("main", "Note", `saga${KEYS.enter}`);
            await browser.shows("#note [role=alert]", "That is too large.");
            await site.change(browser);
            same(
                "posts, and the field",
                [1, "saga"],
                [site.posts.length, await browser.fieldValue("main", "Note")],
            );
        },
    );

    await testCase("a hidden tab lets go of its stream, and catches up later", async () => {
        await site.open(browser, counter);
        await browser.call("POST", "/window/minimize", {});
        await becomes("open streams", 0, () => site.streams.size);
        site.count = 3;
        await browser.call("POST", "/window/maximize", {});
        await browser.shows("#count", "3");
        same("open streams", 1, site.streams.size);
    });

    await testCase("a line that goes dead without a word is given up and tried again", async () => {
        await site.open(browser, counter);
        await browser.run(() => {
            const atFullLength = setTimeout;

            window.setTimeout = (action, delay) => atFullLength(action, delay / 100);
        });
        const [silent] = site.streams;

        site.send("alive");
        await becomes("a new stream", true, () => [...site.streams].some((s) => s !== silent));
        site.faults = [() => {}];
        await browser.tap("main", "Less");
        await browser.shows(".outcome", "Done");
        same("retries, and keys", [true, 1], [site.posts.length > 1, new Set(site.keys()).size]);
    });
}

main(async () => {
    const site = new StandIn();
    const [chromium, webkit] = await Promise.all([
        openChromium(),
        openWebKit(),
        once(site.server.listen(0, "127.0.0.1"), "listening"),
    ]);

    await testMorphing(webkit, site);
    await webkit.quit();
    await testMorphing(chromium, site);
    await testTiming(chromium, site);
});
