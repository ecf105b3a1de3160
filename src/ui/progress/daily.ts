// Dates are YYYY-MM-DD on the player's own calendar.

import { defined } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { WEEK } from "../../modes/index.ts";

const DAY = 86_400_000;

/** The seed of a day's board, and the id of its game and its result on every device. */
export function dailyId(date: string): string {
  return `daily-${date}`;
}

/** It counts no hours, so clock changes cannot shift it. */
export function dateOf(time: Date): string {
  return [time.getFullYear(), time.getMonth() + 1, time.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** A bare date parses as midnight UTC, where every day is the same length. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY;
}

export function daysAfter(date: string, count: number): string {
  return new Date(Date.parse(date) + count * DAY).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function dailySettings(date: string): Settings {
  return defined(WEEK[weekdayOf(date)]);
}

/** The fragment of a link that holds only the date, and so no secret. */
export function dailyLink(date: string): string {
  return `#daily=${date}`;
}

/** The date in such a link, alone or at the end of a message. It may be no real date. */
export function dateLinkedIn(text: string): string | undefined {
  return /#daily=([\w-]*)"?\s*$/.exec(text)?.[1];
}

/** A daily that was begun by its day may run past midnight, and a friend's link may come from a zone ahead. */
export function isOnTime(daily: string, begun: string, today: string): boolean {
  return begun <= daily && Math.abs(dayNumber(today) - dayNumber(daily)) <= 1;
}
