import { expect, test } from "vitest";
import { fill, fixture, from } from "./class.js";

const TEN = { points: 10 };

test("first and last names apart are matched in full, and nobody is guessed", () => {
  const names = ["jose_luis_diaz", "ZOE ONEIL", "Bob Smith", "Anne Lee", "Lee"];
  const people = names.map((name) => from(name, 0.25));
  const { changed, notes } = fill(fixture("list.csv"), people, { column: "HW 2", ...TEN });
  expect(changed).toEqual(["Díaz,José Luis,2,7.5,2.5", "O'Neil,Zoë,1,9,2.5"]);
  expect(notes.slice(1)).toEqual([
    "Handed in nothing, so left as they were: Lee, Ann.",
    "Could be more than one student, so not entered: Bob Smith.",
    "Not named as any student in the gradebook is, so not entered until it is renamed: Anne Lee; Lee.",
  ]);
});

test.each([
  ['Name,Mark\r\n"Lee, Ann",\r\n', 'Name,Mark\r\n"Lee, Ann","2.5"\r\n'],
  ["Name, Vorname;Note\nLee, Ann;", "Name, Vorname;Note\nLee, Ann;2,5"],
  ["Name\tID\tHW\rAnn Lee\t7\r", "Name\tID\tHW\rAnn Lee\t7\t2.5\r"],
  ["Class 9b,,\n\nFirst,Last,HW\nAnn,Lee,\n,,\n", "Class 9b,,\n\nFirst,Last,HW\nAnn,Lee,2.5\n,,\n"],
  ["sep=;\nName;Grade\nAnn Lee;3.5\n", "sep=;\nName;Grade\nAnn Lee;2.5\n"],
  ["Name,HW\nAnn Lee,-\nBo,EX\n", "Name,HW\nAnn Lee,2.5\nBo,EX\n"],
  ["Name,Remarks\nAnn Lee,Keen\n", "Name,Remarks,Mark\nAnn Lee,Keen,2.5\n"],
  ["Name\nAnn Lee\nBo\n", "Name,Mark\nAnn Lee,2.5\nBo,\n"],
])("%j is filled", (before, after) => {
  expect(String(fill(before, [from("Ann Lee", 0.25)], TEN).file)).toBe(after);
});

test.each([
  ["ann-lee", "Lee, Ann"],
  ["Ann Lee (a.py)", "Ann Lee (a.js)"],
  ["Ann Lee", "Ann Lee (1)"],
])("a student who handed in %s and %s gets the mark of neither", (one, other) => {
  const { changed, notes } = fill("Name,Mark\nAnn Lee,4\n", [from(one, 1), from(other, 0)], TEN);
  expect([changed, notes[1]]).toEqual([[], "More than one submission, so left as they were: Ann Lee."]);
});

test.each(["Ann Lee (1)", "ann_lee(2)"])("%s, which a browser saved twice, is Ann Lee's", (name) => {
  expect(String(fill("Name,Mark\nAnn Lee,\nBo,\n", [from(name, 1)], TEN).file)).toBe("Name,Mark\nAnn Lee,10\nBo,\n");
});

test("a name in full comes before the same name without its brackets", () => {
  const { file } = fill("Name,Mark\nAnn Lee,\nAnn Lee (2),\n", [from("Ann Lee (2)", 1)], TEN);
  expect(String(file)).toBe("Name,Mark\nAnn Lee,\nAnn Lee (2),10\n");
});

test.each(["", "hw-2-"])("GitHub Classroom's roster gains a column, for folders named %sUSERNAME", (start) => {
  const people = [from(`${start}ann-lee`, 1), from(`${start}JDiaz`, 0.5), from("starter", 0)];
  const { file, notes } = fill(fixture("github.csv"), people, { column: "HW 2", ...TEN });
  expect(String(file).split("\n")).toEqual([
    '"identifier","github_username","github_id","name","HW 2"',
    '"Díaz, José","jdiaz","5101","José","5"',
    '"Lee, Ann","ann-lee","5102","","10"',
    '"Lee, Min","lee","5103","",""',
    '"Wells, Lane","","","",""',
    "",
  ]);
  expect(notes[0]).toBe('Added "HW 2" for 2 of 4 students, out of 10 points.');
});

test.each(["HW2", "hw-2", "hw_2"])("%s is the column HW 2, and adds none", (column) => {
  const { file } = fill("Name,HW 2,HW 20\nAnn Lee,3,4\n", [from("Ann Lee", 1)], { column, ...TEN });
  expect(String(file)).toBe("Name,HW 2,HW 20\nAnn Lee,10,4\n");
});

test.each([
  ["Name,Matrikel\nAnn Lee,123\n", TEN, /no empty column. Give --column a new heading to add one, or "Matrikel"/],
  ["Name,HW 10\nAnn Lee,\n", { column: "HW 1", ...TEN }, /no column for marks that starts with "HW 1"/],
  ["Name\nAnn Lee\n", { column: "name", ...TEN }, /no column for marks.*a new heading/],
  ["Name,HW\nAnn Lee,\n", {}, /no points/],
  ["Name,HW\nAnn Leigh,\n", TEN, /None of the students, such as "Ann Lee"/],
  ['Name,HW\nBo,\n"Ann Lee,\n', TEN, /quotation mark in row 3/],
  ["PK\x03\x04", TEN, /save it as CSV/],
  [",,\n", TEN, /empty/],
  ["", TEN, /empty/],
])("%j is refused", (file, options, message) => {
  expect(() => fill(file, [from("Ann Lee", 1)], options)).toThrow(message);
});
