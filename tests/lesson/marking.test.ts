import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pupilsCopy } from "../../src/lesson/copies.ts";
import { lessonFaults } from "../../src/lesson/faults.ts";
import { parseHandIn } from "../../src/lesson/read-hand-in.ts";
import { marksCells, usualPaper } from "../../src/lesson/marks.ts";
import { questionsOf } from "../../src/lesson/step-marks.ts";
import { joined, readAnswer } from "../../src/lesson/work.ts";
import { csvLine } from "../../src/run/csv.ts";
import { fragmentFor, unpackScenario } from "../../src/run/link.ts";
import { readScenario } from "../../src/run/scenario.ts";
import { Pupil, mark } from "./pupil.ts";
import { LESSON } from "./sample.ts";

function done(ticket, name) {
  const pupil = new Pupil(LESSON, ticket, name);
  for (const x of [8, 6]) pupil.slide("piston", x).play(3).record("table");
  return pupil;
}

function changed(pupil, change) {
  const file = JSON.parse(pupil.handIn());
  change(file);
  return JSON.stringify(file);
}

const flagsOf = (...files) => mark(LESSON, ...files).marked.map(({ flags }) => flags);
const markOf = (id, file) =>
  mark(LESSON, file).marked[0].marks[questionsOf(LESSON).findIndex(({ step }) => step.id === id)];
const bytes = (text) => new TextEncoder().encode(text);

describe("a reading", () => {
  test("is never flagged, whatever the pupil did on the way to it", () => {
    const actions = fc.oneof(
      fc.integer({ min: 0, max: 90 }).map((ticks) => (pupil) => pupil.play(ticks / 60)),
      fc.integer({ min: 4, max: 8 }).map((x) => (pupil) => pupil.slide("piston", x)),
      fc.integer({ min: 1, max: 4 }).map((kT) => (pupil) => pupil.slide("heat", kT)),
      fc
        .integer({ min: 5, max: 30 })
        .map((n) => (pupil) => pupil.slide("settings.colors.red.count", n)),
      fc.integer({ min: 5, max: 7 }).map((h) => (pupil) => pupil.slide("settings.height", h)),
      fc.nat(200).map((tick) => (pupil) => (pupil.session.seek(tick), pupil.play(0))),
      fc.constant((pupil) => pupil.act({ type: "add", color: "red" })),
      fc.constant((pupil) => pupil.restart()),
      fc.constant((pupil) => pupil.record("now")),
      fc.constant((pupil) => pupil.record("table")),
      // A ball is added while a mean is under way.
      fc.constant((pupil) => pupil.record("table", () => pupil.act({ type: "add", color: "red" }))),
    );
    fc.assert(
      fc.property(
        fc.nat(),
        fc.array(actions, { minLength: 6, maxLength: 14 }),
        (ticket, script) => {
          const pupil = new Pupil(LESSON, ticket);
          for (const act of script) act(pupil);
          expect(flagsOf(pupil.handIn())).toEqual([[]]);
        },
      ),
      { seed: 7, numRuns: 20 },
    );
  });

  test("is flagged if any of its cells is edited, and then earns nothing", () => {
    const pupil = done(1);
    expect(markOf("table", pupil.handIn())).toEqual({ answer: "2 rows", points: 1 });
    pupil.work.rows[1].cells.forEach((_, at) => {
      const file = changed(pupil, ({ rows }) => (rows[1].cells[at].value *= 1.000001));
      expect(flagsOf(file)).toEqual([[expect.stringMatching(/^Edited reading in step 2, row 2/)]]);
      expect(markOf("table", file).points).toBe(0);
    });
  });

  test("counts once if it is written down twice", () => {
    const file = changed(done(1), ({ rows }) => (rows[1] = { ...rows[0], id: "other" }));
    expect(markOf("table", file).points).toBe(0);
  });

  test("counts once for a graph if it is at the same place across", () => {
    const pupil = new Pupil(LESSON);
    for (const seconds of [1, 2]) pupil.play(seconds).record("table");
    expect(markOf("table", pupil.handIn())).toEqual({ answer: "2 rows", points: 0 });
  });

  test("waits for the teacher if it lacks a column, or its mean", () => {
    for (const change of [{ cells: [] }, { seconds: 0 }]) {
      const file = changed(done(1), ({ rows }) => Object.assign(rows[1], change));
      expect(markOf("table", file)).toEqual({ answer: "2 rows, not as the table asks" });
    }
  });

  test("is flagged if it was shown in other units", () => {
    const file = changed(done(1), ({ paper }) => (paper.view.units.pixelsPerMetre = 50));
    expect(flagsOf(file)).toEqual([["The set-up is not the lesson's."]]);
  });

  test("is flagged if it is true of another set-up", () => {
    const pupil = new Pupil({ ...LESSON, settings: { ...LESSON.settings, radius: 3 } });
    pupil.play(1).record("now");
    const file = changed(pupil, (own) => (own.paper = pupilsCopy(readScenario(LESSON))));
    expect(flagsOf(file)).toEqual([["The set-up is not the lesson's."]]);
  });

  test.for([
    ["a run of hours", ({ rows }) => (rows[1].tick = 1e12)],
    ["a million balls", ({ rows }) => (rows[1].run.settings.colors.red.count = 1e6)],
    ["a storm of contacts", ({ rows }) => (rows[1].contacts = 1e9)],
  ])("that asks for %s is not replayed, and waits for the teacher", ([, change]) => {
    const file = changed(done(1), change);
    expect(flagsOf(file)).toEqual([
      ["Not replayed: its runs are too long or too large to replay."],
    ]);
    expect(markOf("table", file).points).toBeUndefined();
  });

  test("is not replayed far past the contacts that it owns up to", () => {
    const file = changed(done(1), ({ rows }) => {
      rows[1].tick = 1e5;
      rows[1].run.settings.temperature = 1e11;
    });
    expect(flagsOf(file)).toEqual([["Not replayed: a run has been edited."]]);
  });
});

