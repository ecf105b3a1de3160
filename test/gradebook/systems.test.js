import { describe, expect, test } from "vitest";
import { fill, fixture, from } from "./class.js";

const on =
  (system) =>
  (student, id, score, isLate = false) =>
    from(student, score, { system, id, isLate });
const [canvas, moodle, blackboard] = ["canvas", "moodle", "blackboard"].map(on);
const starting = (...starts) => starts.map((start) => expect.toSatisfy((line) => line.startsWith(start)));

describe("Canvas", () => {
  const CLASS = [
    canvas("diazjos", "334246", 2 / 3),
    canvas("leeann", "334299", 0),
    canvas("leeann (334245)", "334245", undefined),
    canvas("okoroife", "334251", 1),
    canvas("smithbob", "340934", 1),
    canvas("wellslane", "334244", 1, true),
    canvas("nobodycame", "1", 1),
  ];
  const NOTES = [
    'Filled "HW 2" for 3 of 8 students, out of 20 points.',
    expect.stringMatching(/^An earlier mark was replaced: Wells, Lane \(12(\.00)?, now 20\)\.$/),
    "Handed in nothing, so left as they were: Nobody, Came; Student, Test.",
    "Excused, so left as they were: Smith, Bob.",
    "Closed to marks in the gradebook, so left as they were: Okoro, Ife.",
    "Not marked, so left as they were: Lee, Ann in row 5.",
    "Not in the gradebook, so not entered: nobodycame.",
  ];

  test("marks go by ID, and everyone who gets none is listed", () => {
    const { changed, notes } = fill(fixture("canvas.csv"), CLASS, { column: "HW 2" });
    expect(changed).toEqual([
      '"Díaz, José",334246,00104,jdiaz,A and B,"Says ""Pepe""",9.00,13.33,,N/A,,90.00,0.83,90.00,0.83',
      '"Lee, Ann",334299,00199,alee2,B,,6.50,0,,N/A,,65.00,0.60,65.00,0.60',
      '"Wells, Lane",334244,00102,lwells,B,,10.00,20,,N/A,,73.33,2.04,73.33,2.04',
    ]);
    expect(notes).toEqual(NOTES);
  });

  test.each([
    ["libreoffice-canvas.csv", "utf8", '"Díaz, José",334246,104,jdiaz,A and B,"Says ""Pepe""",9,13.33,,N/A'],
    ["libreoffice-canvas-german.csv", "latin1", 'Díaz, José;334246;104;jdiaz;A and B;"Says ""Pepe""";9;13,33;;N/A'],
  ])("%s gets the same marks, written its own way", (name, encoding, line) => {
    const { file, notes } = fill(fixture(name), CLASS, { column: "hw 2" });
    expect(file.toString(encoding)).toContain(line);
    expect(notes).toEqual(NOTES);
  });

  test("semicolons, decimal commas, a byte-order mark and names apart stay, and one column is no choice", () => {
    const { file, notes } = fill(fixture("canvas-semicolons.csv"), [canvas("diazjos", "334246", 0.5)]);
    expect(String(file)).toBe(String(fixture("canvas-semicolons.csv")).replace("jdiaz;A;;", "jdiaz;A;6,25;"));
    expect(notes[1]).toBe("Handed in nothing, so left as they were: Lee, Ann.");
  });

  test.each([
    [{ column: "HW 20" }, "9.00,,500,"],
    [{ column: "HW 2 (9002)" }, "9.00,10,,"],
    [{ column: "HW 2", points: 15 }, "9.00,7.5,,"],
    [{ column: "surv", points: 4 }, "N/A,2,"],
  ])("%j fills %s", (options, cells) => {
    expect(fill(fixture("canvas.csv"), [canvas("", "334246", 0.5)], options).changed[0]).toContain(cells);
  });

  test.each([
    [{}, /choice of columns. Give --column "HW 1 \(9001\)", .* or "Survey \(9040\)"\.$/],
    [{ column: "HW" }, /choice of columns.* or "HW 20 \(9020\)"\.$/],
    [{ column: "HW 3" }, /no column for marks that starts with "HW 3". Give --column "HW 1/],
    [{ column: "Current Score" }, /no column for marks/],
    [{ column: "Exam" }, /Turn anonymous grading off/],
    [{ column: "Survey" }, /no points for "Survey".*--points/],
    [{ column: "HW 2", points: 100 }, /out of 20/],
  ])("%j is refused", (options, message) => {
    expect(() => fill(fixture("canvas.csv"), CLASS, options)).toThrow(message);
  });

  test("an ID that was saved as a decimal still matches", () => {
    const gradebook = String(fixture("canvas.csv")).replace("334246", "334246.0");
    expect(fill(gradebook, [canvas("", "334246", 1)], { column: "HW 2" }).changed).toEqual(starting('"Díaz, José"'));
  });

  test("another course's class is refused, even where the names are the same", () => {
    const others = [canvas("Lane Wells", "7", 1)];
    expect(() => fill(fixture("canvas.csv"), others, { column: "HW 2" })).toThrow(/None of the students.*the course/);
  });

  test("hand-ins that came some other way go by name", () => {
    const { changed, notes } = fill(fixture("canvas.csv"), [from("José Díaz", 1), from("Ann Lee", 1)], {
      column: "HW 2",
    });
    expect(changed).toEqual(starting('"Díaz, José"'));
    expect(notes).toContain("Could be more than one student, so not entered: Ann Lee.");
  });
});

describe("Moodle", () => {
  const CLASS = [
    moodle("Bob Smith", "5176644", 0.875),
    moodle("José Díaz", "5176645", 0.4),
    moodle("Ann Lee", "5176646", 1),
  ];
  const NOTES = [
    'Filled "Grade" for 2 of 4 students, out of 100 points.',
    "Handed in nothing, so left as they were: Bob Smith in row 5.",
    "Closed to marks in the gradebook, so left as they were: Ann Lee.",
  ];

  test("only the grade changes, and the teacher's comments stay", () => {
    const { file, notes } = fill(fixture("moodle.csv"), CLASS);
    expect(String(file)).toBe(String(fixture("moodle.csv")).replace('late",,', 'late",87.5,').replace("40.00", "40"));
    expect(notes).toEqual(NOTES);
  });

  test("a worksheet that LibreOffice saved in German gets the same marks", () => {
    const { changed, notes } = fill(fixture("libreoffice-moodle-german.csv"), CLASS);
    expect([changed, notes]).toEqual([[expect.stringContaining("late;87,5;100;")], NOTES]);
  });

  test("a German Moodle has decimal commas between its commas", () => {
    const { changed } = fill(fixture("moodle-german.csv"), [moodle("Bob Smith", "11", 0.75)]);
    expect(changed).toEqual([expect.stringContaining('abgegeben","7,5","10,00",Ja')]);
  });

  test("columns that the teacher has moved or added are found by their headings", () => {
    const gradebook = "Grade,Mine,Maximum Grade,Identifier\n,7,,Participant 1\n,7,10,Participant 2\n";
    expect(fill(gradebook, [moodle("", "1", 0.5)]).changed).toEqual(["5,7,,Participant 1"]);
  });

  test("three decimal places are not thousands", () => {
    const gradebook = String(fixture("moodle-german.csv")).replaceAll("10,00", "10,000");
    expect(fill(gradebook, [moodle("", "11", 0.75)]).changed).toEqual([expect.stringContaining('"7,5","10,000"')]);
  });

  test("anonymous students go by number", () => {
    const { changed, notes } = fill(fixture("moodle-anonymous.csv"), [moodle("Participant", "11", 1)]);
    expect(changed).toEqual(starting('"Participant 11","Submitted for grading",10,'));
    expect(notes[1]).toMatch(/nothing.*: Participant 12\.$/);
  });

  test("a group's mark goes to its members, and not to the student who has the group's number", () => {
    const { changed, notes } = fill(fixture("moodle-groups.csv"), [
      moodle("Team A", "13", 1),
      moodle("Team C", "13", 1),
    ]);
    expect(changed).toEqual(starting('"Participant 11"', '"Participant 12"'));
    expect(notes.slice(1)).toEqual([
      expect.stringMatching(/nothing.*Ann Lee/),
      expect.stringMatching(/Not in.*Team C/),
    ]);
  });

  test("nor does it go to that student where the heading of the groups is not known", () => {
    const gradebook = String(fixture("moodle-groups.csv")).replace(",Group,", ",Ryhmä,");
    const { changed, notes } = fill(gradebook, [moodle("Team A", "13", 1), moodle("Bob Smith", "11", 1)]);
    expect([changed, notes.at(-1)]).toEqual([starting('"Participant 11"'), expect.stringMatching(/Not in.*Team A/)]);
  });

  test("an older Moodle gives each member a copy", () => {
    const { changed } = fill(fixture("moodle-groups.csv"), [moodle("Team A-José Díaz", "12", 1)]);
    expect(changed).toEqual(starting('"Participant 12"'));
  });

  test("a scale, or another assignment's worksheet, is refused", () => {
    expect(() => fill(fixture("moodle-scale.csv"), [moodle("Bob Smith", "11", 1)], { points: 2 })).toThrow(
      /scale.*Point/,
    );
    expect(() => fill(fixture("moodle-groups.csv"), CLASS)).toThrow(/anew for each assignment/);
  });
});

describe.each([
  ["blackboard.xls", "utf16le"],
  ["blackboard.csv", "utf8"],
])("Blackboard's %s", (name, encoding) => {
  const CLASS = [blackboard("Bob", "BSmith", 0.5)];

  test("keeps its encoding and its quotes", () => {
    const { file, notes } = fill(fixture(name), CLASS, { column: "HW 2" });
    expect(file.toString(encoding)).toBe(fixture(name).toString(encoding).replace("Needs Grading", "10"));
    expect(notes.slice(1)).toEqual(["Handed in nothing, so left as they were: Díaz, José; Wells, Lane."]);
  });

  test("takes no number in a total or a column of letters", () => {
    expect(() => fill(fixture(name), CLASS, { column: "Total" })).toThrow(/no column for marks/);
    expect(() => fill(fixture(name), CLASS, { column: "HW 1" })).toThrow(/primary display to Score/);
  });
});
