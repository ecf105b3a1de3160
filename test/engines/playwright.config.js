import { defineConfig } from "@playwright/test";

/** Playwright only runs the tests here. It can drive no Firefox or WebKit but builds of its own. */
export default defineConfig({
  outputDir: "../../test-results/engines",
  reporter: "list",
  // The browsers share one display, and so its focus and its clipboard.
  workers: 1,
  forbidOnly: true,
  // These limits only stop a hang.
  timeout: 300_000,
  expect: { timeout: 40_000 },
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
