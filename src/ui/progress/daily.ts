// Dates are YYYY-MM-DD on the player's own calendar.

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
  return Date.parse(date) / 86_400_000;
}

/** A daily that was begun by its day may run past midnight, and a friend's link may come from a zone ahead. */
export function isOnTime(daily: string, begun: string, today: string): boolean {
  return begun <= daily && Math.abs(dayNumber(today) - dayNumber(daily)) <= 1;
}
