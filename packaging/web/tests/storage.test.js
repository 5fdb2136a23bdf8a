import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { ROOT, hurryClock, pageTests, sleep, stepsOfReplay, until } from "./rig.js";

const test = pageTests();

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "deltawing-"));
after(() => fs.rmSync(scratch, { recursive: true }));

/** A mod of two levels, whose names would be markup. */
function makeMod(name) {
    const folder = path.join(scratch, "<b>Женя & José");
    fs.mkdirSync(path.join(folder, "more"), { recursive: true });
    fs.writeFileSync(path.join(folder, "mod.ini"), "[mod]\nname = Mine\nlevel = more/ONE.level\n");
    fs.writeFileSync(
        path.join(folder, "more/one.level"),
        `\ufeff[level]\nname = ${name}\nscroll = 0\n[map]\n.\n.\n.\n.....S\n`,
        "utf16le"
    );
    return folder;
}

async function drop(tab, ...files) {
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
        await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

async function showMenu(tab) {
    await tab.page.evaluate(() => document.getElementById("show-menu").click());
    await tab.page.locator("#menu").waitFor();
}

test("a setting survives a reload", async ({ open }) => {
    const tab = await open();
    const shown = () => tab.pixels(236, 142, 66, 11).then((bytes) => bytes.map((byte) => byte >> 7).join(""));
    await sleep(600);
    const normal = await shown();
    await tab.press("ArrowDown", "ArrowRight");
    await tab.page.reload();
    await tab.started();
    await sleep(600);
    assert.notEqual(await shown(), normal);
    await tab.press("ArrowDown", "ArrowRight");
    assert.match(await tab.saved("settings.ini"), /difficulty = easy/, "it went on from hard");
});

test("a saved game survives a closed tab", async ({ open }) => {
    const first = await open();
    const progress = fs.readFileSync(path.join(ROOT, "tests/profile/kept/progress.ini"), "utf8");
    await first.page.evaluate((text) => localStorage.setItem("deltawing/progress.ini", text), progress);
    await first.page.close();
    const second = await open();
    await second.press("Enter");
    await until(async () => /: (?!First Light)/.test(await second.page.title()));
});

test("two tabs keep each other's scores, even when both are closed at once with no names given", async ({
    context,
    open,
}) => {
    await context.addInitScript(hurryClock);
    const tabs = [await open("?seed=1"), await open("?seed=1")];
    const lose = async (tab) => {
        // Space both chooses Play and fires.
        await tab.page.keyboard.down("Space");
        await tab.showing("First Light");
        await until(async () => (await tab.report()).score > 0);
        await tab.page.keyboard.down("ArrowRight");
        return (await until(async () => (await tab.report()).outcome === "lost" && tab.report())).score;
    };
    const scores = [await lose(tabs[0]), await lose(tabs[1])];
    await Promise.all(tabs.flatMap(({ page }) => [page.waitForEvent("close"), page.close({ runBeforeUnload: true })]));

    // The next save writes all that the game has read.
    const third = await open("?seed=1");
    scores.push(await lose(third));
    await third.page.reload();
    await third.started();
    const saved = [...(await third.saved("scores-2.ini")).matchAll(/points = (\d+)/g)].map(([, points]) =>
        Number(points)
    );
    assert.deepEqual(saved.sort(), scores.sort());
});

test("a run survives a closed tab, and is downloaded as a replay that the desktop verifies", async ({ open }) => {
    const first = await open("?level=first-light&autopilot");
    await until(async () => (await first.report()).steps > 120);
    await first.page.close({ runBeforeUnload: true });
    const second = await open();
    await showMenu(second);
    const [download] = await Promise.all([second.page.waitForEvent("download"), second.page.click("#download-run")]);
    assert.ok(stepsOfReplay(await download.path()) > 120);
    await second.press("Escape");
    await second.click(124, 228);
    await second.press("ArrowRight", "Enter", "Enter", "Enter");
    await second.showing("First Light");
});

test("a dropped mod plays, is replaced by the next drop, and is kept until it is removed", async ({ open }) => {
    const tab = await open();
    await drop(tab, makeMod("<i>One</i>"));
    await tab.showing("<i>One</i>");
    await drop(tab, makeMod("Другой"));
    await tab.showing("Другой");
    await tab.page.close({ runBeforeUnload: true });

    const later = await open();
    await later.click(240, 228);
    await later.press("Enter");
    await later.showing("Другой");
    await showMenu(later);
    assert.deepEqual(await later.page.locator("#kept bdi").allTextContents(), ["<b>Женя & José"]);
    await later.page.getByText("Remove").click();
    await later.page.getByText("Really?").click();
    await later.page.reload();
    await showMenu(await later.started());
    assert.equal(await later.page.locator("#kept li").count(), 0);
});

test("a replay, a folder, or a map with its pictures can be picked", async ({ open }) => {
    const tab = await open();
    const tiled = path.join(ROOT, "tests/content/tiled/kept");
    for (const [button, files, name] of [
        ["#pick-file", path.join(ROOT, "tests/run/kept/rules-2/ship-belt-hard.replay"), "Shatter Belt"],
        ["#pick-folder", makeMod("Picked"), "Picked"],
        [
            "#pick-file",
            ["sheet.png", "sheet.tsx", "guard.tx", "sample.tmx"].map((file) => path.join(tiled, file)),
            "ample",
        ],
    ]) {
        await showMenu(tab);
        const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.click(button)]);
        await chooser.setFiles(files);
        await tab.showing(name);
    }
});

test("with storage refused it says so, and plays on with its settings", async ({ context, open }) => {
    await context.addInitScript(() => {
        const refuse = () => {
            throw new DOMException("Access is denied", "SecurityError");
        };
        for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
        navigator.getGamepads = refuse;
    });
    const tab = await open();
    await tab.page.getByText("refusing storage").waitFor();
    await tab.press("ArrowDown", "ArrowRight", "ArrowUp", "Enter");
    await tab.showing("First Light");
    await until(async () => (await tab.report()).steps > 30);
    await showMenu(tab);
    assert.ok(await tab.page.isEnabled("#download-run"));
});

test("with storage full it says so, and what was stored stays", async ({ open }) => {
    const tab = await open();
    await tab.press("ArrowDown", "ArrowRight");
    await tab.page.evaluate(() => {
        for (let size = 1 << 22, key = 0; size > 0; key++)
            try {
                localStorage.setItem(String(key), "x".repeat(size));
            } catch {
                size >>= 1;
            }
    });
    await tab.press("ArrowLeft");
    await tab.page.getByText("storage is full").waitFor();
    assert.match(await tab.saved("settings.ini"), /difficulty = hard/);
});
