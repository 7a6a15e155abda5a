import * as classic from "../games/box/classic/index.ts";

/** These hold or make functions, or are called very often, so the interpreter has its own copies. */
export const INSIDE = {
  "runtime.ts": ["bigBang", "playSound"],
  "shapes.ts": ["circle", "emoji", "line", "polygon", "rectangle", "rotate", "text"],
  "examples.ts": ["checkExpect", "checkWithin"],
};

export const CLASSIC_NAMES = Object.keys(classic);

/** The functions of `fizzbox/classic` that take and give plain data. */
export const CLASSIC: Record<string, (...args: never[]) => unknown> = Object.fromEntries(
  Object.entries(classic).filter(([name]) => !Object.values(INSIDE).flat().includes(name)),
);
