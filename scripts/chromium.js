import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { onPath } from "./tools.js";

const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

/** An installed Chromium or Chrome, else the one that Playwright downloaded. */
export function findChromium() {
  return (
    process.env.CHROMIUM ||
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ||
    [...ELSEWHERE, chromium.executablePath()].find(existsSync)
  );
}

/** Chromium with no window of its own to draw, which halves the cost of a page. */
export function findShell() {
  return process.env.CHROMIUM || onPath("chromium-headless-shell", "chrome-headless-shell");
}
