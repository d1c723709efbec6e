import { formatOffset, type Zone } from './offset.ts';

export type ZoneReading = { kind: 'zone'; zone: Zone } | { kind: 'unset' } | { kind: 'refused'; reason: string };

const OFFSET = /^(?:utc|gmt)?([+-])(\d{1,2})(?::?([0-5]\d))?$/;
const LARGEST_OFFSET_MINUTES = 14 * 60;

// Intl takes these and silently picks one meaning: BST is Dhaka, and EST is Panama, which has no summer time.
const ABBREVIATION = /^(?!gmt|uct|cet|eet|wet|met|jst|hst)[a-z]{1,3}t$/;

/** Spellings that people use and Intl does not know. */
const ALIASES = new Map([
  ['z', 'UTC'],
  ['asia/beijing', 'Asia/Shanghai'],
]);

/** Intl still answers with these cities' former names. */
const RENAMED = new Map([
  ['America/Godthab', 'America/Nuuk'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['Asia/Katmandu', 'Asia/Kathmandu'],
  ['Asia/Rangoon', 'Asia/Yangon'],
  ['Asia/Saigon', 'Asia/Ho_Chi_Minh'],
  ['Europe/Kiev', 'Europe/Kyiv'],
]);

// Only names that Intl accepted are kept, in lower case, so the map cannot grow without bound.
const canonicalNames = new Map<string, Zone>();

/** Reads a zone as a person or a model would type it. Offsets are east positive, whatever their prefix. */
export function readZone(typed: unknown): ZoneReading {
  if (typed === undefined || typed === null) return { kind: 'unset' };
  if (typeof typed !== 'string') return { kind: 'refused', reason: 'is not the name of a time zone' };
  const known = canonicalNames.get(typed.toLowerCase());
  if (known) return { kind: 'zone', zone: known };
  const text = typed.normalize('NFKC').trim().toLowerCase();
  if (text === '') return { kind: 'unset' };
  if (ABBREVIATION.test(text)) return { kind: 'refused', reason: 'is an ambiguous abbreviation' };
  const zone = readOffset(text) ?? readName(text);
  return zone ? { kind: 'zone', zone } : { kind: 'refused', reason: 'is not a known time zone' };
}

/** The zone that `typed` names, for callers that have nobody to tell why it names none. */
export function validZone(typed: unknown): Zone | undefined {
  const reading = readZone(typed);
  return reading.kind === 'zone' ? reading.zone : undefined;
}

function readOffset(text: string): Zone | undefined {
  const [, sign, hours, minutes = 0] = OFFSET.exec(text.replaceAll(' ', '').replace('−', '-')) ?? [];
  const size = Number(hours) * 60 + Number(minutes);
  return size <= LARGEST_OFFSET_MINUTES ? formatOffset(sign === '-' ? -size : size) : undefined;
}

function readName(text: string): Zone | undefined {
  if (!/^[a-z]/.test(text)) return undefined;
  const name = text.replace(/\s*\/\s*/g, '/').replace(/\s+/g, '_');
  try {
    const { timeZone } = new Intl.DateTimeFormat('en-US', { timeZone: ALIASES.get(name) ?? name }).resolvedOptions();
    canonicalNames.set(name, RENAMED.get(timeZone) ?? timeZone);
    return canonicalNames.get(name);
  } catch {
    return undefined;
  }
}
