// What the build makes, as the page sees it.

interface FileSystem {
    analyzePath(path: string): { exists: boolean; path: string };
    chdir(path: string): void;
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    rmdir(path: string): void;
    stat(path: string): { mode: number };
    unlink(path: string): void;
    writeFile(path: string, contents: Uint8Array | string, options?: { canOwn: boolean }): void;
}

/** The compiled game. The functions that start with _loop are in src/app/loop_browser.c. */
interface Program {
    FS: FileSystem;
    ENV: Record<string, string>;
    HEAP32: Int32Array;
    allocateUTF8(text: string): number;
    _malloc(bytes: number): number;
    _free(address: number): void;
    _main(count: number, words: number): number;
    _loop_frame(loop: number, age: number, displayFps: number): boolean;
    _loop_take_events(loop: number, age: number): boolean;
    _loop_touch(loop: number, age: number, kind: number, code: number, down: boolean, x: number, y: number): void;
    _loop_open_file(loop: number, path: number): void;
    _loop_set_watched(loop: number, isWatched: boolean): void;
    _loop_report(loop: number): void;
    _loop_close(loop: number): void;
}

/** Files, one after another, and deflated. */
interface Pack {
    url: string;
    /** As it is downloaded. */
    size: number;
    isSound: boolean;
    files: [path: string, size: number][];
}

interface Manifest {
    version: string;
    program: Pack;
    /** The first is all that the title needs, and the rest are in the order in which they are likely to be. */
    packs: Pack[];
}

declare module "*/deltawing.js" {
    export default function create(settings: object): Promise<Program>;
}

declare module "*/manifest.js" {
    const manifest: Manifest;
    export default manifest;
}
