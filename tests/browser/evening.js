/* One evening at the table that browser-evening.sh sets: ann on a phone, and the game master. */
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { becomes, main, same, testCase } from "./checks.js";
import { Gateway, campaign } from "./gateway.js";
import { KEYS, openChromium } from "./webdriver.js";

const HEALTH = ".health";
const LOST = /^Connection lost/;

const hitPoints = () => campaign("get", "Cormac", "hp").value;

/** Waits until ann's sheet shows that many hit points. */
const sheetShows = (ann, points) => ann.shows(`${HEALTH} h2 b`, new RegExp(`^${points}/`));

/** Waits until the game master's table does. */
const tableShows = (gm, points) => gm.shows(".cast", new RegExp(`Cormac.*?\\b${points}/.*Thaern`));

/** What a screen reader calls the element that has the focus. */
async function focusOf(browser) {
    const [element] = Object.values(await browser.call("GET", "/element/active"));

    return browser.call("GET", `/element/${element}/computedlabel`);
}

async function playAtTheTable(ann, gm) {
    const full = hitPoints();

    await testCase("a tap shows on both pages, and loads neither again", async () => {
        for (const browser of [ann, gm]) await browser.run(() => (window.isSamePage = true));
        await ann.tap(HEALTH, "Lose 5");
        await sheetShows(ann, full - 5);
        await tableShows(gm, full - 5);
        await ann.shows("[aria-live=polite]", /Cormac takes 5 damage/);
        for (const browser of [ann, gm])
            same("the same page", true, await browser.run(() => window.isSamePage));
    });

    await testCase("a slip can be undone where it was made, after other news", async () => {
        campaign("advance", "1d");
        await ann.shows("header", /\b2\b/);
        await ann.tap(".outcome", "Undo");
        await sheetShows(ann, full);
        await tableShows(gm, full);
    });

    await testCase("a double tap counts once, and two deliberate taps twice", async () => {
        await ann.tap(".outcome", "Dismiss");
        await ann.shows(".outcome", "");
        await ann.pause();
        const point = await ann.aimAt(HEALTH, "Lose 1");
        const time = Date.now();

        await ann.tapAt(point, time);
        await sheetShows(ann, full - 1);
        await ann.tapAt(point, time + 150);
        await ann.settle();
        same("hit points after a double tap", full - 1, hitPoints());
        await ann.tap(HEALTH, "Lose 1");
        await ann.tap(HEALTH, "Lose 1");
        await ann.settle();
        same("hit points after two more taps", full - 3, hitPoints());
    });

    await testCase("a refusal stands beside its field, which keeps its input", async () => {
        const refusal = () => {
            const field = document.activeElement;
            const words = document.getElementById(field.getAttribute("aria-describedby"));

            return [field.value, field.getAttribute("aria-invalid"), words && words.role];
        };

        await ann.type(HEALTH, "How much", "lots");
        await ann.tap(HEALTH, "Damage");
        await ann.shows(`${HEALTH} form [role=alert]`, /lots/);
        same("the focused field", ["lots", "true", "alert"], await ann.run(refusal));
        campaign("damage", "Cormac", "1");
        await sheetShows(ann, full - 4);
        same("the same after other news", ["lots", "true", "alert"], await ann.run(refusal));
    });

    await testCase("a success clears the refusal and the form", async () => {
        await ann.pause(); // Enter presses the button that was just tapped
        await ann.press(`${KEYS.end}${KEYS.backspace.repeat(4)}2${KEYS.enter}`);
        await sheetShows(ann, full - 6);
        same("the field", "", await ann.fieldValue(HEALTH, "How much"));
        same("what is still marked", "", await ann.text("[aria-invalid], [role=alert]"));
    });

    await testCase("typing, ticks and open drawers outlast another's change", async () => {
        await gm.tap("main", "Award");
        await gm.tap("#award", "Thaern");
        await gm.type("#award", "XP", "50");
        await gm.type("#award", "For what", `The frd${KEYS.left}${KEYS.left}`);
        await ann.tap(HEALTH, "Regain 1");
        await tableShows(gm, full - 5);
        await gm.press(`o${KEYS.enter}`);
        await gm.shows(".outcome", /Thaern.*50/);
        same("the reason", "The ford", campaign("log", "-n", "1").entries[0].reason);
    });

    await testCase("the keyboard alone is enough", async () => {
        const tabTo = (name) =>
            becomes("the focus", name, () => ann.press(KEYS.tab).then(() => focusOf(ann)));

        await ann.tap("#menu", "Sheet");
        await ann.shows(".outcome", "");
        await tabTo(/^Regain 5/);
        await ann.press(KEYS.enter);
        await sheetShows(ann, full);
        same("the focus stays", true, /^Regain 5/.test(await focusOf(ann)));
        await tabTo("Undo");
        await ann.press(" ");
        await sheetShows(ann, full - 5);
        same("the focus goes to the outcome", true, await ann.has(".outcome:focus"));
    });
}

