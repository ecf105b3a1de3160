import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../random.js";
import { fill, from } from "./class.js";

const ENCODINGS = {
  plain: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\uFEFF${text}`),
  little: (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  big: (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  western: (text) => Buffer.from(text, "latin1"),
};

const cells = fc.record({
  text: fc.string({ unit: fc.constantFrom(...'aé 0=,;|"\t\n\r'), maxLength: 6 }),
  isQuoted: fc.boolean(),
});

const gradebooks = fc.record({
  separator: fc.constantFrom(",", ";", "\t"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  endsInLineEnd: fc.boolean(),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  students: fc.array(fc.record({ others: fc.tuple(cells, cells, cells), mark: fc.option(fc.nat(20)) }), {
    maxLength: 8,
  }),
});

test("filling a gradebook changes no byte outside the cells that get marks", () => {
  const property = fc.property(gradebooks, ({ separator, lineEnd, endsInLineEnd, encoding, students: some }) => {
    const students = [{ others: Array(3).fill({ text: "é" }), mark: 7 }, ...some];
    const spell = ({ text, isQuoted }) =>
      isQuoted || /["\r\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
    function fileWith(cellOf) {
      const rows = students.map((student, id) => {
        const [name, section, total] = student.others.map(spell);
        return [name, id, section, cellOf(student), total];
      });
      const lines = [["Student", "ID", "Section", "HW (1)", "Total"], ["Points Possible", "", "", 20, ""], ...rows];
      return ENCODINGS[encoding](
        lines.map((row) => row.join(separator)).join(lineEnd) + (endsInLineEnd ? lineEnd : ""),
      );
    }
    const people = students.flatMap(({ mark }, id) =>
      mark === null ? [] : from(`student ${id}`, mark / 20, { system: "canvas", id: String(id) }),
    );
    const { file } = fill(
      fileWith(() => "3"),
      people,
    );
    expect(file.toString("latin1")).toBe(fileWith(({ mark }) => mark ?? "3").toString("latin1"));
  });
  check(property, 200);
});
