import type { JSX } from "preact";
import { COLORS, type Color } from "../../games/box/settings/colors.ts";
import {
  attracts,
  labelOf,
  namedColors,
  ownRule,
  reacts,
  ruleFor,
} from "../../games/box/settings/kinds.ts";
import { RULES, type BoxSettings } from "../../games/box/settings/schema.ts";
import { ColorName, colorName } from "../box/swatch.tsx";
import { Options } from "../shell/form/controls.tsx";
import { Fault } from "../shell/form/faults.tsx";
import { useDocument } from "../shell/open-scenario.ts";
import { pairPath, pairRule } from "./changes.ts";

/** The rule for each pair of colours, as a triangle. */
export function RuleGrid({ settings }: { settings: BoxSettings }): JSX.Element {
  const doc = useDocument();
  // A file may have a rule for a colour that it has no balls of.
  const ruled = Object.keys(settings.rules).flatMap((pair) => pair.split("-"));
  const named = namedColors(settings);
  const colors = COLORS.filter((color) => named.includes(color) || ruled.includes(color));

  const heading = (color: Color, scope: "row" | "col"): JSX.Element => (
    <th key={color} scope={scope}>
      <ColorName color={color} />
    </th>
  );

  const cell = (a: Color, b: Color): JSX.Element =>
    (reacts(settings, a, b) || attracts(settings, a, b)) && !ownRule(settings, a, b) ? (
      <span class="reacts">{reacts(settings, a, b) ? "React or bounce" : "Attract"}</span>
    ) : (
      <select
        aria-label={`${colorName(settings, a)} meets ${labelOf(settings, b)}`}
        class={doc.isWaiting(pairPath(a, b)) ? "waiting" : undefined}
        value={ruleFor(settings, a, b)}
        onChange={(event) => doc.edit(pairRule(settings, a, b, event.currentTarget.value))}
      >
        <Options choices={RULES} />
      </select>
    );

  return (
    <div class="wide">
      <div class="scrolls">
        <table class="rule-grid">
          <caption class="unseen">The rule for each pair</caption>
          <tbody>
            <tr>
              <td />
              {colors.map((color) => heading(color, "col"))}
            </tr>
            {colors.map((b, row) => (
              <tr key={b}>
                {heading(b, "row")}
                {colors.slice(0, row + 1).map((a) => (
                  <td key={a}>{cell(a, b)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Fault path="settings.rules" label="Rules for pairs" />
    </div>
  );
}
