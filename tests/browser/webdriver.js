/*
 * Chromium and WebKit behind one small WebDriver client. A browser is a phone's width, and is used
 * as a person would: by the words on its buttons and the labels of its fields.
 */
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS, awaitFound, becomes, freePort, start, stop } from "./checks.js";

export const KEYS = {
    backspace: "\uE003",
    tab: "\uE004",
    enter: "\uE007",
    end: "\uE010",
    left: "\uE012",
};

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PAGE_STATUS = /\.html\b.* responded with a status of 4/;
const HEIGHT = 740;
const PAUSE_MS = 320;

class Browser {
    constructor(name, scheme) {
        Object.assign(this, { name, scheme, lastTap: 0 });
        this.home = mkdtempSync(join(tmpdir(), "b"));
    }

    async call(method, path, body) {
        const response = await fetch(this.address + path, { method, body: JSON.stringify(body) });
        const { value } = await response.json();

        if (!response.ok)
            throw new Error(`${this.name}: ${path}: ${value.error}: ${value.message}`);
        return value;
    }

    /** Starts `program`, and a browser through it. */
    async connect(program, env, capabilities) {
        const port = await freePort();
        const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };

        this.driver = start(program, [`--port=${port}`], {
            ...env,
            HOME: this.home,
            TMPDIR: this.home,
        });
        this.address = `http://127.0.0.1:${port}`;
        await becomes(program, true, async () => (await this.call("GET", "/status")).ready);
        const { sessionId } = await this.call("POST", "/session", {
            capabilities: { alwaysMatch: { ...capabilities, timeouts } },
        });

        this.address += `/session/${sessionId}`;
    }

    async quit() {
        await this.call("DELETE", "");
        await stop(this.driver);
    }

    go(url) {
        return this.call("POST", "/url", { url });
    }

    /** Calls a function in the page, and gives its result. It sees nothing of this process. */
    run(action, ...args) {
        return this.call("POST", "/execute/sync", {
            script: `return (${action})(...arguments)`,
            args,
        });
    }

    /** The visible words of what `selector` matches, on one line. */
    text(selector = "body") {
        const read = (selector) =>
            [...document.querySelectorAll(selector)]
                .filter((element) => element.getClientRects().length > 0)
                .map((element) => element.innerText)
                .join(" ")
                .replace(/\s+/g, " ")
                .trim();

        return this.run(read, selector);
    }

    has(selector) {
        return this.run((selector) => document.querySelector(selector) !== null, selector);
    }

    /** Waits until every post has its answer. */
    settle() {
        return becomes("a form waits for its answer", false, () => this.has("[aria-busy]"));
    }

    /** Waits until text() is that. */
    shows(selector, expected) {
        return becomes(`the text of ${selector}`, expected, () => this.text(selector));
    }

    /** Waits for a visible button, link or field inside `scope` whose name begins with `words`. */
    find(scope, words) {
        const look = (scope, words) => {
            const names = (element) => [
                element.getAttribute("aria-label") || "",
                ...[...(element.labels || []), element].map((part) => part.textContent.trim()),
            ];
            const folded = "details:not([open]) > :not(summary)";
            const controls = `:is(${scope}) :is(a, button, summary, input, select, textarea)`;

            if (document.readyState !== "complete") return null;
            return [...document.querySelectorAll(controls)].find(
                (element) =>
                    !element.closest(folded) &&
                    names(element).some((name) => name.startsWith(words)),
            );
        };

        return awaitFound(`"${words}" in ${scope}`, () => this.run(look, scope, words));
    }

    /** Brings a control to the middle of the screen, and gives a point at which it takes a tap. */
    aimAt(scope, words) {
        const aim = (control) => {
            const target = control.matches("[type=checkbox], [type=radio]")
                ? control.labels[0]
                : control;

            target.scrollIntoView({ block: "center", behavior: "instant" });
            const box = target.getClientRects()[0];
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);

            return target.contains(document.elementFromPoint(x, y)) && { x, y };
        };

        return awaitFound(`a way to tap "${words}"`, async () =>
            this.run(aim, await this.find(scope, words)),
        );
    }

    /** Waits until a tap would no longer be the end of a double tap. */
    pause() {
        return sleep(Math.max(this.lastTap + PAUSE_MS - Date.now(), 0));
    }

    /** One deliberate tap. */
    async tap(scope, words) {
        await this.pause();
        const point = await this.aimAt(scope, words);

        await this.perform("pointer", [
            { type: "pointerMove", ...point, duration: 0 },
            { type: "pointerDown", button: 0 },
            { type: "pointerUp", button: 0 },
        ]);
        this.lastTap = Date.now();
    }

    /** Adds `text` to a field. */
    async type(scope, label, text) {
        await this.call("POST", `/element/${(await this.find(scope, label))[ELEMENT]}/value`, {
            text,
        });
    }

    async fieldValue(scope, label) {
        return this.run((field) => field.value, await this.find(scope, label));
    }

    /** Presses keys, wherever the focus is. */
    press(keys) {
        const strokes = [...keys].flatMap((value) => [
            { type: "keyDown", value },
            { type: "keyUp", value },
        ]);

        return this.perform("key", strokes);
    }

    perform(type, actions) {
        return this.call("POST", "/actions", { actions: [{ type, id: type, actions }] });
    }
}

