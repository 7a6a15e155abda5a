/** The list of games. The code that all games share reaches them through here and `starts.ts`. */
import type * as z from "zod/mini";
import type { Game } from "../core/game.ts";
import { box } from "./box/game.ts";
import { fireballs } from "./fireballs/game.ts";
import type { STARTS } from "./starts.ts";

const GAMES = { box, fireballs };

type Games = typeof GAMES;

export type GameName = keyof Games;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** A game's settings as a user writes them, and with every default filled in. */
export type TypedSettingsOf<Name extends GameName> = z.input<Games[Name]["settingsSchema"]>;
export type SettingsOf<Name extends GameName> = ReturnType<Games[Name]["completeSettings"]>;
export type InputOf<Name extends GameName> = z.output<Games[Name]["inputSchemas"][number]>;
export type ViewOf<Name extends GameName> = {
  [Key in keyof Games[Name]["viewShape"]]?: z.output<Games[Name]["viewShape"][Key]>;
};
type WorldOf<Name extends GameName> = ReturnType<(typeof STARTS)[Name]>;
export type StateOf<Name extends GameName> = ReturnType<WorldOf<Name>["state"]>;
export type CirclesOf<Name extends GameName> = ReturnType<WorldOf<Name>["circles"]>;
export type EventOf<Name extends GameName> = NonNullable<
  Parameters<WorldOf<Name>["step"]>[0]
>[number];

/** A scenario's game, for code that is the same for all of them. */
export function gameOf({ game }: { game: GameName }): Game {
  return GAMES[game];
}
