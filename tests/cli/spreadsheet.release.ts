/** LibreOffice Calc is the other side. The page writes its CSV with the same function as the commands. */
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { Pupil } from "../lesson/pupil.ts";
import { need } from "../package/browser.ts";
import { launchProgram, test } from "./fizzbox.ts";

/** The separators are character codes. In English they are all three that Calc offers to split at. */
const ENGLISH = { locale: "en_US", flags: [], separators: "44/59/9" };
const GERMAN = { locale: "de_DE", flags: ["--decimal-comma"], separators: "59" };

const LESSON = {
  game: "box",
  lesson: {
    steps: [
      { type: "number", id: "number", key: { value: 1.234, within: 0.01 } },
      { type: "written", id: "why" },
    ],
  },
};

/** A name, a number and a written answer. */
const PUPILS = [
  ["Zoë Müller", 1.234, 'It is 3 m², or "about" 3,5'],
  ["=1+1", -2.5e-7, "-2 is less"],
  ["李雷", 6.02e23, "It falls;=2+2"],
];

const ENTITIES = { amp: "&", apos: "'", quot: '"', lt: "<", gt: ">" };

/** The rows as Calc holds them: numbers as numbers, text as text, and anything else as its XML. */
async function openInCalc(folder, csv, { locale, separators }) {
  folder.write("table.csv", csv);
  const profile = `-env:UserInstallation=${pathToFileURL(folder.path)}/profile`;
  // 34 is the quotation mark, and 76 is UTF-8. How to read a number is left to the locale.
  const args = [profile, "--headless", `--infilter=CSV:${separators},34,76`];
  const { code, stderr } = await launchProgram(
    need("soffice"),
    [...args, "--convert-to", "fods", "table.csv"],
    { cwd: folder.path, env: { LC_ALL: `${locale}.UTF-8` } },
  );
  expect(code, stderr).toBe(0);
  const rows = folder.read("table.fods").match(/<table:table-row.*?<\/table:table-row>/gs);
  return rows.map((row) =>
    row.match(/<table:table-cell[^>]*?(\/>|>.*?<\/table:table-cell>)/gs).flatMap((cell) => {
      const repeats = Number(/columns-repeated="(\d+)"/.exec(cell)?.[1] ?? 1);
      return Array(repeats).fill(valueOf(cell));
    }),
  );
}

function valueOf(cell) {
  const type = /office:value-type="(\w+)"/.exec(cell)?.[1];
  if (!type) return null;
  if (cell.includes("table:formula")) return cell;
  if (type === "float") return Number(/office:value="(.*?)"/.exec(cell)[1]);
  if (type !== "string") return cell;
  return /<text:p>(.*)<\/text:p>/.exec(cell)[1].replace(/&(\w+);/g, (_, name) => ENTITIES[name]);
}

test.for([ENGLISH, GERMAN])(
  "Calc in $locale reads a run and a sweep",
  async (style, { folder, fizzbox }) => {
    const table = async (line) =>
      openInCalc(folder, (await fizzbox([...line.split(" "), ...style.flags])).stdout, style);
    const run = "run gas --seed 3 --ticks 90 --measure energy,momentumX";
    const { measures, hash } = JSON.parse((await fizzbox(`${run} --json`)).stdout);
    const named = ([header, ...rows]) =>
      rows.map((row) => Object.fromEntries(row.map((cell, at) => [header[at], cell])));
    // Calc writes 15 digits.
    const near = (value) =>
      expect.toSatisfy((cell) => typeof cell === "number" && Math.abs(cell / value - 1) < 1e-13);
    const last = {
      tick: 90,
      time: 1.5,
      energy: near(measures.energy),
      momentumX: near(measures.momentumX),
    };

    expect(named(await table(`${run} --csv --every 45`))).toMatchObject([
      { time: 0 },
      { time: 0.75 },
      last,
    ]);
    expect(
      named(
        await table(
          "sweep gas --seeds 3 --ticks 90 --measure energy,momentumX --vary restitution=0.125,1",
        ),
      ),
    ).toMatchObject([{ restitution: 0.125 }, { ...last, restitution: 1, hash: `h${hash}` }]);
  },
);

test.for([ENGLISH, GERMAN])(
  "Calc in $locale reads marks, and runs no answer",
  async (style, { folder, fizzbox }) => {
    folder.write("key.json", LESSON);
    const files = PUPILS.map(([name, number, text], at) => {
      const pupil = new Pupil(LESSON, at + 1, name)
        .answer("number", number.toExponential())
        .answer("why", text);
      folder.write(`${at}.json`, pupil.handIn());
      return `${at}.json`;
    });
    const { stdout } = await fizzbox([
      "mark",
      ...files,
      "--key",
      "key.json",
      "--csv",
      ...style.flags,
    ]);
    const [header, ...rows] = await openInCalc(folder, stdout, style);
    expect(header.slice(0, 3)).toEqual(["Name", "File", "Points (of 2)"]);
    expect(rows).toEqual([
      ["'=1+1", "1.json", 0, 1, null, -2.5e-7, 1.234, 0, "'-2 is less", null],
      ["Zoë Müller", "0.json", 1, 1, null, 1.234, 1.234, 1, 'It is 3 m², or "about" 3,5', null],
      ["李雷", "2.json", 0, 1, null, 6.02e23, 1.234, 0, "It falls;=2+2", null],
    ]);
  },
);

test("Calc in German misreads decimal points, which is why there are two styles", async ({
  folder,
}) => {
  expect(await openInCalc(folder, "1.234\n", GERMAN)).toEqual([[1234]]);
});
