// picture.js FILE: the site on a phone, in flight, for the manual.
import { PHONE, Tab, launch, serve, until } from "./tests/rig.js";

const [host, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 18 / 13 }); // which shows the game at twice its size
await page.goto(`${host.url}?level=first-light&autopilot`);
const tab = await new Tab(page).started();
await until(async () => (await tab.report()).returns > 0);
await page.screenshot({ path: process.argv[2] });
await browser.close();
host.close();
