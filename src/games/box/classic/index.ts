/** Ball Box as pure functions on immutable plain data, and `bigBang` to play such functions. */
export { bigBang } from "./big-bang/big-bang.ts";
export { circle, emoji, line, polygon, rectangle, rotate, text } from "./big-bang/shapes.ts";
export type { Picture, Shape } from "./big-bang/shapes.ts";
export { playSound, type Sound } from "./big-bang/sounds.ts";
export type { Handlers, MouseAction, Universe } from "./big-bang/universe.ts";
export {
  collides,
  removeCollisions,
  removeCollisionsMany,
  removeCollisionsOne,
} from "./collisions.ts";
export { checkExpect, checkWithin } from "./examples.ts";
export { handleKeyboard, handleTick, renderBallWorld } from "./handlers.ts";
export { reflectBall, updatePositions } from "./motion.ts";
export { addBall, makeBallWorld, type BallWorldOptions } from "./new-balls.ts";
export type { Ball, BallColor, BallWorld, Box } from "./data.ts";
export type { Motion, Recipe } from "../placement/random-ball.ts";
