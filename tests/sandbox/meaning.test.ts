/** A program is rewritten before it runs. Each of these must print what it does in Node, untouched. */
import { Worker } from "node:worker_threads";
import { once } from "node:events";
import { expect, test } from "vitest";
import { started } from "./sandbox.ts";

async function inNode(text) {
  const script = `"use strict"; const lines = []; const console = { log: (...all) => lines.push(all.join(" ")) };
    { ${text}\n}; require("node:worker_threads").parentPort.postMessage(lines);`;
  const worker = new Worker(script, { eval: true, resourceLimits: { stackSizeMb: 16 } });
  return (await once(worker, "message"))[0];
}

const LIST = "const list = Array.from({ length: 5000 }, (_, at) => at);";
const CHAIN = `class Link {
  constructor(next) { this.next = next }
  size() { return 1 + (this.next?.size() ?? 0) }
  last() { return this.#last(0) }
  #last(n) { return this.next ? this.next.#last(n + 1) : n }
}
let chain = null; for (let n = 0; n < 5000; n++) chain = new Link(chain);`;

test.for(
  Object.entries({
    "a count": "const depth = (n) => (n ? 1 + depth(n - 1) : 0); console.log(depth(9000));",
    "a list by slices": `${LIST} function sum(l) { if (l.length === 0) return 0; return l[0] + sum(l.slice(1)) }
      console.log(sum(list));`,
    "a list by first and rest": `${LIST} const sum = ([first, ...rest]) => first === undefined ? 0 : first + sum(rest);
      console.log(sum(list));`,
    "two that call each other": `function even(n) { return n === 0 || odd(n - 1) }
      const odd = function (n) { return n !== 0 && even(n - 1) }; console.log(even(5001));`,
    methods: `${CHAIN} console.log(chain.size(), chain.last());`,
    "a flood fill": `const seen = new Set();
      function fill(x, y) {
        if (x < 0 || y < 0 || x >= 70 || y >= 70 || seen.has(x + 70 * y)) return
        seen.add(x + 70 * y)
        fill(x + 1, y)
        for (const [dx, dy] of [[-1, 0], [0, 1], [0, -1]]) fill(x + dx, y + dy)
      }
      fill(0, 0); console.log(seen.size, [...seen].at(-1));`,
    "errors on the way up": `let undone = 0;
      function fail(n) { try { if (n === 0) throw new Error("deep"); return fail(n - 1) }
        catch (error) { if (n === 2000) return error.message; throw error } finally { undone++ } }
      console.log(fail(3000), undone, fail(2500));`,
    "a function that has been wrapped": `const known = []; const calls = [];
      function twice(n) { return n ? twice(n - 1) + 2 : 0 }
      const plain = twice; twice = (n) => (calls.push(n), known[n] ??= plain(n));
      console.log(twice(130), calls.length, known[5]);`,
    "one inside another": `function outer(n) { const inner = (m, sum = 0) => m ? inner(m - 1, sum + n) : sum;
      return n ? outer(n - 1) + (n % 100 ? 0 : inner(700)) : 0 } console.log(outer(700));`,
    "what cannot be moved": `function a(n) { var n; return n ? a(n - 1) + arguments.length : 0 }
      function b(n, m = a(2)) { return n ? b(n - 1) : m }
      function* c(n) { if (n) yield* c(n - 1); yield n }
      class D { f(n) { return n } } class E extends D { f(n) { return n ? this.f(n - 1) : super.f(7) } }
      console.log(a(150), b(150), [...c(3)], new E().f(150));`,
    patterns: `let a, b
      ;[a, ...b] = "xyz"
      const swap = () => [a, ...b] = new Set([1, 2]);
      console.log(a, b); swap(); console.log(a, b);
      const [, c = 5, ...[d, ...e]] = [0, undefined, 2, 3];
      const [...holes] = Array(2);
      for (const [f, ...g] of [[]]) console.log(c, d, e, holes.map(() => 1), f, g.length);
      const { h = 1, i } = { i: a }; console.log(h, { i }.i);`,
    calls: `const o = { n: 2, get() { return this.n }, add(...all) { return all.reduce((s, n) => s + n, this.n) } };
      const none = null;
      console.log(o.get(), o.add(1, ...[2, 3],), o.add((0, 4)), none?.f(1), none?.f().g(), o.no?.(), (o.get)(),
        new Date(0).getTime(), new Array, eval("o.n"), String.raw\`a\${o.get()}\`, [1].map(x => x + 1 /* c */ // d
        ));`,
    "lines without semicolons": `let n = 0
      { const n = 1 }
      do n++
      while (n < 3)
      if (n > 5) for (;;) n++
      else ++n
      outer: for (const a of [1, 2]) { for (;;) continue outer }
      switch (n) { case 4: n += 1
        default: n *= 2 }
      console.log(n, n = 2, n++, \`
while (true)\`)`,
    "no space after a keyword": `let a = 1, b = 2; if (a > b); else[a, b] = [b, a];
      const swap = () => { return[a, b] = [b, a] };
      function concat(n) { if (!n) return[]; return[n].concat(concat(n - 1)) }
      console.log(swap(), concat(300).length);`,
    "recursion that cannot be handed over": `class L { constructor(n) { this.n = n } last() { return this.n?.last().valueOf() ?? 7 } }
      let l; for (let n = 0; n < 500; n++) l = new L(l);
      const ping = (n, m = Math.abs(1)) => (n ? pong(n - m) : 0), pong = (n) => 1 + ping(n - 1);
      console.log(l.last(), ping(500));`,
    "a long literal list": `const cons = (a, b) => a + b; console.log(${"cons(1, ".repeat(100)}0${")".repeat(100)});`,
    "its own checkExpect": "function checkExpect(a, b) { console.log(a === b) } checkExpect(1, 2);",
  }),
)("%s", async ([, text]) => {
  const [{ fault, printed }, expected] = await Promise.all([
    started("startGame", text),
    inNode(text),
  ]);
  expect(expected).not.toEqual([]);
  // Node's stand-in joins a list with commas.
  const plain = (line) => line.replace(/[[\]"]|(?<=,) |undefined/g, "");
  expect([fault, ...printed.map(plain)]).toEqual([undefined, ...expected.map(plain)]);
});
