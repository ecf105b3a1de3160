import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isCsvOfMarks, toCsv } from "../../src/grading/marks/csv.ts";
import { check } from "../random.js";
import { bookOf, from } from "./class.js";

test("tasks count by their weights, and someone unmarked has no mark", () => {
  expect(toCsv(bookOf([from("ann", 0.5), from("bo", undefined)])).split("\r\n")).toEqual([
    "\uFEFFstudent,1. Walls,total,percent,notes,failures",
    "ann,0.5,1.5,50,,",
    "bo,,,,Not marked. Java is not installed.,",
    "",
  ]);
});

test("an unfinished run says so in its first line", () => {
  const text = toCsv(bookOf([from("ann", 1)], { isPartial: true }));
  expect([text, isCsvOfMarks(text)]).toEqual([expect.stringMatching(/^\uFEFFPARTIAL/), true]);
});

test("no text starts a formula, wherever a spreadsheet splits the line", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'x;;==+-@ ",\t\r\n') });
  const property = fc.property(texts, texts, (name, title) => {
    const text = toCsv(bookOf([from(name, 1)], { tasks: [{ title, weight: 1 }] })).slice(1);
    const cells = [...parse(text).flat(), ...text.split(/[;\t\r\n]/)];
    expect(cells.filter((cell) => /^[\s"]*[-=+@]/.test(cell))).toEqual([]);
  });
  check(property, 500);
});
