import { addMonths, dateOf, type Day, dayOf, easterIn, weekdayOf, weekdayOnOrAfter } from './calendar.ts';
import type * as Lunar from './lunar.ts';
import { type Duration, either, type Meaning } from './meaning.ts';
import { CAUSES, Refusal } from './refusal.ts';

export type Almanac = typeof Lunar;

export interface DayContext {
  today: Day;
  /** Present when the meaning is lunar or a solar term. */
  almanac: Almanac | undefined;
  /** Collects what is filled in. */
  assumed: string[];
}

/** The days that fit a phrase which leaves out its date, week, month or year. */
export interface Series {
  missing: 'date' | 'week' | 'month' | 'year';
  /** The one that is `step` days, weeks, months or years from the current one, if there is such a day. */
  at(step: number): Day | undefined;
}

/** 29 February can be eight years off. */
export const FURTHEST_STEP = 9;
const NO_SUCH_DATE = 'There is no such date.';

export function needsAlmanac(meaning: Meaning): boolean {
  return meaning.lunar === true || meaning.solarTerm !== undefined;
}

/** The day that `meaning` names, or the series to take the next one from. */
export function daysOf(meaning: Meaning, context: DayContext): Day | Series {
  const { weekday, weeksAhead, daysAhead, fromNow, backwards } = meaning;
  const dated = datedDays(meaning, context);
  if (dated === undefined) return undatedDays(meaning, context);
  if (typeof dated === 'number') return checked(dated, meaning, context);
  if (backwards) return checked(nearest(dated, context.today, -1), meaning, context);
  if ((weekday ?? weeksAhead ?? daysAhead ?? fromNow) === undefined) return dated;

  // "Monday 4 January", said on the 6th, is two days ago. A match further back is more likely a slip.
  const { today, assumed } = context;
  const [next, latest] = [nearest(dated, today, 1), nearest(dated, today, -1)];
  const justPassed =
    latest !== undefined &&
    !meaning.fromAnchor &&
    today - latest < (next ?? Infinity) - today &&
    agrees(latest, meaning, context);
  assumed.push(`No ${dated.missing} was given, so the ${justPassed ? 'latest' : 'next'} such date is used.`);
  return checked(justPassed ? latest : next, meaning, context);
}

export function addCalendar(day: Day, { months, days }: Duration, assumed: string[]): Day {
  if (months === 0) return day + days;
  const moved = addMonths(day, months);
  if (dateOf(moved).day !== dateOf(day).day) assumed.push('The month is too short, so its last day is used.');
  return moved + days;
}

/** The first of the series from today on, or the last before today. */
function nearest(series: Series, today: Day, direction: 1 | -1): Day | undefined {
  for (let step = -1; step <= FURTHEST_STEP; step++) {
    const day = series.at(step * direction);
    if (day !== undefined && (direction === 1 ? day >= today : day < today)) return day;
  }
  return undefined;
}

function checked(day: Day | undefined, meaning: Meaning, context: DayContext): Day {
  if (agrees(existing(day), meaning, context)) return day!;
  throw new Refusal('The parts of the phrase name different days. Give the date alone, or the weekday alone.');
}

function agrees(
  day: Day,
  { weekday, weekdayFrom, weeksAhead, daysAhead, fromNow }: Meaning,
  { today }: DayContext,
): boolean {
  const inWeekFrom = (start: Day): boolean => day >= start && day < start + 7;
  return (
    (weekday === undefined || weekday === weekdayOf(day)) &&
    (weekdayFrom === undefined || inWeekFrom(today + weekdayFrom)) &&
    (weeksAhead === undefined || inWeekFrom(mondayOf(today) + 7 * weeksAhead)) &&
    (daysAhead === undefined || day === today + daysAhead) &&
    (fromNow === undefined || day === addCalendar(today, fromNow, []))
  );
}

function mondayOf(day: Day): Day {
  return day - weekdayOf(day) + 1;
}

/** Days named from today or by their weekday, or not at all. */
function undatedDays(meaning: Meaning, context: DayContext): Day | Series {
  const { weekday, weekdayFrom, weeksAhead, daysAhead, fromNow } = meaning;
  const { today, assumed } = context;
  if (fromNow) return checked(addCalendar(today, fromNow, assumed), meaning, context);
  if (daysAhead !== undefined) return checked(today + daysAhead, meaning, context);
  if (weekday === undefined) {
    if (weeksAhead !== undefined) throw new Refusal(CAUSES.period);
    return { missing: 'date', at: (step) => today + step };
  }
  if (weekdayFrom !== undefined) return checked(weekdayOnOrAfter(today + weekdayFrom, weekday), meaning, context);
  if (weeksAhead !== undefined) return mondayOf(today) + 7 * weeksAhead + weekday - 1;
  return { missing: 'week', at: (step) => weekdayOnOrAfter(today, weekday) + 7 * step };
}

