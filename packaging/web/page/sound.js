// A browser is silent until its user does something. SDL plays through the context that is made here.

/** The mixer's, so that the browser does any resampling and SDL does none. */
const SAMPLE_RATE = 44100;

export class Sound {
    context = "AudioContext" in window ? new AudioContext({ sampleRate: SAMPLE_RATE }) : undefined;
    #isHeld = false;

    constructor() {
        // Which of these counts differs between browsers, and a phone call can stop the sound again at any time.
        for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"])
            addEventListener(type, () => this.context?.state === "running" || this.hold(this.#isHeld), true);
    }

    /** @param {boolean} isHeld */
    hold(isHeld) {
        this.#isHeld = isHeld;
        if (this.context && this.context.state !== "closed") this.context[isHeld ? "suspend" : "resume"]();
    }
}
