// Downloads what the title needs, starts the game as the link asks, and gives it its frames.
import create from "./deltawing.js";
import manifest from "./manifest.js";
import { Downloads, fetchPack } from "./downloads.js";
import { Files, nameOf } from "./files.js";
import { Game } from "./game.js";
import { ask, doWithoutPadsIfRefused, followPadsInDialog, listenToInput } from "./input.js";
import { codeIn, wordsOfLink } from "./link.js";
import { Menu } from "./menu.js";
import { element, openDialog, showFailure, showGame, showNotice, showProgress } from "./messages.js";
import { enterGameFolder, runMain } from "./program.js";
import { Screen } from "./screen.js";
import { LinkDialog, listenToPastes } from "./sharing.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";
import { listenToTouches } from "./touch.js";

const screen = new Screen();
const sound = new Sound();

/** @type {{game: Game, files: Files, menu: Menu, linkDialog: LinkDialog} | undefined} */
let running;

/** The latest lines that the game has printed. */
const printed = { result: "", errors: /** @type {string[]} */ ([]) };

/**
 * @param {string} heading
 * @param {string} details
 */
function stop(heading, details) {
    if (running) running.game.isOver = true;
    openDialog()?.close();
    sound.hold(true);
    showFailure(heading, details);
}

/** @param {number} stamp */
function takeFrame(stamp) {
    requestAnimationFrame(takeFrame);
    screen.noteFrame(stamp);
    if (openDialog()) followPadsInDialog();
    else running?.game.frame(stamp, screen.displayFps());
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
    running?.game.setWatched(false);
    event.preventDefault();
    // Chromium before 119 asks only for this.
    event.returnValue = true;
}

/**
 * @param {boolean} isFlying
 * @param {boolean} isEditing
 * @param {boolean} hasUnsavedWork
 */
function setState(isFlying, isEditing, hasUnsavedWork) {
    document.body.classList.toggle("flying", isFlying);
    document.body.classList.toggle("editing", isEditing);
    window.onbeforeunload = hasUnsavedWork ? askBeforeLeaving : null;
}

/** @param {Pack[]} packs */
function fetchWithProgress(packs) {
    const total = packs.reduce((sum, pack) => sum + pack.size, 0);
    const received = packs.map(() => 0);
    const fetches = packs.map((pack, i) =>
        fetchPack(pack, (bytes) => {
            received[i] = bytes;
            showProgress(received.reduce((sum, part) => sum + part) / total);
        })
    );
    return Promise.all(fetches);
}

/**
 * @param {Uint8Array} wasmBinary
 * @param {Uint8Array} firstPack
 */
async function makeProgram(wasmBinary, firstPack) {
    const host = {
        screen,
        showMenu: () => running?.menu.show(),
        shareLink: (/** @type {string} */ ending) => running?.linkDialog.show(ending),
        download: (/** @type {string} */ path) => running?.files.download(path, nameOf(path)),
        ask,
        setState,
    };
    const program = await create({
        wasmBinary,
        host,
        preRun: enterGameFolder,
        canvas: screen.canvas,
        SDL2: { audioContext: sound.context },
        print: (/** @type {string} */ line) => (printed.result = line),
        printErr: (/** @type {string} */ line) => {
            console.warn("%s", line);
            printed.errors = [...printed.errors.slice(-8), line];
        },
    });
    const downloads = new Downloads(program.FS, manifest.packs, firstPack, (text) => showNotice("download", text));
    const storage = new Storage(program.FS, (text) => showNotice("storage", text));
    Object.assign(host, { downloads, storage });
    await storage.open();
    return { program, downloads, storage };
}

/**
 * A level that a link names may be in a later pack. Then the game says so and ends, and is started again.
 * @param {Program} program
 * @param {Downloads} downloads
 */
async function startGame(program, downloads) {
    for (;;) {
        printed.errors = [];
        const { loop } = runMain(program, wordsOfLink(location));
        if (loop)
            return new Game(program, loop, (cause) =>
                stop("The game has stopped", [...printed.errors, cause].join("\n"))
            );
        const awaited = downloads.awaited();
        if (!awaited) return undefined;
        const ticker = setInterval(() => showProgress(downloads.percent(awaited) / 100), 50);
        await downloads.arrival(awaited);
        clearInterval(ticker);
    }
}

/**
 * @param {Game} game
 * @param {Storage} storage
 */
function followTab(game, storage) {
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) game.setWatched(false);
        sound.hold(document.hidden || game.isOver);
    });
    // Esc is the browser's way out of fullscreen, and whoever pressed it wanted a pause.
    document.addEventListener("fullscreenchange", () => screen.isFullscreen() || game.setWatched(false));
    addEventListener("pagehide", () => {
        storage.isParting = true;
        game.close();
    });
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    screen.canvas.addEventListener("webglcontextlost", () => {
        if (game.isOver) return;
        game.setWatched(false);
        stop(
            "The picture was lost",
            "The browser has taken its graphics back. Every stage that you finished is saved."
        );
    });
    if (document.hidden || !document.hasFocus()) game.setWatched(false);
}

async function main() {
    element("version").textContent = manifest.version;
    requestAnimationFrame(takeFrame);
    // A browser does not load a page again for a link that differs only after the #.
    addEventListener("hashchange", () => codeIn(location.hash) && location.reload());
    doWithoutPadsIfRefused();
    const fetched = await fetchWithProgress([manifest.program, manifest.packs[0]]).catch((error) => error);
    if (fetched instanceof Error) return stop("The game could not be downloaded", fetched.message);
    const { program, downloads, storage } = await makeProgram(fetched[0], fetched[1]);
    const game = await startGame(program, downloads);
    if (!game) {
        const causes = printed.errors.filter((line) => !line.startsWith("'deltawing --help'")).join("\n");
        const isLink = wordsOfLink(location).length > 0;
        return stop(isLink ? "This link cannot be opened" : "The game could not start", causes);
    }
    const files = new Files(program.FS, storage);
    running = { game, files, menu: new Menu(game, files, screen), linkDialog: new LinkDialog() };
    showGame();
    listenToInput(game);
    listenToTouches(game);
    listenToPastes(game);
    followTab(game, storage);
    downloads.start();

    // For a course's own scripts, and the browser's console.
    const report = () => {
        game.report();
        return JSON.parse(printed.result || "null");
    };
    Object.assign(window, { deltawing: { report } });
}

main().catch((error) => stop("The game could not start", String(error)));
