import { printableLines } from "../../core/text.ts";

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

function spell(part: Part): string {
  if (part instanceof Html) return part.text;
  if (Array.isArray(part)) return part.map(spell).join("");
  if (part === undefined || part === false) return "";
  return printableLines(String(part)).replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}
