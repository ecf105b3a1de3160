import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { toLink } from "../../dist/index.js";
import { serve } from "../../scripts/serve.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** The page as a player knows it: by roles and names. */
export function playerOf(page, address) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const game = {
    page,
    button,
    board: page.getByRole("grid"),
    status: page.getByRole("list", { name: "Status" }),
    messages: page.getByRole("region", { name: "Messages" }),
    dialog: page.getByRole("dialog"),
    tile: (name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) }),
    isOn: (name) => expect(page.getByRole("gridcell", { name: /, you/ })).toHaveAccessibleName(new RegExp(`^${name},`)),
    async open(file) {
      await page.goto("about:blank");
      await page.goto(address + (file ? toLink(file) : ""));
      await game.board.waitFor();
      await page.waitForLoadState("networkidle");
    },
    async keys(names) {
      for (const name of names.split(" ")) await page.keyboard.press(name);
    },
    async menu(name) {
      if (!(await game.dialog.isVisible())) await button("Menu").click();
      await game.dialog.getByRole("button", { name }).click();
    },
    async download(name = "Download game") {
      const [download] = await Promise.all([page.waitForEvent("download"), game.menu(name)]);
      await button("Close").click();
      return readFileSync(await download.path(), "utf8");
    },
    async upload(name, content) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.menu(name)]);
      await chooser.setFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
    },
  };
  return game;
}

export const test = base.extend({
  address: [
    async ({ browserName: _ }, use) => {
      const { address, stop } = await serve();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],
  /** Any error on the page, a breach of its security policy included, fails the test. */
  game: async ({ page, address }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(playerOf(page, address));
    expect(errors).toEqual([]);
  },
});