/** Days named by their place in a month or a year. Undefined if the meaning says nothing of that. */
function datedDays(meaning: Meaning, context: DayContext): Day | Series | undefined {
  const { month, monthsAhead, day, nth, solarTerm, daysAfterEaster, lunar, backwards } = meaning;
  const yearFields = [meaning.year, meaning.shortYear, meaning.yearsAhead].filter(
    (field) => field !== undefined,
  ).length;
  const dayFields = [day, nth, solarTerm, daysAfterEaster].filter((field) => field !== undefined).length;
  if (dayFields === 0) {
    if (yearFields > 0 || (month ?? monthsAhead ?? lunar ?? backwards) !== undefined) throw new Refusal(CAUSES.period);
    return undefined;
  }
  const movable = (solarTerm ?? daysAfterEaster) !== undefined;
  const monthFields = Number(month !== undefined) + Number(monthsAhead !== undefined) + Number(movable);
  if (dayFields > 1 || monthFields > 1 || yearFields + Number(monthsAhead !== undefined) > 1) {
    throw new Refusal('The phrase gives its year, month or day twice.');
  }
  if (lunar && !movable && (month === undefined || day === undefined))
    throw new Refusal('A lunar date needs a month and a day.');

  const current = dateOf(context.today);
  const year = yearFields > 0 ? statedYear(meaning, current.year, context.assumed) : undefined;
  if (monthsAhead !== undefined) return existing(inMonths(meaning, current.year, current.month + monthsAhead, 1));
  if (monthFields > 0) {
    if (year === undefined) return { missing: 'year', at: (step) => inYear(meaning, current.year + step, context) };
    return existing(inYear(meaning, year, context));
  }
  if (nth && year !== undefined) return existing(inMonths(meaning, year, 1, 12));
  if (nth || year !== undefined) throw new Refusal('The month is missing. Name it.');
  return { missing: 'month', at: (step) => inMonths(meaning, current.year, current.month + step, 1) };
}

function existing(day: Day | undefined): Day {
  if (day === undefined) throw new Refusal(NO_SUCH_DATE);
  return day;
}

function statedYear(meaning: Meaning, current: number, assumed: string[]): number {
  const { year, shortYear, yearsAhead = 0, onlyIfRecent } = meaning;
  if (shortYear === undefined) return year ?? current + yearsAhead;
  const full = shortYear + 100 * Math.round((current - shortYear) / 100);
  if (onlyIfRecent && Math.abs(full - current) > 1) throw new Refusal(NO_SUCH_DATE);
  assumed.push(`The two-digit year is read as ${full}.`);
  return full;
}

function inYear(meaning: Meaning, year: number, { almanac }: DayContext): Day | undefined {
  const { month, day, solarTerm, daysAfterEaster } = meaning;
  if (solarTerm !== undefined) return almanac!.solarTermDay(year, solarTerm);
  if (daysAfterEaster !== undefined) return easterIn(year) + daysAfterEaster;
  if (meaning.lunar) return almanac!.lunarDay(year, month!, day!);
  return month! >= 1 && month! <= 12 ? inMonths(meaning, year, month!, 1) : undefined;
}

/** Counts days or weekdays within `length` months. */
function inMonths({ day, nth }: Meaning, year: number, month: number, length: number): Day | undefined {
  const [first, end] = [dayOf(year, month, 1), dayOf(year, month + length, 1)];
  const count = nth?.count ?? day!;
  let found = count === -1 ? end - 1 : first + count - 1;
  if (nth?.weekday) found = weekdayOnOrAfter(count === -1 ? end - 7 : first + 7 * (count - 1), nth.weekday);
  return found >= first && found < end ? found : undefined;
}

/**
 * The lunar year runs into January or February, so a year beside a lunar date may count in either calendar.
 * Gives the readings that people have in mind.
 */
export function withLunarYear(meaning: Meaning, context: DayContext): Meaning[] {
  const { month, festival, year, shortYear, yearsAhead } = meaning;
  if (month === undefined || meaning.day === undefined || (year ?? shortYear ?? yearsAhead) === undefined)
    return [meaning];
  const current = dateOf(context.today).year;
  const stated = statedYear(meaning, current, []);
  const yearBefore = { ...meaning, year: stated - 1, shortYear: undefined, yearsAhead: undefined };
  const both = either('The year may count in the lunar or the Gregorian calendar.', yearBefore, meaning);
  const beforeNewYear = yearsAhead !== undefined && context.today < (context.almanac!.lunarDay(current, 1, 1) ?? 0);
  const inNextYear = month === 12 || (inYear(meaning, stated, context) ?? -Infinity) >= dayOf(stated + 1, 1, 1);
  // In January, 今年除夕 is the coming one in both calendars, but 明年春节 may be a month or a year off.
  if (beforeNewYear && inNextYear) return [yearBefore];
  if (beforeNewYear ? yearsAhead === 1 && month === 1 : inNextYear && festival) return both;
  return [meaning];
}
