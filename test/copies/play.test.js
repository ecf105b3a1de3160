import { expect, test } from "vitest";
import { findCopies } from "../../src/grading/copies/copies.ts";
import { groupsIn, KNOWN, studentWith } from "./classes.js";

const SIMPLE = ["EEEEEEE", "WWWWSSSNNNNNEEEEEEEEESSSSS", "SSEEEEEEE", "WWSSSEEEEEEEEENNNN"];
const WINDING = "EESSWWSSEESSWWSSEESSWWSSEESSWWSSEESSWWSS";
const LONG = [
  "WWWWNNENNWSSSEEEEEENNWNNSESSEEEENNWNN",
  "SEEEEENEESSEESSNNEENNEESENNNN",
  WINDING,
  "WWWWNNNEEEEENENSSEEE",
];

/** A score of 1 is a win at par. */
function handIn(name, lines, score) {
  return { ...studentWith(name, {}), lines: lines.map((line) => [...line]), marks: lines.map(() => ({ score })) };
}

/** The same lines, each after a detour of the player's own. */
const wandering = (lines, steps) => lines.map((line) => `${"NS".repeat(steps)}${line}`);

test("a hand-in with only its name changed is listed, with the lines", async () => {
  const lines = wandering(SIMPLE, 1);
  const [likeness] = await findCopies([handIn("bob", lines, 0.9), handIn("ann", lines, 0.9)], KNOWN);
  expect(likeness.students).toEqual(["ann", "bob"]);
  expect(likeness.evidence[0].text).toContain("Level 3: N S S S E E E E E E E");
});

test("so are twenty such copies of one short hand-in", async () => {
  const ring = Array.from({ length: 20 }, (_, index) => handIn(`s${index}`, wandering(SIMPLE, 1), 0.9));
  expect(await groupsIn(ring)).toMatchObject([{ length: 20 }]);
});

test("so is a copy of a whole course at par", async () => {
  const lines = [...SIMPLE, ...LONG];
  expect(await groupsIn([handIn("ann", lines, 1), handIn("bob", lines, 1)])).toEqual([["ann", "bob"]]);
});

test.each([2, 8, 30])(
  "%i players who all find the best lines of simple or forced levels are not listed",
  async (size) => {
    const students = Array.from({ length: size }, (_, index) => handIn(`s${index}`, [...SIMPLE, WINDING], 1));
    expect(await groupsIn(students)).toEqual([]);
  },
);

test("players who agree only on the simple levels are not listed", async () => {
  const students = [1, 2].map((steps) => handIn(`s${steps}`, [...SIMPLE, ...wandering(LONG, steps)], 0.9));
  expect(await groupsIn(students)).toEqual([]);
});

test("a ring of five in eight is listed, with one who played a level again", async () => {
  const lines = wandering(LONG, 1);
  const ring = [..."abcd"].map((name) => handIn(name, lines, 0.9));
  const careful = handIn("e", lines.with(3, LONG[3]), 0.9);
  const honest = [2, 3, 4].map((steps) => handIn(`s${steps}`, wandering(LONG, steps), 0.9));
  expect(await groupsIn([...honest, careful, ...ring])).toEqual([["a", "b", "c", "d", "e"]]);
});

test("levels that nobody played are no evidence", async () => {
  expect(await groupsIn([handIn("ann", ["", ""], 0), handIn("bob", ["", ""], 0)])).toEqual([]);
});
