// Numbers as a gradebook spells them.

export type DecimalMark = "." | ",";

const DECIMAL = /^\s*-?\d+([.,])\d+\s*$/;

/** With no decimal to go by, a semicolon tells of a language that has taken the comma for its numbers. */
export function findDecimalMark(texts: readonly string[], separator: string): DecimalMark {
  const count = (mark: DecimalMark): number => texts.filter((text) => DECIMAL.exec(text)?.[1] === mark).length;
  const lead = count(",") - count(".");
  return lead > 0 || (lead === 0 && separator === ";") ? "," : ".";
}

export function readNumber(text: string, mark: DecimalMark): number | undefined {
  const thousands = mark === "." ? /[,\s](?=\d{3}\b)/g : /[.\s](?=\d{3}\b)/g;
  const digits = text.replace(thousands, "").replace(",", ".");
  return /^-?\d+(\.\d+)?$/.test(digits) ? Number(digits) : undefined;
}

export function writeNumber(value: number, mark: DecimalMark): string {
  return String(value).replace(".", mark);
}
