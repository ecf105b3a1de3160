import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** An installed Chromium or Chrome, else the one that Playwright downloaded. */
export function findChromium() {
  return (
    process.env.CHROMIUM ||
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ||
    [...ELSEWHERE, chromium.executablePath()].find(existsSync)
  );
}
