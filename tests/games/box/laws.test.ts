import { expect, test } from "vitest";
import { BOUNCE, box, play } from "./helpers.ts";

test("two colours that vanish thin out as 1 / (1 + knt)", () => {
  const [count, radius, speed, side] = [20_000, 1, 100, 5_000];
  const world = box({
    width: side,
    height: side,
    radius,
    speed: { min: speed, max: speed },
    colors: { red: { count }, blue: { count } },
  });
  const k = (16 * radius * speed) / Math.PI;
  const n = count / (side - 2 * radius) ** 2;
  for (let second = 1; second <= 8; second++) {
    play(world, 60);
    const error = world.counts().red / count - 1 / (1 + k * n * second);
    expect(Math.abs(error)).toBeLessThan(0.015);
  }
  expect(world.counts().red).toBeLessThan(count / 4);
});

test("a gas of two masses reaches Maxwell-Boltzmann, with equal energy for each", () => {
  const count = 5_000;
  const masses = { red: 1, blue: 9 };
  const colors = { red: { count, mass: masses.red }, blue: { count, mass: masses.blue } };
  const speed = { min: 100, max: 100 };
  const world = box({ width: 1_000, height: 1_000, radius: 1.5, speed, colors, rules: BOUNCE });
  for (let tick = 0; tick < 240; tick++) world.step(null);

  const meanEnergy = ((masses.red + masses.blue) / 2) * (100 ** 2 / 2);
  for (const color of ["red", "blue"]) {
    const energies = world
      .state()
      .balls.filter((ball) => ball.color === color)
      .map(({ vx, vy }) => (masses[color] * (vx * vx + vy * vy)) / 2 / meanEnergy)
      .sort((a, b) => a - b);
    expect(Math.abs(energies.reduce((sum, energy) => sum + energy) / count - 1)).toBeLessThan(0.03);

    // In two dimensions the energies are exponential. Kolmogorov-Smirnov, at the 1% level.
    const gaps = energies.map((energy, rank) => Math.abs(1 - Math.exp(-energy) - rank / count));
    expect(Math.max(...gaps)).toBeLessThan(1.63 / Math.sqrt(count));
  }
});

test.for([
  [1, 3],
  [1e4, 314],
  [1e8, 31_415],
])("by a wall, masses 1 and %d make %d collisions", ([mass, collisions]) => {
  const balls = [
    { color: "red", x: 30, y: 50 },
    { color: "blue", x: 60, y: 50, vx: -10 },
  ];
  const colors = { blue: { mass } };
  const world = box({ width: 1_000, height: 100, radius: 5, balls, colors, rules: BOUNCE });
  expect(play(world, 1_200)).toHaveLength(collisions);
});
