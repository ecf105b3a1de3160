// Runs a student's JavaScript for the checker, in a process of its own.

import { Console } from "node:console";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { botDice } from "../../bots/bot.ts";
import { defined } from "../../core/errors.ts";
import type { Calls, Load, Reply } from "../../grading/homework/messages.ts";
import { describeError } from "../programs/blame.ts";
import { receiveLine, sendLine } from "../programs/channel.ts";
import { importFile } from "../programs/import.ts";
import { seedMathRandom } from "../programs/math-random.ts";

const file = defined(process.argv[2]);
const { names, answers, mostWrites, keptText }: Load = JSON.parse(defined(receiveLine()));

class Stop {
  readonly why: Reply["stopped"];

  constructor(why: Reply["stopped"]) {
    this.why = why;
  }
}

let captured = { shown: "", writes: 0, questions: 0 };

function display(text: unknown): boolean {
  captured.shown = (captured.shown + String(text)).slice(-keptText);
  if (++captured.writes > mostWrites) throw new Stop("displaying");
  return true;
}

function prompt(question: unknown = ""): string {
  display(`${question}\n`);
  const answer = answers[captured.questions++];
  if (answer === undefined) throw new Stop("asking");
  return answer;
}

function takeOverGlobals(): void {
  seedMathRandom(botDice("").random);
  process.stdout.write = display;
  process.exit = () => {
    throw new Stop("exit");
  };
  // The usual console would swallow the Stop.
  const console = new Console({
    stdout: process.stdout,
    stderr: process.stdout,
    ignoreErrors: false,
    colorMode: false,
  });
  const window = { console, prompt, alert: (text: unknown) => display(`${text}\n`) };
  Object.assign(globalThis, window, { window });
}

async function capture(work: () => unknown): Promise<Reply> {
  captured = { shown: "", writes: 0, questions: 0 };
  let outcome: Partial<Reply>;
  try {
    // A result that JSON cannot hold is the student's error, and not ours.
    outcome = JSON.parse(JSON.stringify({ result: await work() }));
  } catch (error) {
    outcome = error instanceof Stop ? { stopped: error.why } : { error: describeError(file, error) };
  }
  return { ...outcome, shown: captured.shown, questions: captured.questions };
}

let lookUp: (name: string) => unknown = () => undefined;

/** A plain script need export nothing, and its functions are found even if the game that it then plays fails. */
async function runFile(): Promise<void> {
  const path = resolve(file);
  const script = compileScript(path);
  if (!script) {
    const exported = await importFile(path);
    lookUp = (name) => exported[name] ?? Object(exported.default)[name];
    return;
  }
  const module = { exports: {} };
  const nodeRequire = createRequire(path);
  // Courses that use Node get their prompt from this package.
  const require = (name: string): unknown => (name === "prompt-sync" ? () => prompt : nodeRequire(name));
  const share = (evaluate: typeof lookUp): void => {
    lookUp = (name) => Object(module.exports)[name] ?? evaluate(`typeof ${name} === "function" && ${name}`);
  };
  script(share, module, module.exports, require, path, dirname(path));
}

/** undefined for a module, for TypeScript, and for bad syntax, which importing then reports. */
function compileScript(path: string): ReturnType<typeof compileFunction> | undefined {
  const source = readFileSync(path, "utf8").replace(/^#!/, "//");
  const parameters = ["__share", "module", "exports", "require", "__filename", "__dirname"];
  try {
    return compileFunction(`__share((code) => eval(code)); ${source}`, parameters, { filename: path });
  } catch {
    return undefined;
  }
}

function isDefined(name: string): boolean {
  try {
    return typeof lookUp(name) === "function";
  } catch {
    // The script failed before it reached this constant.
    return false;
  }
}

takeOverGlobals();
const ran = await capture(runFile);
const found = { create: names.create.find(isDefined), move: names.move.find(isDefined) };
sendLine(JSON.stringify({ ...ran, result: found }));

for (let line = receiveLine(); line !== undefined; line = receiveLine()) {
  const { task, args, times }: Calls = JSON.parse(line);
  const call = lookUp(defined(found[task])) as (...args: unknown[]) => unknown;
  const lines: string[] = [];
  while (lines.length < times) {
    const reply = await capture(() => call(...structuredClone(args)));
    lines.push(JSON.stringify(reply));
    if (reply.stopped && reply.stopped !== "exit") break;
  }
  sendLine(lines.join("\n"));
}
