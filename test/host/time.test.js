import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKS_A_SECOND, Clock } from "../../src/host/programs/clock.ts";
import { CoreWaits, threadsOf } from "../../src/host/programs/core-waits.ts";
import { Program } from "../../src/host/programs/process.ts";
import { classroom } from "../grading/classroom.js";

const { save, goldmaze } = classroom();

/** When a limit of 5 s runs out, for one thread that spends those shares of its time running and waiting for a core. */
function secondsUntilFault(isStart, ran, waited) {
  const clock = new Clock(5, isStart);
  for (let checks = 1; ; checks++) {
    const seconds = checks / CHECKS_A_SECOND;
    if (clock.check(1, () => [["main", { ran: ran * seconds, waited: waited * seconds }]])) return Math.round(seconds);
  }
}

test.each([
  ["a start that loops on an idle machine", true, 1, 0, 5],
  ["a start that sleeps", true, 0, 0, 5],
  ["a start with a quarter of a core", true, 0.25, 0.75, 20],
  ["a start that never gets a core", true, 0, 1, 101],
  ["a move with a quarter of a core", false, 0.25, 0.75, 5],
])("the time of %s", (_, isStart, ran, waited, seconds) => {
  expect(secondsUntilFault(isStart, ran, waited)).toBe(seconds);
});

test("a program gains no time by crowding itself out with threads", () => {
  const waits = new CoreWaits();
  const eight = (time) => Array.from({ length: 8 }, (_, nth) => [`${nth}`, time]);
  waits.note(eight({ ran: 0, waited: 0 }));
  waits.note(eight({ ran: 1, waited: 3 }));
  expect(waits.ownShareOf(4, 2)).toBe(4);
});

test.runIf(existsSync("/proc/thread-self/children"))("the threads of a program's children are seen", async () => {
  const program = new Program("echo", { words: "read line; echo $$; read line" });
  program.send("");
  const id = await program.nextLine();
  const threads = new Map(threadsOf(process.pid));
  await program.end();
  expect(threads.has(`/proc/${id}/task/${id}`)).toBe(true);
  expect(threads.get(`/proc/${process.pid}/task/${process.pid}`).ran).toBeGreaterThan(0);
});

test("the teacher is told who lost marks to a time limit", async () => {
  save("class/late.mjs", "export default () => () => new Promise(() => setInterval(() => {}, 1000));");
  save("class/played.txt", "actions: E\n\nP.G");
  const { status, stdout, stderr } = await goldmaze(`grade ${save("a.txt", "P.G")} class --move-time 0.1`);
  expect(status).toBe(0);
  expect(stdout).toContain("no answer in 0.1 s. It may be slow, or loop for ever. --move-time allows longer.");
  expect(stderr).toMatch(/^goldmaze: Time limits cost marks for late\. .*--move-time\.\n$/);
});
