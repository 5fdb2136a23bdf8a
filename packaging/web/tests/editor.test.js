import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { LAPTOP, PHONE, ROOT, Tab, pageTests, until } from "./rig.js";

const test = pageTests();

/** Where the game's buttons are. */
const MODS = [240, 228];
const NEW_LEVEL = [75, 198];
const STAGE = [128, 96];
const PLAY = [20, 10];
const SAVE = [10, 30];
const SHARE = [29, 30];
const SETTINGS = [10, 224];
const EDIT_A_COPY = [240, 176];

const LEVEL = /^mods\/.*\.level$/;
const UNSAVED = /^unsaved\//;
const START = fs.readFileSync(path.join(ROOT, "assets/starts/stage.level"), "utf8");

const rockIn = (text) => text.split("#").length - 1;

function codeOf(text) {
    const letters = deflateSync(text).toString("base64url");
    return `dw1-${letters.length}-${letters}z`;
}

/** A page of the game is laid out, and so can be clicked, from its first frame. */
async function choose(tab, how, ...buttons) {
    for (const button of buttons) {
        await tab[how](...button);
        await tab.page.evaluate(async () => {
            for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
        });
    }
}

async function newStage(tab, how = "click") {
    await choose(tab, how, MODS, NEW_LEVEL, STAGE);
    await until(() => tab.isEditing(), "the editor opens");
    return tab;
}

async function stroke(tab, from, to, button = "left") {
    const [first, last] = [await tab.point(...from), await tab.point(...to)];
    await tab.page.mouse.move(first.x, first.y);
    await tab.page.mouse.down({ button });
    await tab.page.mouse.move(last.x, last.y, { steps: 4 });
    await tab.page.mouse.up({ button });
}

/** Gives the level's file, once it is no longer `before`. */
async function save(tab, before) {
    await tab.press("Control+s");
    return until(async () => (await tab.stored(LEVEL)) !== before && tab.stored(LEVEL), "it is saved");
}

/** A script for a page, whose clock then moves only with its frames, and stops when the game has made these steps. */
function stopClockAt(steps) {
    const ask = requestAnimationFrame;
    let [now, lastStamp] = [performance.now(), 0];
    performance.now = () => now;
    window.requestAnimationFrame = (take) =>
        ask((stamp) => {
            const left = steps - (window.deltawing?.report()?.steps ?? 0);
            if (stamp !== lastStamp && left > 0) now += left > 12 ? 50 : 4;
            lastStamp = stamp;
            take(now);
        });
}

