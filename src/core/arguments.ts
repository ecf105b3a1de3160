// Callers in plain JavaScript have no compiler to check their arguments, so the library does.

import { InputError } from "./errors.ts";
import { nearest, quote, suggestion } from "./text.ts";

/** What an argument must be: in words, and as a test. */
export type Shape = readonly [words: string, fits: (value: unknown) => boolean];

export const TEXT: Shape = ["a string", (value) => typeof value === "string"];
export const NUMBER: Shape = ["a number", (value) => typeof value === "number" && !Number.isNaN(value)];
export const TEXT_OR_NUMBER: Shape = [
  "a string or a number",
  (value) => typeof value === "string" || typeof value === "bigint" || Number.isFinite(value),
];
export const FUNCTION: Shape = ["a function", (value) => typeof value === "function"];

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function orNothing([words, fits]: Shape): Shape {
  return [words, (value) => value === undefined || value === null || fits(value)];
}

export function check(name: string, value: unknown, [words, fits]: Shape): void {
  if (!fits(value)) throw new InputError(`${name} must be ${words}, not ${described(value)}.`);
}

/** Checks an object's fields. It may have others. */
export function checkFields(name: string, value: unknown, fields: Readonly<Record<string, Shape>>): void {
  check(name, value, [`an object such as { ${Object.keys(fields).join(", ")} }`, isRecord]);
  for (const [field, shape] of Object.entries(fields)) check(`${name}.${field}`, Object(value)[field], shape);
}

/** For an object whose fields are all optional. It may have others, but not one that is a slip for a missing field. */
export function checkOptionalFields(name: string, value: object, fields: Readonly<Record<string, Shape>>): void {
  checkFields(name, value, fields);
  const missing = Object.keys(fields).filter((field) => !(field in value));
  const slip = Object.keys(value).find((field) => !Object.hasOwn(fields, field) && nearest(field, missing));
  if (slip) throw new InputError(`${name} has no field ${quote(slip)}. ${suggestion(slip, missing)}`);
}

function described(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) return "a promise";
  return Array.isArray(value) ? "this array" : "this object";
}
