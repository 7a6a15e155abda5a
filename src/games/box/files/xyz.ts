/**
 * Extended XYZ, as OVITO and ASE read it. Each frame has a count, a line of keys and values, and a
 * line for each ball.
 */
import { quote, spell, type FizzboxError } from "../../../core/error.ts";
import { isObject } from "../../../schema/read-value.ts";
import { each } from "../../../schema/setting.ts";
import { COLORS, type Color } from "../settings/colors.ts";
import { kindOf, namedColors, pistonMass } from "../settings/kinds.ts";
import { BOX_NUMBERS } from "../settings/numbers.ts";
import type { BoxSettings } from "../settings/schema.ts";
import type { BoxWorld } from "../state.ts";
import { countOn, faultAt, linesOf, numberOn, type Line } from "./lines.ts";
import { nearestColor } from "./rgb.ts";
import { snapshotOf, type ListedBall, type Snapshot } from "./snapshot.ts";

/** By colour index. ASE takes only elements, and viewers paint these much as we do the balls. */
const ELEMENTS = ["O", "N", "Cl", "P", "K", "Kr", "B", "C"];
/** OVITO knows `velo` and `mass`, and ASE `momenta` and `masses`. */
const PROPERTIES = "species:S:1:pos:R:3:velo:R:3:mass:R:1:radius:R:1:id:I:1:momenta:R:3:masses:R:1";
/** How many values each column that is read must have. */
const WIDTHS: Record<string, number> = {
  ...each(["radius", "mass", "masses"], () => 1),
  ...each(["pos", "velo", "vel", "velocity", "velocities", "momenta", "color"], () => 3),
};
/** Two columns that say the same may differ by this much, as programs round to eight decimals. */
const ROUNDING = 1e-7;

interface Shown {
  title?: string;
  settings: BoxSettings;
  view?: { follow?: number };
}

/** The lines of one frame. Numbers have every digit, so the balls can be read back exactly. */
export function* xyzFrame(world: BoxWorld, { title, settings, view }: Shown): Generator<string> {
  const { balls, tick, time } = world.state();
  const { width, height, edges } = settings;
  // Ids start afresh in a new set-up.
  const setUp = {
    title,
    settings: settingsNow(world, settings),
    view: { ...view, follow: undefined },
  };
  const keys = [
    `Lattice="${width} 0 0 0 ${height} 0 0 0 1"`,
    `Properties=${PROPERTIES}`,
    `pbc="${edges === "wrap" ? "T T" : "F F"} F"`,
    `Time=${time}`,
    `tick=${tick}`,
    `fizzbox="${encodeURIComponent(JSON.stringify(setUp))}"`,
  ];
  yield `${balls.length}\n${keys.join(" ")}\n`;
  for (const { id, color, x, y, vx, vy, mass, radius } of balls) {
    const own = `${ELEMENTS[COLORS.indexOf(color)]} ${x} ${y} 0 ${vx} ${vy} 0 ${mass} ${radius} ${id}`;
    yield `${own} ${mass * vx} ${mass * vy} 0 ${mass}\n`;
  }
}

/** With no balls, and the apparatus as it stands. What followed from the balls is spelled out. */
function settingsNow(world: BoxWorld, settings: BoxSettings): object {
  const { walls, piston, temperature, bath } = world.apparatus();
  const { x, pressure } = piston;
  const hasPiston = x < settings.width || pressure !== undefined;
  const colors = namedColors(settings).map((color) => [
    color,
    { ...settings.colors[color], count: 0, mass: kindOf(settings, color).mass },
  ]);
  return {
    ...settings,
    colors: Object.fromEntries(colors),
    balls: undefined,
    overlaps: undefined,
    walls: walls.length > 0 ? walls : undefined,
    piston: hasPiston ? { x, pressure, mass: pistonMass(settings) } : undefined,
    temperature,
    bath,
  };
}

