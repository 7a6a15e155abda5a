import { Plus } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import type { Unit } from "../../core/meter.ts";
import { rounded } from "../../core/figures.ts";
import type { Color } from "../../games/box/settings/colors.ts";
import { kindOf } from "../../games/box/settings/kinds.ts";
import { BOX_NUMBERS, MAX_PRODUCTS } from "../../games/box/settings/numbers.ts";
import type { BoxSettings, Reaction } from "../../games/box/settings/schema.ts";
import { BoxNumber } from "../box/box-number.tsx";
import { ColorSelect } from "../box/color-select.tsx";
import { vanishingPairs } from "../box/needs.ts";
import { colorName } from "../box/swatch.tsx";
import { tidy } from "../box/tidy.ts";
import { Section, useNumberField } from "../shell/form/controls.tsx";
import { Fault } from "../shell/form/faults.tsx";
import { useDocument } from "../shell/open-scenario.ts";
import { Button, RemoveButton } from "../ui/buttons.tsx";
import { newReaction, withProduct, withoutVanishing } from "./changes.ts";
import { EnergyDiagram } from "./energy-diagram.tsx";
import { RegionFields } from "./region-fields.tsx";

const PLACES = ["first ", "second ", "third ", "fourth "];

const PERCENT: Unit = {
  symbol: "%",
  show: (share) => tidy(100 * share),
  take: (percent) => tidy(percent / 100),
};

export function ReactionControls({ settings }: { settings: BoxSettings }): JSX.Element {
  const doc = useDocument();
  const { reactions = [] } = settings;
  const vanishing = vanishingPairs(settings).map((pair) =>
    pair.map((color) => colorName(settings, color)).join(" + "),
  );

  function add(balls: 0 | 1 | 2): void {
    doc.edit({ [`settings.reactions.${reactions.length}`]: newReaction(settings, balls) });
  }

  return (
    <>
      {reactions.map((reaction, index) => (
        <ReactionCard key={index} settings={settings} reaction={reaction} index={index} />
      ))}
      <Fault path="settings.reactions" label="Reactions" />
      {reactions.length > 0 && vanishing.length > 0 && (
        <>
          <p class="wide small">These still vanish when they meet: {vanishing.join(", ")}.</p>
          <Button class="wide" onClick={() => doc.edit(withoutVanishing(settings))}>
            Make them bounce
          </Button>
        </>
      )}
      <Button icon={Plus} onClick={() => add(2)}>
        <span class="unseen">Add a reaction: </span>Two meet
      </Button>
      <Button icon={Plus} onClick={() => add(1)}>
        <span class="unseen">Add a reaction: </span>One changes
      </Button>
      <Button icon={Plus} onClick={() => add(0)}>
        <span class="unseen">Add a reaction: </span>A source
      </Button>
    </>
  );
}

interface CardProps {
  settings: BoxSettings;
  reaction: Reaction;
  index: number;
}

function ReactionCard({ settings, reaction, index }: CardProps): JSX.Element {
  const doc = useDocument();
  const { from, to } = reaction;
  const path = `settings.reactions.${index}`;
  const owner = `Reaction ${index + 1}`;
  const change = (keys: Partial<Reaction>): void => doc.edit({ [path]: { ...reaction, ...keys } });
  const [before, after] = [from, to].map((colors) =>
    tidy(colors.reduce((sum, color) => sum + kindOf(settings, color).mass, 0)),
  );
  const place = (at: number): string => (from.length < 2 && at === 0 ? "" : PLACES[at]);
  const isSource = from.length === 0;

  const reactants = from.map((color, at) => (
    <ColorSelect
      key={at}
      label={`${owner} ${place(at)}ball`}
      value={color}
      onChoose={(chosen) => change({ from: from.with(at, chosen as Color) })}
    />
  ));
  const slots = isSource ? 1 : Math.min(to.length + 1, MAX_PRODUCTS);
  const products = Array.from({ length: slots }, (_, at) => (
    <ColorSelect
      key={at}
      label={`${owner} ${place(at)}product`}
      value={to[at]}
      none={isSource ? undefined : at > 0 && at === to.length ? "more…" : "nothing"}
      onChoose={(chosen) => doc.edit({ [path]: withProduct(reaction, at, chosen) })}
    />
  ));
  const sum = ([first, ...rest]: JSX.Element[], arrow = ""): JSX.Element => (
    <span class="clause">
      {arrow}
      {first ?? "Nothing"}
      {rest.map((each) => (
        <Fragment key={each.key}> + {each}</Fragment>
      ))}
    </span>
  );

  return (
    <div class="color-card reaction wide" role="group" aria-label={owner}>
      <div class="sentence">
        {sum(reactants)}
        {sum(products, "→ ")}
        <Condition reaction={reaction} path={path} owner={owner} change={change} />
      </div>
      <RemoveButton
        label={`Remove ${owner.toLowerCase()}`}
        onClick={() => doc.edit({ [path]: undefined }, { loss: "Removed the reaction." })}
      />
      <Fault path={path} label={owner} />
      {after > 0 && !isSource && before !== after && (
        <p class="small muted">
          Mass {before} becomes {after}, so momentum is not kept.
        </p>
      )}
      {isSource && (
        <Section owner={owner} title="Region" inUse={!!reaction.region} paths={[`${path}.region`]}>
          <RegionFields
            path={`${path}.region`}
            owner={owner}
            box={settings}
            usual={to[0] && kindOf(settings, to[0]).region}
          />
        </Section>
      )}
      {(from.length === 2 || to.length >= 2) && (
        <Section
          owner={owner}
          title="Energy"
          inUse={(reaction.minEnergy ?? reaction.heat) !== undefined}
          paths={[`${path}.minEnergy`, `${path}.heat`]}
        >
          {from.length === 2 && (
            <BoxNumber name="minEnergy" path={`${path}.minEnergy`} owner={owner} inherited={0} />
          )}
          {to.length >= 2 && (
            <BoxNumber name="heat" path={`${path}.heat`} owner={owner} inherited={0} />
          )}
          <EnergyDiagram reaction={reaction} />
        </Section>
      )}
    </div>
  );
}

interface ConditionProps {
  reaction: Reaction;
  path: string;
  owner: string;
  change(keys: Partial<Reaction>): void;
}

/** The end of the sentence: how often two balls react, or when one changes. */
function Condition({ reaction, path, owner, change }: ConditionProps): JSX.Element {
  const key =
    reaction.from.length === 2 ? "chance" : reaction.rate !== undefined ? "rate" : "after";
  const { name, input, fault } = useNumberField({
    path: `${path}.${key}`,
    setting: BOX_NUMBERS[key],
    owner,
    ...(key === "chance" && { unit: PERCENT, inherited: BOX_NUMBERS.chance.default }),
  });

  /** The mean wait stays as it was. */
  function switchTiming(): void {
    const other = rounded(1 / (Number(reaction[key]) || 1), 3);
    change({ [key]: undefined, [key === "rate" ? "after" : "rate"]: other });
  }

  return (
    <>
      <span class="clause">
        {reaction.from.length === 1 && (
          <select aria-label={`${owner} timing`} value={key} onChange={switchTiming}>
            <option value="after">after</option>
            <option value="rate">at a rate of</option>
          </select>
        )}
        <label>
          <span class="unseen">{name}</span>
          {input}
        </label>
        {{ chance: "% of the time", after: "s", rate: "a second" }[key]}
      </span>
      {fault}
    </>
  );
}
