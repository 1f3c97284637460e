/*
 * Cases, checks and child processes for the browser tests. Each check prints one line, which
 * in_browser() in scenarios/browser-lib.sh counts with those of the scenario.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, isDeepStrictEqual } from "node:util";

/** Only a failing test waits this long, so it can suit the busiest machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS || 90000);

const groups = new Set();
const currentCase = new AsyncLocalStorage();

function report(good, complaint, name = currentCase.getStore()) {
    console.log(good ? "ok" : `FAIL [${name}] ${complaint.replaceAll("\n", "\n    ")}`);
}

export function same(what, expected, actual) {
    const complaint = `${what}: expected ${inspect(expected)}, got ${inspect(actual)}`;

    report(isDeepStrictEqual(expected, actual), complaint);
}

/** Waits until `look()` gives `expected`, or text that a regular expression matches. */
export async function becomes(what, expected, look) {
    const deadline = Date.now() + PATIENCE_MS;
    const fits = (found) =>
        expected instanceof RegExp
            ? typeof found === "string" && expected.test(found)
            : isDeepStrictEqual(expected, found);

    for (;;) {
        let found;

        try {
            found = await look();
        } catch (error) {
            found = error; // a page that is being left, or a server that is not yet there
        }
        if (fits(found)) return;
        if (Date.now() > deadline)
            throw new Error(`${what}: expected ${inspect(expected)}, got ${inspect(found)}`);
        await sleep(20);
    }
}

/** Waits until `look()` finds something, and gives that. */
export async function awaitFound(what, look) {
    let found;

    await becomes(what, true, async () => Boolean((found = await look())));
    return found;
}

/** Runs one case, which counts as a check itself. A wait that runs out ends the whole test. */
export async function testCase(name, body) {
    try {
        await currentCase.run(name, body);
    } catch (error) {
        throw Object.assign(error, { testCase: name });
    }
    report(true, "");
}

/** Runs a whole test, and then ends every process that it started. */
export async function main(body) {
    process.on("exit", () => groups.forEach((group) => signalGroup(group, "SIGKILL")));
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
    try {
        await body();
    } catch (error) {
        report(false, error.stack, error.testCase || "between cases");
    }
    await Promise.all([...groups].map(stop));
    process.stdout.write("", () => process.exit(0));
}

function signalGroup(child, signal) {
    try {
        process.kill(-child.pid, signal);
    } catch {
        // It has ended by itself.
    }
}

/** Starts a program in a process group of its own. What it prints gathers in its `output`. */
export function start(program, args, env = {}) {
    const child = spawn(program, args, {
        env: { ...process.env, ...env },
        stdio: ["ignore", "pipe", "pipe"],
        detached: true,
    });

    child.output = "";
    child.ended = once(child, "exit");
    for (const pipe of [child.stdout, child.stderr])
        pipe.setEncoding("utf8").on("data", (text) => (child.output += text));
    groups.add(child);
    return child;
}

/** Ends a program from start(), and whatever that started. */
export async function stop(child) {
    signalGroup(child, "SIGTERM");
    await child.ended;
    signalGroup(child, "SIGKILL");
    groups.delete(child);
}

export async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");

    await once(server, "listening");
    const { port } = server.address();

    await once(server.close(), "close");
    return port;
}
