// Running the compiled game's main(), with its files in a file system that is only memory.

export const GAME_FOLDER = "/game";

/** Where SDL_GetPrefPath leads. */
export const USER_FOLDER = "/libsdl/deltawing";

/**
 * The file shares the memory of `bytes`.
 * @param {FileSystem} FS
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(FS, path, bytes) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
}

/**
 * To be given as `preRun`, since the environment is read before the program is handed over.
 * @param {Program} program
 */
export function enterGameFolder(program) {
    program.ENV.DELTAWING_DATA = GAME_FOLDER;
    program.FS.mkdirTree(USER_FOLDER);
    program.FS.mkdirTree(GAME_FOLDER);
    program.FS.chdir(GAME_FOLDER);
}

/**
 * Gives the exit status of a command that has ended, or the loop of a game that goes on.
 * @param {Program} program
 * @param {string[]} words what would follow "deltawing" in a terminal
 * @returns {{status?: number, loop?: number}}
 */
export function runMain(program, words) {
    const addresses = [...["deltawing", ...words].map((word) => program.allocateUTF8(word)), 0];
    const list = program._malloc(4 * addresses.length);
    program.HEAP32.set(addresses, list / 4);
    try {
        return { status: program._main(addresses.length - 1, list) };
    } catch (thrown) {
        if (thrown instanceof Object && "loop" in thrown) return { loop: Number(thrown.loop) };
        throw thrown;
    }
}
