// The canvas: how large it is shown, how often the display can show it, and fullscreen.
import { element, showNotice } from "./messages.js";

export const VIEW_WIDTH = 480;
const VIEW_HEIGHT = 270;

const FEWEST_INTERVALS = 30;
const MOST_INTERVALS = 120;

export class Screen {
    /** As it is shown, in the display's own pixels. */
    width = VIEW_WIDTH;
    /** @type {HTMLCanvasElement} */
    canvas = element("canvas");
    /** @type {number[]} */
    #intervals = [];
    #lastStamp = 0;
    #ratio = 0;

    constructor() {
        new ResizeObserver(() => this.#fit()).observe(element("stage"));
    }

    /** Its edges lie on the display's pixels, or the browser would blur it by a fraction of one. */
    #fit() {
        const room = element("stage").getBoundingClientRect();
        const ratio = (this.#ratio = devicePixelRatio);
        const widest = Math.min(room.width, (room.height * VIEW_WIDTH) / VIEW_HEIGHT);
        this.width = Math.max(Math.floor(widest * ratio + 0.05), 16);
        const height = Math.round((this.width * VIEW_HEIGHT) / VIEW_WIDTH);
        const { style } = this.canvas;
        style.width = `${this.width / ratio}px`;
        style.height = `${height / ratio}px`;
        style.left = `${Math.round((room.x + room.width / 2) * ratio - this.width / 2) / ratio}px`;
        style.top = `${Math.round((room.y + room.height / 2) * ratio - height / 2) / ratio}px`;
        // Shrunk, it would lose whole rows of pixels.
        style.imageRendering = this.width < VIEW_WIDTH ? "auto" : "pixelated";
    }

    /** @param {number} stamp of each animation frame */
    noteFrame(stamp) {
        if (devicePixelRatio !== this.#ratio) this.#fit();
        if (this.#lastStamp) this.#intervals.push(stamp - this.#lastStamp);
        if (this.#intervals.length > MOST_INTERVALS) this.#intervals.shift();
        this.#lastStamp = stamp;
    }

    /**
     * No browser tells it, so it is measured, and is 0 at first. Frames that were missed are left out, and the rest
     * are averaged, since a browser may round its stamps to the millisecond.
     */
    displayFps() {
        if (this.#intervals.length < FEWEST_INTERVALS) return 0;
        const short = [...this.#intervals].sort((a, b) => a - b)[this.#intervals.length >> 3];
        const usual = this.#intervals.filter((interval) => interval > 0.7 * short && interval < 1.4 * short);
        return Math.round((1000 * usual.length) / usual.reduce((sum, interval) => sum + interval, 0)) || 0;
    }

    /** WebGL that runs on the processor is several times slower than SDL's own software renderer. */
    hasGpu() {
        const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
        if (!gl) return false;
        const name = gl.getParameter(
            gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER
        );
        gl.getExtension("WEBGL_lose_context")?.loseContext();
        return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
    }

    isFullscreen() {
        return Boolean(document.fullscreenElement);
    }

    /** @param {boolean} isWanted */
    setFullscreen(isWanted) {
        // A saved setting is not the user's asking, which a browser insists on.
        if (isWanted === this.isFullscreen() || document.body.dataset.state !== "playing") return;
        const enter = async () => {
            try {
                await document.documentElement.requestFullscreen({ navigationUI: "hide" });
            } catch {
                showNotice("screen", "The browser would not go fullscreen here.");
            }
        };
        // A touch counts as asking only when the finger is lifted.
        const isTouching = document.body.classList.contains("touch") && !navigator.userActivation?.isActive;
        if (!isWanted) document.exitFullscreen();
        else if (isTouching) addEventListener("pointerup", enter, { once: true });
        else enter();
    }
}
