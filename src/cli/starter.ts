import { readFileSync } from "node:fs";
import { Argument, type Command } from "commander";
import type { Language } from "../grading/programs/languages.ts";

const STARTERS: Readonly<Record<Language, string>> = { python: "bot.py", javascript: "bot.mjs", java: "Bot.java" };

export function addStarter(program: Command): void {
  program
    .command("starter")
    .description("print a short bot that works, to start from")
    .addArgument(new Argument("<language>").choices(Object.keys(STARTERS)))
    .action((language: Language) => {
      process.stdout.write(readFileSync(new URL(`../../starters/${STARTERS[language]}`, import.meta.url)));
    });
}
