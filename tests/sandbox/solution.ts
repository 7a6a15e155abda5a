/** The nine functions as a pupil might write them, in the order of the steps. */
export const SOLUTION = {
  renderBallWorld: `function renderBallWorld(world) {
  const draw = (color) => ({ x, y, radius }) => ({ kind: "circle", x, y, radius, color });
  return [...world.reds.map(draw("red")), ...world.blues.map(draw("blue"))];
}`,
  collides: `function collides(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius;
}`,
  removeCollisionsOne: `function removeCollisionsOne(balls, other) {
  return balls.filter((ball) => !collides(ball, other));
}`,
  removeCollisionsMany: `function removeCollisionsMany(balls, others) {
  return others.reduce((left, other) => removeCollisionsOne(left, other), balls);
}`,
  updatePositions: `function updatePositions(world) {
  const move = (b) => reflectBall({ ...b, x: b.x + b.vx * (1 / 60), y: b.y + b.vy * (1 / 60) }, world.box);
  return { ...world, reds: world.reds.map(move), blues: world.blues.map(move) };
}`,
  reflectBall: `function reflectBall(ball, box) {
  let { x, y, vx, vy, radius } = ball;
  if (x < radius) [x, vx] = [2 * radius - x, -vx];
  if (y < radius) [y, vy] = [2 * radius - y, -vy];
  if (x > box.width - radius) [x, vx] = [2 * (box.width - radius) - x, -vx];
  if (y > box.height - radius) [y, vy] = [2 * (box.height - radius) - y, -vy];
  return { ...ball, x, y, vx, vy };
}`,
  removeCollisions: `function removeCollisions(world) {
  const { reds, blues } = world;
  return { ...world, reds: removeCollisionsMany(reds, blues), blues: removeCollisionsMany(blues, reds) };
}`,
  handleTick: `function handleTick(world) {
  return removeCollisions(updatePositions(world));
}`,
  handleKeyboard: `function handleKeyboard(world, key: string) {
  if (key === "r") return addBall(world, "red");
  return key === "b" ? addBall(world, "blue") : world;
}`,
};

/** The text, with the function of that name written anew. */
export function withFunction(text, name, written) {
  return text.replace(new RegExp(`^function ${name}\\([^]*?^}`, "m"), () => written);
}
