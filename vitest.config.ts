import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => {
  // The release checks need the network, Firefox and JavaScriptCore, so `npm test` leaves them to CI.
  const release = mode === "release";
  const timeout = release ? 600_000 : 120_000;
  return {
    assetsInclude: ["**/*.{wasm,so}"],
    test: {
      include: [release ? "tests/**/*.release.ts" : "tests/**/*.test.ts"],
      globalSetup: "tests/build-kernel.ts",
      tags: [{ name: "long" }],
      testTimeout: timeout,
      hookTimeout: timeout,
      // By default one core is left idle, which on two cores is half of them.
      maxWorkers: "100%",
      // A thread starts sooner than a process, and there are many small files.
      pool: release ? "forks" : "threads",
    },
  };
});