describe("a number", () => {
  test.for([
    ["1500", 1],
    ["1 530,0", 1],
    ["1.47e3 J", 1],
    ["1.5 × 10^3", 1],
    ["1,5·10³ J", 1],
    ["١٥٠٠", 1],
    ["1500 ± 20 J", 1],
    ["3000/2", 1],
    ["1.500", undefined],
    ["1.600", 0],
    ["1531", 0],
    ["", 0],
    ["1,500", undefined],
    ["1.5 kJ", undefined],
  ])("typed as %j earns %s", ([text, points]) => {
    expect(markOf("fixed", new Pupil(LESSON).answer("fixed", text).handIn()).points).toBe(points);
  });

  test.for([
    ["900000 kPa nm^3", "kPa·nm³", 9e5],
    ["9e5kPa nm3", "kPa·nm³", 9e5],
    ["0.05 s⁻¹", "1/s", 0.05],
    ["0.01/s", "1/s", 0.01],
    ["21 1/s", "1/s", 21],
    ["3/4 m/s", "m/s", 0.75],
    ["5 10⁻²¹ J", "10⁻²¹ J", 5],
  ])("typed as %j is read in %s", ([text, unit, value]) => {
    expect(readAnswer(text, { unit })).toBe(value);
  });

  test("waits for the teacher if the hidden range is no longer the pupil's", () => {
    const hidden = { ...LESSON.lesson.hidden, max: 5 };
    const pupil = new Pupil({ ...LESSON, lesson: { ...LESSON.lesson, hidden } });
    expect(markOf("hidden", pupil.answer("hidden", 3).handIn())).toEqual({ answer: "3" });
  });

  test("is held against what the pupil's own runs really read", () => {
    const [ada, ben] = [done(1), done(2)];
    const { slope } = ada.fit("graph");
    expect(markOf("slope", ada.answer("slope", slope).handIn())).toMatchObject({
      points: 1,
      expected: slope,
    });
    expect(markOf("slope", ben.answer("slope", slope).handIn()).points).toBe(0);
    const edited = changed(ada, ({ rows }) => (rows[0].cells[1].value *= 3));
    expect(markOf("slope", edited).expected).toBe(slope);
    expect(markOf("slope", new Pupil(LESSON).answer("slope", 1).handIn()).points).toBe(0);
  });

  test("may be a value of the pupil's own, which their runs have and their file has not", () => {
    const masses = [1, 2, 3].map((ticket) => {
      const pupil = new Pupil(LESSON, ticket);
      const { energy, speed } = {
        energy: pupil.read("blue.energy"),
        speed: pupil.read("blue.speed"),
      };
      pupil.record("now");
      const mass = (2 * energy) / speed ** 2;
      const file = pupil.answer("hidden", mass.toFixed(3)).handIn();
      expect(markOf("hidden", file).points).toBe(1);
      expect(file).not.toContain(mass.toFixed(7).slice(0, -1));
      return mass;
    });
    expect(new Set(masses).size).toBe(3);
    expect(masses.every((mass) => mass >= 2 && mass <= 9)).toBe(true);
  });
});

