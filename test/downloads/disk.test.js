import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findProgram } from "../../src/grading/submissions/find-program.ts";
import { collectSubmissions } from "../../src/host/submissions.ts";
import { BOT, classOf, desk } from "./desk.js";
import { zipOf } from "./zips.js";

const { folderOf, goldmaze, save } = desk();
afterEach(() => vi.unstubAllEnvs());

test("folders that a shell names side by side are each a student, unless one holds a class", async () => {
  const folder = folderOf({
    "ann/create.py": "",
    "ann/move.py": "def make_move(): pass",
    "late/bo.py": BOT,
    "late/cy.py": BOT,
  });
  const found = await collectSubmissions(["ann", "late"].map((name) => join(folder, name)));
  expect(found.map(({ student, files }) => [student, files.length])).toEqual([
    ["ann", 2],
    ["bo", 1],
    ["cy", 1],
  ]);
});

test("a file that was uploaded twice is no choice of files", async () => {
  const folder = folderOf({ "sue/a.py": BOT, "sue/a (1).py": BOT });
  const [sue] = await collectSubmissions([folder]);
  expect((await findProgram(sue)).path).toMatch(/^a/);
});

test("each file or folder is a student, in the order of their names", async () => {
  const folder = folderOf({ "s10.py": "", "s2.py": "", "twin.py": "", "twin.js": "", "j.r. smith/in/x.ts": "" });
  mkdirSync(join(folder, "empty"));
  expect(Object.entries(await classOf(folder))).toEqual([
    ["empty", "The submission is empty."],
    ["j.r. smith", ["in/x.ts"]],
    ["s2", ["s2.py"]],
    ["s10", ["s10.py"]],
    [`twin (${folder}/twin.js)`, ["twin.js"]],
    [`twin (${folder}/twin.py)`, ["twin.py"]],
  ]);
});

test("a student's essay, or their zip that was unpacked, is no second student", async () => {
  const files = { "al.py": BOT, "al.pdf": "", "bo/bot.py": BOT, "bo.zip": zipOf({ "bot.py": BOT }), "cy.pdf": "" };
  expect(await classOf(folderOf(files))).toEqual({
    al: ["al.py"],
    bo: ["bot.py"],
    cy: expect.stringMatching(/only "cy\.pdf"/),
  });
});

test("no link is followed, and no pipe is read", async () => {
  const folder = folderOf({ "ana/bot.py": BOT, "eve/bot.py": BOT });
  symlinkSync("../ana", join(folder, "eve/friend"));
  symlinkSync("../ana/bot.py", join(folder, "eve/copy.py"));
  symlinkSync("ana/bot.py", join(folder, "mal.py"));
  execFileSync("mkfifo", [join(folder, "eve/pipe"), join(folder, "pip.py")]);
  expect(await classOf(folder)).toEqual({
    ana: ["bot.py"],
    eve: ["bot.py"],
    mal: '"mal.py" is a link, which is not followed.',
    pip: '"pip.py" is not an ordinary file.',
  });
});

test.runIf(process.platform === "linux")("a name need not be UTF-8", async () => {
  const folder = folderOf({ "al.py": BOT });
  writeFileSync(Buffer.concat([Buffer.from(folder), Buffer.from("/José.py", "latin1")]), BOT);
  expect(await classOf(folder)).toEqual({ al: ["al.py"], José: ["José.py"] });
});

test("litter is left out, on a disk and in a zip, and a student's own folder called target is not", async () => {
  const litter = [".git/HEAD", "node_modules/a.js", "env/pyvenv.cfg", "env/lib/a.py", "java/target/a.txt", "a.pyc"];
  const kept = ["bot.py", "java/pom.xml", "target/aim.py"];
  const files = Object.fromEntries([...litter, ...kept].map((path) => [path, ""]));
  for (const folder of [folderOf(files), folderOf({ "hw.zip": zipOf(files) })]) {
    expect(Object.values(await classOf(folder, { isOneStudent: true }))).toEqual([kept]);
  }
});

test("one student's folder is one student even if it holds nothing", async () => {
  const students = await classOf(folderOf({ ".keep": "" }), { isOneStudent: true });
  expect(Object.values(students)).toEqual(["The submission is empty."]);
});

