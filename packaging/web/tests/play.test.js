import assert from "node:assert/strict";
import { pageTests, sleep, until } from "./rig.js";

const test = pageTests();

function assertNear(value, wanted, margin) {
    assert.ok(Math.abs(value - wanted) <= margin, `${value} is not within ${margin} of ${wanted}`);
}

test("a key starts the campaign from the title, and keys fly the ship", async ({ open }) => {
    const tab = await open();
    await tab.press("Enter");
    await tab.showing("First Light");
    const before = await tab.report();
    await tab.page.keyboard.down("ArrowUp");
    await tab.page.keyboard.down("Space");
    await until(async () => {
        const { ship, shots } = await tab.report();
        return ship.y < before.ship.y - 20 && shots > 0;
    });
});

test("a cap changes the frame rate and not the speed", async ({ open }) => {
    const tab = await open("?level=pong&autopilot");
    for (const [key, cap] of [
        ["2", 10],
        ["4", 30],
        ["8", 240],
    ]) {
        await tab.press(key);
        await tab.showing(`(cap ${cap})`);
        const { fps, speed } = await tab.measure(1.5);
        assertNear(speed, 1, 0.05);
        assert.ok(fps < 1.1 * Math.min(cap, 60), `${fps} fps at a cap of ${cap}`);
    }
});

test("at 5 fps a press lasts as long as the key was down, and not for a frame", async ({ open }) => {
    const tab = await open("?level=mods/cookbook/drones.level&fps=5");
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const key = (type, code, timestamp) =>
        devtools.send("Input.dispatchKeyEvent", { type, code, key: code, timestamp });
    const nextFrame = async () => {
        const { frames } = await tab.report();
        return until(async () => (await tab.report()).frames > frames + 1 && tab.report());
    };
    /** Both are sent after the fact, so only their stamps tell how long it was. */
    const distanceOfPress = async (code, seconds) => {
        const before = await nextFrame();
        const start = Date.now() / 1000;
        await key("keyDown", code, start);
        await sleep(1000 * seconds + 25);
        await key("keyUp", code, start + seconds);
        return Math.abs((await nextFrame()).ship.y - before.ship.y);
    };
    // A frame that falls between a stamp and its event lengthens that press, so the least of a few is taken.
    const least = async (seconds) => {
        const distances = [];
        for (const code of ["ArrowUp", "ArrowDown", "ArrowUp"]) distances.push(await distanceOfPress(code, seconds));
        return Math.min(...distances);
    };
    const [short, long] = [await least(0.025), await least(0.1)];
    assertNear(long / short, 4, 1.6);
});

test("the game keeps its keys from the page, and leaves the browser its shortcuts", async ({ open }) => {
    const tab = await open("?level=first-light");
    await tab.page.evaluate(() => addEventListener("keydown", (event) => (window.wasKept = event.defaultPrevented)));
    const isKept = async (key) => {
        await tab.page.evaluate(() => (window.wasKept = undefined));
        await tab.press(key);
        return tab.page.evaluate(() => window.wasKept);
    };
    for (const key of ["Space", "ArrowDown", "ArrowLeft", "Tab", "Backspace"])
        assert.equal(await isKept(key), true, key);
    for (const key of ["Control+l", "Control+1", "Meta+r", "Alt+d", "F5", "F12"])
        assert.equal(await isKept(key), false, key);
    await tab.showing("(cap vsync)");
});

test("a hidden tab pauses, and is still paused when it is shown", async ({ open }) => {
    const tab = await open("?level=first-light");
    await until(() => tab.isFlying());
    // A headless browser's tabs are never hidden.
    for (const isHidden of [true, false])
        await tab.page.evaluate((value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }, isHidden);
    const { steps } = await tab.report();
    await until(async () => !(await tab.isFlying()));
    await sleep(300);
    assert.equal((await tab.report()).steps, steps);
    await tab.press("Enter");
    await until(async () => (await tab.report()).steps > steps);
});

test("a pad starts the game and flies", async ({ context, open }) => {
    await context.addInitScript(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [{ ...window.pad, timestamp: performance.now() }];
    });
    const tab = await open();
    await tab.page.evaluate(() => (window.pad.buttons[0] = { pressed: true, value: 1 }));
    await tab.showing("First Light");
    const before = await tab.report();
    // SDL takes the first value that it hears for the stick's rest.
    for (const lean of [-0.02, -0.5, -1]) {
        await tab.page.evaluate((lean) => (window.pad.axes[1] = lean), lean);
        await tab.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await until(async () => (await tab.report()).ship.y < before.ship.y - 20);
});

test("two fly on one keyboard", async ({ open }) => {
    const tab = await open("?level=first-light&coop");
    const before = (await tab.report()).ships;
    await tab.page.keyboard.down("w");
    await tab.page.keyboard.down("ArrowDown");
    await until(async () => {
        const { ships } = await tab.report();
        return ships[0].y < before[0].y - 10 && ships[1].y > before[1].y + 10;
    });
});

test("the last tile of the title opens the page's menu, and quits nothing", async ({ open }) => {
    const tab = await open();
    await tab.click(414, 228);
    await tab.page.getByRole("button", { name: "Close" }).click();
    await tab.click(240, 125);
    await tab.showing("First Light");
});

test("F11 goes fullscreen, and leaving it pauses", async ({ open }) => {
    const tab = await open("?level=first-light");
    await tab.press("F11");
    await until(() => tab.page.evaluate(() => document.fullscreenElement !== null));
    assert.ok(await tab.isFlying());
    await tab.page.evaluate(() => document.exitFullscreen());
    await until(async () => !(await tab.isFlying()));
});

test(
    "the picture fills the window, with its edges on the display's pixels",
    async ({ open }) => {
        const tab = await open();
        for (const [width, height] of [
            [1001, 803],
            [1203, 401],
            [333, 777],
        ]) {
            await tab.page.setViewportSize({ width, height });
            const box = await until(async () => {
                const box = await tab.page.locator("#canvas").boundingBox();
                return Math.abs(Math.min(width - box.width, height - box.height)) < 1 && box;
            });
            assertNear(box.width / box.height, 16 / 9, 0.01);
            for (const edge of Object.values(box)) assertNear(edge * 1.5, Math.round(edge * 1.5), 0.05);
        }
    },
    { deviceScaleFactor: 1.5 }
);
