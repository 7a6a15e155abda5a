import RAPIER from "@dimforge/rapier2d-simd-compat";
import { RADIUS, TICK, type Workload } from "../workloads.ts";
import { presorted, wallsAround, type Contender, type Simulation } from "./contender.ts";

// Its loader warns of a deprecated call of its own making, which would land among the tables.
const { warn } = console;
console.warn = () => {};
await RAPIER.init();
console.warn = warn;

const [RED, BLUE, WALL] = [1, 2, 4];
const groups = (own: number, meets: number): number => (own << 16) | meets;

export const rapier: Contender = (workload) => simulate(workload, false);
export const rapierContinuous: Contender = (workload) => simulate(workload, true);

function simulate(workload: Workload, continuous: boolean): Simulation {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = TICK;
  // Nothing rests on anything, so more solver passes would buy nothing.
  world.numSolverIterations = 1;
  for (const { x, y, w, h } of wallsAround(workload.side)) {
    const wall = RAPIER.ColliderDesc.cuboid(w / 2, h / 2).setTranslation(x, y);
    world.createCollider(elastic(wall).setCollisionGroups(groups(WALL, RED | BLUE)));
  }

  const bodies = new Set<RAPIER.RigidBody>();
  for (const { color, x, y, vx, vy } of presorted(workload)) {
    const motion = RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).setLinvel(vx, vy);
    const body = world.createRigidBody(
      motion.lockRotations().setCanSleep(false).setCcdEnabled(continuous),
    );
    const shape = elastic(RAPIER.ColliderDesc.ball(RADIUS));
    if (!workload.gas) {
      shape.setCollisionGroups(
        color === "red" ? groups(RED, BLUE | WALL) : groups(BLUE, RED | WALL),
      );
      shape.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    }
    world.createCollider(shape, body);
    bodies.add(body);
  }

  const events = new RAPIER.EventQueue(true);
  const places = new Float64Array(2 * bodies.size);
  return {
    tick() {
      world.step(events);
      const hit: RAPIER.RigidBody[] = [];
      events.drainCollisionEvents((first, second, started) => {
        if (!started) return;
        const a = world.getCollider(first).parent();
        const b = world.getCollider(second).parent();
        if (a && b) hit.push(a, b);
      });
      for (const body of hit) if (bodies.delete(body)) world.removeRigidBody(body);

      let index = 0;
      for (const body of bodies) {
        const { x, y } = body.translation();
        places[index++] = x;
        places[index++] = y;
      }
      return bodies.size;
    },
    free() {
      events.free();
      world.free();
    },
  };
}

function elastic(shape: RAPIER.ColliderDesc): RAPIER.ColliderDesc {
  return shape.setRestitution(1).setFriction(0);
}
