import { printable } from "../../core/text.ts";

/** Markup that is safe to put in a page. Only `html` and our own assets make it. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Html | string | number | false | undefined | readonly Part[];

/** A template whose values are escaped, so that a student's text stays text. */
export function html(markup: TemplateStringsArray, ...values: Part[]): Html {
  return new Html(String.raw({ raw: markup }, ...values.map(spell)));
}

/** Spells out control codes and the marks that reorder text, but keeps lines and tabs. */
export function legible(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}

function spell(part: Part): string {
  if (part instanceof Html) return part.text;
  if (Array.isArray(part)) return part.map(spell).join("");
  if (part === undefined || part === false) return "";
  return legible(String(part)).replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}
