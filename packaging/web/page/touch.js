// The controls of a touch screen. A drag anywhere moves the ship as far as the finger goes, so the finger need never
// cover it.
import { element } from "./messages.js";
import { VIEW_WIDTH } from "./screen.js";

/** @import {Game} from "./game.js" */

/** So that a thumb can cross the view without being lifted. */
const GAIN = 1.3;

const REPEAT_DELAY_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 90;

/** @param {Game} game */
function listenToDrags(game) {
    /** @type {PointerEvent | undefined} */
    let last;
    addEventListener("pointerdown", (event) => {
        if (event.pointerType === "mouse" || !(event.target instanceof Element) || event.target.closest("button"))
            return;
        // The newest finger steers, so that a resting palm does not keep the ship.
        last = event;
        game.drag(event, 0, 0);
    });
    addEventListener("pointermove", (event) => {
        if (event.pointerId !== last?.pointerId) return;
        const scale = (GAIN * VIEW_WIDTH) / element("canvas").clientWidth;
        game.drag(event, scale * (event.clientX - last.clientX), scale * (event.clientY - last.clientY));
        last = event;
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
        addEventListener(type, (event) => (last = event.pointerId === last?.pointerId ? undefined : last));
}

/**
 * @param {Game} game
 * @param {HTMLElement} button
 */
function listenToButton(game, button) {
    let repeater = 0;
    /** @param {Event} event */
    const repeat = (event) => {
        game.press(event, button, true);
        repeater = window.setTimeout(repeat, REPEAT_MILLISECONDS, event);
    };
    button.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        button.classList.add("held");
        game.press(event, button, true);
        clearTimeout(repeater);
        if ("repeats" in button.dataset) repeater = window.setTimeout(repeat, REPEAT_DELAY_MILLISECONDS, event);
    });
    // These reach the window even when the button has been hidden meanwhile.
    let pointer = NaN;
    button.addEventListener("pointerdown", (event) => (pointer = event.pointerId));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
        addEventListener(type, (event) => {
            if (event.pointerId !== pointer) return;
            pointer = NaN;
            clearTimeout(repeater);
            button.classList.remove("held");
            game.press(event, button, false);
        });
}

/** @param {Game} game */
export function listenToTouches(game) {
    const show = (/** @type {boolean} */ isShown) => document.body.classList.toggle("touch", isShown);
    addEventListener("pointerdown", (event) => show(event.pointerType !== "mouse"), true);
    addEventListener("pointermove", (event) => event.pointerType === "mouse" && event.movementX && show(false), true);
    addEventListener("keydown", () => show(false));
    listenToDrags(game);
    for (const button of element("controls").querySelectorAll("button")) listenToButton(game, button);

    // So that a phone's first hints are about touching.
    if (show(matchMedia("(pointer: coarse)").matches)) game.drag(new Event("start"), 0, 0);
}
