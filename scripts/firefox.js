// Deals the catalogue of seeds in Firefox and compares it with Node's: npm run test:firefox

import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { catalogue, libraryBundle } from "../test/released/catalogue.js";
import { onPath } from "./tools.js";

const executablePath = process.env.FIREFOX || onPath("firefox", "firefox-esr");
if (!executablePath) {
  console.error("Firefox was not found. Install it (sudo apt-get install firefox-esr), or set FIREFOX to its path.");
  process.exit(1);
}

const browser = await puppeteer.launch({ browser: "firefox", executablePath });
const page = await browser.newPage();
await page.evaluate(await libraryBundle());
const same = (await page.evaluate(`(${catalogue})(goldmaze)`)) === readFileSync("test/released/seeds.txt", "utf8");
console.log(
  `${await browser.version()} deals ${same ? "the same boards as" : "OTHER boards than"} test/released/seeds.txt.`,
);
await browser.close();
process.exitCode = same ? 0 : 1;
