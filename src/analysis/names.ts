/** What read-outs and their regions are called on the page. */
import { spellReadout } from "../core/meter.ts";
import type { Size } from "../core/scene.ts";
import { MEASURES } from "../games/box/measures/measures.ts";
import { distinctLabel } from "../games/box/settings/kinds.ts";
import type { BoxReadout, BoxSettings, Region } from "../games/box/settings/schema.ts";
import { labelIn, type Units } from "../games/box/units.ts";

interface NamedRegion {
  name: string;
  region: Region;
}

/** The first of each read-out that is listed more than once. */
export function distinct(readouts: readonly BoxReadout[]): BoxReadout[] {
  const names = readouts.map(spellReadout);
  return readouts.filter((_, index) => names.indexOf(names[index]) === index);
}

export function halvesOf({ width, height }: Size): NamedRegion[] {
  return [
    { name: "left half", region: { x: 0, y: 0, width: width / 2, height } },
    { name: "right half", region: { x: width / 2, y: 0, width: width / 2, height } },
    { name: "top half", region: { x: 0, y: 0, width, height: height / 2 } },
    { name: "bottom half", region: { x: 0, y: height / 2, width, height: height / 2 } },
  ];
}

export function isSameRegion(a: Region, b?: Region): boolean {
  return a.x === b?.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Each region that the read-outs have, once. Any but a half of the box gets a letter. */
export function regionsOf(readouts: readonly BoxReadout[], box: Size): NamedRegion[] {
  const named: NamedRegion[] = [];
  let letter = "A".charCodeAt(0);
  for (const { region } of readouts) {
    if (!region || named.some((known) => isSameRegion(known.region, region))) continue;
    const half = halvesOf(box).find((each) => isSameRegion(each.region, region));
    named.push(half ?? { name: `region ${String.fromCharCode(letter++)}`, region });
  }
  return named;
}

/** Which balls a read-out is about, such as "red, left half". Empty if it is about all. */
export function subjectOf(
  { color, region }: BoxReadout,
  all: readonly BoxReadout[],
  settings: BoxSettings,
): string {
  const place = regionsOf(all, settings).find((known) => isSameRegion(known.region, region));
  return [color && distinctLabel(settings, color), place?.name].filter(Boolean).join(", ");
}

/** "Count: red, left half". */
export function titleOf(
  readout: BoxReadout,
  all: readonly BoxReadout[],
  settings: BoxSettings,
  units?: Units,
): string {
  return [labelIn(MEASURES[readout.measure].label, units), subjectOf(readout, all, settings)]
    .filter(Boolean)
    .join(": ");
}
