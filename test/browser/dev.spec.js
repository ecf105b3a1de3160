// The page as `npm run dev` serves it, to someone who has just cloned the project.

import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { playerOf } from "./game.js";

const VITE = ["node_modules/vite/bin/vite.js", "--force", "--host", "127.0.0.1"];
const ADDRESS = /http:\S+/;

test("the dev server makes no complaint, loads the page once, and runs Python", { tag: "@slow" }, async ({ page }) => {
  const server = spawn(process.execPath, VITE, { env: { PATH: process.env.PATH, NO_COLOR: "1" } });
  let [printed, complaints, loads] = ["", "", 0];
  server.stdout.on("data", (text) => (printed += text));
  server.stderr.on("data", (text) => (complaints += text));
  page.on("load", () => loads++);
  try {
    await expect.poll(() => printed).toMatch(ADDRESS);
    const { button, address } = playerOf(page, ADDRESS.exec(printed)[0]);
    await page.goto(`${address}#/workshop/homework`);
    await button("Run").click();
    await button("Make a move").click();
    await expect(page.getByRole("region", { name: "Log" })).toContainText("You stay where you are.");
    expect({ loads, complaints }).toEqual({ loads: 1, complaints: "" });
  } finally {
    server.kill();
  }
});
