import { persistedSwitch } from "./storage.ts";

/** One switch for every game that has sound. */
export const muted = persistedSwitch("muted");
