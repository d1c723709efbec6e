import type { Zone } from '../time/offset.ts';

/** Months and days move the calendar; seconds are elapsed time. */
export interface Duration {
  months: number;
  days: number;
  seconds: number;
}

export interface Clock {
  hour: number;
  minute: number;
  second: number;
  /** Written so that it can only be a 24-hour time: `03:00`, `8h`, ISO 8601. */
  exact: boolean;
}

export type DayPart = 'morning' | 'noon' | 'afternoon' | 'evening' | 'night' | 'lateNight';

/** These may narrow a part of the day, as in "tonight at 1am". */
export type Meridiem = 'am' | 'pm' | 'smallHours' | 'midnight';

/** What a phrase says, in no language and with nothing filled in. Each rule supplies a few fields. */
export interface Meaning {
  year?: number;
  shortYear?: number;
  /** Nobody would read it so unless the year is within one of the current year. */
  onlyIfRecent?: true;
  /** With `lunar`, negative for a leap month. */
  month?: number;
  /** -1 is the month's last day. */
  day?: number;
  /** 1 is Monday, 7 is Sunday. */
  weekday?: number;
  /** The nth day, or nth such weekday, of the month or year. -1 is the last. */
  nth?: { count: number; weekday?: number };

  yearsAhead?: number;
  monthsAhead?: number;
  weeksAhead?: number;
  daysAhead?: number;
  /** The weekday falls in the seven days that start this many days from today. */
  weekdayFrom?: number;
  /** Look for the latest such date instead of the next. */
  backwards?: true;

  festival?: true;
  /** A festival kept at night, so that a bare hour is not taken for the morning. */
  eve?: true;
  /** False where the phrase says that it is not. */
  lunar?: boolean;
  /** 1 is 小寒, in January, and 24 is 冬至. */
  solarTerm?: number;
  daysAfterEaster?: number;

  /** Counted from now. */
  fromNow?: Duration;
  /** Counted from whatever the rest of the phrase names. */
  fromAnchor?: Duration;

  clock?: Clock;
  /** The clock reads what it reads now. */
  sameTime?: true;
  /** Added to the clock; negative for "ten to". */
  minutesPast?: number;
  dayPart?: DayPart;
  meridiem?: Meridiem;

  zone?: Zone;
  iso?: true;
  /** What the rule itself had to assume. */
  note?: string;
  /** Why this is one reading among several. */
  doubt?: string;
}

/** The ordinary readings of the same words. The phrase is answered only if those that are possible agree. */
export function either(doubt: string, ...readings: Meaning[]): Meaning[] {
  return readings.map((reading) => ({ ...reading, doubt }));
}

// Readings start from this, so that all have one shape. V8 reads the fields of many shapes several times slower.
// prettier-ignore
export const NOTHING_SAID: Record<keyof Meaning, undefined> = {
  year: undefined, shortYear: undefined, month: undefined, day: undefined, weekday: undefined, nth: undefined,
  yearsAhead: undefined, monthsAhead: undefined, weeksAhead: undefined, daysAhead: undefined, weekdayFrom: undefined,
  backwards: undefined, festival: undefined, lunar: undefined, solarTerm: undefined, daysAfterEaster: undefined,
  fromNow: undefined, fromAnchor: undefined, clock: undefined, sameTime: undefined, minutesPast: undefined,
  dayPart: undefined, meridiem: undefined, zone: undefined, iso: undefined, note: undefined, doubt: undefined,
  onlyIfRecent: undefined, eve: undefined,
};

/** Both parts together, unless they say the same kind of thing twice. */
export function combine(first: Meaning, second: Meaning): Meaning | undefined {
  const both: Record<string, unknown> = { ...first };
  for (const field in second) {
    // 农历正月 says "lunar" twice, and two parts may each be in doubt.
    const mayRepeat = field === 'doubt' || (field === 'lunar' && first.lunar === second.lunar);
    if (both[field] !== undefined && !mayRepeat) return undefined;
    both[field] = second[field as keyof Meaning];
  }
  return both;
}

export function clock(hour: number, minute = 0, second = 0, exact = false): Meaning {
  return { clock: { hour, minute, second, exact } };
}

/** "Next Friday" is `ahead` 1, "this Friday" 0 and "last Friday" -1. People count either Fridays or calendar weeks. */
export function relativeWeekday(weekday: number, ahead: number): Meaning[] {
  const weekdayFrom = ahead > 0 ? 7 * ahead - 6 : 7 * ahead;
  const doubt = 'This may count from today or by calendar weeks.';
  return either(doubt, { weekday, weekdayFrom }, { weekday, weeksAhead: ahead });
}

export const NOON: Meaning = { ...clock(12), meridiem: 'pm' };
export const MIDNIGHT: Meaning = { ...clock(12), meridiem: 'midnight' };