describe("copied work", () => {
  const WORDS =
    "The molecules hit the walls more often, because there is less room for them to fly in before they meet the next one.";

  test("is not seen where pupils only did the same", () => {
    const sameSeed = { ...LESSON, lesson: { ...LESSON.lesson, ownSeed: false, hidden: undefined } };
    const files = [1, 2].map((ticket) => {
      const pupil = new Pupil(sameSeed, ticket).slide("piston", 6).play(2);
      pupil.record("now");
      return pupil.answer("why", "More collisions").handIn();
    });
    expect(mark(sameSeed, ...files).marked.map(({ flags }) => flags)).toEqual([[], []]);
  });

  test("is not seen in names that differ by a vowel sign, or in sliders that limit each other", () => {
    const sliders = [
      { path: "settings.speed.min", min: 0, max: 100 },
      { path: "settings.speed.max", min: 50, max: 300 },
    ];
    const lesson = { ...LESSON, lesson: { ...LESSON.lesson, sliders } };
    const files = ["रीमा", "रोमा"].map((name, ticket) => {
      const pupil = new Pupil(lesson, ticket, name).slide("settings.speed.max", 0.6);
      pupil.record("now");
      return pupil.handIn();
    });
    expect(mark(lesson, ...files).marked.map(({ flags }) => flags)).toEqual([[], []]);
  });

  test.for([
    ["a ticket with the same seed", (file) => (file.ticket += 2 ** 32)],
    [
      "the copy that was not handed out",
      (file) => ((file.ticket = 9), delete file.paper.lesson.handedOut),
    ],
  ])("is flagged if it hides behind new ids and %s", ([, change]) => {
    const ada = done(1, "Ada");
    const copy = changed(ada, (file) => {
      file.rows.forEach((row, at) => (row.id = `${at}`));
      change(Object.assign(file, { name: "Ben" }));
    });
    expect(flagsOf(ada.handIn(), copy)[1]).toContain("Copied readings: the same as Ada.");
  });

  test("is flagged in thirty copies of one file", () => {
    const pupil = done(1);
    const files = Array.from({ length: 30 }, (_, at) =>
      changed(pupil, (file) => (file.name = `No. ${at}`)),
    );
    const flags = flagsOf(...files);
    expect(flags[29]).toEqual([
      "Copied work: from the same file as No. 0, No. 1, No. 2 and 26 more.",
    ]);
    expect(flags.every(({ length }) => length === 1)).toBe(true);
  });

  test("is flagged where a row or a long sentence was taken over", () => {
    const [ada, ben, cy] = [done(1, "Ada"), done(2, "Ben"), done(3, "Cy")];
    ben.work.rows[1] = ada.work.rows[1];
    ada.answer("why", WORDS);
    cy.answer("why", ` ${WORDS.toUpperCase().replace(",", "")}`);
    const [ofAda, ofBen, ofCy] = flagsOf(ada.handIn(), ben.handIn(), cy.handIn());
    expect(ofAda).toEqual([
      "Copied readings: the same as Ben.",
      "Copied words in step 8: the same as Cy.",
    ]);
    expect(ofBen).toContain("A reading has a seed that is not this pupil's.");
    expect(ofCy).toEqual(["Copied words in step 8: the same as Ada."]);
  });

  test("is told from one pupil's second file", () => {
    const file = done(1, "Ada").handIn();
    expect(flagsOf(file, file)).toEqual([
      ["Handed in twice: see also 1.json."],
      ["Handed in twice: see also 0.json."],
    ]);
  });
});

