// The game's files, which come a pack at a time while it runs: see src/files/remote.h.
import { GAME_FOLDER, putFile } from "./program.js";

const AT_A_TIME = 2;
const STALLED_MILLISECONDS = 30000;
const FIRST_RETRY_MILLISECONDS = 2000;
const LAST_RETRY_MILLISECONDS = 30000;

/**
 * Gives all of the pack's files, joined. The game deflates them itself, since not every host would.
 * @param {Pack} pack
 * @param {(bytes: number) => void} noteProgress
 */
export async function fetchPack(pack, noteProgress) {
    const stall = new AbortController();
    const watch = () => setTimeout(() => stall.abort(), STALLED_MILLISECONDS);
    let watchdog = watch();
    let received = 0;
    const counter = new TransformStream({
        transform(chunk, stream) {
            clearTimeout(watchdog);
            watchdog = watch();
            noteProgress((received += chunk.length));
            stream.enqueue(chunk);
        },
    });
    let cause = "the connection failed";
    try {
        const response = await fetch(pack.url, { signal: stall.signal });
        cause = response.ok ? "it was cut off or damaged" : `the server answered ${response.status}`;
        if (!response.ok || !response.body) throw new Error(cause);
        const inflated = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
        return new Uint8Array(await new Response(inflated).arrayBuffer());
    } catch (error) {
        const why = stall.signal.aborted ? "nothing came for half a minute" : cause;
        throw new Error(`${pack.url} could not be downloaded: ${why}.`, { cause: error });
    } finally {
        clearTimeout(watchdog);
    }
}

/**
 * @typedef {object} Download
 * @property {Pack} pack
 * @property {Uint8Array} bytes that its files share, which are zeros until it has come
 * @property {"waiting" | "coming" | "resting" | "come"} state it rests after a failure
 * @property {number} received
 * @property {number} failures
 * @property {number} askedAt 0 until the game has wanted it
 * @property {(() => void)[]} waiters
 */

export class Downloads {
    /** @type {Download[]} */
    #all = [];
    /** @type {Map<string, Download>} */
    #byPath = new Map();
    /** @type {Download | undefined} */
    #awaited;
    #asks = 0;
    #hasStarted = false;

    /**
     * Every file has its name and size from the start, so that its coming is not taken for an edit.
     * @param {FileSystem} FS
     * @param {Pack[]} packs
     * @param {Uint8Array} first the bytes of the first
     * @param {(problem: string) => void} noteTrouble which is told "" when all is well again
     */
    constructor(FS, packs, first, noteTrouble) {
        this.FS = FS;
        this.noteTrouble = noteTrouble;
        for (const pack of packs) {
            const isFirst = pack === packs[0];
            const bytes = isFirst ? first : new Uint8Array(pack.files.reduce((sum, [, size]) => sum + size, 0));
            const state = isFirst ? "come" : "waiting";
            /** @type {Download} */
            const download = { pack, bytes, state, received: 0, failures: 0, askedAt: 0, waiters: [] };
            let at = 0;
            for (const [path, size] of pack.files) {
                putFile(FS, `${GAME_FOLDER}/${path}`, bytes.subarray(at, (at += size)));
                this.#byPath.set(`${GAME_FOLDER}/${path}`, download);
            }
            this.#all.push(download);
        }
    }

    /** From now on, the rest follow without being asked for. */
    start() {
        this.#hasStarted = true;
        this.#goOn();
    }

    /** @param {string} path */
    lacks(path) {
        const download = this.#byPath.get(this.FS.analyzePath(path).path);
        if (!download || download.state === "come") return false;
        download.askedAt = ++this.#asks;
        if (download.pack.isSound) return true;
        this.#awaited = download;
        if (download.state === "waiting") this.#fetch(download);
        return true;
    }

    awaited() {
        return this.#awaited && this.#awaited.state !== "come" ? this.#all.indexOf(this.#awaited) : 0;
    }

    /** @param {number} index */
    percent(index) {
        const { pack, state, received } = this.#all[index];
        return state === "come" ? 100 : Math.min(Math.floor((100 * received) / pack.size), 99);
    }

    /**
     * @param {number} index
     * @returns {Promise<void>}
     */
    arrival(index) {
        const download = this.#all[index];
        return new Promise((resolve) => (download.state === "come" ? resolve() : download.waiters.push(resolve)));
    }

    /** What was asked for last goes first. */
    #goOn() {
        const isDue = (/** @type {Download} */ download) =>
            download.state === "waiting" && (this.#hasStarted || download.failures > 0);
        const room = AT_A_TIME - this.#all.filter((download) => download.state === "coming").length;
        const next = this.#all.filter(isDue).sort((a, b) => b.askedAt - a.askedAt);
        for (const download of next.slice(0, Math.max(room, 0))) this.#fetch(download);
    }

    /** @param {Download} download */
    async #fetch(download) {
        download.state = "coming";
        try {
            download.bytes.set(await fetchPack(download.pack, (bytes) => (download.received = bytes)));
            download.state = "come";
            download.failures = 0;
            for (const resolve of download.waiters) resolve();
            if (this.#all.every(({ failures }) => failures === 0)) this.noteTrouble("");
        } catch (error) {
            this.#rest(download, /** @type {Error} */ (error));
        }
        this.#goOn();
    }

    /**
     * @param {Download} download
     * @param {Error} error
     */
    #rest(download, error) {
        if (this.#all.every(({ failures }) => failures === 0) || download === this.#awaited)
            this.noteTrouble(`${error.message} It will be tried again; if it keeps failing, reload the page.`);
        const delay = Math.min(FIRST_RETRY_MILLISECONDS * 2 ** download.failures++, LAST_RETRY_MILLISECONDS);
        download.state = "resting";
        download.received = 0;
        setTimeout(() => {
            download.state = "waiting";
            this.#goOn();
        }, delay);
    }
}
