// How much comes before the title and how soon, and the frame rate of the busiest fights, in Chromium with no GPU.
import { PHONE, Tab, launch, serve, sleep } from "./tests/rig.js";

const [host, browser] = await Promise.all([serve(), launch()]);

/** @param {number} megabits a second */
async function timeToTitle(megabits) {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    const downloadThroughput = (megabits * 1e6) / 8;
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 40,
        downloadThroughput,
        uploadThroughput: -1,
    });
    await page.goto(host.url, { waitUntil: "commit" });
    await page.waitForFunction(() => document.title.includes("(cap"));
    const [seconds, bytes] = await page.evaluate(() => [
        performance.now() / 1000,
        /** @type {PerformanceResourceTiming[]} */ (performance.getEntries()).reduce(
            (sum, entry) => sum + (entry.encodedBodySize ?? 0),
            0
        ),
    ]);
    console.log(
        `At ${megabits} Mbit/s the title comes after ${seconds.toFixed(1)} s and ${(bytes / 1e6).toFixed(2)} MB.`
    );
    await page.close();
}

/** Notes when each frame began, and how long its work took. */
function timeFrames() {
    const ask = requestAnimationFrame;
    /** @type {number[][]} */
    const frames = [];
    Object.assign(window, { timedFrames: frames });
    window.requestAnimationFrame = (take) =>
        ask((stamp) => {
            const start = performance.now();
            take(stamp);
            frames.push([stamp, performance.now() - start]);
        });
}

/**
 * Two autopilots play on hard, from the last checkpoint until the boss is dead.
 * @param {string} link
 * @param {string} screen
 * @param {object} device
 */
async function timeFight(link, screen, device) {
    const page = await browser.newPage(device);
    await page.addInitScript(timeFrames);
    await page.goto(`${host.url}?${link}&autopilot&coop&difficulty=hard`);
    const tab = await new Tab(page).started();
    await page.mouse.click(1, 1); // which starts the sound
    await sleep(2000);
    await page.evaluate("timedFrames.length = 0");
    while ((await tab.report()).outcome === "running") await sleep(1000);
    /** @type {number[][]} */
    const frames = await page.evaluate("timedFrames");
    const seconds = (frames[frames.length - 1][0] - frames[0][0]) / 1000;
    const fewest = Math.min(
        ...frames.slice(0, -60).map(([from]) => frames.filter(([at]) => at >= from && at < from + 995).length)
    );
    const work = frames.map(([, milliseconds]) => milliseconds).sort((a, b) => a - b);
    const share = (/** @type {number} */ part) =>
        `${((100 * work[Math.floor(part * work.length)] * 60) / 1000).toFixed(0)}%`;
    console.log(
        `${(await tab.report()).level}, ${screen}, ${seconds.toFixed(0)} s: ${((frames.length - 1) / seconds).toFixed(1)} fps, and ${fewest} in ` +
            `the worst second. Of a frame's time, the median takes ${share(0.5)} and the 99th percentile ${share(0.99)}.`
    );
    await page.close();
}

for (const megabits of [50, 10, 2]) await timeToTitle(megabits);
const desktop = { viewport: { width: 1920, height: 1080 } };
await timeFight("level=nebula&checkpoint=4", "1920×1080", desktop);
await timeFight("level=mothership&checkpoint=5", "1920×1080", desktop);
await timeFight("level=nebula&checkpoint=4", "a phone's 2532×1170", PHONE);
await browser.close();
host.close();
