// What the page says for itself. It only ever sets textContent, so whatever a link or a mod holds stays text.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export function element(id) {
    return /** @type {T} */ (document.getElementById(id));
}

/**
 * The one that is in front of the game, if any is.
 * @returns {HTMLDialogElement | null}
 */
export function openDialog() {
    return document.querySelector("dialog[open]");
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
    const percent = Math.floor(100 * Math.min(share, 1));
    element("progress").setAttribute("aria-valuenow", String(percent));
    element("progress").style.setProperty("--done", `${percent}%`);
    element("percent").textContent = `Loading ${percent}%`;
}

export function showGame() {
    document.body.dataset.state = "playing";
}

/**
 * In place of the game. It is defined in index.html, where it works even if these scripts have not come.
 * @type {(heading: string, details: string) => void}
 */
export const showFailure = Reflect.get(window, "showFailure");

const NOTICE_MILLISECONDS = 12000;

/**
 * A line over the game, for a while or until it is clicked. It takes the place of any other on the same subject.
 * @param {string} subject
 * @param {string} text or "" to take that away
 */
export function showNotice(subject, text) {
    element(`notice-${subject}`)?.remove();
    if (!text) return;
    const notice = Object.assign(document.createElement("p"), { id: `notice-${subject}`, textContent: text });
    notice.onclick = () => notice.remove();
    element("notices").append(notice);
    setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}
