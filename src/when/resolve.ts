import { DAY_MS, dayAt, type Zone } from '../time/offset.ts';
import { type Day, inRange, instantsAt, wallAt } from './calendar.ts';
import { addCalendar, type DayContext, daysOf, FURTHEST_STEP, type Series, withLunarYear } from './days.ts';
import { timeOfDay } from './hours.ts';
import type { Duration, Meaning } from './meaning.ts';
import { CAUSES, Refusal } from './refusal.ts';

export interface Setting {
  now: number;
  zone: Zone;
  almanac: DayContext['almanac'];
}

/** One instant that a phrase may mean. */
export interface Reading {
  instant: number;
  meaning: Meaning;
  precision: 'day' | 'time';
  assumed: string[];
  /** Why there may be others. */
  doubt: string | undefined;
}

interface Context extends Setting, DayContext {
  /** On the wall clock, since the start of today. */
  timeNow: number;
  doubt: string | undefined;
}

const NIGHT_ENDS_MS = 5 * 3_600_000;

/** Every instant that the meanings allow. Impossible ones drop out; if all do, the first cause is thrown. */
export function resolve(meanings: Meaning[], { now, zone: home, almanac }: Setting): Reading[] {
  const readings: Reading[] = [];
  let refusal: Refusal | undefined;
  for (const said of meanings) {
    const zone = said.zone ?? home;
    const wallNow = wallAt(now, zone);
    const today = dayAt(wallNow);
    for (const meaning of said.lunar ? withLunarYear(said, { today, almanac, assumed: [] }) : [said]) {
      const assumed = meaning.note ? [meaning.note] : [];
      const context: Context = {
        now,
        zone,
        almanac,
        today,
        timeNow: wallNow - today * DAY_MS,
        assumed,
        doubt: undefined,
      };
      const precision = meaning.clock || meaning.fromNow || meaning.sameTime ? 'time' : 'day';
      try {
        for (const instant of instantsOf(meaning, context)) {
          readings.push({ instant, meaning, precision, assumed, doubt: context.doubt ?? meaning.doubt });
        }
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        refusal ??= thrown;
      }
    }
  }
  if (readings.length === 0) throw refusal;
  return readings;
}

function instantsOf(meaning: Meaning, context: Context): number[] {
  const { clock, sameTime, fromNow, fromAnchor } = meaning;
  const { timeNow, assumed } = context;
  const elapsedOnly = fromNow && !movesDay(fromNow);
  const timesGiven = Number(!!clock) + Number(!!sameTime) + Number(!!(elapsedOnly || fromNow?.seconds));
  if (timesGiven > 1) throw new Refusal('The phrase gives its time twice.');
  if (fromNow && fromAnchor) throw new Refusal('The phrase gives two durations. Join them into one.');
  if (!clock && (meaning.dayPart || meaning.meridiem || meaning.minutesPast)) throw new Refusal(CAUSES.vague);
  if (elapsedOnly) return [afterElapsed(meaning, fromNow.seconds, context)];

  const days = daysOf(meaning, context);
  if (typeof days !== 'number') {
    const undated = days.missing === 'date';
    if (undated && (!clock || movesDay(fromAnchor))) throw new Refusal('The phrase names no day. Add one.');
    assumed.push(`No ${days.missing} was given, so the next such ${undated ? 'time' : 'date'} is used.`);
  }
  if (meaning.daysAhead && timeNow < NIGHT_ENDS_MS) {
    assumed.push('It is before 05:00, and days are counted from the calendar date that has just begun.');
  }

  if (clock) return atClockTime(meaning, days, context);
  if (fromNow || sameTime) return next(meaning, days, timeNow, context);
  if (fromAnchor?.seconds) throw new Refusal('Hours and minutes need a clock time to count from.');
  return next(meaning, days, undefined, context);
}

