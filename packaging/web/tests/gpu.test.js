import assert from "node:assert/strict";
import { pageTests, until } from "./rig.js";

const test = pageTests("--use-angle=swiftshader", "--enable-unsafe-swiftshader");

/** There is no GPU here, so WebGL on the processor is passed off as one. */
function pretendGpu() {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, settings) {
        return getContext.call(this, kind, {
            ...settings,
            failIfMajorPerformanceCaveat: false,
            preserveDrawingBuffer: true,
        });
    };
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
        const value = getParameter.call(this, name);
        return typeof value === "string" ? value.replace(/swiftshader/gi, "Card") : value;
    };
}

const SMALL = { viewport: { width: 500, height: 400 }, deviceScaleFactor: 1.5 };

test(
    "WebGL that runs on the processor is not used",
    async ({ open }) => {
        const { page } = await open();
        assert.ok(await page.evaluate(() => document.createElement("canvas").getContext("webgl") !== null));
        assert.ok(await page.evaluate(() => document.getElementById("canvas").getContext("2d") !== null));
    },
    SMALL
);

test(
    "with a GPU it is drawn at the display's own pixels, and losing that gets a message",
    async ({ context, open }) => {
        await context.addInitScript(pretendGpu);
        const { page } = await open("?level=first-light");
        const colours = () => {
            const gl = document.getElementById("canvas").getContext("webgl");
            const row = new Uint32Array(gl.drawingBufferWidth);
            gl.readPixels(0, 200, row.length, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(row.buffer));
            return { width: row.length, count: new Set(row).size };
        };
        await until(async () => (await page.evaluate(colours)).count > 10);
        assert.equal((await page.evaluate(colours)).width, 750);
        await page.evaluate(() =>
            document.getElementById("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext()
        );
        await page.getByText("The picture was lost").waitFor();
    },
    SMALL
);
