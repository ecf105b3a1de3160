// Runs a student's JavaScript for the homework checker. src/grading/homework/messages.ts describes the exchange.

import { setImmediate } from "node:timers/promises";
import { defined } from "../../core/errors.ts";
import { type Calls, type Definition, hasRunAway, type Load } from "../../grading/homework/messages.ts";
import { receiveLine, sendLine } from "../programs/channel.ts";
import { Desk } from "./homework/desk.ts";
import { StudentFile } from "./homework/student-file.ts";

const path = defined(process.argv[2]);
const load: Load = JSON.parse(defined(receiveLine()));
const desk = new Desk(path, load);
const file = new StudentFile(path);

const ran = await desk.capture({ typed: load.typed, dice: 0 }, async () => {
  await file.run(load.isMain);
  // A game that the file began and did not wait for must be over before the first call.
  await setImmediate();
});
const functions = file.functions();
const definitions: Definition[] = [...functions].map(([name, { length }]) => ({ name, required: length }));
sendLine(JSON.stringify({ ...ran, result: definitions }));

for (let line = receiveLine(); line !== undefined; line = receiveLine()) {
  const { name, calls }: Calls = JSON.parse(line);
  const call = defined(functions.get(name));
  const lines: string[] = [];
  for (const request of calls) {
    const reply = await desk.capture(request, () => call(...request.args));
    lines.push(JSON.stringify(reply));
    if (hasRunAway(reply)) break;
  }
  sendLine(lines.join("\n"));
}