class Chromium extends Browser {
    devtools(cmd, params) {
        return this.call("POST", "/goog/cdp/execute", { cmd, params });
    }

    setWidth(width) {
        const metrics = { width, height: HEIGHT, deviceScaleFactor: 1, mobile: false };

        return this.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    setScheme(value) {
        return this.devtools("Emulation.setEmulatedMedia", {
            features: [{ name: "prefers-color-scheme", value }],
        });
    }

    /** The console's errors and warnings since the last call, but for a page's own status. */
    async complaints() {
        const lines = await this.call("POST", "/se/log", { type: "browser" });

        return lines.map((line) => line.message).filter((line) => !PAGE_STATUS.test(line));
    }

    /** A tap that the page takes to have been made at `time`, however busy the machine is. */
    async tapAt(point, time) {
        const event = { ...point, button: "left", clickCount: 1, timestamp: time / 1000 };

        for (const type of ["mousePressed", "mouseReleased"])
            await this.devtools("Input.dispatchMouseEvent", { type, ...event });
        this.lastTap = Date.now();
    }
}

class WebKit extends Browser {
    setWidth(width) {
        return this.call("POST", "/window/rect", { width, height: HEIGHT });
    }

    /** Its driver cannot read the console, so a page is watched from inside once it has loaded. */
    async go(url) {
        await super.go(url);
        await this.run(() => {
            window.complaints = [];
            for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
                addEventListener(type, ({ message, reason, violatedDirective }) =>
                    window.complaints.push(`${type}: ${message || reason || violatedDirective}`),
                );
            }
        });
    }

    complaints() {
        return this.run(() => window.complaints.splice(0));
    }
}

export async function openChromium({ width = 360, scripts = true } = {}) {
    const browser = new Chromium("Chromium", "light");
    const args = [
        "headless",
        "disable-gpu",
        "disable-quic",
        "no-first-run",
        "disable-sync",
        "hide-scrollbars",
    ];

    args.push("disable-background-networking", "disable-component-update");
    if (process.getuid() === 0) args.push("no-sandbox");
    await browser.connect(
        "chromedriver",
        {},
        {
            "goog:loggingPrefs": { browser: "WARNING" },
            "goog:chromeOptions": {
                binary: process.env.CHROMIUM,
                args,
                prefs: { "profile.managed_default_content_settings.javascript": scripts ? 1 : 2 },
            },
        },
    );
    await browser.setWidth(width);
    return browser;
}

let display;

/** WebKit has no headless mode, and takes its scheme from the desktop's theme as it starts. */
export async function openWebKit({ width = 360, scheme = "light" } = {}) {
    const browser = new WebKit("WebKit", scheme);

    display =
        display ||
        start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]);
    await becomes("Xvfb's display", /^\d+$/m, () => display.output);
    const env = {
        DISPLAY: `:${display.output.match(/^\d+$/m)[0]}`,
        GDK_BACKEND: "x11",
        GTK_THEME: scheme === "dark" ? "Adwaita:dark" : "Adwaita",
        NO_AT_BRIDGE: "1",
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
        XDG_CONFIG_HOME: browser.home,
    };

    // Its toolbar would keep the window wider than a phone.
    mkdirSync(`${browser.home}/gtk-3.0`);
    writeFileSync(`${browser.home}/gtk-3.0/gtk.css`, "button, entry { min-width: 0; padding: 0 }");
    await browser.connect("WebKitWebDriver", env, {});
    await browser.setWidth(width);
    return browser;
}
