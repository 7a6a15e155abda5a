import type * as Fizzbox from "../src/index.ts";

/** The built library, as a user gets it. FIZZBOX_BUILD names another build's index.js instead. */
const entry = process.env.FIZZBOX_BUILD ?? new URL("../dist/index.js", import.meta.url).href;

export const { start } = (await import(entry)) as typeof Fizzbox;
export type { BoxScenario, BoxState, Run } from "../src/index.ts";
