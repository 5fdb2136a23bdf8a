// The running game, as the rest of the page uses it: src/app/loop_browser.c from the other side.

/** These are TouchKind, in src/screens/input/touch.h. */
const TOUCH_DRAG = 0;
const TOUCH_BUTTON = 1;
const TOUCH_KEY = 2;

/** @param {number} stamp of an event or a frame */
function ageOf(stamp) {
    return Math.max(performance.now() - stamp, 0) / 1000;
}

export class Game {
    /** Once it is over, nothing more reaches the program. */
    isOver = false;

    /**
     * @param {Program} program
     * @param {number} loop
     * @param {(cause: string) => void} noteEnd for when it cannot go on
     */
    constructor(program, loop, noteEnd) {
        this.program = program;
        this.loop = loop;
        this.noteEnd = noteEnd;
    }

    /**
     * Whatever is thrown has left the program in the middle of something.
     * @template T
     * @param {(program: Program, loop: number) => T} call
     */
    #enter(call) {
        try {
            return this.isOver ? undefined : call(this.program, this.loop);
        } catch (error) {
            this.noteEnd(String(error));
            throw error;
        }
    }

    /**
     * @param {number} stamp
     * @param {number} displayFps
     */
    frame(stamp, displayFps) {
        this.#enter((program, loop) => program._loop_frame(loop, ageOf(stamp), displayFps) || this.noteEnd(""));
    }

    /**
     * Call when SDL has heard the event. False when it is one of the browser's shortcuts.
     * @param {Event} event
     */
    takeEvents(event) {
        return this.#enter((program, loop) => program._loop_take_events(loop, ageOf(event.timeStamp)));
    }

    /**
     * @param {Event} event
     * @param {number} x in the view's pixels
     * @param {number} y
     */
    drag(event, x, y) {
        this.#enter((program, loop) => program._loop_touch(loop, ageOf(event.timeStamp), TOUCH_DRAG, 0, false, x, y));
    }

    /**
     * @param {Event} event
     * @param {HTMLElement} button with a data-action, which is an Action; or a data-key, which is a scancode
     * @param {boolean} down
     */
    press(event, button, down) {
        const { action, key } = button.dataset;
        const [kind, code] = key ? [TOUCH_KEY, Number(key)] : [TOUCH_BUTTON, Number(action)];
        this.#enter((program, loop) => program._loop_touch(loop, ageOf(event.timeStamp), kind, code, down, 0, 0));
    }

    /** @param {string} path of a level, a mod or a replay */
    open(path) {
        this.#enter((program, loop) => {
            const address = program.allocateUTF8(path);
            program._loop_open_file(loop, address);
            program._free(address);
        });
    }

    /**
     * Looking away pauses it, and saves the run so far.
     * @param {boolean} isWatched
     */
    setWatched(isWatched) {
        this.#enter((program, loop) => program._loop_set_watched(loop, isWatched));
    }

    /** Prints the report that --json would. */
    report() {
        this.#enter((program, loop) => program._loop_report(loop));
    }

    /** Saves what closing the window would, on a desktop. */
    close() {
        this.#enter((program, loop) => program._loop_close(loop));
        this.isOver = true;
    }
}