/** Reads the last frame. */
export function readXyz(text: string): Snapshot {
  const [header, ...rows] = lastFrame(text);
  const keys = keysOn(header);
  const { width, height, edges, origin } = cellOf(header, keys);
  const columns = new Columns(header, keys.get("properties") ?? "");
  const kindOn = (row: Row): string => row.words("species", "type")?.[0] ?? "";
  // Each line is split here and again below, so that the words of all are never held at once.
  const colors = colorsFor(new Set(rows.map((line) => kindOn(columns.on(line)))));
  const within = (at: number, side: number): number =>
    edges ? at - side * Math.floor(at / side) : at;

  let level: number | undefined;
  const balls = rows.map((line): ListedBall => {
    const row = columns.on(line);
    const [x, y, z] = row.numbers("pos") as number[];
    const [radius] = row.numbers("radius") as number[];
    const [mass, vx, vy, vz] = motionOn(line, row);
    if (z !== (level ??= z) || vz !== 0) {
      throw faultAt(line, "every ball must have the same z and keep it, as the box is flat");
    }
    const rgb = row.numbers("color");
    const scale = rgb?.some((part) => part > 1) ? 255 : 1;
    const color = rgb ? nearestColor(rgb.map((part) => part / scale)) : colors.get(kindOn(row));
    const place = { x: within(x - origin[0], width), y: within(y - origin[1], height) };
    return { line, color: color as Color, ...place, vx, vy, mass, radius };
  });

  const { title, settings, view } = setUpOn(header, keys.get("fizzbox"));
  const isOpen = !edges && settings?.edges === "open";
  const box = { ...settings, width, height, edges: isOpen ? "open" : edges };
  return { title, ...snapshotOf(box, balls, settings !== undefined), view };
}

/** Our own elements keep their colours, and other species take those that are left. */
function colorsFor(species: Set<string>): Map<string, Color> {
  const others = [...species].filter((name) => !ELEMENTS.includes(name));
  const left = COLORS.filter((_, at) => !species.has(ELEMENTS[at]));
  return new Map([
    ...ELEMENTS.map((name, at) => [name, COLORS[at]] as const),
    ...others.map((name, at) => [name, left[at] ?? "gray"] as const),
  ]);
}

/** The mass, and then the velocity. A program that edits one of two columns leaves the other stale. */
function motionOn(line: Line, row: Row): number[] {
  const [own, masses] = [row.numbers("mass"), row.numbers("masses")];
  const velocity = row.numbers("velo", "vel", "velocity", "velocities");
  const momentum = row.numbers("momenta");
  const [mass] = own ?? masses ?? [1];
  const differ = (a: number, b: number, scale: number): boolean =>
    Math.abs(a - b) > ROUNDING * (1 + scale + Math.abs(a));
  const stale = (one: string, other: string): FizzboxError =>
    faultAt(
      line,
      `${one} and ${other} disagree; delete the column that is out of date`,
      "conflict",
    );
  if (masses && differ(mass, masses[0], 0)) throw stale("mass", "masses");
  if (
    velocity?.some(
      (part, at) => momentum && differ(mass * part, momentum[at], mass + Math.abs(part)),
    )
  ) {
    throw stale("velo", "momenta");
  }
  if (momentum && !own && !masses) {
    throw faultAt(line, "momenta need a column masses; in ASE, call set_masses()", "missing");
  }
  return [mass, ...(velocity ?? momentum?.map((part) => part / mass) ?? [0, 0, 0])];
}

/** Its line of keys, and then its balls. */
function lastFrame(text: string): Line[] {
  const lines = linesOf(text);
  let frame: Line[] = [];
  for (const first of lines) {
    if (first.text === "") continue;
    const count = countOn(first);
    for (frame = []; frame.length <= count;) {
      const { value: line } = lines.next();
      if (line) frame.push(line);
      else throw faultAt(first, `the file ends before this frame's ${spell(count)} balls do`);
    }
  }
  return frame;
}

