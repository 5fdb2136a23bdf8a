// Keys, the mouse and taps. SDL hears them, and this passes each on at once with its own time stamp. It also decides
// which of them the browser gets too, since SDL would keep them all.
import { openDialog } from "./messages.js";

/** @import {Game} from "./game.js" */

const PAD_BACK_BUTTON = 1;

/** Such as a frame on another site's page may be refused. SDL would take that for a failure to start. */
export function doWithoutPadsIfRefused() {
    try {
        navigator.getGamepads();
    } catch {
        navigator.getGamepads = () => [];
    }
}

/** A pad can open a dialog from the game's menus, and must be able to get out. */
export function followPadsInDialog() {
    if ([...navigator.getGamepads()].some((pad) => pad?.buttons[PAD_BACK_BUTTON]?.pressed)) openDialog()?.close();
}

export function isPageInFront() {
    return document.body.dataset.state !== "playing" || openDialog() !== null;
}

/**
 * In the browser's own box, which brings up a phone's keyboard. Gives null if it is cancelled.
 * @param {string} question
 * @param {string} offered
 */
export function ask(question, offered) {
    // The box takes the release of the click that asked for it, and SDL would ignore the next as still being held.
    setTimeout(() => document.dispatchEvent(new MouseEvent("mouseup", { bubbles: true })));
    return prompt(question, offered);
}

/** @param {Game} game */
function listenToKeys(game) {
    /** @type {Set<string>} */
    const held = new Set();
    let isWantedBySdl = false;

    /** @param {KeyboardEvent} event */
    const isNotForGame = (event) => {
        // SDL does not know of a modifier that went down in another tab.
        const hasUnheardModifier = ["Control", "Alt", "Meta"].some(
            (key) => event.getModifierState(key) && !held.has(key)
        );
        // Tab is the game's, so this is the keyboard's way out of a frame.
        const leavesFrame =
            event.key === "Tab" && event.shiftKey && parent !== window && !document.body.matches(".flying");
        return isPageInFront() || hasUnheardModifier || leavesFrame;
    };

    /** @param {KeyboardEvent} event */
    const beforeSdl = (event) => {
        if (event.type === "keydown") held.add(event.key);
        if (event.type === "keyup") held.delete(event.key);
        if (event.type !== "keyup" && isNotForGame(event)) event.stopImmediatePropagation();
        isWantedBySdl = false;
        event.preventDefault = () => (isWantedBySdl = event.type !== "keyup");
    };

    /** @param {KeyboardEvent} event */
    const afterSdl = (event) => {
        if (game.takeEvents(event) && isWantedBySdl) Event.prototype.preventDefault.call(event);
    };

    for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
        addEventListener(type, beforeSdl, true);
        addEventListener(type, afterSdl);
    }
    addEventListener("blur", () => held.clear());
}

function showFocus() {
    document.body.classList.toggle("unfocused", !document.hasFocus());
}

/**
 * Call after SDL has added its own listeners.
 * @param {Game} game
 */
export function listenToInput(game) {
    listenToKeys(game);
    for (const type of ["mousedown", "mouseup", "mousemove", "touchstart", "touchmove", "touchend", "touchcancel"])
        addEventListener(type, (event) => game.takeEvents(event));
    addEventListener("contextmenu", (event) => isPageInFront() || event.preventDefault());

    // Zooming is the browser's, and a reader who is scrolling down a course's page is not playing.
    addEventListener("wheel", (event) => (event.ctrlKey || !document.hasFocus()) && event.stopPropagation(), true);

    // SDL cancels the click that would have brought the keyboard to a frame.
    addEventListener("pointerdown", () => window.focus(), true);
    addEventListener("focus", showFocus);
    addEventListener("blur", showFocus);
    showFocus();
}
