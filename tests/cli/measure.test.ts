import { expect } from "vitest";
import { start } from "../../src/index.ts";
import { csvLine } from "../../src/run/csv.ts";
import { expectRefusal, lines, test } from "./fizzbox.ts";

function measuredAfter(ticks, settings, seed = 1) {
  const run = start({ game: "box", seed, settings });
  run.step(ticks);
  return run.measure;
}

test("--measure adds the library's numbers to a run's columns, by colour and region", async ({
  fizzbox,
}) => {
  const { stdout } = await fizzbox(
    "run box --ticks 90 --csv --every 90 --measure Pressure,red.energy --measure blue.count@0:0:400.5:600",
  );
  const measure = measuredAfter(90);
  const region = { x: 0, y: 0, width: 400.5, height: 600 };
  const [header, , last] = lines(stdout);
  expect(header).toBe("tick,time,red,blue,pressure,red.energy,blue.count@0:0:400.5:600");
  expect(last.split(",").slice(4).map(Number)).toEqual([
    measure().pressure,
    measure({ color: "red" }).energy,
    measure({ color: "blue", region }).count,
  ]);
});

test("a sweep keeps a measure apart from a setting of its name, also with decimal commas", async ({
  fizzbox,
}) => {
  const { stdout, stderr } = await fizzbox(
    "sweep box --ticks 90 --seeds 1..2 --vary temperature=0.5 --measure temperature --decimal-comma",
  );
  const [header, , second] = lines(stdout).map((line) => line.split(";"));
  expect(header.join()).toBe(
    "temperature,seed,tick,time,red,blue,vanish,bounce,wall,measured.temperature,hash",
  );
  const { temperature } = measuredAfter(90, { temperature: 0.5 }, 2)();
  expect([second[0], second[3], second[9]]).toEqual([
    "0,5",
    "1,5",
    `${temperature}`.replace(".", ","),
  ]);
  expect(stderr).toMatch(/measured.temperature [\d.]+ ± /);
});

test.for([
  ["run box --measure energy --events -", "cannot share stdout"],
  ["run box --csv --measure enrgy", 'did you mean "energy"'],
  ["run box --csv --measure energy.red", 'did you mean "red.energy"'],
  ["run box --csv --measure count@0,0,9,9", "must look like"],
  ["sweep box --measure mauve.count", "--measure.color: must be red"],
  ["sweep box --measure area,AREA", "has area twice"],
  ["sweep fireballs --measure energy", "fireballs has no measures"],
])("%s is refused", async ([line, cause], { fizzbox }) => {
  expectRefusal(await fizzbox(line), cause);
});

test("text in CSV stays text, in either style", () => {
  const cells = [-1.5, "1.5", "a;b", 'a,"b"', "=SUM(A1)"];
  expect(csvLine(cells)).toBe(`-1.5,1.5,"a;b","a,""b""",'=SUM(A1)\n`);
  expect(csvLine(cells, { decimalComma: true })).toBe(`-1,5;1.5;"a;b";"a,""b""";'=SUM(A1)\n`);
});

test("a mean over no balls is missing from each of a run's outputs", async ({ fizzbox }) => {
  const job = "run box --ticks 0 --measure green.speed,green.count";
  expect((await fizzbox(job)).stdout).toMatch(/^green.speed +none\ngreen.count +0$/m);
  expect(lines((await fizzbox(`${job} --csv`)).stdout)[1]).toBe("0,0,20,20,,0");
  const { measures } = JSON.parse((await fizzbox(`${job} --json`)).stdout);
  expect(measures).toEqual({ "green.speed": null, "green.count": 0 });
});

test("a sweep's mean is over the runs that have a value, and counts them", async ({ fizzbox }) => {
  const { stdout, stderr } = await fizzbox(
    "sweep box --ticks 0 --seeds 1..10 --set speed={min:5,max:5} --measure speed@0:0:100:100,green.speed",
  );
  const cells = lines(stdout)
    .slice(1)
    .map((row) => row.split(",").at(-3));
  const given = cells.filter((cell) => cell !== "");
  expect(given.length).toBeLessThan(10);
  for (const cell of given) expect(Number(cell)).toBeCloseTo(5);
  const [, mean, count] = stderr.match(/:100 (\S+) ± \S+ \(n=(\d+)\), green.speed none\n$/);
  expect(Number(mean)).toBeCloseTo(5);
  expect(Number(count)).toBe(given.length);
});
