import { expect } from "vitest";
import { MAZE_HOMEWORK } from "../../src/grading/homework/maze/homework.ts";
import { classroom } from "../grading/classroom.js";
import { isBorneOut } from "./claims.js";

export const CHECKS = MAZE_HOMEWORK.checks;

/** Gives ways to mark a class. A generous time limit keeps a busy machine from failing anyone. */
export function homeworkClass() {
  const room = classroom();
  let classes = 0;

  /** Whatever else a test asks, every message must agree with its example. */
  async function gradeFolder(path, flags = "--move-time 30", env = {}) {
    const { status, rows, stderr } = await room.json(`grade homework "${path}" ${flags}`, env);
    expect(status, stderr).toBe(0);
    const failures = rows.filter(({ passed }) => !passed);
    expect.soft(failures.map(({ message }) => message).filter((message) => !isBorneOut(message))).toEqual([]);
    const students = {};
    for (const [nth, row] of rows.entries()) {
      students[row.student] ??= { told: [], blocked: [], points: 0 };
      const student = students[row.student];
      if (row.passed) student.points += CHECKS[nth % CHECKS.length].weight;
      else student[row.blockedBy ? "blocked" : "told"].push(row);
    }
    return { rows, failures, students, stderr };
  }

  async function grade(answers, flags, env) {
    const folder = `class ${++classes}`;
    for (const [student, files] of Object.entries(answers)) {
      for (const [path, text] of Object.entries(files)) room.save(`${folder}/${student}/${path}`, text);
    }
    const marks = await gradeFolder(folder, flags, env);
    expect(Object.keys(marks.students).sort()).toEqual(Object.keys(answers).sort());
    return marks;
  }

  return { ...room, grade, gradeFolder };
}
