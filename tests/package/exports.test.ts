/** Whatever is exported is kept for good, so a name joins or leaves these lists only on purpose. */
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { ROOT } from "../cli/fizzbox.ts";

const ENTRIES = [
  {
    file: "dist/index",
    values: "FizzboxError parseScenario start",
    types: `ArcadeState Attraction BoxCircles BoxEvent BoxInput BoxMeasures BoxScenario BoxState Circles
      FireballsEvent FireballsInput FireballsScenario FireballsState Reaction Run SavedScenario Wall`,
  },
  {
    file: "dist/games/box/classic/index",
    values: `addBall collides handleKeyboard handleTick makeBallWorld reflectBall removeCollisions
      removeCollisionsMany removeCollisionsOne renderBallWorld updatePositions
      bigBang circle emoji line polygon rectangle rotate text playSound checkExpect checkWithin`,
    types: `Ball BallColor BallWorld BallWorldOptions Box Motion Recipe Shape
      Handlers MouseAction Picture Sound Universe`,
  },
];

const declarationsOf = ({ file }) => join(ROOT, `${file}.d.ts`);
const words = (text) => text.split(/\s+/).sort();
const program = ts.createProgram(ENTRIES.map(declarationsOf), {
  lib: ["lib.es2022.d.ts"],
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();

describe.for(ENTRIES)("$file", (entry) => {
  const module = checker.getSymbolAtLocation(program.getSourceFile(declarationsOf(entry)));
  const exported = checker.getExportsOfModule(module);

  test("exports just these values", async () => {
    const values = await import(join(ROOT, `${entry.file}.js`));
    expect(Object.keys(values).sort()).toEqual(words(entry.values));
  });

  test("declares just those and these types", () => {
    expect(exported.map(({ name }) => name).sort()).toEqual(
      words(`${entry.values} ${entry.types}`),
    );
  });

  test("has a doc comment on every name", () => {
    const declared = (name) =>
      name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
    const bare = exported.filter(
      (name) => declared(name).getDocumentationComment(checker).length === 0,
    );
    expect(bare.map(({ name }) => name)).toEqual([]);
  });
});
