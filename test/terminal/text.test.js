import { expect, test } from "vitest";
import { paragraphs, plainText, sideBySide, widthOf } from "../../src/terminal/text.ts";

const ACCENTED = "e\u0301";
const FAMILY = "👨‍👩‍👧";

test.each([
  ["gold", 4],
  ["★☆↑", 3],
  ["迷宫", 4],
  [ACCENTED, 1],
  [FAMILY, 2],
])("%s fills %i columns", (text, columns) => {
  expect(widthOf([[text]])).toBe(columns);
});

test.each([
  ["abcdefg hi", ["abcde", "fg hi"]],
  ["迷宫 金子", ["迷宫", "金子"]],
  ["迷宫里有金", ["迷宫", "里有", "金"]],
  [ACCENTED.repeat(6), [ACCENTED.repeat(5), ACCENTED]],
  [FAMILY.repeat(3), [FAMILY.repeat(2), FAMILY]],
  ["Run: goldmaze play", ["Run:", "goldm", "aze", "play"]],
])("%s is wrapped to five columns, with no character cut", (text, lines) => {
  expect(paragraphs([[text]], 5).map(plainText)).toEqual(lines);
});

test("a panel starts in one column beside wide text", () => {
  expect(sideBySide([[["迷宫"]], [["maze"]]], [[["|"]], [["|"]]], 6).map(plainText)).toEqual(["迷宫  |", "maze  |"]);
});
