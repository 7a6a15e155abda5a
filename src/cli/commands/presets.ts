import type { Command } from "commander";
import { presetNames, readPreset } from "../input/presets.ts";
import { examples } from "../options.ts";
import { columns, print } from "../output/terminal.ts";

export function addPresets(program: Command): void {
  program
    .command("presets")
    .description("list the ready-made scenarios")
    .addHelpText("after", examples("fizzbox presets"))
    .action(listPresets);
}

function listPresets(): Promise<void> {
  const rows = presetNames().map((name): [string, string] => {
    const { title, description } = readPreset(name);
    return [name, `${title}: ${description}`];
  });
  return print(columns(rows));
}
