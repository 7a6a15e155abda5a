export { FizzboxError } from "./core/error.ts";
export type { Circles } from "./core/scene.ts";
export type { BoxInput } from "./games/box/settings.ts";
export type { BoxEvent, BoxState } from "./games/box/state.ts";
export type { FireballsInput } from "./games/fireballs/settings.ts";
export type { FireballsEvent, FireballsState } from "./games/fireballs/state.ts";
export { parseScenario } from "./run/file.ts";
export type { BoxScenario, FireballsScenario, SavedScenario } from "./run/format.ts";
export { start, type Run } from "./run/run.ts";
