// A link's query is a command line: ?level=belt&fps=30 is "deltawing --fps=30 belt". After its # there may be a
// whole level, as the code of src/workshop/share_code.h, which a browser never sends to the host.

/** Those that take a value, and those that take none. Any other is ignored, since sites add their own to links. */
const OPTIONS = ["fps", "motion", "picture"];
const SWITCHES = ["mute"];
const LAB_OPTIONS = ["page"];
const PLAY_OPTIONS = ["difficulty", "ship", "checkpoint", "seed", "players"];
const PLAY_SWITCHES = ["coop", "autopilot", "panel", "xray"];

/**
 * From where a code begins in a link or a message, or "". Whether all of it is there is for the game to say.
 * @param {string} text
 */
export function codeIn(text) {
    // A mail may have broken the link into lines and quoted them, and the browser has then escaped that.
    const plain = text.replace(/%(0A|0D|20|3E)/gi, " ");
    return /(?:^|[^\w/\\.-])(dw\d+-.*)/s.exec(plain)?.[1] ?? "";
}

/** @param {string} ending a query, or # and a code */
export function linkTo(ending) {
    return `${location.origin}${location.pathname}${ending}`;
}

/**
 * @param {{search: string, hash: string}} link
 * @returns {string[]}
 */
export function wordsOfLink({ search, hash }) {
    const query = new URLSearchParams(search);
    const code = codeIn(hash);
    const lab = code ? null : query.get("lab");
    const subject = code || lab || query.get("level");
    const options = [...OPTIONS, ...(lab ? LAB_OPTIONS : PLAY_OPTIONS)].filter((name) => query.get(name));
    const switches = [...SWITCHES, ...(lab ? [] : PLAY_SWITCHES)].filter(
        (name) => query.has(name) && !["0", "no", "off", "false"].includes(query.get(name) ?? "")
    );
    return [
        ...(lab ? ["lab"] : []),
        ...options.map((name) => `--${name}=${query.get(name)}`),
        ...switches.map((name) => `--${name}`),
        // After this, a name cannot be taken for a command or an option.
        ...(subject ? ["--", subject] : []),
    ];
}