/** By their names in lower case. */
function keysOn({ text }: Line): Map<string, string> {
  const pairs = text.matchAll(/(?<!\S)(\w+)\s*=\s*("[^"]*"|'[^']*'|\[[^=]*\]|\{[^=]*\}|\S*)/g);
  return new Map(
    [...pairs].map(([, key, value]) => [key.toLowerCase(), value.replace(/["[\]{}]|^'|'$/g, "")]),
  );
}

function cellOf(
  header: Line,
  keys: Map<string, string>,
): { width: number; height: number; edges?: "wrap"; origin: number[] } {
  const wordsOf = (key: string, otherwise: string): string[] =>
    (keys.get(key.toLowerCase()) ?? otherwise).trim().split(/[\s,]+/);
  const numbersOf = (key: string, otherwise: string): number[] =>
    wordsOf(key, otherwise).map((word) => numberOn(header, word, `each part of ${key}`));
  const lattice = numbersOf("Lattice", "0");
  const [width, height] = [lattice[0], lattice[4]];
  if (lattice.length !== 9 || [1, 2, 3, 5].some((at) => lattice[at])) {
    throw faultAt(header, 'must give an upright box, such as Lattice="800 0 0 0 600 0 0 0 1"');
  }
  const { min, max } = BOX_NUMBERS.width;
  if (Math.min(width, height) < min || Math.max(width, height) > max) {
    const reason = `the Lattice's sides must be from ${min} to ${spell(max)}; use other units`;
    throw faultAt(header, reason, "range");
  }
  // The format's own default is to wrap.
  const [across, down = across] = wordsOf("pbc", "T").map((word) => {
    if (/^(t|true|1|f|false|0)$/i.test(word)) return /^[t1]/i.test(word);
    throw faultAt(header, `each part of pbc must be T or F, not ${quote(word)}`);
  });
  if (across !== down) throw faultAt(header, "pbc must be the same for x and y", "conflict");
  const [left, top = 0] = numbersOf("Origin", "0");
  return { width, height, edges: across ? "wrap" : undefined, origin: [left, top] };
}

/** What only Fizzbox writes. */
function setUpOn(header: Line, encoded = "{}"): Partial<Shown> {
  try {
    const setUp: unknown = JSON.parse(decodeURIComponent(encoded));
    if (isObject(setUp)) return setUp;
  } catch {
    // It is refused below.
  }
  throw faultAt(header, "the key fizzbox is damaged; delete it, and the balls open as a plain gas");
}

/** Each takes the first of some properties that the file has. */
interface Row {
  words(...names: string[]): string[] | undefined;
  numbers(...names: string[]): number[] | undefined;
}

/** Where each property lies in a ball's line. */
class Columns {
  private readonly spans = new Map<string, [from: number, to: number]>();
  private total = 0;

  constructor(header: Line, properties: string) {
    const parts = properties.toLowerCase().split(":");
    for (let at = 0; at + 2 < parts.length; at += 3) {
      const [name, width] = [parts[at], numberOn(header, parts[at + 2], "a column's width")];
      if (Object.hasOwn(WIDTHS, name) && width !== WIDTHS[name]) {
        throw faultAt(header, `the column ${name} must have a width of ${WIDTHS[name]}`);
      }
      this.spans.set(name, [this.total, (this.total += width)]);
    }
    const missing = ["pos", "radius"].find((name) => !this.spans.has(name));
    if (missing) throw faultAt(header, `Properties must have a column ${missing}`, "missing");
  }

  on(line: Line): Row {
    const all = line.text.split(/\s+/);
    if (all.length !== this.total) {
      throw faultAt(
        line,
        `must have the ${this.total} values that Properties lists, not ${all.length}`,
      );
    }
    const words: Row["words"] = (...names) => {
      const span = names.map((name) => this.spans.get(name)).find(Boolean);
      return span && all.slice(...span);
    };
    return {
      words,
      numbers: (...names) => words(...names)?.map((word) => numberOn(line, word, names[0])),
    };
  }
}
