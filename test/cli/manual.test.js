import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { MODES } from "../../src/modes/index.ts";
import { scratch } from "./goldmaze.js";

const read = (page) => readFileSync(page, "utf8");
const blockOf = (page, language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(read(page))[1];
const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];

test.each([
  ["docs/library.md", /won format: 1/],
  ["docs/learning.md", /^29 turns: [NESW ]{57}\n$/],
  ["docs/maze-algorithms.md", /You (win|lose)!/],
])("the example in %s runs", (page, output) => {
  const program = blockOf(page, "js").replace('"goldmaze"', `"${new URL("../../dist/index.js", import.meta.url)}"`);
  expect(scratch({ "a.mjs": program }).shell(`"${process.execPath}" a.mjs`).stdout).toMatch(output);
});

test("the command line's examples run", () => {
  expect(scratch().shell(`set -e; ${blockOf("docs/command-line.md", "sh")}`)).toMatchObject({ status: 0, stderr: "" });
});

test("the rules name every setting", () => {
  const names = Object.values(MODES).flatMap(({ settings }) => Object.keys(settings));
  expect(names.filter((name) => !read("docs/rules.md").includes(`\`${name}\``))).toEqual([]);
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const targets = read(page).match(/(?<=\]\(|src=")[^)#"]+/g) ?? [];
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