describe("a file", () => {
  test("of another lesson is set aside", () => {
    const other = new Pupil({ ...LESSON, id: "other" }).handIn();
    const { marked, foreign } = mark(LESSON, other, done(1).handIn());
    expect([marked.length, foreign]).toEqual([
      1,
      [{ file: "0.json", reason: expect.stringContaining("another lesson") }],
    ]);
  });

  test("that differs from the class's, or brings answers, does not stand in for the teacher's copy", () => {
    const odd = changed(
      new Pupil({ ...LESSON, settings: { ...LESSON.settings, radius: 3 } }),
      ({ paper }) => {
        paper.lesson.steps[5].key = { value: 1 };
      },
    );
    const usualOf = (...files) => usualPaper(files.map((file) => parseHandIn(bytes(file))));
    const [ben, cy] = [2, 3].map((ticket) => new Pupil(LESSON, ticket).handIn());
    expect(usualOf(odd, ben, cy).settings.radius).toBe(8);
    expect(usualOf(odd, ben)).toEqual(usualOf(ben, odd));
    expect(JSON.stringify(usualOf(odd))).not.toContain('"key"');
  });

  test("is damaged if a run is nested without end, or a mean is endless", () => {
    const nested = done(1)
      .handIn()
      .replace('"inputs":[{', `"inputs":[${"[".repeat(1e5)}${"]".repeat(1e5)},{`);
    for (const file of [nested, changed(done(1), ({ rows }) => (rows[1].seconds = 16_000))]) {
      expect(() => parseHandIn(bytes(file))).toThrow("the hand-in is damaged");
    }
  });

  test("is marked, or refused in words, whichever of its values is mangled", () => {
    const pupil = done(1).answer("fixed", 1);
    const paths = (value) =>
      Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, each]) => [
        [key],
        ...paths(each).map((path) => [key, ...path]),
      ]);
    const junk = [
      null,
      undefined,
      -1,
      0.5,
      1e300,
      "",
      "constructor",
      "__proto__",
      [],
      [null],
      {},
      true,
    ];
    fc.assert(
      fc.property(
        fc.constantFrom(...paths(JSON.parse(pupil.handIn()))),
        fc.constantFrom(...junk),
        (path, value) => {
          const file = changed(
            pupil,
            (own) => (path.slice(0, -1).reduce((at, key) => at[key], own)[path.at(-1)] = value),
          );
          let isRead;
          try {
            isRead = parseHandIn(bytes(file));
          } catch (error) {
            expect(error.name).toBe("FizzboxError");
          }
          const { marked, foreign } = isRead ? mark(LESSON, file) : { marked: [], foreign: [] };
          expect(marked.length + foreign.length).toBe(isRead ? 1 : 0);
        },
      ),
      { seed: 3, numRuns: Number(process.env.MANGLINGS ?? 400) },
    );
  });

  test("joins the work that a browser has, and unlocks no prediction", () => {
    const { work } = done(1);
    const home = {
      ...work,
      edited: 2,
      rows: [work.rows[1]],
      answers: [
        { step: "guess", text: "Up", edited: 5 },
        { step: "why", text: "New", edited: 2 },
      ],
    };
    const school = {
      ...work,
      edited: 9,
      rows: [work.rows[0]],
      answers: [
        { step: "guess", text: "Down", isLocked: true, edited: 1 },
        { step: "why", text: "Old", edited: 1 },
        { step: "fixed", text: "3", edited: 9 },
      ],
    };
    for (const both of [joined(home, school), joined(school, home)]) {
      expect(both.rows).toEqual(work.rows.toReversed());
      expect(both.answers.map(({ text }) => text).sort()).toEqual(["3", "Down", "New"]);
    }
  });
});

test("what a pupil types stays text in the CSV", () => {
  const file = new Pupil(LESSON, 1, "@Ada")
    .answer("why", '=HYPERLINK("x")\nand more')
    .answer("fixed", "-2")
    .handIn();
  const [, row] = marksCells(questionsOf(LESSON), mark(LESSON, file).marked);
  expect(csvLine(row)).toMatch(/^'@Ada,.*,-2,1500,0,.*"'=HYPERLINK\(""x""\) and more",\n$/);
});

test("no link holds an answer, and nor does the pupils' copy", async () => {
  const paper = readScenario(LESSON);
  const linked = await unpackScenario((await fragmentFor(paper)).split("s=")[1]);
  expect(JSON.stringify(paper)).toContain('"key"');
  for (const copy of [linked, pupilsCopy(paper)]) {
    expect(JSON.stringify(copy)).not.toContain('"key"');
  }
  expect(pupilsCopy(paper).settings.colors.blue.mass).toBe(2);
});

test.for([
  [
    { sliders: [{ path: "settings.colors.green.count", min: 0, max: 5 }] },
    "Slider 1: the set-up has no number",
  ],
  [
    { sliders: [{ path: "settings.radius", min: 1, max: 5000 }] },
    "Slider 1: the set-up cannot take the end",
  ],
  [
    { sliders: [LESSON.lesson.hidden] },
    "The hidden value: the box, a slider or a table would show it",
  ],
  [{ hidden: undefined }, "Step 7: what its answer is checked against is no longer there"],
  [{ steps: LESSON.lesson.steps.toSpliced(1, 1) }, "Step 3: its graph needs two columns"],
  [
    { steps: [{ type: "table", id: "a", columns: ["presure"] }] },
    'Step 1: there is nothing to read for the column "presure"',
  ],
])("a lesson that cannot be done says where: %j", ([change, fault]) => {
  expect(lessonFaults(readScenario(LESSON))).toEqual([]);
  expect(
    lessonFaults(readScenario({ ...LESSON, lesson: { ...LESSON.lesson, ...change } }))[0],
  ).toContain(fault);
});
