// The only file that imports tyme4ts. That is large, so this is loaded on demand and otherwise used only as a type.
import { LunarMonth, LunarYear, type SolarDay, SolarTerm } from 'tyme4ts';
import { type Day, dayOf } from './calendar.ts';

const covers = (year: number): boolean => year >= 1 && year <= 9999;
const fromSolar = (solar: SolarDay): Day => dayOf(solar.getYear(), solar.getMonth(), solar.getDay());

// Each month is an astronomical calculation, and a phrase with many readings asks for the same few again and again.
const knownMonths = new Map<string, { first: Day; length: number }>();

function lunarMonth(year: number, month: number): { first: Day; length: number } {
  const key = `${year}/${month}`;
  if (!knownMonths.has(key)) {
    const found = LunarMonth.fromYm(year, month);
    knownMonths.set(key, { first: fromSolar(found.getFirstJulianDay().getSolarDay()), length: found.getDayCount() });
  }
  return knownMonths.get(key)!;
}

/** A negative month is a leap month, and day -1 is the last. Undefined if that lunar year has no such date. */
export function lunarDay(year: number, month: number, day: number): Day | undefined {
  if (!covers(year) || month === 0 || month > 12 || day === 0) return undefined;
  if (month < 0 && LunarYear.fromYear(year).getLeapMonth() !== -month) return undefined;
  const { first, length } = lunarMonth(year, month);
  return day > length ? undefined : first + (day === -1 ? length : day) - 1;
}

/** The day, in China, of the nth solar term of a Gregorian year. */
export function solarTermDay(year: number, term: number): Day | undefined {
  return covers(year) ? fromSolar(SolarTerm.fromIndex(year, term).getSolarDay()) : undefined;
}
