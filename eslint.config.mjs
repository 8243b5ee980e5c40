// `make lint` runs this on the page's JavaScript.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/worker.js"], languageOptions: { globals: globals.serviceworker, sourceType: "script" } },
];
