import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limit only stops a hang: speed is the benchmark's business.
  test: { include: ["test/**/*.test.js"], testTimeout: 180_000, hookTimeout: 300_000 },
});
