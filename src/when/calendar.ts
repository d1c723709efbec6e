import { Temporal } from 'temporal-polyfill';
import { DAY_MS, offsetAt, offsetMilliseconds, steadyOffset, type Zone } from '../time/offset.ts';
import { OUT_OF_RANGE, Refusal } from './refusal.ts';

/** A date as a count of days from 1970-01-01, so that stepping and comparing cost nothing. */
export type Day = number;

/** A wall clock, as the epoch milliseconds at which UTC would show it. */
export type Wall = number;

const DAYS_IN_400_YEARS = 146_097;
const [FIRST_DAY, LAST_DAY] = [dayOf(1, 1, 1), dayOf(9999, 12, 31)];

/** Months past 12 run into the next year. */
export function dayOf(year: number, month: number, dayOfMonth: number): Day {
  // Date.UTC reads the years 0 to 99 as 1900 to 1999, and the calendar repeats every 400 years.
  return Date.UTC(year + 400, month - 1, dayOfMonth) / DAY_MS - DAYS_IN_400_YEARS;
}

export function inRange(day: Day): Day {
  if (day >= FIRST_DAY && day <= LAST_DAY) return day;
  throw new Refusal(OUT_OF_RANGE);
}

export function dateOf(day: Day): { year: number; month: number; day: number } {
  const date = new Date(day * DAY_MS);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** 1 is Monday. */
export function weekdayOf(day: Day): number {
  return ((((day + 3) % 7) + 7) % 7) + 1;
}

export function weekdayOnOrAfter(day: Day, weekday: number): Day {
  return day + ((weekday - weekdayOf(day) + 7) % 7);
}

/** Stops at the end of a month that is too short. */
export function addMonths(day: Day, months: number): Day {
  const { year, month, day: dayOfMonth } = dateOf(day);
  return Math.min(dayOf(year, month + months, dayOfMonth), dayOf(year, month + months + 1, 0));
}

/** Western Easter Sunday, the Sunday after the Gregorian tables' spring full moon. */
export function easterIn(year: number): Day {
  const golden = year % 19;
  const century = Math.floor(year / 100);
  const moonDrift = Math.floor((8 * century + 13) / 25);
  const epact = (19 * golden + century - Math.floor(century / 4) - moonDrift + 15) % 30;
  const fullMoon = dayOf(year, 3, 21) + epact - (epact === 29 || (epact === 28 && golden > 10) ? 1 : 0);
  return weekdayOnOrAfter(fullMoon + 1, 7);
}

export function wallAt(instant: number, zone: Zone): Wall {
  return instant + offsetMilliseconds(offsetAt(instant, zone));
}

/** One instant, or the two on either side of a clock change that skips or repeats `wall`. */
export function instantsAt(wall: Wall, zone: Zone): number[] {
  const offset = steadyOffset(wall, zone);
  if (offset) return [wall - offsetMilliseconds(offset)];
  const plain = Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO('UTC').toPlainDateTime();
  const earlier = plain.toZonedDateTime(zone, { disambiguation: 'earlier' }).epochMilliseconds;
  const later = plain.toZonedDateTime(zone, { disambiguation: 'later' }).epochMilliseconds;
  return earlier === later ? [earlier] : [earlier, later];
}
