import { readFileSync } from "node:fs";
import { newGame, readPack, solve, toLink, writeGame } from "../../src/index.ts";
import { drawn, expect } from "./game.js";
import { EXPEDITION, playLine, winFirstFloor, winSecondFloor } from "./run.js";
import { ASKING_MAZE, addressOfCode, WEEK_3 } from "./workshop.js";

const dealt = (mode, settings) => writeGame(newGame(mode, { seed: "1", settings })).replace("seed: 1\n", "");
const DELVE = "mode: delve\n\nP..R.E\n......\n..#...";
const DEEP = "mode: delve\ndepth: 6\ngems: c1\n\nP.4I.E\n>...3.\n..#..2";
const GOLD = "health: 60\n\nP.R\n...";
const TEXTS = "title: The long way round\nintro: The gold is nearer than it looks.\noutro: So it was.";
/** A pack opens past the levels that are won, so each visit gets a first level with a rule of its own. */
const PACK = `pack: Week 3\n${TEXTS}\nmode: gold\nmax-turns: 1VISIT\n\nP.G\n...\n---\n${DELVE}`;
/** The clues cannot tell c1 from c2. */
const TOSS_UP = "mode: delve\n\nP.1.E\n....L";
/** Wherever the hero rolls, a fight begins. */
const AMBUSH = "health: 99\n\nMMM0\nMPM0\nMMM0\n000E";

const EAST_BOT = { "bot.mjs": 'export default () => (view) => (console.log("at", view.x), "E");' };

/** Moves until the game is lost, and the result comes up. */
async function lose(game) {
  await game.keys("d s w y");
  await expect(game.button("Retry from here")).toBeVisible();
}

/** Presses buttons with no pointer, so that none of the presses can be taken for a stray one. */
async function press({ page }, ...names) {
  for (const name of names) {
    const top = page.locator(":is(dialog, body:not(:has(dialog)))");
    await top.getByRole("button", { name, exact: true }).first().dispatchEvent("click");
  }
}

/** Gives the steps to a dialog: these presses, and then a wait for the dialog that has this title. */
function toDialog(title, ...names) {
  return async (game) => {
    await press(game, ...names);
    await game.page.getByRole("dialog", { name: title }).waitFor();
  };
}

const showDescent = toDialog("The Descent", "Menu", "Packs of levels", /^The Descent/);

/** Wins the first level of the campaign, leaves a game under way, and comes home. */
async function makeProgress(game) {
  await game.page.evaluate((link) => location.assign(link), toLink(GOLD));
  await game.board.waitFor();
  await game.keys("d");
  await press(game, "Home", /^Begin The Descent/);
  await game.button("Map").waitFor();
  await game.keys("c d d d 1 c d d d d d d");
  await game.button("Next level").waitFor();
  await press(game, "Close", "Home");
  await expect(game.door("Go on with The Descent")).toContainText("1 of 62");
}

async function endCampaign(game) {
  const last = readPack(readFileSync("packs/descent.txt")).levels.at(-1);
  await showDescent(game);
  await press(game, new RegExp(last.level.texts.title));
  await game.button("Map").waitFor();
  await playLine(game, solve(last).actions.join(" "));
  await toDialog("The end of The Descent", "The end")(game);
}

async function endRun(game) {
  await winFirstFloor(game);
  await press(game, /Loners:/);
  await game.dialog.waitFor({ state: "detached" });
  await winSecondFloor(game);
}

async function showOtherBoard(game) {
  await playLine(game, "L:c1");
  await toDialog("That was a guess", "See another board that fitted")(game);
}

async function editBoard(game) {
  await press(game, "Menu", "Make a level", "The board in play");
  await expect(game.page.getByRole("region", { name: "Verdict" })).toHaveClass(/good/);
}

async function tryBoard(game) {
  await editBoard(game);
  await press(game, "Try");
  await game.button("Edit").waitFor();
}

async function showDesk(game) {
  await press(game, "Menu", "Learn to program", /^The marking desk/);
  await game.page.getByRole("heading", { name: "Drop the class's work here" }).waitFor();
}

/** The class's one student has handed in a document, so no program needs to run. */
async function layClassOnDesk(game) {
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await showDesk(game);
  await press(game, "The maze's two functions");
  const files = [file("Ann Lee.pdf", "%PDF"), file("class.csv", "Name,Mark\nAnn Lee,\nBo Chen,\n")];
  await game.button("Choose a zip or files").locator("+ input").setInputFiles(files);
  await game.page.getByText(/^Handed in nothing/).waitFor();
}

async function markAtDesk(game) {
  await layClassOnDesk(game);
  await press(game, "Mark 1 student");
  await game.page.frameLocator("[title='The report']").getByRole("heading", { name: "Each student" }).waitFor();
}

async function offerCode({ page }, assignment, texts) {
  await page.evaluate((link) => location.assign(link), addressOfCode(assignment, texts));
  await page.getByRole("dialog", { name: "Code from a link" }).waitFor();
}

/** Gives the steps to a state of the workshop: this code in its editor, these presses, and a wait for that text. */
function inWorkshop(assignment, texts, names, text) {
  return async (game) => {
    await offerCode(game, assignment, texts);
    await press(game, "Put it in the editor");
    await game.dialog.waitFor({ state: "detached" });
    for (const name of names) await press(game, name);
    await game.page.getByText(text).first().waitFor();
  };
}

/**
 * The main states of the page: a game file, or none for a first visit, and what to do there. The tests that walk them
 * find the controls themselves.
 */
