import assert from "node:assert/strict";
import { Tab, pageTests, sleep, until } from "./rig.js";

const test = pageTests();

test("a link opens a later level, at a cap", async ({ open }) => {
    const tab = await open("?level=nebula&fps=30&utm_source=mail");
    await tab.showing("The Veil (cap 30)");
});

test("a link opens a lab at a page", async ({ open }) => {
    const headingOf = (tab) => tab.pixels(0, 0, 480, 16).then(String);
    const linked = await open("?lab=tour&page=3");
    const third = await headingOf(linked);
    await linked.page.close();
    const paged = await open("?lab=tour");
    assert.notEqual(await headingOf(paged), third);
    await paged.press("ArrowRight", "ArrowRight");
    await until(async () => (await headingOf(paged)) === third);
});

test("a bad link says what is wrong, as text, and leads to the title", async ({ visit }) => {
    const markup = "<img src=x onerror=document.title='broken'>";
    for (const [link, words] of [
        [`?level=${encodeURIComponent(markup)}`, markup],
        ["?level=--help", "--help: error"],
        ["?lab=tour&page=99", "there is no page 99"],
        ["?fps=2", "from 5 to 1000"],
    ]) {
        const tab = await visit(link);
        await until(async () => (await tab.page.textContent("#failure-details")).includes(words), words);
        assert.equal(await tab.page.locator("#failure img").count(), 0);
        if (link !== "?fps=2") continue;
        await tab.page.getByText("Go to the title").click();
        await tab.page.waitForURL((url) => !url.search);
        await tab.started();
    }
});

test("in a frame on another site it waits for a click, and then keeps the keys from that page", async ({
    host,
    visit,
}) => {
    host.pages["/course"] = `<h1>Week 3</h1><iframe src="${host.url}?level=first-light" width=960 height=540></iframe>
        <p style="height: 3000px"><a href="#">Next</a>`;
    const { page } = await visit(`${host.origin.replace("127.0.0.1", "localhost")}/course`);
    const tab = await new Tab(page, await until(() => page.frames()[1])).started();
    await page.click("h1");
    await until(async () => !(await tab.isFlying()));
    assert.ok(await tab.frame.getByText("Click to play").isVisible());

    await tab.click(240, 97);
    await until(() => tab.isFlying());
    await tab.press("Space", "ArrowDown", "Tab", "ArrowDown");
    await until(async () => (await tab.report()).shots > 0);
    await sleep(200);
    assert.equal(await page.evaluate(() => scrollY), 0);

    await tab.press("Escape");
    await until(async () => !(await tab.isFlying()));
    await tab.press("Shift+Tab");
    await until(() => tab.frame.evaluate(() => !document.hasFocus() || document.activeElement !== document.body));
});
