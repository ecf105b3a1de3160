// How our own outputs are known by their text, so that a later run takes none for a student's work.

import { isCsvOfMarks } from "./csv.ts";

const REPORT = /^<!doctype html>.*?Goldmaze marks/s;
const ANY_PAGE = /^<!doctype html>.{0,200}<meta name="generator" content="Goldmaze">/s;
const GRADESCOPE_RESULTS = /^\{\s*"score": [\d.]+,\s*"output": /;

export function isReport(text: string): boolean {
  return REPORT.test(text);
}

export function isOutputText(text: string): boolean {
  return isCsvOfMarks(text) || [REPORT, ANY_PAGE, GRADESCOPE_RESULTS].some((sign) => sign.test(text));
}
