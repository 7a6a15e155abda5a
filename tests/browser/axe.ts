import AxeBuilder from "@axe-core/playwright";
import { expect } from "./app.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function expectNoViolations(page) {
  // Axe takes a control that has scrolled under a panel's fixed heading for one that is too small.
  await page.locator(".panels").evaluateAll((all) => all.forEach((each) => each.scroll(0, 0)));
  const { violations } = await new AxeBuilder({ page })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}