test("the teacher's files are passed over wherever they lie, named or not", async () => {
  const folder = folderOf({ "al/bot.py": BOT, "al/key": "", "bo.py": BOT, "pack.txt": "PG", "out/a.txt": "" });
  const teachersFiles = ["al/key", "pack.txt", "out", "not yet.csv"].map((path) => join(folder, path));
  expect(await classOf([folder, teachersFiles[1]], { teachersFiles })).toEqual({ al: ["bot.py"], bo: ["bo.py"] });
});

test("what earlier runs wrote is no student under any name, nor is the handout", async () => {
  const folder = folderOf({
    "al.txt": "actions: E\n\nPG",
    "README.md": "",
    "board.png": "",
    "export.csv": "Student,ID",
  });
  const grade = (words) =>
    goldmaze(`grade ${save("pack.txt", "PG")} "${folder}" ${words.replaceAll("@", `"${folder}"/`)}`);
  expect(await grade("--csv @marks.txt --html @report --feedback @pages")).toMatchObject({ status: 0 });
  expect(await grade("--feedback @back.zip")).toMatchObject({ status: 0 });
  expect(await classOf(folder)).toEqual({ al: ["al.txt"] });
});

describe("a file that is named by itself", () => {
  const filesWith = async (name, files) => Object.values(await classOf(join(folderOf(files), name)))[0];

  test("comes alone when a classmate's is named too", async () => {
    const folder = folderOf({ "bot.py": `import queue\n${BOT}`, "queue.py": BOT, "package.json": "{}" });
    const students = await classOf(["bot.py", "queue.py"].map((name) => join(folder, name)));
    expect(students).toEqual({ bot: ["bot.py"], queue: ["queue.py"] });
  });

  test.each([
    [
      "bot.py",
      {
        "bot.py": "import os, way\nfrom lib.a import b",
        "way.py": 'open("maps/1.json")',
        "lib/a.py": "",
        "maps/1.json": "",
      },
    ],
    ["maze.py", { "maze.py": "from helpers import make_move", "helpers.py": "def make_move(): pass" }],
    ["mine.ts", { "mine.ts": 'import { way } from "./way.js";', "way.ts": "read('policy.json')", "policy.json": "" }],
    ["Bot.java", { "Bot.java": "void main() { Way.find(); }", "Way.java": "" }],
    ["run", { run: "#!/bin/sh\nexec awk -f way.awk", "way.awk": "" }],
  ])("brings what %s names, and nothing else", async (name, files) => {
    const others = { "other.py": "", "taxes.txt": "", "package.json": "{}" };
    expect(await filesWith(name, { ...files, ...others })).toEqual(Object.keys(files).sort());
  });

  test("brings no answer and no data from a class's folder", async () => {
    const eve = `import ana, way\nfrom bo import bot\nopen("export.csv")\n${BOT}`;
    const files = { "eve.py": eve, "ana.py": BOT, "bo/bot.py": BOT, "way.py": "", "export.csv": "" };
    expect(await filesWith("eve.py", files)).toEqual(["eve.py", "way.py"]);
  });

  test("brings no hidden file, teacher's file or output, and no data from the home folder", async () => {
    const marks = "student,1. A,total,percent,notes,failures\r\n";
    const source = 'import way\n[".env", "pack.txt", "marks.csv", "policy.json"]';
    const folder = folderOf({
      "bot.py": source,
      "way.py": "",
      ".env": "",
      "pack.txt": "",
      "marks.csv": marks,
      "policy.json": "",
    });
    const collect = () => classOf(join(folder, "bot.py"), { teachersFiles: [join(folder, "pack.txt")] });
    expect(await collect()).toEqual({ bot: ["bot.py", "policy.json", "way.py"] });
    vi.stubEnv("HOME", folder);
    expect(await collect()).toEqual({ bot: ["bot.py", "way.py"] });
  });

  test("is the program, whatever it brings", async () => {
    const [submission] = await collectSubmissions([
      join(folderOf({ "mine.py": "from bot import *", "bot.py": BOT }), "mine.py"),
    ]);
    expect([submission.files.length, (await findProgram(submission)).path]).toEqual([2, "mine.py"]);
  });
});
