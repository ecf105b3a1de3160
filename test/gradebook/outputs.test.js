import { linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { prepareOutputs, writeFailure } from "../../src/cli/grade-outputs.ts";
import { writeWhole } from "../../src/host/outputs/write.ts";
import { classroom } from "../grading/classroom.js";
import { bookOf, from } from "./class.js";

const { folder, save, read, goldmaze } = classroom();
const at = (path) => join(folder, path);
const list = (path) => readdirSync(at(path), { recursive: true }).sort();

const WON = "P.G\n\nactions: E E\n";
const LIST = "Name,HW\nann,\nbo,\ncy,\n";
save("pack.txt", "P.G");
save("list.csv", LIST);
save("bots/ann.py", "ann's");
save("bots/bo/bot.py", "bo's");
save("bots/bo/marks.csv", "student,1. Level 1,total,percent,notes,failures\n");
save("bots/cy.zip", zipSync({ "index.html": Buffer.from("cy's") }));
save("bots/di.html", "<!doctype html>di's");
save("bots/ed.py", "");
save("played/ann.txt", WON);
save("by-hand.csv", "Name,HW\nann,10\nbo,5\ncy,7\n");
save("grades.csv", "Name,Exam\nann,7\n");
symlinkSync("list.csv", at("soft.csv"));
symlinkSync("new.csv", at("dangling.csv"));
linkSync(at("list.csv"), at("hard.csv"));

const CLASS = [from("ann", 1), from("bo", 0.5)];

/** Every option but --points is a path in the folder. */
function prepare(paths, people = CLASS) {
  const options = Object.fromEntries(Object.entries(paths).map(([flag, path]) => [flag, `${folder}/${path}`]));
  const submissions = people.map(({ submission }) => submission);
  return prepareOutputs({ ...options, points: paths.gradebook && 10 }, [at("pack.txt"), at("bots")], submissions);
}

async function write(paths, people = CLASS, more = {}) {
  const writeOutputs = await prepare(paths, people);
  return (await writeOutputs(bookOf(people, more))).notices;
}

test.each([
  [{ csv: "bots/../pack.txt" }, /also .*pack.txt, which this run reads/],
  [{ gradebook: "list.csv", csv: "./list.csv" }, /also .*list.csv/],
  [{ gradebook: "list.csv", csv: "soft.csv" }, /also .*list.csv/],
  [{ gradebook: "list.csv", csv: "hard.csv" }, /also .*list.csv/],
  [{ csv: "new.csv", html: "NEW.csv" }, /also where --csv writes/],
  [{ csv: "new.csv", html: "dangling.csv" }, /also where --csv writes/],
  [{ csv: "bots/ann.py" }, /not an earlier output/],
  [{ csv: "bots/ed.py" }, /not an earlier output/],
  [{ csv: "grades.csv" }, /not an earlier output/],
  [{ gradebook: "list.csv", csv: "grades.csv" }, /not an earlier output/],
  [{ html: "bots/di.html" }, /not an earlier output/],
  [{ gradescope: "bots/ann.py" }, /not an earlier output/],
  [{ feedback: "bots/cy.zip" }, /not an earlier output/],
  [{ feedback: "bots/ann.py" }, /is a file/],
  [{ feedback: "bots/bo" }, /student's folder/],
  [{ feedback: "played" }, /student's folder/],
  [{ gradebook: "list.csv", csv: "by-hand.csv" }, /not an earlier output/],
  [{ csv: "bots/bo/marks.csv" }, /student's folder/],
  [{ feedback: "." }, /holds .*pack.txt/],
  [{ csv: "." }, /is a folder/],
  [{ gradebook: "list.csv" }, /--csv filled.csv/],
  [{ column: "HW", csv: "new.csv" }, /Name it with --gradebook/],
  [{ gradebook: "none.csv", csv: "new.csv" }, /none.csv: There is no such file/],
])("%j is refused before any marking", async (paths, message) => {
  const before = list(".");
  await expect(prepare(paths)).rejects.toThrow(message);
  expect(list(".")).toEqual(before);
});

test("every output may replace its own earlier self", async () => {
  const paths = {
    gradebook: "list.csv",
    csv: "again/a",
    html: "again/b",
    gradescope: "again/c",
    feedback: "again/d.zip",
  };
  await write({ csv: paths.csv });
  await write(paths);
  await write(paths, [from("ann", 0.25), from("bo", 0.25)]);
  expect([read("again/a"), read("list.csv")]).toEqual(["Name,HW\nann,2.5\nbo,2.5\ncy,\n", LIST]);
  expect(Object.values(unzipSync(readFileSync(at("again/d.zip")))).map((page) => strFromU8(page))).toEqual(
    Array(2).fill(expect.stringContaining("25%")),
  );
  expect(list("again")).toEqual(["a", "a.earlier-1", "b", "c", "d.zip"]);
});

test("a mark that was edited by hand in the filled copy outlives every rerun", async () => {
  const paths = { gradebook: "list.csv", csv: "edited/filled.csv" };
  await write(paths);
  await write(paths);
  expect(list("edited")).toEqual(["filled.csv"]);
  for (const [number, mark] of [
    [1, 7],
    [2, 8],
  ]) {
    const edited = `Name,HW\nann,10\nbo,${mark}\ncy,\n`;
    save(paths.csv, edited);
    expect((await write(paths)).at(-1)).toContain(`filled.earlier-${number}.csv: bo (${mark}, now 5).`);
    expect(read(`edited/filled.earlier-${number}.csv`)).toBe(edited);
  }
  expect(read(paths.csv)).toBe("Name,HW\nann,10\nbo,5\ncy,\n");
});

test("work that could not be marked gets no 0, and the report repeats who has no mark", async () => {
  const people = [from("ann", 1), { ...from("bo", 0), isUnreadable: true }];
  const notices = await write({ gradebook: "list.csv", csv: "told.csv", html: "told.html" }, people);
  expect(notices.slice(1)).toEqual([
    expect.stringMatching(/could be marked, so left as they were: bo\.$/),
    expect.stringMatching(/nothing, .*: cy\.$/),
  ]);
  expect(read("told.csv")).toBe("Name,HW\nann,10\nbo,\ncy,\n");
  for (const notice of notices.slice(1)) expect(read("told.html")).toContain(notice);
});

test("a folder of feedback loses its stale pages, and nothing of the teacher's", async () => {
  const person = (path) => from(path, 1, { system: "moodle", id: "1", feedbackPath: path });
  await write({ feedback: "pages" }, ["a/page.html", "b/page.html", "c.html", "d.html"].map(person));
  const edited = read("pages/c.html").replace("100%", "100%, well done");
  save("pages/c.html", edited);
  save("pages/copy.html", read("pages/d.html"));
  save("pages/notes.txt", "mine");
  const notices = await write({ feedback: "pages" }, ["a/page.html", "c.html"].map(person));
  expect(list("pages")).toEqual(["a", "a/page.html", "c.html", "copy.html", "notes.txt"]);
  expect([read("pages/c.html"), notices]).toEqual([
    edited,
    [expect.stringMatching(/c\.html is not as Goldmaze wrote/)],
  ]);
});

test("an unfinished run leaves the finished outputs, and writes nothing that could be uploaded", async () => {
  const paths = { gradebook: "list.csv", csv: "stop/marks.csv", html: "stop/report.html", feedback: "stop/pages.zip" };
  await write(paths);
  const finished = () => ["marks.csv", "report.html", "pages.zip"].map((name) => read(`stop/${name}`));
  const before = finished();
  const notices = await write(paths, [from("ann", 0), from("bo", undefined)], { isPartial: true });
  expect(finished()).toEqual(before);
  expect(list("stop")).toEqual(["marks.csv", "marks.partial.csv", "pages.zip", "report.html", "report.partial.html"]);
  expect(read("stop/marks.partial.csv")).toMatch(/^\uFEFFPARTIAL.*\r\nstudent,/);
  expect(notices[0]).toMatch(/unfinished, so .*marks.csv is not written. See .*marks.partial.csv/);
});

test("a write that fails half-way leaves every earlier file whole", async () => {
  function* failing() {
    yield "half";
    throw new Error("full");
  }
  const [one, two] = ["whole/1", "whole/2"].map((path) => at(save(path, "old")));
  const files = new Map([[one, "new"]]).set(two, failing());
  await expect(writeWhole(files)).rejects.toThrow("full");
  expect([list("whole"), read("whole/1"), read("whole/2")]).toEqual([["1", "2"], "old", "old"]);
});

test("a link is written through, and a private file stays private", async () => {
  save("private/marks.csv", "", { mode: 0o600 });
  symlinkSync("marks.csv", at("private/link.csv"));
  await write({ csv: "private/link.csv" });
  expect([read("private/marks.csv"), statSync(at("private/marks.csv")).mode & 0o777]).toEqual([
    expect.stringContaining("ann,1,3,100"),
    0o600,
  ]);
});

test("a run that fails writes Gradescope's results, but over no other file", async () => {
  await writeFailure({ gradescope: at("failed/results.json") }, "No pack.");
  await writeFailure({ gradescope: at("bots/ann.py") }, "No pack.");
  expect([JSON.parse(read("failed/results.json")), read("bots/ann.py")]).toEqual([
    expect.objectContaining({ score: 0, tests: [expect.objectContaining({ output: "No pack." })] }),
    "ann's",
  ]);
});

test("the command spares the first student when the name of the CSV is forgotten", async () => {
  for (const name of ["ann", "bo"]) save(`forgot/${name}.py`, name);
  const { status, stdout, stderr } = await goldmaze("grade pack.txt --csv forgot/*.py");
  expect([status, stdout, read("forgot/ann.py")]).toEqual([2, "", "ann"]);
  expect(stderr).toMatch(/--csv forgot\/ann.py: .*Give --csv a name of its own/);
});

test("the command writes to standard output", async () => {
  const { stdout } = await goldmaze(`grade pack.txt ${save("ann.txt", WON)} --csv /dev/stdout | cat`);
  expect(stdout).toMatch(/^ann,1,1,100,.*^Student/ms);
});

test("the command marks a class again inside its folder, and finds no new students", async () => {
  save("class/ann.txt", WON);
  save("class/list.csv", LIST);
  const flags = "--gradebook class/list.csv --points 4 --csv class/filled.csv --html class/out/report.html";
  const words = `grade pack.txt class ${flags} --feedback class/pages`;
  const first = await goldmaze(words);
  expect([first.status, read("class/filled.csv")]).toEqual([0, "Name,HW\nann,4\nbo,\ncy,\n"]);
  expect(first.stderr).toMatch(/Handed in nothing, so left as they were: bo; cy\./);
  expect(await goldmaze(words)).toEqual(first);
  expect(await goldmaze(words.replace(" class ", " class/* "))).toEqual(first);
});

test("one command fills Canvas's gradebook from its download", async () => {
  const [download, gradebook] = ["canvas", "canvas-gradebook.csv"].map((name) => resolve("test/cases/downloads", name));
  const flags = `--gradebook "${gradebook}" --column "HW 2" --csv canvas.csv --html canvas.html --no-sandbox --move-time 60`;
  const { status, stdout, stderr } = await goldmaze(`grade homework "${download}" ${flags}`);
  const filled = readFileSync(gradebook, "utf8").replace(/^("(?!Nobody).*?),,/gm, "$1,20,");
  expect([status, read("canvas.csv")]).toEqual([0, filled]);
  expect(stderr).toMatch(/Late.*: Wells, Lane\..*4 of 5 students.*nothing.*: Nobody, Came\./s);
  expect(stdout).toMatch(/^Wells, Lane +100 /m);
  expect(read("canvas.html").match(/Late\b.*/g)).toEqual([expect.stringContaining("Wells, Lane")]);
  expect(stdout + stderr + read("canvas.html")).not.toContain("wellslane");
});
