import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { CLI } from "../../scripts/serve.js";
import { fromLink } from "../../src/format/link.ts";
import { openDesk, writeFiles } from "./desk.js";
import { CLASSES } from "./desk-classes.js";
import { expect, test } from "./game.js";

const PACK = "test/cases/programs/pack.txt";
const GRADEBOOK = "test/cases/downloads/canvas-gradebook.csv";
const EAST = 'export default () => () => "E";';
const pagesIn = (zip) => Object.entries(unzipSync(zip)).map(([path, page]) => [path, strFromU8(page)]);

async function openPack(page, desk, pack) {
  await desk.drop(pack);
  await page.getByText(/: \d+ levels$/).waitFor();
}

test("the desk and the command give the same marks and feedback", { tag: "@slow" }, async ({ game, page }, info) => {
  test.slow();
  const desk = await openDesk(page, game.address);
  for (const [nth, { assignment, fixtures, written }] of CLASSES.entries()) {
    const [folder, feedback] = [info.outputPath(`class-${nth}`), info.outputPath(`feedback-${nth}.zip`)];
    for (const path of fixtures) cpSync(join("test/cases", path), join(folder, basename(path)), { recursive: true });
    for (const [student, files] of Object.entries(written)) writeFiles(join(folder, student), files);
    const flags = ["--json", "--feedback", feedback, "--no-sandbox", "--move-time", "60"];

    if (assignment === "homework") await desk.press("The maze's two functions");
    else await desk.drop(assignment);
    await page.getByText(/^Marked/).waitFor({ state: "hidden" });
    await desk.enter("Seconds for a move", 60);
    if (assignment !== "homework") {
      await desk.enter("Games on each level", 1);
      flags.push("--games", "1", "--key-file", (await desk.download("Download the key")).path);
    }
    await desk.drop(folder);
    await desk.press(`Mark ${fixtures.length + Object.keys(written).length} students`);
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, "grade", assignment, folder, ...flags]);
    await desk.finished();

    expect(String((await desk.download("Marks as JSON")).bytes)).toBe(stdout);
    expect(pagesIn((await desk.download("Download the feedback")).bytes)).toEqual(pagesIn(readFileSync(feedback)));
    // The report's is the only frame left, so no student's program is.
    await expect(page.locator("iframe")).toHaveCount(1);
  }
});

test("a dropped download and gradebook become the filled gradebook, and nothing is stored or sent", async ({
  game,
  page,
}, info) => {
  const requests = [];
  page.on("request", (request) => /^http/.test(request.url()) && requests.push(`${request.method()} ${request.url()}`));
  const files = {
    "leeann_334245_1_bot.mjs": `${EAST} // <img src=x onerror=alert(1)>`,
    "wellslane_LATE_334244_2_Bot.java": "class Bot { public static void main(String[] words) {} }",
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  const folder = writeFiles(info.outputPath(), { "submissions.zip": zip });
  const desk = await openDesk(page, game.address);
  await openPack(page, desk, PACK);
  await desk.enter("Seconds for a move", 60);
  await page.getByLabel("Mark on the levels as drawn").check();
  await desk.drop(join(folder, "submissions.zip"), GRADEBOOK);
  await expect(page.getByRole("list", { name: "Students" })).toContainText(/Lee, Ann.*Wells, Lane late/);
  await expect(page.getByText(/^Handed in nothing.*Díaz, José; Nobody, Came; Smith, Bob\.$/)).toBeVisible();

  await desk.press("Mark 2 students");
  await desk.finished();
  await expect(page.getByRole("button", { name: "Download the gradebook Choose the column" })).toBeDisabled();
  await page.getByLabel("Column").selectOption("HW 2");
  const { name, bytes } = await desk.download("Download the gradebook");
  expect(name).toBe("canvas-gradebook-filled.csv");
  expect(String(bytes)).toBe(readFileSync(GRADEBOOK, "utf8").replace("A,8.00,,", "A,8.00,10,"));

  await expect(desk.report.getByText(/Bot.java needs Java/)).toBeVisible();
  const entries = await page.evaluate(() => history.length);
  await desk.report.getByRole("link", { name: "Lee, Ann" }).first().press("Enter");
  for (const drawer of ["Replay", "Source"]) await desk.report.getByText(drawer, { exact: true }).press("Enter");
  await expect(desk.report.getByRole("button", { name: "Previous action" })).toBeVisible();
  await expect(desk.report.getByText("<img src=x onerror=alert(1)>")).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/lee|onerror/i);
  expect(requests.filter((request) => !request.startsWith(`GET ${game.address}`))).toEqual([]);

  // The report lies where the next drop falls.
  await desk.drop("test/cases/downloads/moodle");
  await expect(page.getByRole("heading", { name: "Found 3 students" })).toBeVisible();
});

