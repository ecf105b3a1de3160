import { expect, test } from "vitest";
import { fillRegister } from "../../src/grading/gradebook/fill.ts";
import { asListed } from "../../src/grading/gradebook/names.ts";
import { openGradebook, openRegister } from "../../src/grading/gradebook/register.ts";
import { noticesOf } from "../../src/grading/marks/class-marks.ts";
import { studentCalled } from "../../src/host/submissions.ts";
import { bookOf, fixture, from } from "./class.js";

const on = (system) => (student, id, score) => from(student, score, { system, id });
const [canvas, moodle, blackboard] = ["canvas", "moodle", "blackboard"].map(on);
const submissionsOf = (people) => people.map(({ submission }) => submission);
const namesOf = ({ students, unmarked }) => submissionsOf([...students, ...unmarked]).map(({ student }) => student);

function list(gradebook, people, more) {
  return asListed(bookOf(people, more), openGradebook(Buffer.from(gradebook), submissionsOf(people)));
}

test("every part of the marks takes the gradebook's names, and they fill the same cells", () => {
  const people = [canvas("diazjos", "334246", 0.5), canvas("stranger", "1", 1), canvas("wellslane", "334244")];
  const evidence = [{ author: "diazjos", like: "the model answer", text: "" }];
  const marks = bookOf(people, { late: ["wellslane"], copies: [{ students: ["diazjos"], summary: "", evidence }] });
  marks.students[0].marks[0].timedOut = true;
  const register = openRegister(fixture("canvas.csv"), submissionsOf(people), { column: "HW 2" });
  const book = asListed(marks, register);
  expect(namesOf(book)).toEqual(["Díaz, José", "stranger", "Wells, Lane"]);
  expect(book).toMatchObject({
    late: ["Wells, Lane"],
    copies: [{ students: ["Díaz, José"], evidence: [{ author: "Díaz, José", like: "the model answer" }] }],
  });
  expect(noticesOf(book)).toEqual([expect.stringMatching(/^Time limits cost marks for Díaz, José, also/)]);
  expect(fillRegister(register, book)).toEqual(fillRegister(register, marks));
});

test("Moodle's worksheet says who was late, and tells namesakes apart", () => {
  const book = list(fixture("moodle.csv"), [moodle("Bob Smith", "5176644", 1), moodle("Ann Lee", "5176646", 1)]);
  expect([namesOf(book), book.late]).toEqual([["Bob Smith in row 2", "Ann Lee"], ["Bob Smith in row 2"]]);
});

test.each([
  ["Blackboard", fixture("blackboard.csv"), [blackboard("bsmith", "bsmith", 1)], ["Smith, Bob"]],
  ["a group", fixture("moodle-groups.csv"), [moodle("Team A", "13", 1)], ["Team A"]],
  ["a list", "Group,Student,Mark\nA,Ann Lee,\n", [from("lee_ann", 1)], ["Ann Lee"]],
  ["a list with no known heading of names", "Classe,Élève,Note\nB,Ann Lee,\n", [from("lee_ann", 1)], ["lee_ann"]],
  [
    "one student's two submissions",
    "Name,Mark\nAnn Lee,\n",
    [from("ann-lee", 1), from("lee_ann", 1)],
    ["Ann Lee (ann-lee)", "Ann Lee (lee_ann)"],
  ],
])("the names for %s", (_, gradebook, people, names) => {
  expect(namesOf(list(gradebook, people))).toEqual(names);
});

test("--student takes the name that the report gave, unless it could be two students'", () => {
  const students = submissionsOf(["brownben", "ann_lee", "lee-ann"].map((name) => from(name)));
  expect(studentCalled("Brown, Ben", students).student).toBe("brownben");
  expect(() => studentCalled("Lee, Ann", students)).toThrow(/There is no student/);
});
