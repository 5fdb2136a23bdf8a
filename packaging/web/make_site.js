// make_site.js BUILD VERSION: writes BUILD/site from the compiled game, the page and the game's files.
//
// Nobody lists what goes in which pack. The compiled game is run here, and each file goes with the first thing that
// reads it: the title, a stage of the campaign, or an example mod.
import { createHash, webcrypto } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { GAME_FOLDER, enterGameFolder, putFile, runMain } from "./page/program.js";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const ROOT = path.join(HERE, "../..");
const [BUILD, VERSION] = process.argv.slice(2);
const SITE = path.join(BUILD, "site");

const LABS = ["tour", "timing", "race", "collision"];
const PICTURE = /\.(png|jpe?g|gif|bmp)$/i;
const SOUND = /\.(wav|ogg|flac)$/i;
const MUSIC = /(^|\/)music\//;

/** The page wears these before the game has come. */
const DRESS = [
    "ui/logo.png",
    "ui/icon.png",
    "ui/panel.png",
    "ui/button.png",
    "ui/highlight.png",
    "fonts/text.ttf",
    "fonts/heading.ttf",
    "sprites/ship.png",
    "themes/cavern/far.png",
];

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
    return fs.readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
        const name = `${folder}/${entry.name}`;
        if (name === "assets/source" || entry.name.startsWith(".")) return [];
        return entry.isDirectory() ? filesIn(name) : [name];
    });
}

const FILES = ["assets", "levels", "mods"].flatMap(filesIn).sort();

/** @param {string} name */
function read(name) {
    return fs.readFileSync(path.join(ROOT, name));
}

/** Gives a function that runs some commands, and gives the files that they have read. */
async function makeTracer() {
    /** @type {string[]} */
    let asked = [];
    /** @param {string} name */
    const lacks = (name) => {
        asked.push(program.FS.analyzePath(name).path.slice(GAME_FOLDER.length + 1));
        return false;
    };
    const host = { downloads: { lacks, awaited: () => 0 }, storage: { recall() {}, keep() {} } };
    globalThis.crypto ??= /** @type {Crypto} */ (webcrypto);
    const { default: create } = await import(pathToFileURL(path.join(BUILD, "deltawing.mjs")).href);
    /** @type {Program} */
    const program = await create({
        wasmBinary: fs.readFileSync(path.join(BUILD, "deltawing.wasm")),
        host,
        preRun: enterGameFolder,
        print() {},
    });
    for (const name of FILES) putFile(program.FS, `${GAME_FOLDER}/${name}`, read(name));

    return (/** @type {string[][]} */ commands) => {
        asked = [];
        for (const words of commands)
            if (runMain(program, words).status !== 0) throw new Error(`'deltawing ${words.join(" ")}' failed`);
        return asked;
    };
}

/** The files of each pack, the title's first. */
async function sortIntoPacks() {
    const trace = await makeTracer();
    const picture = ["-o", "/tmp/picture.png"];
    const [opening, ...stages] = String(read("levels/mod.ini")).match(/[\w-]+\.level/g) ?? [];
    const title = trace([
        ["shot", "--menu", "title", ...picture],
        ["check", `levels/${opening}`],
        ...LABS.map((lab) => ["lab", lab, ...picture]),
    ]);
    const readings = [
        [...FILES.filter((name) => !PICTURE.test(name) && !SOUND.test(name)), ...title],
        ...stages.map((stage) => trace([["check", `levels/${stage}`]])),
        ...fs.readdirSync(path.join(ROOT, "mods")).map((mod) => trace([["check", `mods/${mod}`]])),
        FILES,
    ];

    const left = new Set(FILES);
    const take = (/** @type {string[]} */ names) => names.filter((name) => left.delete(name));
    const menuSounds = FILES.filter((name) => name.startsWith("assets/sounds/menu-"));
    const pictures = readings.map((names) => take(names.filter((name) => !SOUND.test(name))));
    pictures[0].push(...take(menuSounds));
    const effects = readings.map((names) => take(names.filter((name) => !MUSIC.test(name))));
    const music = take(readings.flat()).map((name) => [name]);
    return [...pictures.flatMap((names, i) => [names, effects[i]]), ...music].filter((names) => names.length > 0);
}

/**
 * A name that changes with the bytes, so that no cache can mix one version's files with another's.
 * @param {Buffer} bytes
 */
function fingerprint(bytes) {
    return createHash("sha256").update(bytes).digest("hex").slice(0, 10);
}

/**
 * @param {string} name
 * @param {Buffer | string} contents
 */
function write(name, contents) {
    fs.mkdirSync(path.dirname(path.join(SITE, name)), { recursive: true });
    fs.writeFileSync(path.join(SITE, name), contents);
}

/**
 * @param {[string, Buffer][]} files
 * @returns {Pack}
 */
function writePack(files) {
    const packed = deflateSync(Buffer.concat(files.map(([, bytes]) => bytes)), { level: 9 });
    const url = `packs/${fingerprint(packed)}.bin`;
    write(url, packed);
    const isSound = files.every(([name]) => SOUND.test(name));
    return { url, size: packed.length, isSound, files: files.map(([name, bytes]) => [name, bytes.length]) };
}

/** @param {Manifest} manifest */
function writePage(manifest) {
    const sources = fs.readdirSync(path.join(HERE, "page")).filter((name) => /\.(js|css)$/.test(name));
    /** @type {[string, Buffer][]} */
    const files = [
        ["manifest.js", Buffer.from(`export default ${JSON.stringify(manifest)};\n`)],
        ["deltawing.js", fs.readFileSync(path.join(BUILD, "deltawing.mjs"))],
    ];
    for (const name of sources) files.push([name, fs.readFileSync(path.join(HERE, "page", name))]);
    for (const name of DRESS) files.push([path.basename(name), read(`assets/${name}`)]);
    const folder = `page-${fingerprint(Buffer.concat(files.map(([, bytes]) => bytes)))}`;
    for (const [name, bytes] of files) write(`${folder}/${name}`, bytes);
    write("index.html", fs.readFileSync(path.join(HERE, "page/index.html"), "utf8").replaceAll("PAGE/", `${folder}/`));
}

const packs = await sortIntoPacks();
fs.mkdirSync(SITE, { recursive: true });
for (const name of fs.readdirSync(SITE)) fs.rmSync(path.join(SITE, name), { recursive: true });
writePage({
    version: VERSION,
    program: writePack([["deltawing.wasm", fs.readFileSync(path.join(BUILD, "deltawing.wasm"))]]),
    packs: packs.map((names) => writePack(names.map((name) => [name, read(name)]))),
});
