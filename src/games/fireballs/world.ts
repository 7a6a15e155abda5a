import type { Hasher } from "../../core/hash.ts";
import type { Circles, Scene } from "../../core/scene.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import type { Checkpoint, World } from "../../core/world.ts";
import { copyField, makeField, stateAt, type Events, type Field } from "./field.ts";
import { applyInput } from "./inputs.ts";
import { circlesOf, sceneOf } from "./scene.ts";
import type { FireballsInput, FireballsSettings } from "./settings.ts";
import type { FireballsEvent, FireballsState } from "./state.ts";
import { playTick } from "./tick.ts";

const BYTES_PER_FLIGHT = 200;

export function startFireballs(settings: FireballsSettings, seed: number): FireballsWorld {
  return new FireballsWorld(makeField(settings, seed));
}

export class FireballsWorld implements World<FireballsInput, FireballsState, FireballsEvent> {
  private readonly field: Field;
  private lastCircles?: Circles;

  constructor(field: Field) {
    this.field = field;
  }

  get tick(): number {
    return this.field.tick;
  }

  get time(): number {
    return this.field.now / TICKS_PER_SECOND;
  }

  get over(): boolean {
    return this.field.over;
  }

  get triggerDown(): boolean {
    return this.field.cannon.triggerDown;
  }

  apply(input: FireballsInput, events: Events): boolean {
    return applyInput(this.field, input, events);
  }

  step(events: Events): void {
    playTick(this.field, events);
  }

  /** With a `lead`, the state as it is drawn that far into the next tick. */
  state(lead = 0): FireballsState {
    return stateAt(this.field, this.field.now + (this.over ? 0 : lead));
  }

  counts(): Record<string, number> {
    const { kills, fireballs, droplets } = this.field;
    return { kills, fireballs: fireballs.length, droplets: droplets.length };
  }

  circles(state = this.state()): Circles {
    this.lastCircles = circlesOf(state, this.field.settings, this.lastCircles);
    return this.lastCircles;
  }

  scene(lead: number): Scene {
    const state = this.state(lead);
    return sceneOf(state, this.field.settings, this.circles(state));
  }

  hashInto(hasher: Hasher): void {
    const { tick, time, over, width, kills, cannon, fireballs, droplets } = this.state();
    const numbers = [
      [tick, time, Number(over), width, kills, fireballs.length, droplets.length],
      [cannon.x, cannon.y, cannon.dx, cannon.dy],
      ...fireballs.map(({ id, x, y, radius, hits }) => [id, x, y, radius, hits]),
      ...droplets.map(({ id, x, y, vx, vy }) => [id, x, y, vx, vy]),
    ];
    for (const number of numbers.flat()) hasher.add(number);
  }

  checkpoint(): Checkpoint<FireballsWorld> {
    const frozen = copyField(this.field);
    return {
      bytes: BYTES_PER_FLIGHT * (4 + frozen.fireballs.length + frozen.droplets.length),
      restore: () => new FireballsWorld(copyField(frozen)),
    };
  }
}
