import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "test/browser",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  // These limits only stop a hang: speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: findChromium() },
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  },
});
