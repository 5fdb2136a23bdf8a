// A level as a link: showing one to be copied, and opening one that is pasted.
import { isPageInFront } from "./input.js";
import { codeIn, linkTo } from "./link.js";
import { element } from "./messages.js";

/** @import {Game} from "./game.js" */

export class LinkDialog {
    /** @type {HTMLDialogElement} */
    #dialog = element("share");
    /** @type {HTMLTextAreaElement} */
    #field = element("link");

    constructor() {
        element("close-share").onclick = () => this.#dialog.close();
        element("copy-link").onclick = () => this.#copy();
        this.#dialog.onpointerdown = (event) => event.target === this.#dialog && this.#dialog.close();
        this.#field.onfocus = () => this.#field.select();
    }

    /** @param {string} ending */
    show(ending) {
        // This is called from inside the game, which cannot be told of a change of focus until it has returned.
        queueMicrotask(() => {
            this.#field.value = linkTo(ending);
            element("copied").textContent = "";
            this.#dialog.showModal();
            // Some browsers allow this only to a click on the page's own button.
            this.#write().then((isCopied) => isCopied && this.#tell(true));
        });
    }

    /** There is no such clipboard without HTTPS, and a frame may be refused it. */
    async #write() {
        try {
            await navigator.clipboard.writeText(this.#field.value);
            return true;
        } catch {
            return false;
        }
    }

    async #copy() {
        this.#field.select();
        this.#tell(document.execCommand("copy") || (await this.#write()));
    }

    /** @param {boolean} isCopied */
    #tell(isCopied) {
        element("copied").textContent = isCopied
            ? "Copied: paste it into a message"
            : "The browser would not copy it. It is selected, for you to copy.";
    }
}

/** @param {Game} game */
export function listenToPastes(game) {
    addEventListener("paste", (event) => {
        const text = event.clipboardData?.getData("text") ?? "";
        const link = codeIn(text) || /\?level=endless&seed=\d+/.exec(text)?.[0];
        if (link && !isPageInFront() && !document.body.matches(".editing")) game.open(link);
    });
}
