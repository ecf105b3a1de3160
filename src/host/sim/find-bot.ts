import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BUILT_IN_BOTS } from "../../bots/bot.ts";
import { InputError } from "../../core/errors.ts";
import { quote, suggestion } from "../../core/text.ts";
import { languageOf } from "../../grading/programs/languages.ts";
import { wrongKind } from "../../grading/programs/wrong-kind.ts";
import { java, ownProgram, python } from "../programs/interpreters.ts";
import type { BotSource } from "./messages.ts";

const PYTHON_HOST = fileURLToPath(new URL("../../../python/hosts/bot.py", import.meta.url));

/** A built-in bot or a file. */
export function botNamed(name: string): BotSource {
  if (BUILT_IN_BOTS.some((known) => known === name.toLowerCase())) return { kind: "built-in", name };
  if (statSync(name, { throwIfNoEntry: false })?.isFile()) return botInFile(name);
  throw new InputError(`${quote(name)} is neither a built-in bot nor a file. ${suggestion(name, BUILT_IN_BOTS)}`);
}

export function botInFile(name: string): BotSource {
  const language = languageOf(name);
  if (language === "javascript") return { kind: "module", name };
  if (language === "python") return { kind: "program", name, command: python(PYTHON_HOST, name), isHosted: true };
  const command = language === "java" ? java(name) : ownProgram(name);
  if (command) return { kind: "program", name, command, isHosted: false };
  throw new InputError(
    wrongKind(name) ??
      `${quote(name)} cannot be run. Start it with a #! line, or say how to run it with --bot-command.`,
  );
}

export function botOfCommand(line: string): BotSource {
  return { kind: "program", name: line, command: { words: line }, isHosted: false };
}