test("a level is painted, played, saved and shared, and a fresh profile plays it to the same hash", async ({
    context,
    host,
    open,
}) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const tab = await newStage(await open("?seed=7"));
    await stroke(tab, [125, 110], [125, 150]);
    await tab.click(...PLAY);
    await until(() => tab.isFlying());
    const flown = await until(async () => (await tab.report()).hits > 0 && tab.report(), "it hits the new rock");
    await tab.press("Enter");
    await until(() => tab.isEditing());
    assert.equal(await tab.stored(LEVEL), START, "playing does not save");
    const saved = await save(tab, START);
    assert.ok(rockIn(saved) > rockIn(START));

    await choose(tab, "click", SHARE);
    await tab.press("Enter");
    await tab.page.click("#copy-link");
    await tab.page.getByText("Copied").waitFor();
    const link = new URL(await tab.page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(link.href, await tab.page.inputValue("#link"));
    assert.equal(link.search, "");
    assert.equal(String(inflateSync(Buffer.from(/^#dw1-\d+-(.*)z$/.exec(link.hash)[1], "base64url"))), saved);
    await tab.press("Escape");
    await choose(tab, "click", SHARE);
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("ArrowRight", "Enter")]);
    const zip = { name: download.suggestedFilename(), mimeType: "application/zip" };
    zip.buffer = fs.readFileSync(await download.path());
    await tab.page.close();

    const fresh = await context.browser().newContext(LAPTOP);
    try {
        const friend = new Tab(await fresh.newPage());
        link.search = "?seed=7";
        await friend.page.addInitScript(stopClockAt, flown.steps);
        await friend.page.goto(link.href);
        await friend.started();
        await until(async () => (await friend.report()).steps === flown.steps);
        assert.equal((await friend.report()).hash, flown.hash);
        await friend.page.close();

        const other = new Tab(await fresh.newPage());
        await other.page.goto(host.url);
        await other.started();
        await other.page.setInputFiles("#file-picker", zip);
        await other.showing("My Stage");
        assert.match(await other.stored(/^mods\/[^/]*\.zip$/), /^PK/);
    } finally {
        await fresh.close();
    }
});

test("a cut-off link says so, and another can follow it, or be pasted and then edited", async ({
    context,
    host,
    visit,
}) => {
    const codeFor = (name) => codeOf(START.replace("My Stage", name));
    const tab = await visit(`#${codeFor("Cut").slice(0, -20)}`);
    await until(async () => (await tab.page.textContent("#failure-details")).includes("it is cut off"));
    assert.equal(await tab.page.textContent("#failure-heading"), "This link cannot be opened");

    await Promise.all([tab.page.waitForEvent("load"), tab.page.goto(`${host.url}#${codeFor("Whole")}`)]);
    await (await tab.started()).showing("Whole");

    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const message = `Try this: ${host.url}#${codeFor("Pasted")}, it's hard`;
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), message);
    await tab.press("Control+v");
    await tab.showing("Pasted");

    await tab.press("Escape");
    await until(async () => !(await tab.isFlying()));
    await choose(tab, "click", EDIT_A_COPY);
    await until(() => tab.isEditing());
    assert.equal(await save(tab, ""), START.replace("My Stage", "Pasted"));
});

test("the right button erases, Ctrl undoes and redoes, and unsaved work outlasts a closed tab", async ({ open }) => {
    const first = await newStage(await open());
    await first.page.evaluate(() => addEventListener("contextmenu", (event) => (window.menuEvent = event)));
    await stroke(first, [200, 250], [260, 250], "right");
    assert.ok(await first.page.evaluate(() => window.menuEvent.defaultPrevented));
    const erased = await save(first, START);
    assert.ok(rockIn(erased) < rockIn(START));
    await first.press("Control+z");
    assert.equal(await save(first, erased), START);

    await first.press("Control+y");
    await until(() => first.page.evaluate(() => Boolean(window.onbeforeunload)));
    const [question] = await Promise.all([
        first.page.waitForEvent("dialog"),
        first.page.close({ runBeforeUnload: true }),
    ]);
    assert.equal(question.type(), "beforeunload");
    await Promise.all([first.page.waitForEvent("close"), question.accept()]);

    const second = await open();
    assert.equal(await second.stored(UNSAVED), erased);
    await choose(second, "click", MODS);
    await second.press("ArrowRight", "Enter");
    await until(() => second.isEditing());
    await second.press("Enter");
    assert.equal(await save(second, START), erased);
});

test(
    "a finger paints and names a level, with nothing of the page's in its way",
    async ({ open }) => {
        const tab = await newStage(await open(), "tap");
        assert.equal(await tab.page.locator("button:visible").count(), 0);
        await tab.touch("touchStart", await tab.point(200, 60));
        await tab.touch("touchMove", await tab.point(300, 60));
        await tab.touch("touchEnd");

        tab.page.once("dialog", (question) => question.accept("Женя's cave"));
        await choose(tab, "tap", SETTINGS, [400, 30], SAVE);
        const saved = await until(async () => (await tab.stored(LEVEL)) !== START && tab.stored(LEVEL));
        assert.match(saved, /\.#{12,}\.{20}/);
        assert.match(saved, /name = Женя's cave/);
    },
    PHONE
);
