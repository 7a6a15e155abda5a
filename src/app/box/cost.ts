import { TICKS_PER_SECOND } from "../../core/time.ts";
import { usesOnly, type Feature } from "../../games/box/settings/features.ts";
import { kindsOf, startingCount } from "../../games/box/settings/kinds.ts";
import type { SavedScenario } from "../../run/format.ts";

const MAX_CHEAP_BALLS = 500;
/** These make no work of their own, as timers that cycle or walls that trap a ball would. */
const CHEAP_WITH: readonly Feature[] = [
  "restitution",
  "wallRestitution",
  "temperature",
  "labels",
  "startingTemperature",
];

/** True only if no tick of the scenario can take long. */
export function hasCheapTicks({ settings, inputs, view }: SavedScenario<"box">): boolean {
  // With bounces, even two balls can meet a million times in a tick.
  if (Object.values(settings.rules).some((rule) => rule !== "pass" && rule !== "vanish")) {
    return false;
  }
  if (startingCount(settings) > MAX_CHEAP_BALLS || !canCompileKernel()) return false;
  if (!usesOnly(settings, CHEAP_WITH)) return false;
  // Apparatus can trap a ball or speed it up.
  const added = inputs.filter((input) => input.type === "add").filter(({ radius }) => !radius);
  if (added.length < inputs.length || view?.piston || view?.heat || view?.pump) return false;

  const kinds = kindsOf(settings);
  // Maxwell's speeds have no top, unless the temperature is zero.
  if (settings.temperature || kinds.some((kind) => kind.temperature)) return false;
  const fastest = Math.max(
    ...kinds.map(({ speed }) => speed.max),
    ...[...(settings.balls ?? []), ...added].map(({ vx = 0, vy = 0 }) => Math.hypot(vx, vy)),
  );
  const freeWay =
    Math.min(settings.width, settings.height) - 2 * Math.max(...kinds.map(({ radius }) => radius));
  return fastest / TICKS_PER_SECOND < freeWay;
}

/** Chrome before 115 compiles more than 4 kB of WebAssembly at once only in a worker. */
function canCompileKernel(): boolean {
  // An empty module, with a nameless section of 4,096 bytes.
  const start = [0, 97, 115, 109, 1, 0, 0, 0, 0, 0x80, 0x20];
  const bytes = new Uint8Array(start.length + 4_096);
  bytes.set(start);
  try {
    return Boolean(new WebAssembly.Module(bytes));
  } catch {
    return false;
  }
}
