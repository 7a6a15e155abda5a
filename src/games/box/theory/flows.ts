/** The right-hand side of the rate equations: how fast a well-mixed gas is changing. */
import { coverOf, kindsOf, type Kind } from "../settings/kinds.ts";
import type { BoxSettings } from "../settings/schema.ts";
import { reactionChannels, type Channels, type Conversion } from "./channels.ts";
import { pairCorrelation } from "./collision-rate.ts";

/** All that rate equations know of a gas. */
export interface Mixture {
  /** By colour index. */
  counts: number[];
  /** Kinetic, of all balls together. */
  energy: number;
}

/** A second's change. Timers are left out, as they depend on the past. */
export interface Flows {
  /** By colour index, the balls that take that colour and that lose it. */
  gains: number[];
  losses: number[];
  energy: number;
  /** The share of a difference from the walls' temperature that goes in a second. */
  wallCoupling: number;
}

export function temperatureOf({ counts, energy }: Mixture): number {
  const balls = counts.reduce((sum, count) => sum + count);
  return balls > 0 && energy > 0 ? energy / balls : 0;
}

export class Kinetics {
  readonly channels: Channels;
  private readonly settings: BoxSettings;
  private readonly kinds: Kind[];

  constructor(settings: BoxSettings) {
    this.settings = settings;
    this.channels = reactionChannels(settings);
    this.kinds = kindsOf(settings);
  }

  cover({ counts }: Mixture): number {
    return this.kinds.reduce(
      (sum, kind, color) => sum + coverOf(this.settings, kind.radius, counts[color]),
      0,
    );
  }

  flowsOf(mixture: Mixture, wallTemperature?: number): Flows {
    const { channels } = this;
    const { counts } = mixture;
    const kT = temperatureOf(mixture);
    const none = (): number[] => counts.map(() => 0);
    const flows: Flows = { gains: none(), losses: none(), energy: 0, wallCoupling: 0 };
    for (const decay of channels.decays) {
      addReaction(flows, decay, decay.rate * counts[decay.from[0]], kT);
    }
    if (kT === 0 || channels.pairs.length === 0) return flows;

    const pace = pairCorrelation(this.cover(mixture)) * Math.sqrt(kT);
    for (const channel of channels.pairs) {
      const { from, to, least, most, rate } = channel;
      const collisions = rate * pace * counts[from[0]] * counts[from[1]];
      // Arrhenius's factor: the energies of collisions fall off as exp(−E / kT).
      const reactions = collisions * (Math.exp(-least / kT) - Math.exp(-most / kT));
      addReaction(flows, channel, reactions, kT);
      // Balls that merge or go lose their relative motion: the collision's energy, and kT / 2 sideways.
      if (to.length < 2) {
        flows.energy -=
          collisions * (energyAbove(least, kT) - energyAbove(most, kT)) + (reactions * kT) / 2;
      }
    }
    if (wallTemperature !== undefined) this.exchangeHeat(flows, mixture, wallTemperature);
    return flows;
  }

  /** A ball brings a wall 3/2 of the gas's kT on average, and leaves with 3/2 of the wall's. */
  private exchangeHeat(flows: Flows, mixture: Mixture, wallTemperature: number): void {
    const { width, height } = this.settings;
    const kT = temperatureOf(mixture);
    const hits = this.kinds.reduce((sum, { mass }, color) => {
      const outward = Math.sqrt(kT / (2 * Math.PI * mass));
      return sum + mixture.counts[color] * outward * (2 / width + 2 / height);
    }, 0);
    flows.energy += 1.5 * hits * (wallTemperature - kT);
    flows.wallCoupling = (1.5 * hits * kT) / mixture.energy;
  }
}

/** The motion of the centre of mass keeps its kT of energy, unless there is no product. */
function addReaction(flows: Flows, { from, to, heat }: Conversion, rate: number, kT: number): void {
  from.forEach((color, at) => {
    if (to[at] === color) return;
    flows.losses[color] += rate;
    if (at < to.length) flows.gains[to[at]] += rate;
  });
  flows.energy += rate * (to.length > 0 ? heat : -kT);
}

/** What the collisions of at least this energy add to the mean energy of all collisions. */
function energyAbove(least: number, kT: number): number {
  return least === Infinity ? 0 : (least + kT) * Math.exp(-least / kT);
}
