/** What the home screen says of each preset. */
import * as icons from "lucide-preact";
import type { BoxInput } from "../../../games/box/settings/schema.ts";

export interface Card {
  /** It must not give the answer away. */
  question: string;
  /** The youngest age that it suits. */
  from: 11 | 14 | 16 | 18;
  minutes: number;
  /** The second of play that its picture shows. */
  second: number;
  /** How many times its picture is enlarged, where the whole would be only speckle. */
  zoom?: number;
  /** What is done to the box for its picture, where a pupil would do it. */
  input?: BoxInput;
  /** One gas looks much like another, so this says what is done to it. */
  Icon: icons.LucideIcon;
}

const card = (
  Icon: Card["Icon"],
  from: Card["from"],
  minutes: number,
  second: number,
  question: string,
  picture?: Pick<Card, "zoom" | "input">,
): Card => ({ question, from, minutes, second, Icon, ...picture });

/** By the preset's name. */
export const CARDS: Record<string, Card> = {
  "head-on": card(icons.ArrowRightLeft, 14, 25, 0, "What does a collision conserve?"),
  glancing: card(icons.Split, 16, 20, 0, "Which way does each ball go?"),
  cradle: card(icons.Ellipsis, 11, 5, 0, "Why does only the last ball leave?"),
  pi: card(icons.Pi, 16, 10, 0, "Can collisions count the digits of π?"),
  bounce: card(icons.ArrowDownToLine, 14, 15, 0, "Where does a ball's energy go?"),
  cooling: card(icons.TrendingDown, 18, 25, 2, "How fast do shaken grains come to rest?", {
    zoom: 2,
  }),
  gas: card(icons.ChartColumn, 16, 5, 0, "Do molecules keep to one speed?", { zoom: 2 }),
  mixing: card(icons.Blend, 16, 20, 1, "What do two gases share as they mix?"),
  brownian: card(icons.Route, 11, 5, 6, "Why does a speck of soot jiggle?"),
  diffusion: card(icons.DoorOpen, 16, 35, 0, "What makes a gas spread faster?"),
  wandering: card(icons.Footprints, 18, 20, 0, "How far does a random walk get?", { zoom: 3 }),
  boyle: card(icons.FoldHorizontal, 14, 30, 1, "How does pressure depend on volume?", {
    input: { type: "piston", x: 480, speed: 400 },
  }),
  warming: card(icons.Thermometer, 14, 25, 0, "How does pressure depend on temperature?", {
    zoom: 3,
  }),
  charles: card(icons.Weight, 14, 30, 0, "How does volume depend on temperature?"),
  squeeze: card(icons.ChevronsLeft, 18, 20, 14, "Does it matter how fast you squeeze?"),
  atmosphere: card(icons.Mountain, 16, 25, 8, "How does air change with height?"),
  demon: card(icons.Ghost, 16, 15, 0, "Can sorting make one side hot?"),
  states: card(icons.Flame, 11, 30, 0, "What does heat do to a solid?"),
  evaporation: card(icons.Wind, 14, 15, 1, "What happens to the liquid that is left?"),
  freezing: card(icons.Snowflake, 18, 25, 0, "Can disks freeze with nothing to bind them?"),
  disks: card(icons.Hexagon, 18, 10, 2, "Where does a fluid end and a crystal begin?"),
  fission: card(icons.Radiation, 14, 20, 0, "When does a chain reaction run away?"),
  decay: card(icons.Hourglass, 16, 20, 1, "Does every reaction have a half-life?", { zoom: 2.5 }),
  fronts: card(icons.Swords, 14, 5, 3, "What happens where two crowds meet?"),
  synthesis: card(icons.Merge, 16, 30, 3, "How much can be made, and how fast?", { zoom: 5 }),
  equilibrium: card(icons.Scale, 16, 25, 2, "Where does a two-way reaction settle?"),
  dimer: card(icons.Link, 16, 30, 1, "How do heat and pressure shift a balance?", { zoom: 3 }),
  catalyst: card(icons.Zap, 16, 35, 4, "What makes a slow reaction fast?", { zoom: 2 }),
  "half-life": card(icons.Atom, 14, 20, 7, "How many daughters are there, and when?"),
  epidemic: card(icons.Biohazard, 14, 30, 4, "How many must be immune to stop it?", { zoom: 2 }),
  "stay-home": card(icons.House, 11, 20, 8, "What does a lockdown change?"),
  osmosis: card(icons.Droplets, 14, 20, 1, "Which way does the water go?"),
  predators: card(icons.Rabbit, 11, 20, 4, "Can foxes and rabbits live together?", { zoom: 2.5 }),
  spirals: card(icons.Scissors, 14, 15, 8, "Who wins when each beats another?"),
  galton: card(icons.Dices, 11, 20, 3, "Where do most beads land?"),
  plain: card(icons.CircleDot, 11, 5, 0, "How long do the last two balls last?"),
  tunnelling: card(icons.SkipForward, 16, 5, 0, "What does a fixed time step miss?"),
  million: card(icons.ZoomIn, 11, 5, 0, "What do a million balls look like?"),
};
