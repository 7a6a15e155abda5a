/** Plays one job in a process of its own, and prints that process's peak memory in megabytes. */
import { CONTENDERS, type ContenderName } from "./contenders/index.ts";
import { runOnce } from "./timing.ts";
import { makeWorkload, type VariantName } from "./workloads.ts";

const [name, variant, count, ticks] = process.argv.slice(2);
const contender = await CONTENDERS[name as ContenderName]();
runOnce(contender, makeWorkload(variant as VariantName, Number(count)), Number(ticks));
console.log((process.resourceUsage().maxRSS * 1024) / 1e6);
