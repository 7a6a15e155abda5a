import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("replays/", import.meta.url);

/** The text of each golden replay, by its name. */
export const REPLAYS = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [
    file.replace(".json", ""),
    readFileSync(new URL(file, FOLDER), "utf8"),
  ]),
);
