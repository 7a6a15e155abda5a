import Matter from "matter-js";
import { RADIUS, TICK } from "../workloads.ts";
import { presorted, wallsAround, type Contender } from "./contender.ts";

const { Bodies, Body, Composite, Engine, Events } = Matter;

const ELASTIC = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0 };
/** Bodies that share a negative group pass through each other. */
const GROUPS: Record<string, number> = { red: -1, blue: -2 };

export const matter: Contender = (workload) => {
  const engine = Engine.create({
    gravity: { x: 0, y: 0 },
    positionIterations: 1,
    velocityIterations: 1,
    constraintIterations: 0,
  });
  const walls = wallsAround(workload.side).map(({ x, y, w, h }) =>
    Bodies.rectangle(x, y, w, h, { isStatic: true }),
  );
  let bodies = presorted(workload).map(({ color, x, y, vx, vy }) => {
    const collisionFilter = { group: workload.gas ? 0 : GROUPS[color] };
    const body = Bodies.circle(x, y, RADIUS, { ...ELASTIC, inertia: Infinity, collisionFilter });
    Body.setVelocity(body, { x: vx * TICK, y: vy * TICK });
    return body;
  });
  Composite.add(engine.world, [...walls, ...bodies]);

  const hit = new Set<Matter.Body>();
  Events.on(engine, "collisionStart", ({ pairs }) => {
    for (const { bodyA, bodyB } of pairs) {
      if (!workload.gas && !bodyA.isStatic && !bodyB.isStatic) hit.add(bodyA).add(bodyB);
    }
  });

  const places = new Float64Array(2 * bodies.length);
  return {
    tick() {
      Engine.update(engine, 1000 * TICK);
      if (hit.size > 0) {
        // One pass for all of them: Composite.remove would search the list for each.
        bodies = bodies.filter((body) => !hit.has(body));
        Composite.clear(engine.world, false);
        Composite.add(engine.world, [...walls, ...bodies]);
        hit.clear();
      }
      bodies.forEach(({ position }, index) => {
        places[2 * index] = position.x;
        places[2 * index + 1] = position.y;
      });
      return bodies.length;
    },
  };
};
