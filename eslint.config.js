import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const PLATFORM = ["node:*", "preact", "preact/*", "@preact/*"];

const GAMES = readdirSync(new URL("src/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** Keeps the files of one folder from importing the named folders and packages. */
function layer(folder, forbiddenFolders, forbiddenPackages = []) {
  const patterns = [
    {
      regex: `^\\..*/(${forbiddenFolders.join("|")})/`,
      message: "See docs/maintaining/architecture.md.",
    },
    ...forbiddenPackages.map((name) => ({ group: [name] })),
  ];
  return {
    files: [`src/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

const MODULE_STATE = {
  selector:
    ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration > " +
    ":matches([parent.kind=let], [init.callee.name=/^(signal|computed)$/])",
  message: "This would outlive the opened scenario. See docs/maintaining/page.md.",
};

/** A layer of the page, which may neither import nor name the games in `otherGames`. */
function pageLayer(folder, above, otherGames, ...moreSyntax) {
  const forbidden = [...above, ...otherGames, "cli"];
  const { files, rules } = layer(`app${folder}`, forbidden, ["node:*"]);
  const message = "See docs/maintaining/page.md.";
  const syntax = [
    // The rule on imports does not look at import().
    { selector: `ImportExpression[source.value=/\\W(${forbidden.join("|")})\\u002F/]`, message },
    ...otherGames.map((game) => ({ selector: `Literal[value="${game}"]`, message })),
    ...moreSyntax,
  ];
  if (above.includes("home")) {
    syntax.push({ selector: "[source.value=/\\W(pages.ts|main.tsx)$/]", message });
  }
  return { files, rules: { ...rules, "no-restricted-syntax": ["error", ...syntax] } };
}

const SCREENS = ["classwork", "editor", "lab", "marking", "home", "code"];
const gamesBut = (game) => GAMES.filter((other) => other !== game);

const SAME_BITS = "Its result differs between JavaScript engines or between runs.";
const POWER = { selector: "[operator='**'], [operator='**=']", message: SAME_BITS };
const KERNEL_GLOBAL = {
  selector:
    ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!=const]",
  message: "This would be shared by the runs in one instance. See docs/maintaining/engine.md.",
};
const UNSTABLE_MATH =
  "random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow cbrt hypot";
const CLOCK_AND_HOST =
  "Date performance setTimeout setInterval requestAnimationFrame window document navigator process Buffer";

export default defineConfig(
  { ignores: ["**/dist", "test-results", "**/*.generated.ts"] },
  js.configs.recommended,
  tseslint.configs.strict,
  // The type checker knows each file's globals better than the linter does.
  { rules: { "no-undef": "off" } },
  { rules: { curly: ["error", "multi-line"] } },
  {
    files: ["{src,bench,examples}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layer("core", ["schema", "games", "run", "draw", "app", "cli"], PLATFORM),
  layer("schema", ["games", "run", "draw", "app", "cli"], PLATFORM),
  GAMES.map((game) =>
    layer(`games/${game}`, [...gamesBut(game), "run", "draw", "app", "cli"], PLATFORM),
  ),
  layer("run", [...GAMES, "analysis", "sandbox", "lesson", "draw", "app", "cli"], PLATFORM),
  layer("draw", ["games", "run", "app", "cli"], PLATFORM),
  layer("analysis", ["lesson", "draw", "app", "cli"], PLATFORM),
  layer("sandbox", ["analysis", "lesson", "draw", "app", "cli"], PLATFORM),
  layer("lesson", ["draw", "app", "cli"], PLATFORM),
  layer("cli", [...GAMES, "app"]),
  pageLayer("", [], GAMES, MODULE_STATE),
  pageLayer("/ui", ["document", "playback", "shell", "games", ...SCREENS], GAMES),
  pageLayer("/document", ["playback", "shell", ...SCREENS], GAMES, MODULE_STATE),
  pageLayer("/playback", ["shell", ...SCREENS], GAMES, MODULE_STATE),
  pageLayer("/shell", SCREENS, GAMES, MODULE_STATE),
  pageLayer("/classwork", SCREENS.slice(1), GAMES, MODULE_STATE),
  // Its exercises are about the games, but it knows nothing of their screens.
  pageLayer("/code", ["lab", "marking", "home"], [], MODULE_STATE),
  GAMES.map((game) => pageLayer(`/${game}`, SCREENS, gamesBut(game), MODULE_STATE)),
  pageLayer("/editor", ["lab", "home", "code"], gamesBut("box"), MODULE_STATE),
  pageLayer("/lab", ["editor", "marking", "home", "code"], gamesBut("box"), MODULE_STATE),
  pageLayer("/marking", ["editor", "home"], gamesBut("box"), MODULE_STATE),
  // These two put the editor and the lab around the box.
  {
    ...pageLayer("/box", ["home", "code"], gamesBut("box"), MODULE_STATE),
    files: ["src/app/box/{screen.tsx,probe.ts}"],
  },
  {
    files: ["src/{core,schema,games,run}/**"],
    // A curve over a chart, or a flame's flicker, reaches no state, and bigBang plays in real time.
    ignores: ["**/box/theory/*", "**/arcade/view/*", "**/big-bang/big-bang.ts"],
    rules: {
      "no-restricted-globals": ["error", ...CLOCK_AND_HOST.split(" ")],
      "no-restricted-properties": [
        "error",
        ...UNSTABLE_MATH.split(" ").map((property) => ({
          object: "Math",
          property,
          message: SAME_BITS,
        })),
      ],
      "no-restricted-syntax": ["error", POWER],
    },
  },
  {
    files: ["src/games/box/kernel/**"],
    rules: {
      "no-restricted-syntax": ["error", POWER, KERNEL_GLOBAL],
      // An override must keep every parameter.
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
);
