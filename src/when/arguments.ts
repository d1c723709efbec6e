// The arguments may come straight from a model, so each is checked, and a bad one is a refusal.
import { Temporal } from 'temporal-polyfill';
import { dayAt, type Zone } from '../time/offset.ts';
import { processZone } from '../time/process-zone.ts';
import { readZone } from '../time/zone.ts';
import { inRange } from './calendar.ts';
import { Refusal } from './refusal.ts';

const LONGEST_PHRASE = 200;

export function readPhrase(phrase: unknown): string {
  if (typeof phrase !== 'string') throw new Refusal('`phrase` must be a string, such as "tomorrow 9am".');
  if (phrase.length > LONGEST_PHRASE)
    throw new Refusal(`\`phrase\` is over ${LONGEST_PHRASE} characters. Send only the time phrase.`);
  if (phrase.trim() === '') throw new Refusal('`phrase` is empty. Send a time phrase, such as "tomorrow 9am".');
  return phrase;
}

export function readOptions(options: unknown): { now: number; zone: Zone } {
  if (typeof options !== 'object' || options === null || Array.isArray(options) || options instanceof Date) {
    throw new Refusal('The options must be an object with `now` or `tz`.');
  }
  const { now: typedNow, tz } = options as Record<string, unknown>;
  const reading = readZone(tz);
  if (reading.kind === 'refused')
    throw new Refusal(`\`tz\` ${reading.reason}. Use an IANA name, such as Asia/Shanghai.`);
  const stated = reading.kind === 'zone' ? reading.zone : undefined;
  // Whole seconds, so that `iso`, `local` and `relativeSeconds` agree exactly.
  const now = Math.floor(readNow(typedNow, stated) / 1000) * 1000;
  if (Number.isNaN(now)) throw new Refusal('`now` must be one instant in ISO 8601, such as 2027-01-06T10:20:00+08:00.');
  inRange(dayAt(now));
  return { now, zone: stated ?? processZone(now) };
}

/** NaN for what is no instant. */
function readNow(now: unknown, zone: Zone | undefined): number {
  if (typeof now === 'number' || now instanceof Date) return Number(now);
  if (typeof now !== 'string') return now === undefined || now === null ? Date.now() : Number.NaN;
  // Date.parse is quicker, but takes 30 February and much that is not ISO 8601.
  if (/^\d{4}-\d\d-([01]\d|2[0-8])T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/.test(now)) return Date.parse(now);
  const text = now.trim();
  if (text === '') return Date.now();
  try {
    if (/[t ][\d:.,]+[z+-]/i.test(text)) return Temporal.Instant.from(text).epochMilliseconds;
    if (text.includes('[')) return Temporal.ZonedDateTime.from(text).epochMilliseconds;
    const wall = Temporal.PlainDateTime.from(text);
    const home = zone ?? processZone(wall.toZonedDateTime('UTC').epochMilliseconds);
    return wall.toZonedDateTime(home, { disambiguation: 'reject' }).epochMilliseconds;
  } catch {
    return Number.NaN;
  }
}
