import type { Duration } from './meaning.ts';
import { OUT_OF_RANGE, Refusal } from './refusal.ts';

export const NO_TIME: Duration = { months: 0, days: 0, seconds: 0 };
export const SECOND: Duration = { ...NO_TIME, seconds: 1 };
export const MINUTE = times(SECOND, 60);
export const HOUR = times(MINUTE, 60);
export const DAY: Duration = { ...NO_TIME, days: 1 };
export const WEEK = times(DAY, 7);
export const MONTH: Duration = { ...NO_TIME, months: 1 };
export const YEAR = times(MONTH, 12);

const LONGEST_YEARS = 10_000;

export function times({ months, days, seconds }: Duration, factor: number): Duration {
  return { months: months * factor, days: days * factor, seconds: seconds * factor };
}

/** Adds up amounts of units, as in "2 days and 1.5 hours". Part of a day becomes elapsed time. */
export function sumOf(terms: [amount: number, unit: Duration][]): Duration {
  let { months, days, seconds } = NO_TIME;
  for (const [amount, unit] of terms) {
    if (terms.filter((term) => term[1] === unit).length > 1) throw new Refusal('The duration names a unit twice.');
    const term = unit === MONTH && amount === 0.5 ? times(DAY, 15) : times(unit, amount);
    months += term.months;
    days += Math.trunc(term.days);
    seconds += term.seconds + (term.days % 1) * 86_400;
  }
  if (!(months / 12 + days / 365 + seconds / (365 * 86_400) < LONGEST_YEARS)) throw new Refusal(OUT_OF_RANGE);
  if (!isWhole(months)) throw new Refusal('Part of a month has no fixed length. Give it in days.');
  if (!isWhole(seconds)) throw new Refusal('Give the duration in whole seconds.');
  return { months: Math.round(months), days, seconds: Math.round(seconds) };
}

// 1.1 * 3600 is not quite 3960 in floating point.
function isWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) < 1e-4;
}
