import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
    { files: ["bench.js", "make_site.js", "picture.js", "tests/*"], languageOptions: { globals: globals.node } },
    {
        files: ["library.js"],
        languageOptions: {
            globals: {
                LibraryManager: false,
                Module: false,
                UTF8ToString: false,
                mergeInto: false,
                stringToUTF8: false,
            },
        },
    },
    {
        // Text from a link or a mod must stay text.
        files: ["page/*.js"],
        rules: {
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
            ],
        },
    },
];
