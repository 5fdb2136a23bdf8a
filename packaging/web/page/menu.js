// The page's own menu, for what only a browser can do; and dropping files on the page.
import { LAST_RUN, filesOfDrop, filesOfPicker, nameOf } from "./files.js";
import { element, showNotice } from "./messages.js";

/** @import {Files, Given} from "./files.js" */
/** @import {Game} from "./game.js" */
/** @import {Screen} from "./screen.js" */

const IDLE_MILLISECONDS = 2500;

/**
 * @param {string} label
 * @param {(button: HTMLButtonElement) => void} act
 */
function makeButton(label, act) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.onclick = () => act(button);
    return button;
}

export class Menu {
    /** @type {HTMLDialogElement} */
    #dialog = element("menu");

    /**
     * @param {Game} game
     * @param {Files} files
     * @param {Screen} screen
     */
    constructor(game, files, screen) {
        this.game = game;
        this.files = files;
        element("show-menu").onclick = () => this.show();
        element("close-menu").onclick = () => this.close();
        this.#dialog.onpointerdown = (event) => event.target === this.#dialog && this.close();
        this.#dialog.onclose = () => {
            element("show-menu").blur();
            game.setWatched(true);
        };
        for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fullscreen"))) {
            button.hidden = !document.fullscreenEnabled;
            button.onclick = () => {
                this.close();
                button.blur();
                screen.setFullscreen(!screen.isFullscreen());
            };
        }
        for (const button of element("game-keys").querySelectorAll("button"))
            button.onclick = (event) => {
                this.close();
                game.press(event, button, true);
                game.press(event, button, false);
            };
        element("download-run").onclick = () => files.download(LAST_RUN, "deltawing.replay");
        this.#listenToPicker("file");
        this.#listenToPicker("folder");
        this.#listenToDrops();
        this.#showCornerWhilePointing();
    }

    show() {
        // This may be called from inside the game, which cannot be called again until it has returned.
        queueMicrotask(() => {
            this.game.setWatched(false);
            this.#listFiles();
            this.#dialog.showModal();
        });
    }

    close() {
        this.#dialog.close();
    }

    /** @param {Promise<Given[]> | Given[]} given */
    async #take(given) {
        this.close();
        try {
            this.game.open(await this.files.add(await given));
        } catch (error) {
            showNotice("files", `That cannot be opened: ${/** @type {Error} */ (error).message}`);
        }
    }

    /** @param {string} kind */
    #listenToPicker(kind) {
        /** @type {HTMLInputElement} */
        const picker = element(`${kind}-picker`);
        element(`pick-${kind}`).onclick = () => picker.click();
        picker.onchange = () => {
            if (picker.files) this.#take(filesOfPicker(picker.files));
            picker.value = "";
        };
    }

    #listenToDrops() {
        addEventListener("dragover", (event) => {
            event.preventDefault();
            document.body.classList.add("dropping");
        });
        addEventListener("dragleave", () => document.body.classList.remove("dropping"));
        addEventListener("drop", (event) => {
            event.preventDefault();
            document.body.classList.remove("dropping");
            if (event.dataTransfer) this.#take(filesOfDrop(event.dataTransfer));
        });
    }

    #showCornerWhilePointing() {
        let timer = 0;
        addEventListener("pointermove", () => {
            document.body.classList.add("pointing");
            clearTimeout(timer);
            timer = window.setTimeout(() => document.body.classList.remove("pointing"), IDLE_MILLISECONDS);
        });
    }

    /** @param {string} path */
    #rowFor(path) {
        const row = document.createElement("li");
        const open = () => {
            this.close();
            this.game.open(path);
        };
        /** @param {HTMLButtonElement} button */
        const remove = (button) => {
            if (button.textContent === "Remove") {
                button.textContent = "Really?";
                return;
            }
            this.files.remove(path);
            this.#listFiles();
        };
        row.append(
            Object.assign(document.createElement("bdi"), { textContent: nameOf(path) }),
            makeButton("Open", open)
        );
        if (!this.files.isFolder(path))
            row.append(makeButton("Download", () => this.files.download(path, nameOf(path))));
        row.append(makeButton("Remove", remove));
        return row;
    }

    #listFiles() {
        element("download-run").toggleAttribute("disabled", !this.files.has(LAST_RUN));
        element("kept").replaceChildren(...this.files.list().map((path) => this.#rowFor(path)));
    }
}
