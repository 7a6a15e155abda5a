import { FizzboxError, quote } from "../../../../core/error.ts";
import { readShapes, type Shape, type Picture } from "./shapes.ts";

/** What a mouse or a finger did. */
export type MouseAction = "down" | "up" | "move";

/** A game, as functions of its world. Only `toDraw` is needed. */
export interface Handlers<World> {
  /** The world a sixtieth of a second later. */
  onTick?(world: World): World;
  /** The world after a key goes down, such as "a", " " or "ArrowLeft". A held key repeats. */
  onKey?(world: World, key: string): World;
  /** The world after a key comes up. */
  onRelease?(world: World, key: string): World;
  /** The world before each tick, given the keys that are down then. Letters are in lower case. */
  onHeld?(world: World, keys: string[]): World;
  /** The world after the mouse or a finger acts at (x, y). */
  onMouse?(world: World, x: number, y: number, action: MouseAction): World;
  /** The shapes that show the world, back to front. */
  toDraw(world: World): readonly (Shape | readonly Shape[])[];
  /** Whether the game is over. Its last world stays on show. */
  stopWhen?(world: World): boolean;
  /** Of the field, in pixels; 800 unless given. */
  width?: number;
  /** Of the field, in pixels; 600 unless given. */
  height?: number;
}

const FUNCTIONS = ["onTick", "onKey", "onRelease", "onHeld", "onMouse", "toDraw", "stopWhen"];
const SIDES = ["width", "height"];
const LONGEST_SIDE = 4000;

/** A game under way: its present world, and the ways to move it on. */
export class Universe<World> {
  world: World;
  /** Once true, nothing changes the world. */
  stopped = false;
  private readonly handlers: Handlers<World>;
  private readonly held = new Set<string>();

  constructor(world: World, handlers: Handlers<World>) {
    checkHandlers(handlers);
    this.handlers = handlers;
    this.world = world;
    this.stopped = Boolean(handlers.stopWhen?.(world));
  }

  tick(): void {
    this.handle("onHeld", [...this.held]);
    this.handle("onTick");
  }

  key(key: string): void {
    this.held.add(heldName(key));
    this.handle("onKey", key);
  }

  release(key: string): void {
    this.held.delete(heldName(key));
    this.handle("onRelease", key);
  }

  mouse(x: number, y: number, action: MouseAction): void {
    this.handle("onMouse", x, y, action);
  }

  picture(): Picture {
    const { width = 800, height = 600 } = this.handlers;
    return { width, height, shapes: readShapes(this.handlers.toDraw(this.world)) };
  }

  stop(): void {
    this.stopped = true;
  }

  private handle(name: keyof Handlers<World> & `on${string}`, ...details: unknown[]): void {
    const handler = this.handlers[name] as ((...args: unknown[]) => World) | undefined;
    if (this.stopped || !handler) return;
    const next = handler(this.world, ...details);
    if (next === undefined) {
      throw new FizzboxError(
        `${handler.name || name} must return a world, but returned nothing`,
        "",
        { code: "type" },
      );
    }
    this.world = next;
    this.stopped ||= Boolean(this.handlers.stopWhen?.(next));
  }
}

/** So that Shift and Caps Lock do not stop a ship that is steered by letters. */
function heldName(key: string): string {
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Refuses a width or a height that no canvas should have. */
export function checkSide(name: string, side: unknown): void {
  if (typeof side === "number" && side >= 1 && side <= LONGEST_SIDE) return;
  throw new FizzboxError(`must be a number from 1 to ${LONGEST_SIDE}, not ${quote(side)}`, name, {
    code: "range",
    values: { min: 1, max: LONGEST_SIDE },
  });
}

function checkHandlers(handlers: object): void {
  for (const [name, value] of Object.entries({ toDraw: undefined, ...handlers })) {
    if (!FUNCTIONS.includes(name) && !SIDES.includes(name)) {
      const known = [...FUNCTIONS, ...SIDES].join(", ");
      throw new FizzboxError(`bigBang does not know ${quote(name)}; it takes ${known}`, "", {
        code: "unknown",
        values: { name },
      });
    }
    if (value === undefined && name !== "toDraw") continue;
    if (SIDES.includes(name)) checkSide(name, value);
    else if (typeof value !== "function") {
      throw new FizzboxError(`must be a function, not ${quote(value)}`, name, { code: "type" });
    }
  }
}
