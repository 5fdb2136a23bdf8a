import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { MANIFEST, SITE, hurryClock, packOf, pageTests, sleep, stepsOfReplay, until } from "./rig.js";

const test = pageTests();

const NEEDED = [MANIFEST.program.url, MANIFEST.packs[0].url];

/** Gives a function that lets them go. */
function holdLaterPacks(host) {
    let letGo;
    const gate = new Promise((resolve) => (letGo = resolve));
    host.meddle = async (name) => name.startsWith("packs/") && !NEEDED.includes(name) && gate;
    return letGo;
}

async function failureOf(tab) {
    await tab.page.locator("#failure").waitFor();
    return tab.page.innerText("#failure");
}

test("the title, the first stage and the labs play on under 4 MB, from this folder alone", async ({
    host,
    context,
    open,
}) => {
    const urls = [];
    context.on("request", (request) => urls.push(request.url()));
    holdLaterPacks(host);
    const tab = await open();
    const names = new Set(host.asked.filter((name) => !name.startsWith("packs/") || NEEDED.includes(name)));
    const bytes = [...names].reduce((sum, name) => sum + fs.statSync(path.join(SITE, name)).size, 0);
    assert.ok(bytes < 4e6, `${bytes} bytes`);
    await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
    await tab.showing("First Light");
    assert.match(await tab.saved("settings.ini"), /ship = "?\w/);
    await tab.page.close();
    for (const lab of ["timing", "race", "collision"]) await (await open(`?lab=${lab}`)).page.close();
    assert.deepEqual(
        urls.filter((url) => !url.startsWith(host.url)),
        []
    );
});

test("it shows how much has come", async ({ host, visit }) => {
    host.meddle = (name, response, bytes) => name === NEEDED[0] && (response.write(bytes.subarray(0, 1000)), true);
    const tab = await visit();
    const share = MANIFEST.packs[0].size / (MANIFEST.packs[0].size + MANIFEST.program.size);
    await tab.page.getByText(new RegExp(`Loading (${Math.floor(100 * share)}|${Math.ceil(100 * share)})%`)).waitFor();
});

test("a stage that is chosen before it has come starts when it has", async ({ host, open }) => {
    const letGo = holdLaterPacks(host);
    const tab = await open();
    await tab.click(66, 228);
    await sleep(500);
    await tab.click(330, 130);
    await sleep(500);
    await tab.click(240, 225);
    await sleep(500);
    await tab.showing("Deltawing (cap");
    letGo();
    await tab.showing("The Veil");
});

test("the next stage, asked for before it has come, starts when it has", async ({ host, context, open }) => {
    await context.addInitScript(hurryClock);
    const letGo = holdLaterPacks(host);
    const tab = await open("?checkpoint=5&autopilot&difficulty=easy");
    await until(async () => (await tab.report()).outcome === "won" && !(await tab.isFlying()));
    await sleep(1000);
    await tab.press("Enter", "Enter");
    await sleep(300);
    await tab.showing("First Light");
    letGo();
    await tab.showing("The Gate");
});

test("an endless run opens from a link, and goes on to a stage of another theme", async ({ context, open }) => {
    await context.addInitScript(hurryClock);
    const tab = await open("?level=endless&seed=1&autopilot");
    await until(async () => (await tab.report()).outcome === "won" && !(await tab.isFlying()));
    const first = await tab.report();
    await until(async () => {
        await tab.press("Enter");
        return (await tab.report()).level !== first.level;
    });
    assert.ok((await tab.report()).score >= first.score);
});

test("a mod goes on undisturbed when its sounds come", async ({ host, open }) => {
    let letGo;
    const gate = new Promise((resolve) => (letGo = resolve));
    const sounds = packOf("assets/sounds/won.wav");
    host.meddle = async (name) => name === sounds && gate;
    const tab = await open("?level=mods/undertow&autopilot");
    letGo();
    await until(() => host.asked.length > MANIFEST.packs.length);
    const { steps } = await tab.report();
    await until(async () => (await tab.report()).steps > steps + 120);
    await tab.page.evaluate(() => document.getElementById("show-menu").click());
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click("#download-run")]);
    assert.equal(stepsOfReplay(await download.path()), (await tab.report()).steps, "the recording has not begun again");
});

test("a later download that fails says so, and is tried again", async ({ host, visit }) => {
    const belt = packOf("assets/themes/belt/far.png");
    host.meddle = (name, response) => name === belt && response.writeHead(503).end();
    const tab = await visit("?level=belt");
    await tab.page.getByText("the server answered 503").waitFor();
    host.meddle = () => false;
    await tab.started();
    await tab.showing("Shatter Belt");
    assert.equal(await tab.page.locator("#notices p").count(), 0);
});

test("a first download that fails gets a message, and can be tried again", async ({ host, visit }) => {
    for (const [file, answer, words] of [
        [/main\.js/, (response) => response.writeHead(404).end(), /scripts did not come/],
        [/storage\.js/, (response) => response.destroy(), /scripts did not come/],
        [NEEDED[0], (response) => response.writeHead(404).end(), /the server answered 404/],
        [NEEDED[1], (response, bytes) => response.end(bytes.subarray(0, 9999)), /cut off or damaged/],
        [NEEDED[1], (response) => response.end("<p>Sign in to the hotel's network"), /cut off or damaged/],
    ]) {
        host.meddle = (name, response, bytes) => name.match(file) && answer(response, bytes);
        const tab = await visit();
        assert.match(await failureOf(tab), words);
        await tab.page.close();
    }
    const tab = await visit();
    await failureOf(tab);
    host.meddle = () => false;
    await Promise.all([tab.page.waitForEvent("load"), tab.page.getByText("Try again").click()]);
    await tab.started();
});

test("a browser without WebAssembly gets a message", async ({ context, visit }) => {
    await context.addInitScript(() => delete window.WebAssembly);
    assert.match(await failureOf(await visit()), /needs WebAssembly/);
});
