// The user's own files: taking in those that are dropped or picked, listing them, and giving them back.
import { USER_FOLDER, putFile } from "./program.js";

/** @import {Storage} from "./storage.js" */

/** @typedef {{path: string, file: File}} Given its path is within whatever was dropped or picked */

export const LAST_RUN = `${USER_FOLDER}/last.replay`;
const MODS = `${USER_FOLDER}/mods`;
const REPLAYS = `${USER_FOLDER}/replays`;

const MOST_FILES = 5000;
const MOST_MEGABYTES = 256;
const PLAYABLE = /(^|\/)mod\.ini$|\.(level|tmx|tmj|zip)$/i;
const LOOSE_ZIP = /^[^/]*\.zip$/i;

/** @param {string} path */
export function nameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * @param {FileSystemEntry} entry
 * @param {Given[]} given
 */
async function gather(entry, given) {
    if (given.length > MOST_FILES || entry.name.startsWith(".")) return;
    if (entry.isFile) {
        const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
        given.push({ path: entry.fullPath.slice(1), file });
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const readSome = () => new Promise((...ends) => reader.readEntries(...ends));
    for (let some = await readSome(); some.length > 0; some = await readSome())
        for (const child of some) await gather(child, given);
}

/** @param {DataTransfer} dropped */
export async function filesOfDrop(dropped) {
    /** @type {Given[]} */
    const given = [];
    const items = [...dropped.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    for (const { entry, file } of items)
        if (entry) await gather(entry, given);
        else if (file) given.push({ path: file.name, file });
    return given;
}

/** @param {FileList} picked */
export function filesOfPicker(picked) {
    const given = [...picked].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    return given.filter(({ path }) => !/(^|\/)\./.test(path));
}

/**
 * Where these go, and what of it is to be opened. Several that come loose, such as a map and its pictures, are given a
 * folder, but each zip is a mod by itself.
 * What holds nothing to play is not kept, and is opened only for the game to say what is wrong with it.
 * @param {string[]} paths
 * @returns {{folder: string, tops: string[], opened: string}}
 */
function placeFor(paths) {
    const tops = [...new Set(paths.map((path) => path.split("/")[0]))];
    const isPlayable = paths.some((path) => PLAYABLE.test(path));
    const home = isPlayable ? MODS : paths.length === 1 && /^[^/]*\.replay$/i.test(paths[0]) ? REPLAYS : "/tmp";
    if (tops.length === 1 || paths.every((path) => LOOSE_ZIP.test(path)))
        return { folder: home, tops: tops.map((top) => `${home}/${top}`), opened: `${home}/${tops[0]}` };
    const level = tops.find((name) => /\.(level|tmx|tmj)$/i.test(name));
    const folder = `${home}/${level?.replace(/\.\w+$/, "") ?? "mod"}`;
    const hasList = tops.some((name) => name.toLowerCase() === "mod.ini");
    return { folder, tops: [folder], opened: hasList || !level ? folder : `${folder}/${level}` };
}

export class Files {
    /**
     * @param {FileSystem} FS
     * @param {Storage} storage
     */
    constructor(FS, storage) {
        this.FS = FS;
        this.storage = storage;
    }

    /**
     * They take the place of any of the same name, which is how a modder sees a change. Gives the path to open.
     * @param {Given[]} given
     */
    async add(given) {
        const megabytes = given.reduce((sum, { file }) => sum + file.size, 0) / 2 ** 20;
        if (given.length === 0) throw new Error("there are no files in it");
        if (given.length > MOST_FILES) throw new Error(`it has more than ${MOST_FILES} files`);
        if (megabytes > MOST_MEGABYTES) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
        const contents = await Promise.all(given.map(({ file }) => file.arrayBuffer()));
        const { folder, tops, opened } = placeFor(given.map(({ path }) => path));
        const replaced = tops.flatMap((top) => this.#erase(top));
        const paths = given.map(({ path }) => `${folder}/${path}`);
        paths.forEach((path, i) => putFile(this.FS, path, new Uint8Array(contents[i])));
        this.storage.keep(...new Set([...replaced, ...paths]));
        return opened;
    }

    /** @param {string} path */
    has(path) {
        return this.FS.analyzePath(path).exists;
    }

    /** @param {string} path */
    isFolder(path) {
        return this.FS.isDir(this.FS.stat(path).mode);
    }

    /** @param {string} folder */
    #within(folder) {
        const names = this.has(folder) ? this.FS.readdir(folder).filter((name) => name !== "." && name !== "..") : [];
        return names.sort().map((name) => `${folder}/${name}`);
    }

    list() {
        return [...this.#within(MODS), ...this.#within(REPLAYS)];
    }

    /**
     * Gives the files that there were.
     * @param {string} path
     * @returns {string[]}
     */
    #erase(path) {
        if (!this.has(path)) return [];
        if (!this.isFolder(path)) {
            this.FS.unlink(path);
            return [path];
        }
        const erased = this.#within(path).flatMap((child) => this.#erase(child));
        this.FS.rmdir(path);
        return erased;
    }

    /** @param {string} path */
    remove(path) {
        this.storage.keep(...this.#erase(path));
    }

    /**
     * @param {string} path
     * @param {string} name
     */
    download(path, name) {
        const href = URL.createObjectURL(new Blob([this.FS.readFile(path)], { type: "application/octet-stream" }));
        Object.assign(document.createElement("a"), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
    }
}