/** Elapsed time never touches the wall clock, so it is safe across a clock change. */
function afterElapsed(meaning: Meaning, seconds: number, context: Context): number {
  const instant = context.now + seconds * 1000;
  // Any day named as well, as in "today in an hour", must be the day on which this lands.
  const days = dayAt(wallAt(instant, context.zone)) - context.today;
  daysOf({ ...meaning, fromNow: { months: 0, days, seconds: 0 } }, context);
  return instant;
}

function atClockTime(meaning: Meaning, days: Day | Series, context: Context): number[] {
  const { today, timeNow, assumed } = context;
  const { readings: times, rivals } = timeOfDay(meaning, meaning.clock!);
  const first = times[0]!;
  if (rivals) {
    const isToday = (typeof days === 'number' ? days : days.at(0)) === today && !movesDay(meaning.fromAnchor);
    // A rival counts if it is the next time today that the clock shows this hour.
    const rival = rivals.find((time) => isToday && time > timeNow && (first < timeNow || time < first));
    if (rival !== undefined) times.push(rival);
    assumed.push(`No part of the day was given, so ${meaning.clock!.hour === 12 ? 'noon' : 'morning'} is used.`);
  }
  // At 00:30, "tonight at 1" may be half an hour off.
  const tonight = meaning.daysAhead === 0 && (meaning.dayPart || meaning.meridiem);
  if (tonight && first - DAY_MS > timeNow) times.push(first - DAY_MS);
  if (times.length === 1) return next(meaning, days, first, context);

  const instants = times.flatMap((time) => next(meaning, days, time, context));
  context.doubt ??= 'The clock time has two readings. Add am or pm, or give a date with a 24-hour time.';
  return instants;
}

function movesDay(duration: Duration | undefined): boolean {
  return duration !== undefined && (duration.days !== 0 || duration.months !== 0);
}

/** The instants of `time` on the named day, or on the first day of the series on which it has not passed. */
function next(meaning: Meaning, days: Day | Series, time: number | undefined, context: Context): number[] {
  const { today, now, assumed } = context;
  const { fromAnchor } = meaning;
  if (typeof days === 'number') return onDay(meaning, shifted(days, fromAnchor, assumed), time, context);
  // Friday night is still going on in the first hours of Saturday.
  const overnight = time !== undefined && time >= DAY_MS ? 1 : 0;
  // On 26 December, "three days after Christmas" counts from yesterday. "A week from Friday" never looks back.
  const lookBack = days.missing === 'year' ? Math.max(fromAnchor?.days ?? 0, 0) : 0;
  for (let step = -1; step <= FURTHEST_STEP; step++) {
    const anchor = days.at(step);
    if (anchor === undefined || anchor < today - overnight - lookBack) continue;
    const notes: string[] = [];
    const day = shifted(anchor, fromAnchor, notes);
    const instants = onDay(meaning, day, time, context);
    if (time === undefined ? day < today : instants.at(-1)! < now) continue;
    assumed.push(...notes);
    return instants;
  }
  throw new Refusal(`There is no such date in the next ${FURTHEST_STEP} ${days.missing}s.`);
}

function shifted(anchor: Day, duration: Duration | undefined, assumed: string[]): Day {
  return duration ? addCalendar(anchor, duration, assumed) : anchor;
}

/** With no `time`, the start of the day. */
function onDay(meaning: Meaning, day: Day, time: number | undefined, context: Context): number[] {
  const wall = inRange(day) * DAY_MS + (time ?? 0);
  const instants = instantsAt(wall, context.zone);
  context.doubt = undefined;
  if (instants.length > 1) {
    const [earlier, later] = instants as [number, number];
    const skipped = wallAt(earlier, context.zone) !== wall;
    if (time === undefined && later - earlier < DAY_MS) return [skipped ? later : earlier];
    context.doubt = `A clock change in ${context.zone} ${skipped ? 'skips' : 'repeats'} this time.`;
  }
  const elapsed = (meaning.fromAnchor ?? meaning.fromNow)?.seconds;
  return elapsed ? instants.map((instant) => instant + elapsed * 1000) : instants;
}