test("the desk lists a copy of a model answer once the teacher opens that, and says what it compared", async ({
  game,
  page,
}, info) => {
  const answer = "answers/gold-homework/gold.mjs";
  page.on("dialog", (dialog) => dialog.accept());
  const desk = await openDesk(page, game.address);
  await desk.press("The rules of Battle for Gold");
  await desk.enter("Seconds for a move", 60);
  await desk.drop(writeFiles(info.outputPath("class"), { "ann.mjs": readFileSync(answer) }));
  await desk.press("Mark 1 student");
  await expect(desk.report.getByText("Programs were compared only with each other.")).toBeVisible();

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), desk.press("Open model answers")]);
  await chooser.setFiles(answer);
  await desk.press("Mark 1 student");
  await expect(desk.report.getByText("This program is like your gold.mjs: 100% the same")).toBeVisible();
  await expect(desk.report.getByText("with your gold.mjs, but with no other public answer.")).toBeVisible();
});

test("marking stops and goes on, and marks that are not downloaded are never lost unasked", async ({
  game,
  page,
}, info) => {
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  const folder = writeFiles(info.outputPath("class"), {
    "ann.mjs": EAST,
    "bo.mjs": "export default () => () => { for (;;); };",
  });
  const desk = await openDesk(page, game.address);
  await openPack(page, desk, PACK);
  await desk.enter("Seconds for a move", 3600);
  await desk.drop(folder);
  await desk.press("Mark 2 students");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "1", { timeout: 120_000 });
  await desk.press("Stop");
  await expect(desk.report.getByText("These marks are partial.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Download the feedback" })).toBeDisabled();

  await desk.press("A search bot");
  await expect.poll(() => asked).toEqual(["confirm"]);
  await page.evaluate(() => location.reload());
  await expect.poll(() => asked).toEqual(["confirm", "beforeunload"]);
  await desk.press(/^Home/);
  await desk.press("Menu");
  await page.evaluate(() => location.assign("#/desk"));
  await desk.press("Go on with 1 student");
  await expect(page.locator(".at-work")).toHaveText(/^bo/);
  await desk.press("Stop");
  expect((await desk.download("Download the marks")).name).toBe("pack-marks.partial.csv");

  // A class is marked one way, so another limit starts it again.
  await desk.enter("Seconds for a move", 5);
  await expect(page.getByRole("button", { name: "Mark 2 students" })).toBeVisible();
});

test("the students' link has none of the teacher's moves, and names a pack by its file", async ({
  game,
  page,
}, info) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const folder = writeFiles(info.outputPath(), { "week 4.txt": "actions: E E\n\nP.G\n---\nP..G\n" });
  const desk = await openDesk(page, game.address);
  await page.locator(".assignments [type=file]").setInputFiles(join(folder, "week 4.txt"));
  await desk.press("Copy the students' link");
  const link = await game.dialog.getByRole("textbox").inputValue();
  const pack = fromLink(link.replace("#/workshop/", "#game="));
  expect(pack).toMatch(/^pack: week 4\n.*P\.G.*P\.\.G/s);
  expect(pack).not.toContain("actions");
});
