// The built site, on a host that knows nothing of it, in Debian's Chromium with no GPU.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export { sleep };
export const ROOT = path.join(path.dirname(fileURLToPath(import.meta.url)), "../../..");
export const SITE = path.join(ROOT, "build-web/site");
const FOLDER = "/some/folder/";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

export const PAGE_FOLDER = fs.readdirSync(SITE).find((name) => name.startsWith("page-"));
export const MANIFEST = JSON.parse(fs.readFileSync(path.join(SITE, PAGE_FOLDER, "manifest.js"), "utf8").slice(15, -2));

export function packOf(file) {
    return MANIFEST.packs.find((pack) => pack.files.some(([name]) => name === file)).url;
}

/** `host.meddle(name, response, bytes)` may answer in the host's place, and gives true if it has. */
export async function serve() {
    const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain" };
    const host = { asked: [], pages: {}, meddle: () => false };
    const server = http.createServer(async (request, response) => {
        const { pathname } = new URL(request.url, "http://host");
        const name = pathname.slice(FOLDER.length) || "index.html";
        const file = path.join(SITE, name);
        if (host.pages[pathname]) return response.setHeader("Content-Type", "text/html").end(host.pages[pathname]);
        if (!pathname.startsWith(FOLDER) || !fs.existsSync(file)) return response.writeHead(404).end();
        host.asked.push(name);
        const bytes = fs.readFileSync(file);
        response.setHeader("Content-Type", types[path.extname(name)] ?? "application/octet-stream");
        if (!(await host.meddle(name, response, bytes))) response.end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.origin = `http://127.0.0.1:${server.address().port}`;
    host.url = host.origin + FOLDER;
    host.close = () => server.close().closeAllConnections();
    return host;
}

export function launch(...flags) {
    return chromium.launch({
        executablePath:
            process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
        args: [
            "--disable-quic",
            "--autoplay-policy=document-user-activation-required",
            ...(flags.length ? flags : ["--disable-gpu"]),
        ],
    });
}

/** Gives the first thing that `look` finds, which it is asked for again and again. */
export async function until(look, what = String(look)) {
    for (let tries = 0; tries < 1200; tries++, await sleep(50)) {
        const found = await look();
        if (found) return found;
    }
    throw new Error(`This never came true: ${what}`);
}

/** A page or a frame with the game in it. */
export class Tab {
    constructor(page, frame = page) {
        this.page = page;
        this.frame = frame;
    }

    async started() {
        await this.frame.waitForFunction(() => document.body?.dataset.state !== "loading" && document.body);
        const failure = await this.frame.textContent("#failure-details");
        if (failure) throw new Error(failure);
        await this.showing("(cap ");
        return this;
    }

    /** The game puts the level or the lab, and the cap, in the title. */
    showing(words) {
        return until(async () => (await this.frame.title()).includes(words), `the title has '${words}'`);
    }

    report() {
        return this.frame.evaluate(() => window.deltawing.report());
    }

    isFlying() {
        return this.frame.evaluate(() => document.body.matches(".flying"));
    }

    isEditing() {
        return this.frame.evaluate(() => document.body.matches(".editing"));
    }

    async press(...keys) {
        for (const key of keys) await this.page.keyboard.press(key, { delay: 30 });
    }

    /** From the game's own pixels to the page's. */
    async point(x, y) {
        const box = await this.frame.locator("#canvas").boundingBox();
        return { x: box.x + (x * box.width) / 480, y: box.y + (y * box.height) / 270 };
    }

    async click(x, y) {
        const at = await this.point(x, y);
        await this.page.mouse.click(at.x, at.y);
    }

    async tap(x, y) {
        const at = await this.point(x, y);
        await this.page.touchscreen.tap(at.x, at.y);
    }

    /** `fingers` are all that are down after a touchStart or a touchMove, and those that are lifted by a touchEnd. */
    async touch(type, ...fingers) {
        this.devtools ??= await this.page.context().newCDPSession(this.page);
        await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers });
    }

    saved(name) {
        return this.frame.evaluate((name) => localStorage.getItem(`deltawing/${name}`) ?? "", name);
    }

    /** The text of the first file in IndexedDB whose name matches, or "". */
    stored(pattern) {
        return this.frame.evaluate(async (pattern) => {
            const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            const store = (await resultOf(indexedDB.open("deltawing"))).transaction("files").objectStore("files");
            const name = (await resultOf(store.getAllKeys())).find((name) => pattern.test(name));
            return name ? new TextDecoder().decode(await resultOf(store.get(name))) : "";
        }, pattern);
    }

    /** Over about this many seconds. Time that a stalled machine has dropped is reported, and is not the game's fault. */
    async measure(seconds) {
        const look = () =>
            this.frame.evaluate(async () => {
                const { frames } = window.deltawing.report();
                let now;
                while (window.deltawing.report().frames === frames) now = await new Promise(requestAnimationFrame);
                return { ...window.deltawing.report(), now: now / 1000 };
            });
        const first = await look();
        await sleep(1000 * seconds);
        const last = await look();
        const real = last.now - first.now - (last.dropped - first.dropped);
        return { fps: (last.frames - first.frames) / real, speed: (last.time - first.time) / real };
    }

    /** Of the canvas, in the game's own pixels. */
    pixels(x, y, width, height) {
        const read = (box) => [
            ...document
                .getElementById("canvas")
                .getContext("2d")
                .getImageData(...box).data,
        ];
        return this.frame.evaluate(read, [x, y, width, height]);
    }
}

/** Makes a `test` that gives each of its bodies a fresh host, and `open` for tabs that share a fresh profile. */
export function pageTests(...flags) {
    let browser;
    before(async () => (browser = await launch(...flags)));
    after(() => browser.close());
    return (name, body, device = LAPTOP) =>
        test(name, async () => {
            const [host, context] = await Promise.all([serve(), browser.newContext(device)]);
            const errors = [];
            context.on("weberror", (error) => errors.push(error.error()));
            const visit = async (link = "") => {
                const page = await context.newPage();
                await page.goto(new URL(link, host.url).href);
                return new Tab(page);
            };
            try {
                await body({ host, context, visit, open: async (link) => (await visit(link)).started() });
                assert.deepEqual(errors, []);
            } finally {
                await context.close();
                host.close();
            }
        });
}

/** As the desktop's build finds, which fails unless it verifies. */
export function stepsOfReplay(file) {
    return JSON.parse(execFileSync(path.join(ROOT, "build/deltawing"), ["replay", file, "--verify"])).steps;
}

/** A script for a page, so that a game can be won or lost in seconds. */
export function hurryClock() {
    const [now, ask] = [performance.now.bind(performance), requestAnimationFrame];
    performance.now = () => 12 * now();
    window.requestAnimationFrame = (take) => ask((stamp) => take(12 * stamp));
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
}
