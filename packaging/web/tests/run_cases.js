// run_cases.js FOLDER: runs each line of FOLDER/commands with the site's own program and packs, and prints its output.
import fs from "node:fs";
import path from "node:path";
import { PAGE_FOLDER, launch, serve } from "./rig.js";

const folder = process.argv[2];
const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .map((name) => [name, fs.readFileSync(path.join(folder, name), "base64")]);
const commands = fs.readFileSync(path.join(folder, "commands"), "utf8").trim().split("\n");

async function runInPage({ scripts, files, commands }) {
    const load = (name) => import(`./${scripts}/${name}.js`);
    const [{ default: create }, { default: manifest }] = await Promise.all([load("deltawing"), load("manifest")]);
    const [{ Downloads, fetchPack }, { enterGameFolder, putFile, runMain }] = await Promise.all([
        load("downloads"),
        load("program"),
    ]);
    const [wasmBinary, first] = await Promise.all(
        [manifest.program, manifest.packs[0]].map((pack) => fetchPack(pack, () => {}))
    );
    const [output, errors, host] = [[], [], { storage: { recall() {}, keep() {} } }];
    const printing = { print: (line) => output.push(line), printErr: (line) => errors.push(line) };
    const program = await create({ wasmBinary, host, preRun: enterGameFolder, ...printing });
    host.downloads = new Downloads(program.FS, manifest.packs, first, () => {});
    for (const [name, bytes] of files) putFile(program.FS, `/cases/${name}`, Uint8Array.fromBase64(bytes));
    program.FS.chdir("/cases");
    for (const command of commands) {
        errors.length = 0;
        while (runMain(program, command.split(" ")).status !== 0) {
            if (!host.downloads.awaited()) throw new Error(`'${command}' failed: ${errors.join("\n")}`);
            await host.downloads.arrival(host.downloads.awaited());
        }
    }
    return output;
}

const [host, browser] = await Promise.all([serve(), launch()]);
try {
    const page = await browser.newPage();
    await page.goto(`${host.url}LICENCES.txt`);
    console.log((await page.evaluate(runInPage, { scripts: PAGE_FOLDER, files, commands })).join("\n"));
} finally {
    await browser.close();
    host.close();
}
