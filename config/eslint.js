import js from "@eslint/js";
import globals from "globals";

const writesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "A user's text must stay text: build elements with dom.js.",
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, CodeMirror: "readonly", Viz: "readonly" } },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", 100], // Prettier leaves comments and long strings as they are.
      "max-lines": ["error", 200],
      "max-lines-per-function": ["error", 50],
      "no-eval": "error",
      "no-restricted-properties": ["error", ...writesMarkup],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/worker.js"], languageOptions: { globals: { TeaVM: "readonly" } } },
];
