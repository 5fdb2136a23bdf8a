import assert from "node:assert/strict";
import { PHONE, UPRIGHT_PHONE, pageTests, until } from "./rig.js";

const test = pageTests();

async function middleOf(tab, id) {
    const box = await tab.page.locator(id).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function play({ open }) {
    const tab = await open();
    await tab.tap(240, 125);
    await tab.showing("First Light");
    await until(async () => (await tab.report()).shots > 0, "it fires by itself");

    const before = await tab.report();
    const thumb = { x: 100, y: 340, id: 1 };
    await tab.touch("touchStart", thumb);
    assert.equal((await tab.report()).ship.y, before.ship.y, "the ship does not jump to the finger");
    await tab.touch("touchMove", { ...thumb, y: 320 });
    const scale = 480 / (await tab.page.locator("#canvas").boundingBox()).width;
    await until(async () => Math.abs(before.ship.y - (await tab.report()).ship.y - 20 * 1.3 * scale) < 1);
    await tab.touch("touchMove", { ...thumb, y: 340 });

    await tab.touch("touchStart", thumb, { ...(await middleOf(tab, "#guard")), id: 2 });
    await until(async () => {
        const first = await tab.report();
        const last = await until(async () => (await tab.report()).steps > first.steps + 60 && tab.report());
        return last.shots === first.shots && last.lives === before.lives;
    }, "the open guard stops the guns");
    await tab.touch("touchEnd");

    const bombs = () => tab.pixels(118, 259, 12, 9).then(String);
    const unspent = await bombs();
    await tab.page.tap("#bomb");
    await until(async () => (await bombs()) !== unspent, "the HUD counts a bomb less");

    await tab.page.tap("#pause");
    await until(async () => !(await tab.isFlying()));
    await tab.tap(240, 177);
    await tab.showing("Deltawing (cap");
}

test("a phone plays, held sideways", play, PHONE);
test("a phone plays, held upright", play, UPRIGHT_PHONE);

test(
    "upright, there are arrows for the menus, and the page's menu sets the cap",
    async ({ open }) => {
        const tab = await open();
        await tab.page.tap("[aria-label=Down]");
        await tab.page.tap("[aria-label=Right]");
        await until(async () => (await tab.saved("settings.ini")).includes("difficulty = hard"));
        await tab.page.tap("#show-menu");
        await tab.page.getByText("15", { exact: true }).tap();
        await tab.showing("(cap 15)");
    },
    UPRIGHT_PHONE
);

test(
    "sound starts at the first touch",
    async ({ context, host }) => {
        // Whatever Playwright asks of a page counts as a touch, so until then the page only speaks.
        await context.addInitScript(() => {
            const { createScriptProcessor } = AudioContext.prototype;
            AudioContext.prototype.createScriptProcessor = function (...settings) {
                const node = createScriptProcessor.apply(this, settings);
                const ear = node.connect(this.createAnalyser());
                const samples = new Float32Array(ear.fftSize);
                setInterval(() => {
                    ear.getFloatTimeDomainData(samples);
                    console.log(
                        `${this.state}, ${samples.some((sample) => Math.abs(sample) > 0.01) ? "loud" : "silent"}`
                    );
                }, 100);
                return node;
            };
        });
        const page = await context.newPage();
        const heard = [];
        page.on("console", (message) => message.type() === "log" && heard.push(message.text()));
        await page.goto(host.url);
        await until(() => heard.length > 5);
        assert.deepEqual(new Set(heard), new Set(["suspended, silent"]));
        await page.touchscreen.tap(30, 300);
        await until(() => heard.includes("running, loud"), "the title's music plays");
    },
    PHONE
);
