import { expect, test } from "vitest";
import { started } from "./sandbox.ts";

test.for([false, true])("a bot that does nothing loses (arcade: %s)", async (arcade) => {
  const { ask } = await started("startBot", "function bot() {}", { arcade, seed: 1, title: "" });
  ask("fastForward", 7200);
  expect(ask("matchResult").lost).toBe(true);
});