export const SCREENS = {
  "first visit": [],
  "home with progress": [null, makeProgress],
  "menu at home": [null, toDialog("Menu", "Menu")],
  "saved games": [null, (game) => makeProgress(game).then(() => toDialog("Saved games", "Saved games")(game))],
  packs: [PACK, toDialog("Packs of levels", "Menu", "Packs of levels")],
  map: [DELVE, showDescent],
  level: [PACK],
  "level won": [PACK, (game) => game.keys("d d").then(() => game.button("Next level").waitFor())],
  "hand in": [DELVE, (game) => showDescent(game).then(() => toDialog("Hand in", "Hand in")(game))],
  delve: [dealt("delve", { difficulty: "hard" })],
  "depth 6": [dealt("delve", { depth: 6 }), (game) => game.button("Got it").waitFor()],
  "call menu at depth 6": [DEEP, (game) => game.keys("p c d d 1 3 4 p Enter")],
  depths: [DELVE, toDialog("Choose a depth", "Depth 1")],
  "call menu": [DELVE, (game) => game.tile("d1").dispatchEvent("click")],
  hint: [DELVE, (game) => game.keys("s h").then(() => press(game, "Why?"))],
  question: [DELVE, (game) => game.keys("d d")],
  "lucky call": [TOSS_UP, (game) => playLine(game, "L:c1")],
  "other board": [TOSS_UP, showOtherBoard],
  "campaign's ending": [DELVE, endCampaign],
  expeditions: [DELVE, toDialog("The Expedition", "Menu", /^The Expedition/)],
  // With a habit it is as crowded as a dealt floor, and has a card left after a double tap on Got it.
  floor: [
    EXPEDITION.replace("floor: 1", "$&\nhabits: loners"),
    (game) => game.status.getByRole("img", { name: "Loners and court" }).waitFor(),
  ],
  "choice of stairs": [EXPEDITION, winFirstFloor],
  reckoning: [EXPEDITION, endRun],
  gold: [dealt("gold")],
  maze: [AMBUSH],
  fight: [AMBUSH, (game) => game.keys("d")],
  "question in a fight": [AMBUSH, (game) => game.keys("d n")],
  "typed guess": [`guess-range: 20\n${AMBUSH}`, (game) => game.keys("d")],
  rules: [DELVE, toDialog("How to play Delve", "Rules")],
  settings: [GOLD, toDialog("Settings for a new Battle for Gold", "Settings")],
  menu: [DELVE, toDialog("Menu", "Menu")],
  calendar: [DELVE, toDialog("Past dailies", "Menu", "Past dailies")],
  statistics: [DELVE, toDialog("Statistics", "Menu", "Statistics")],
  "text to copy": [
    DELVE,
    async (game) => {
      await game.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
      await toDialog("Copy this", "Menu", "Copy link to board")(game);
    },
  ],
  problem: ["\nPP"],
  result: [GOLD, lose],
  "result with stars": [
    "mode: delve\ndepth: 5\ngems: d3\nhints: 2\n\nPE.1\n....\n...1",
    async (game) => {
      await game.keys("d y");
      await expect(game.button("Share result")).toBeVisible();
    },
  ],
  review: [
    GOLD,
    async (game) => {
      await lose(game);
      await press(game, "Review");
      await game.page.getByRole("region", { name: "Review" }).waitFor();
    },
  ],
  classroom: [DELVE, toDialog("Learn to program", "Menu", "Learn to program")],
  "code from a link": [DELVE, (game) => offerCode(game, WEEK_3, EAST_BOT)],
  workshop: [DELVE, inWorkshop("gold-course", EAST_BOT, [], "bot.mjs opened")],
  "workshop's files": [DELVE, inWorkshop(WEEK_3, EAST_BOT, ["Files"], "A new file")],
  "workshop's versions": [DELVE, inWorkshop(WEEK_3, EAST_BOT, ["Versions"], "Reset to the starter")],
  "bot's game": [DELVE, inWorkshop(WEEK_3, EAST_BOT, ["Run"], "Won in 4 turns")],
  "bot's marks": [DELVE, inWorkshop(WEEK_3, EAST_BOT, ["Check"], "out of 100")],
  "fault in code": [DELVE, inWorkshop(WEEK_3, { "bot.mjs": "oops;" }, ["Run", /^Line 1/], "ReferenceError")],
  "student's maze": [DELVE, inWorkshop("homework", { "maze.js": ASKING_MAZE }, ["Run", "Make a move"], "waits for")],
  editor: [DELVE, editBoard],
  trial: [DELVE, tryBoard],
  desk: [null, showDesk],
  "desk with a class": [null, layClassOnDesk],
  "desk with marks": [null, markAtDesk],
};

let visits = 0;

/**
 * Goes by a link where it can, since a reload is much slower. Each visit has a seed of its own, so that none resumes
 * another. It ends once the screen's views have been fetched and drawn.
 */
export async function reach(game, screen) {
  const { page, address } = game;
  const [file, act] = SCREENS[screen];
  const link = file ? toLink(`seed: VISIT\n${file}`.replaceAll("VISIT", visits++)) : "";
  const isOpen = page.url().startsWith(address);
  if (!isOpen) await page.addInitScript(() => window === top && localStorage.clear());
  await (isOpen && link ? page.evaluate((link) => location.assign(link), link) : page.goto(address + link));
  await page.waitForFunction(() => location.hash.startsWith("#/"));
  await drawn(page);
  if (!act) return;
  await act(game);
  await drawn(page);
}
