import js from "@eslint/js";

// Paths are relative to the repository's root, where `npm run lint` starts ESLint.
// TypeScript already reports unknown names, and it knows both node's and the browser's.
export default [
  { ignores: ["golden/released/", "engines/dungeon/assets/"] },
  js.configs.recommended,
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["kit/src/gallery/*.js"], languageOptions: { sourceType: "script" } },
];
