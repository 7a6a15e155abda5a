import { defineConfig } from "@playwright/test";

const port = Number(process.env.FIZZBOX_TEST_PORT ?? 4719);

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  build: { external: ["**/dist/**"] },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 720 },
    // Each test would store the whole site, and could not watch or cut its requests.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.FIZZBOX_CHROMIUM,
      // WebGL in software, for machines with no graphics card.
      args: ["--enable-unsafe-swiftshader", "--disable-background-networking"],
    },
  },
  webServer: { command: `node dist/cli/main.js play --no-open --port ${port}`, port },
});
