import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { diceFor } from "../../src/core/dice.ts";
import { InputError } from "../../src/core/errors.ts";
import { decode } from "../../src/format/decode.ts";
import { fromLink, readOwnLink } from "../../src/format/link.ts";
import { gamesOf } from "../../src/format/pack.ts";
import { readGame as readStrictly } from "../../src/format/read.ts";
import { toLink } from "../../src/format/to-link.ts";
import { writeGame } from "../../src/format/write.ts";
import { readGame, readPack } from "../../src/index.ts";
import { play } from "../play.js";
import { check, games, MODE_NAMES } from "../random.js";

const anyGame = fc.oneof(...MODE_NAMES.map(games));
const whole = ({ view, level, earlier, actions, undone, undos, hints, pencil, daily }) => ({
  view,
  seed: level.seed,
  earlier,
  actions,
  undone,
  undos,
  hints,
  marks: pencil.marks,
  daily,
});

/** What is read must also be stable: written and read again, it is the same game. */
function expectGameOrClearError(read) {
  let game;
  try {
    game = read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^\P{Cc}{10,400}$/u);
    return;
  }
  expect(whole(readGame(writeGame(game)))).toEqual(whole(game));
}

const PIECES = [
  ..."P.0EM#SLRG12 \t,;\"'[]{}:=\n\n\r-x",
  "mode: ",
  "gold",
  "maze",
  "actions: ",
  "seed: ",
  "redo: RESTART ",
  "L:a1",
  "health",
  "title: ",
  "depth: 6\n",
  "\n---\n",
  "\nformat: 1\n",
  ..."|()OI3>",
  "\ufeff",
  "ß",
  "😀",
];
const scraps = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));

test("any bytes give a game or a clear error", { tags: "slow" }, () => {
  check(
    fc.property(fc.oneof(fc.uint8Array({ size: "medium" }), scraps), (source) => {
      expectGameOrClearError(() => readGame(source));
      expectGameOrClearError(() => gamesOf(readPack(source)).at(-1));
    }),
    3000,
  );
});

test("with no tidying, any text gives a game or a clear error, and its link is not taken for the writer's", () => {
  const property = fc.property(scraps, (text) => {
    expectGameOrClearError(() => readStrictly(text));
    expect(readOwnLink(toLink(text))).toBeUndefined();
  });
  check(property, 200);
});

test("a real file with any part changed gives a game or a clear error", { tags: "slow" }, () => {
  const property = fc.property(anyGame, fc.nat(), fc.nat(6), scraps, (game, where, cut, scrap) => {
    const file = writeGame(game);
    const at = where % file.length;
    const changed = file.slice(0, at) + scrap.slice(0, 6) + file.slice(at + cut);
    expectGameOrClearError(() => readGame(changed));
    expectGameOrClearError(() => readStrictly(changed));
  });
  check(property, 300);
});

test("writing then reading gives the same game, through a link too", () => {
  const property = fc.property(anyGame, (game) => {
    expect(whole(readGame(fromLink(`https://example.test/a/${toLink(writeGame(game))}`)))).toEqual(whole(game));
  });
  check(property, 100);
});

test("any text is a seed, and survives the file", () => {
  const labelsOfR = fc.constantFrom("[,0]", "a [,1] [,2]", "[1,] a");
  const property = fc.property(fc.oneof(fc.string({ unit: "binary" }), scraps, labelsOfR), (seed) => {
    expect(readGame(decode(Buffer.from(writeGame(play("gold", "PG", "", { seed }))))).level.seed).toBe(seed);
  });
  check(property, 1000);
});

/** A link with a right check on any bytes, so that they reach the unpacker. */
function sealed(bytes) {
  const packed = Buffer.from(bytes).toString("base64url");
  return `#game=${packed}.${(diceFor("link", packed)[0] >>> 0).toString(36)}`;
}

test("any link gives a game or a clear error", () => {
  const links = fc.oneof(
    fc.string().map((text) => `#game=${text}`),
    fc.uint8Array({ size: "medium" }).map(sealed),
  );
  check(
    fc.property(links, (link) => expectGameOrClearError(() => readGame(fromLink(link)))),
    1000,
  );
});

test("a link that is cut short, or has a letter changed, is refused", () => {
  const link = toLink(writeGame(play("gold", "P..L. / .#... / ..S.R", "E E")));
  for (let at = 6; at < link.length; at++) {
    expect(() => fromLink(link.slice(0, at))).toThrow(/damaged or cut short/);
    expect(() => fromLink(link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1))).toThrow(/damaged/);
  }
});

test("a link that unpacks past the limit is refused", () => {
  expect(() => fromLink(sealed(deflateSync(new Uint8Array(5_000_000))))).toThrow(/over the limit of 1 MB/);
});

test.each([..." \t,;\"'[]{\n.", "a ", "[0],", "a,", '"a', "mode ", "x\n"])(
  "a megabyte of %j ends in a clear error",
  { tags: "slow" },
  (filler) => {
    for (const start of ["", "P.G\n", "health: ", "[["]) {
      expect(() => readGame(`${start}${filler.repeat(1_000_000 / filler.length)}?`)).toThrow(InputError);
    }
  },
);

// Each of these would take many minutes if its cost grew with the square of its length.
test.each([
  ["spaces inside a range", `monster-health: 1${" ".repeat(900_000)}2\nP0\n0E`],
  ["titles over a padded row", `${"xx\n".repeat(40_000)}${" ".repeat(800_000)}P`],
  ["walks that overlap", `walks: ${"1-99999 ".repeat(90_000)}\nactions: ${"E W ".repeat(49_999)}\nP.G`],
])("a file of %s ends in a clear error", (_, file) => {
  expect(() => readGame(file)).toThrow(InputError);
});