async function askForDowntime(ann, gm) {
    await testCase("downtime is asked for on one page, and approved on the other", async () => {
        await gm.tap("#menu", "Decide");
        await gm.shows("main", /Nothing waits/);
        await ann.tap("#menu", "Downtime");
        await ann.tap(".offers", "Craft");
        await ann.type("details[open]", "Name", "Shield");
        await ann.type("details[open]", "Value", "10");
        await ann.tap("details[open]", "Start");
        await ann.shows(".outcome", /waits for the game master/);
        await ann.shows(".now", /Cormac is free/);
        await gm.shows(".decisions", /ann asks.*Shield/i);
        await gm.tap(".decisions", "Approve");
        await ann.shows(".now", /Craft: Shield.*Done on/);
        await gm.shows(".outcome", /Shield/);
    });
}

async function prepare(gm) {
    await testCase("a form that keeps its input does so through other news", async () => {
        await gm.tap("#menu", "Table");
        await gm.tap("main", "Roll dice");
        await gm.type("#dice", "Dice", `3d6${KEYS.enter}`);
        await gm.shows(".outcome", /3d6/);
        campaign("damage", "Cormac", "1");
        await tableShows(gm, hitPoints());
        same("the field", "3d6", await gm.fieldValue("#dice", "Dice"));
    });

    await testCase("a chosen file outlasts other news, and is sent", async () => {
        const file = `${tmpdir()}/weather.txt`;

        writeFileSync(file, "Hail\n");
        await gm.go(await gm.run(() => new URL("command.html?do=table.add", location).href));
        await gm.type("main", "File", file);
        campaign("advance", "1d");
        await gm.shows("header", /\b3\b/);
        await gm.type("main", "Name", `Weather${KEYS.enter}`);
        await gm.shows(".outcome.success", /Weather/);
        same("the table's row", "Hail", campaign("table", "roll", "Weather").text);
    });
}

async function loseTheConnection(ann, gm, gateway) {
    const outages = {
        daemon: [() => campaign("daemon", "stop"), () => campaign("list")],
        gateway: [() => gateway.stop(), () => gateway.start()],
    };

    await ann.tap("#menu", "Sheet");
    await gm.tap("#menu", "Table");
    for (const [name, [stop, restart]] of Object.entries(outages)) {
        await testCase(`a stopped ${name} is told of, and a tap waits for it`, async () => {
            const before = hitPoints();

            await sheetShows(ann, before);
            await tableShows(gm, before);
            await stop();
            await gm.shows("#connection", LOST);
            await ann.tap(HEALTH, "Lose 1");
            await ann.shows("#connection", /Your change will be sent/);
            await restart();
            await ann.settle();
            await gm.shows("#connection", "");
            campaign("damage", "Cormac", "2");
            await sheetShows(ann, before - 3);
            await tableShows(gm, before - 3);
        });
    }
}

async function playWithoutScripts(browser, link) {
    await testCase("with scripts off, forms post, refuse and undo all the same", async () => {
        const before = hitPoints();

        await browser.go(link);
        same("the script has run", false, await browser.has("[aria-live]"));
        await browser.tap(HEALTH, "Lose 1");
        await sheetShows(browser, before - 1);
        await browser.tap(".outcome", "Undo");
        await sheetShows(browser, before);
        await browser.type(HEALTH, "How much", `lots${KEYS.enter}`);
        await browser.shows(`${HEALTH} form [role=alert]`, /lots/);
        same("the field", "lots", await browser.fieldValue(HEALTH, "How much"));
    });
}

main(async () => {
    const [gateway, ann, gm, plain] = await Promise.all([
        new Gateway().start(),
        openChromium(),
        openChromium({ width: 1100 }),
        openChromium({ scripts: false }),
    ]);
    const link = gateway.invite("ann");

    await playWithoutScripts(plain, link);
    await plain.quit();
    await ann.go(link);
    await gm.go(gateway.invite("gm"));
    await gm.tap("#menu", "Table");
    await gm.shows("h1", "At the table");
    await playAtTheTable(ann, gm);
    await askForDowntime(ann, gm);
    await prepare(gm);
    await testCase("nothing so far has upset either browser", async () => {
        same("the consoles", [], [...(await ann.complaints()), ...(await gm.complaints())]);
    });
    await loseTheConnection(ann, gm, gateway);

    await testCase("revoking a link ends its open page, and no other", async () => {
        campaign("player", "invite", "ann", "--revoke");
        await becomes("ann's page is live", false, () => ann.has("[data-events]"));
        same("names on it", null, (await ann.text()).match(/Cormac|north/i));
        campaign("damage", "Cormac", "1");
        await tableShows(gm, hitPoints());
    });
    await gateway.stop();
});
