import { expect, test } from "vitest";
import { checkExpect, checkWithin } from "../../../src/games/box/classic/index.ts";

const chain = (length, last) =>
  Array(length)
    .fill()
    .reduce((rest) => ({ rest }), last);
class Closed {
  #n;
  constructor(n) {
    this.#n = n;
  }
  get n() {
    return this.#n;
  }
}
function ring() {
  const one = { name: "a" };
  return (one.next = one);
}

test.for([
  [NaN, NaN],
  [{ abs: Math.abs }, { abs: Math.abs }],
  [
    new Set([
      { a: 1, b: 2 },
      { a: 2, b: 1 },
    ]),
    new Set([
      { b: 1, a: 2 },
      { b: 2, a: 1 },
    ]),
  ],
  [0, -0],
  [Infinity, Infinity],
  [
    { a: 1, b: [2n] },
    { b: [2n], a: 1 },
  ],
  [new Set([1, 2]), new Set([2, 1])],
  [
    new Map([
      ["a", [1]],
      ["b", []],
    ]),
    new Map([
      ["b", []],
      ["a", [1]],
    ]),
  ],
  [new Date(5), new Date(5)],
  [Float64Array.of(1, 2), [1, 2]],
  [ring(), ring()],
  [chain(20_000, 1), chain(20_000, 1)],
])("two values are the same (%#)", ([actual, expected]) => {
  expect(() => checkExpect(actual, expected)).not.toThrow();
});

test.for([
  ["4", 4, 'The answer should be 4, but is "4".'],
  [undefined, 4, "Is a return missing?"],
  [0.1 + 0.2, 0.3, "0.30000000000000004. Decimals are rounded, so use checkWithin."],
  [{ a: [1, 2] }, { a: [1, 3] }, "a[1] should be 3, but is 2."],
  [{ a: 1, b: 2 }, { a: 1 }, "b should not be there, but is 2."],
  [{}, { a: 1 }, "a is missing."],
  [{}, [], "should be a list, but is {}."],
  [null, {}, "should be an object, but is null."],
  [new Set([1]), new Set([1, 2]), "should have 2 items, but has 1."],
  [new Map([["a", 1]]), new Map([["a", 2]]), "should be 2, but is 1."],
  [new Date(5), new Date(6), "should be 1970-01-01T00:00:00.006Z"],
  [Math.abs, () => 0, "cannot be compared"],
  [new Closed(1), new Closed(2), "as Closed shows no fields"],
  [
    new (class Other {
      n = 2;
    })(),
    new Closed(2),
    "should be Closed {}, but is Other { n: 2 }",
  ],
  [chain(20_000, 1), chain(20_000, 2), ".rest should be 2, but is 1."],
])("a difference is named (%#)", ([actual, expected, message]) => {
  expect(() => checkExpect(actual, expected)).toThrow(message);
});

test("checkWithin lets every number be off by the tolerance, and no more", () => {
  expect(() => checkWithin({ at: [1.25] }, { at: [1] }, 0.25)).not.toThrow();
  expect(() => checkWithin({ at: [1.26] }, { at: [1] }, 0.25)).toThrow("at[0] should be 1");
  expect(() => checkWithin(NaN, 1, Infinity)).toThrow("but is NaN");
  expect(() => checkWithin(1, 1)).toThrow("the tolerance must be a number");
});
