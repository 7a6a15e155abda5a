import type { JSX } from "preact";
import { withUnit } from "../../games/box/charts/chart.ts";
import { barrierOf } from "../../games/box/settings/kinds.ts";
import type { Reaction } from "../../games/box/settings/schema.ts";
import { unitOf } from "../../games/box/units.ts";
import { useDocument } from "../shell/open-scenario.ts";

/** The heights, in the picture, of the highest and the lowest energy. */
const [TOP, FOOT] = [20, 84];

/** The chemist's picture: the energy before, at the top of the barrier, and after. */
export function EnergyDiagram({ reaction }: { reaction: Reaction }): JSX.Element {
  const unit = unitOf("molarEnergy", useDocument().view.value.units);
  const { heat = 0 } = reaction;
  const barrier = barrierOf(reaction);
  const span = barrier + Math.max(0, heat);
  const [before, top, after] = [0, barrier, -heat].map((energy) =>
    span ? TOP + ((barrier - energy) / span) * (FOOT - TOP) : (TOP + FOOT) / 2,
  );
  const needs = barrier ? `Needs ${withUnit(barrier, unit)}` : "No barrier";
  const gives = heat
    ? `${heat > 0 ? "Gives" : "Takes"} ${withUnit(Math.abs(heat), unit)}`
    : "No heat";
  return (
    <svg
      class="energy-diagram wide"
      viewBox="0 0 260 104"
      role="img"
      aria-label={`Energy diagram. ${needs}. ${gives}.`}
    >
      <path class="level" d={`M50 ${before}H256`} />
      <path d={`M4 ${before}H50C85 ${before} 85 ${top} 115 ${top}S145 ${after} 180 ${after}H256`} />
      <text x="4" y={before + 15}>
        Before
      </text>
      <text x="115" y={top - 7} text-anchor="middle">
        {needs}
      </text>
      <text x="256" y={after + 15} text-anchor="end">
        {gives}
      </text>
    </svg>
  );
}
