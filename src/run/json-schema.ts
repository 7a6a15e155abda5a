import * as z from "zod/mini";
import { SCENARIO_SCHEMAS } from "./format.ts";

/** The JSON Schema of a cleanly typed scenario, for editors to complete and check against. */
export function scenarioJsonSchema(): object {
  const scenario = z.discriminatedUnion("game", [SCENARIO_SCHEMAS.box, SCENARIO_SCHEMAS.fireballs]);
  return { title: "Fizzbox scenario", ...z.toJSONSchema(scenario, { io: "input", reused: "ref" }) };
}
