/** Runs every command and snippet of the manual against the packed package. */
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, ROOT } from "../cli/fizzbox.ts";
import { makeProject } from "./project.ts";

const read = (page) => readFileSync(join(ROOT, "docs", page), "utf8");

const PAGES = [
  "../README.md",
  "../CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).filter((f) => f.endsWith(".md")),
];

function blocks(language, pages = PAGES) {
  const fenced = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm");
  return pages.flatMap((page) => [...read(page).matchAll(fenced)].map(([, text]) => text));
}

/** In a `console` block, a command follows a `$`, and its whole output follows the command. */
const commands = blocks("console")
  .flatMap((text) => text.split(/^\$ /m).slice(1))
  .map((text) => text.match(/(.*)\n([^]*)/).slice(1));

let project;
beforeAll(() => {
  project = makeProject("npm pack");
  process.env.PATH = dirname(project.command) + delimiter + process.env.PATH;
});
afterAll(() => project?.remove());

test.for(commands)("%s", ([command, output]) => {
  expect(project.run("bash", "-o", "pipefail", "-c", `exec 2>&1; ${command}`)).toBe(output);
});

/** In the command's page, an `sh` block holds commands that serve until they are stopped. */
test.for(blocks("sh", ["reference/command.md"]).flatMap((text) => text.trim().split("\n")))(
  "%s",
  async (line) => {
    const args = line.replace(/ +#.*/, "").split(" ").slice(1);
    const serving = launch([project.command, ...args, "--no-open"], project.path);
    expect((await fetch(await serving.firstLine)).status).toBe(200);
  },
);

test.for(readdirSync(join(ROOT, "src/cli/commands")))("the manual has each flag of %s", (file) => {
  const help = project.run(project.command, file.replace(".ts", ""), "--help");
  const flags = help.match(/--[a-z-]+/g);
  expect(flags.filter((flag) => !read("reference/command.md").includes(`\`${flag}`))).toEqual([]);
});

/** In a `ts` block, a comment after `console.log` is what it prints. */
test.for(blocks("ts"))("library snippet %#", (code) => {
  const tool = (path, ...args) => project.run("node", join(ROOT, "node_modules", path), ...args);
  project.write("snippet.ts", code);
  tool("typescript/bin/tsc", "--strict", "--module", "nodenext", "snippet.ts");
  const said = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, text]) => `${text}\n`);
  expect(project.run("node", "snippet.js")).toBe(said.join(""));
});

test.for(blocks("json5"))("scenario %# runs", (scenario) => {
  project.write("scenario.json5", scenario);
  expect(project.run(project.command, "run", "scenario.json5", "--ticks", "90")).toMatch(
    /tick +90/,
  );
});
