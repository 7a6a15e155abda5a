import { defineConfig } from "vitest/config";

// The release checks need the network, Firefox and JavaScriptCore, so `npm test` leaves them to CI.
export default defineConfig(({ mode }) => ({
  test:
    mode === "release"
      ? { include: ["tests/**/*.release.ts"], testTimeout: 600_000, hookTimeout: 600_000 }
      : { include: ["tests/**/*.test.ts"], testTimeout: 60_000 },
}));
