// Keeps the user's folder in the browser's storage.
//
// The profile's files go in localStorage. That can be read and written in the middle of a frame, so a save is the
// same read, change and write as on a desktop, and takes in what another tab has saved. Replays and mods are too
// large for it, and go in IndexedDB, which is read once at the start.
//
// localStorage has no lock, and tabs that are closed together save their scores at the same moment. So each also
// leaves a parting copy under a key of its own. The next tab reads those as more of the same file, which the game
// merges as it would any scores.
import { USER_FOLDER, putFile } from "./program.js";

const PREFIX = "deltawing/";
const PARTING_PREFIX = "deltawing-parting/";
const DATABASE = "deltawing";
const STORE = "files";
const OPENING_MILLISECONDS = 5000;

/** The zips that Share and Download make, which are made again each time. */
const PASSING_FOLDER = `${USER_FOLDER}/shared/`;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const silence = new Promise((_, reject) => setTimeout(reject, OPENING_MILLISECONDS));
    return Promise.race([resultOf(request), silence]);
}

/** @param {string} name within the user's folder */
function isOfProfile(name) {
    return !name.includes("/") && name.includes(".ini");
}

/** @param {string} prefix */
function keysWith(prefix) {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

export class Storage {
    /** The tab is being closed. */
    isParting = false;
    /** @type {Map<string, string[]>} The keys of the parting copies that are now in each file. */
    #merged = new Map();
    /** @type {IDBDatabase | undefined} */
    #database;
    /** @type {Map<string, string | null>} What localStorage held, when this tab last looked or wrote. */
    #seen = new Map();
    /** @type {Set<string>} */
    #told = new Set();

    /**
     * @param {FileSystem} FS
     * @param {(problem: string) => void} noteTrouble
     */
    constructor(FS, noteTrouble) {
        this.FS = FS;
        this.noteTrouble = noteTrouble;
    }

    async open() {
        this.recall();
        try {
            this.#database = await openDatabase();
            const store = this.#database.transaction(STORE).objectStore(STORE);
            const [names, files] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
            names.forEach((name, i) => putFile(this.FS, `${USER_FOLDER}/${name}`, files[i]));
        } catch (error) {
            this.#refused(error);
        }
    }

    /** A file that could not be stored is newer here than there, so only what has changed there is taken. */
    recall() {
        try {
            const names = keysWith(PREFIX).map((key) => key.slice(PREFIX.length));
            for (const name of new Set([...names, ...this.#seen.keys()].filter(isOfProfile))) {
                const text = this.#storedText(name);
                const path = `${USER_FOLDER}/${name}`;
                if (text === this.#seen.get(name)) continue;
                this.#seen.set(name, text);
                if (text !== null) this.FS.writeFile(path, text);
                else if (this.FS.analyzePath(path).exists) this.FS.unlink(path);
            }
        } catch (error) {
            this.#refused(error);
        }
    }

    /** @param {string} name */
    #storedText(name) {
        const text = localStorage.getItem(PREFIX + name);
        const parting = keysWith(`${PARTING_PREFIX}${name}/`);
        this.#merged.set(name, parting);
        return text && text + parting.map((key) => localStorage.getItem(key) ?? "").join("");
    }

    /** @param {string[]} paths of files that have been written or removed; they are stored all or none */
    keep(...paths) {
        const names = paths
            .filter((path) => path.startsWith(`${USER_FOLDER}/`) && !/\.\d+\.tmp$/.test(path))
            .filter((path) => !path.startsWith(PASSING_FOLDER))
            .map((path) => path.slice(USER_FOLDER.length + 1));
        try {
            names.filter(isOfProfile).forEach((name) => this.#keepText(name));
            this.#keepBytes(names.filter((name) => !isOfProfile(name)));
        } catch (error) {
            this.#refused(error);
        }
    }

    /** @param {string} name */
    #read(name) {
        const path = `${USER_FOLDER}/${name}`;
        return this.FS.analyzePath(path).exists ? this.FS.readFile(path) : null;
    }

    /** @param {string} name */
    #keepText(name) {
        const bytes = this.#read(name);
        const text = bytes && new TextDecoder().decode(bytes);
        if (text === null) localStorage.removeItem(PREFIX + name);
        else localStorage.setItem(PREFIX + name, text);
        this.#seen.set(name, text);
        const afterHeading = text?.slice(text.indexOf("\n\n"));
        if (this.isParting && afterHeading && name.includes("scores"))
            localStorage.setItem(`${PARTING_PREFIX}${name}/${Math.random()}`, afterHeading);
        for (const key of this.#merged.get(name) ?? []) localStorage.removeItem(key);
    }

    /** @param {string[]} names */
    #keepBytes(names) {
        if (!this.#database || names.length === 0) return;
        const transaction = this.#database.transaction(STORE, "readwrite");
        transaction.onabort = () => this.#refused(transaction.error);
        for (const name of names) {
            const bytes = this.#read(name);
            if (bytes) transaction.objectStore(STORE).put(bytes, name);
            else transaction.objectStore(STORE).delete(name);
        }
        // Left to itself it would wait for a turn of the event loop, which a closing tab may not get.
        transaction.commit();
    }

    /** @param {unknown} error */
    #refused(error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        const problem = isFull
            ? "This browser's storage is full. You can play on, but what you save lasts only until the page is closed."
            : "This browser is refusing storage. You can play, but what you save lasts only until the page is closed.";
        if (!this.#told.has(problem)) this.noteTrouble(problem);
        this.#told.add(problem);
    }
}
