/** Plays presets in a worker, one after another, for a picture of each. */
import type { Scene } from "../../../core/scene.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import type { BoxSettings } from "../../../games/box/settings/schema.ts";
import type { SavedScenario } from "../../../run/format.ts";
import { readInput, readScenario } from "../../../run/scenario.ts";
import { inWorker, type SessionHandle } from "../../playback/worker-client.ts";
import type { ListedPreset } from "../presets.ts";
import { CARDS } from "./cards.ts";

/** Of a box with more, the picture shows a part. */
const MOST_BALLS = 25_000;
const BALLS_IN_A_PART = 3000;
/** As a share of the field's width. A gas at its true size would be a faint haze on a card. */
const LEAST_RADIUS = 0.006;
/** After this an earlier moment must do, so that one heavy preset does not hold up the rest. */
const LONGEST_PLAY_MS = 700;

/** By the preset's name. They last as long as the page, so a return to the home screen costs nothing. */
const finished = new Map<string, Scene>();

export class Thumbnails {
  private readonly lifetime = new AbortController();
  private readonly waiting: { listed: ListedPreset; deliver(scene: Scene): void }[] = [];

  /** If the worker cannot be had, `deliver` is never called, and a card does without its picture. */
  order(listed: ListedPreset, deliver: (scene: Scene) => void): void {
    const scene = finished.get(listed.name);
    if (scene) deliver(scene);
    else if (this.waiting.push({ listed, deliver }) === 1) this.work().catch(() => undefined);
  }

  stop(): void {
    this.lifetime.abort();
  }

  /** The worker lives for as long as there are orders. */
  private async work(): Promise<void> {
    const batch = new AbortController();
    this.lifetime.signal.addEventListener("abort", () => batch.abort(), { signal: batch.signal });
    await inWorker("box", batch.signal, async (services) => {
      const session = services.session as unknown as SessionHandle;
      for (; this.waiting.length > 0; this.waiting.shift()) {
        const [{ listed, deliver }] = this.waiting;
        const { second, zoom = 1, input } = CARDS[listed.name];
        const scenario = withFewBalls(readScenario(listed.preset));
        await services.start(scenario, {});
        if (input) await session.act(readInput(scenario, input));
        await session.seek(second * TICKS_PER_SECOND);
        let frame = await session.advance(0, 0);
        const end = performance.now() + LONGEST_PLAY_MS;
        while (frame.seeking && performance.now() < end) frame = await session.advance(0, 0);
        const { width, height } = frame.scene;
        const scene = { ...frame.scene, width: width / zoom, height: height / zoom };
        enlargeDust(scene);
        finished.set(listed.name, scene);
        deliver(scene);
      }
    }).finally(() => batch.abort());
  }
}

/** A smaller box that is as crowded. */
function withFewBalls(scenario: SavedScenario): SavedScenario {
  const { width, height, colors, radius, speed } = scenario.settings as BoxSettings;
  const kinds = Object.entries(colors);
  const balls = kinds.reduce((sum, [, { count }]) => sum + count, 0);
  if (balls <= MOST_BALLS) return scenario;
  const share = BALLS_IN_A_PART / balls;
  const fewer = kinds.map(([color, { count }]) => [color, { count: Math.round(count * share) }]);
  const side = Math.sqrt(share);
  const settings = { width: width * side, height: height * side, radius, speed };
  return readScenario({
    game: scenario.game,
    settings: { ...settings, colors: Object.fromEntries(fewer) },
  });
}

function enlargeDust({ width, shapes }: Scene): void {
  for (const shape of shapes) {
    if (shape.kind !== "circles") continue;
    shape.circles.radius = shape.circles.radius.map((each) => Math.max(each, LEAST_RADIUS * width));
  }
}
