import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";

export default defineConfig(globalIgnores([".venv"]), {
  files: ["hearts_tui/net/web/page/*.js"],
  extends: [js.configs.recommended],
  rules: {
    "no-undef": "off", // tsc knows the browser's names
    eqeqeq: "error",
    "prefer-const": "error",
    "no-restricted-properties": ["error", { property: "innerHTML" }],
  },
});
