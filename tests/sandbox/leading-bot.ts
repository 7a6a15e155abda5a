/** A bot that aims ahead, and moves on once enough water is on its way. */
export const LEADING_BOT = `const sent = [];
function bot({ fireballs, cannon, tick }, settings) {
  const target = fireballs.find(({ id, y }) => (sent[id] ?? 0) <= settings.hitsToKill || y > 0.6) ?? fireballs[0];
  if (!target) return { type: "trigger", down: tick === 0 };
  sent[target.id] = (sent[target.id] ?? 0) + 1;
  let y = target.y;
  for (let round = 0; round < 4; round++) {
    const way = Math.hypot(target.x - cannon.x, y - cannon.y) - settings.cannonLength;
    y = target.y + (settings.fireballSpeed * way) / settings.dropletSpeed;
  }
  return [{ type: "aim", x: target.x, y }, { type: "trigger", down: true }];
}`;
