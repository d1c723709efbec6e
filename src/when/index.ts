import { dayAt, type Zone } from '../time/offset.ts';
import { stampAt } from '../time/stamp.ts';
import { readOptions, readPhrase } from './arguments.ts';
import { inRange, wallAt } from './calendar.ts';
import { type Almanac, needsAlmanac } from './days.ts';
import type { Meaning } from './meaning.ts';
import { parse } from './parse.ts';
import { Refusal } from './refusal.ts';
import { type Reading, resolve } from './resolve.ts';

export interface WhenOptions {
  /** ISO 8601, a Date or epoch milliseconds. Without an offset it is a wall clock in `tz`. Default: `Date.now()`. */
  now?: string | Date | number | null | undefined;
  /** An IANA name or an offset. Default: the process's zone. */
  tz?: string | null | undefined;
}

export type WhenPattern = 'day-offset' | 'duration' | 'weekday' | 'clock-time' | 'iso' | 'date' | 'festival' | 'lunar';

export interface WhenAnswer {
  ok: true;
  /** In UTC: `2027-01-07T01:00:00Z` */
  iso: string;
  /** In `timeZone`: `2027-01-07T09:00:00+08:00` */
  local: string;
  /** Of `local`: `Thu` */
  weekday: string;
  timeZone: string;
  /** Negative for the past. */
  relativeSeconds: number;
  /** `day` when no time was given. The instant is then the start of that day. */
  precision: 'day' | 'time';
  matchedPattern: WhenPattern;
  /** One sentence for each thing filled in. */
  assumed?: string[];
}

export interface WhenRefusal {
  ok: false;
  /** The cause, then for an unrecognised phrase the supported forms. */
  errors: string[];
  /** The readings of an ambiguous phrase, earliest first, written like `local`. */
  candidates?: string[];
}

export type WhenResult = WhenAnswer | WhenRefusal;

let almanac: Almanac | undefined;

/** Turns one Chinese or English time phrase into one instant. Any doubt or bad argument gives a refusal. */
export async function resolveWhen(phrase: string, options: WhenOptions = {}): Promise<WhenResult> {
  try {
    const text = readPhrase(phrase);
    const { now, zone } = readOptions(options);
    const meanings = parse(text);
    if (meanings.some(needsAlmanac)) almanac ??= await import('./lunar.ts');
    return answer(resolve(meanings, { now, zone, almanac }), now, zone);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { errors, candidates } = thrown;
    return candidates.length > 0 ? { ok: false, errors, candidates } : { ok: false, errors };
  }
}

function answer(readings: Reading[], now: number, zone: Zone): WhenAnswer {
  const { instant, meaning, precision, assumed } = readings[0]!;
  if (readings.some((reading) => reading.instant !== instant)) {
    const instants = [...new Set(readings.map((reading) => reading.instant))].toSorted((a, b) => a - b);
    const doubts = new Set(readings.flatMap((reading) => reading.doubt ?? []));
    const errors = [...doubts, 'If the context settles it, use one of the candidates. Otherwise ask the user.'];
    throw new Refusal(
      errors,
      instants.map((each) => written(each, zone).local),
    );
  }
  const { iso, local, weekday } = written(instant, zone);
  const relativeSeconds = (instant - now) / 1000;
  const result: WhenAnswer = {
    ok: true,
    iso,
    local,
    weekday,
    timeZone: zone,
    relativeSeconds,
    precision,
    matchedPattern: patternOf(meaning),
  };
  if (assumed.length > 0) result.assumed = assumed;
  return result;
}

function written(instant: number, zone: Zone): { iso: string; local: string; weekday: string } {
  const wall = wallAt(instant, zone);
  inRange(dayAt(wall));
  // West of Greenwich, the last hours of 9999 would give `iso` a five-digit year.
  if (instant > wall) inRange(dayAt(instant));
  const { weekday, date, time, offset } = stampAt(instant, zone);
  const utc = stampAt(instant, 'UTC');
  return { iso: `${utc.date}T${utc.time}Z`, local: `${date}T${time}${offset}`, weekday };
}

function patternOf(meaning: Meaning): WhenPattern {
  if (meaning.festival) return 'festival';
  if (meaning.lunar) return 'lunar';
  if (meaning.fromNow || meaning.fromAnchor) return 'duration';
  if (meaning.iso) return 'iso';
  if (meaning.day !== undefined || meaning.nth) return 'date';
  if (meaning.daysAhead !== undefined) return 'day-offset';
  return meaning.weekday ? 'weekday' : 'clock-time';
}
