import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../cli/goldmaze.js";

const commandsOf = (page) =>
  readFileSync(page, "utf8")
    .match(/(?<=```sh\n).*?(?=```)/gs)
    .join("");
/** The limits are loosened for a busy machine, and shortened for the starter's stuck games. */
const WITH_LIMITS = `set -e; eval "plain_$(declare -f goldmaze)"
  goldmaze() {
    case "$1 $2" in
      "grade homework" | new* | starter*) plain_goldmaze "$@";;
      *) plain_goldmaze "$@" --move-time 60 --max-actions 300;;
    esac
  }`;

test("the teachers' page goes from handing out to marks", () => {
  const { shell } = scratch({
    "maze.py": readFileSync("test/cases/homework/plain.py"),
    "ben.mjs": 'import { BOTS } from "goldmaze"; export default BOTS.expert;',
  });
  shell("mkdir mazes bots; cp maze.py mazes/ana.py; goldmaze starter python > bots/ana.py; cp ben.mjs bots");
  expect(shell(`${WITH_LIMITS}\n${commandsOf("docs/teaching.md")}`)).toMatchObject({ status: 0, stderr: "" });
  const sheet = (name) => shell(`cat ${name}.csv`).stdout;
  expect(sheet("maze")).toMatch(/^ana(,1)+,\d+,100,/m);
  expect(sheet("marks")).toMatch(/^ana,1,1,1,0,.*\r\nben,1,1,1,1,.*solver/m);
  expect(sheet("delve")).toMatch(/^ben(,1){10},10,100,/m);
});

test("the commands on the page of bots run", () => {
  expect(scratch().shell(`${WITH_LIMITS}\n${commandsOf("docs/bots.md")}`)).toMatchObject({ status: 0, stderr: "" });
});
