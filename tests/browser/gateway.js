/* The real programs, in the home that the scenario has made. */
import { execFileSync } from "node:child_process";
import { becomes, same, start, stop } from "./checks.js";

/** Runs a command, and gives its result. */
export function campaign(...args) {
    return JSON.parse(execFileSync("campaign", ["--json", ...args], { encoding: "utf8" }));
}

export class Gateway {
    /** Serves on a free port of loopback the first time, and on the same one after that. */
    async start() {
        this.process = start("campaign-web", ["--json", "--listen", this.address || "127.0.0.1:0"]);
        await becomes("the gateway's address", /"listen".*}/s, () => this.process.output);
        this.address = this.process.output.match(/127\.0\.0\.1:\d+/)[0];
        return this;
    }

    async stop() {
        await stop(this.process);
        same("the gateway's status", 0, this.process.exitCode);
    }

    /** A new link for a player, or for "gm". */
    invite(who) {
        const words = who === "gm" ? ["serve", "invite"] : ["player", "invite", who];

        return `http://${this.address}${campaign(...words).path}`;
    }
}
