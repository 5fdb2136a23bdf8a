// A link's query is a command line: ?level=belt&fps=30 is "deltawing --fps=30 belt".

/** Those that take a value, and those that take none. Any other is ignored, since sites add their own to links. */
const OPTIONS = ["fps", "motion", "picture"];
const SWITCHES = ["mute"];
const LAB_OPTIONS = ["page"];
const PLAY_OPTIONS = ["difficulty", "ship", "checkpoint", "seed", "players"];
const PLAY_SWITCHES = ["coop", "autopilot", "panel", "xray"];

/**
 * @param {string} search
 * @returns {string[]}
 */
export function wordsOfLink(search) {
    const query = new URLSearchParams(search);
    const lab = query.get("lab");
    const subject = lab || query.get("level");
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
