/** An IANA name such as `Asia/Shanghai`, or a fixed offset such as `+08:00`. */
export type Zone = string;

/** An instant as a wall clock shows it. */
export interface Stamp {
  /** `Tue` */
  weekday: string;
  /** `2026-09-15` */
  date: string;
  /** `01:04:34` */
  time: string;
  /** `+08:00` */
  offset: string;
}

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

// Building a formatter costs fifty times as much as using one. Keys are canonical names, so a few hundred at most.
const offsetFormats = new Map<Zone, Intl.DateTimeFormat>();

export function isOffset(zone: Zone): boolean {
  return zone[0] === '+' || zone[0] === '-';
}

/** The offset in force in `zone` at `instant`, as `+08:00`. */
export function offsetAt(instant: number, zone: Zone): string {
  if (isOffset(zone)) return zone;
  if (zone === 'UTC') return '+00:00';
  let format = offsetFormats.get(zone);
  if (!format) {
    // Intl prints a whole date unless some field is named, and the weekday is the cheapest.
    format = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset', weekday: 'narrow' });
    offsetFormats.set(zone, format);
  }
  const text = format.format(instant);
  return text.slice(text.indexOf('GMT') + 3) || '+00:00';
}

/** `+05:30` to milliseconds east of UTC. Old local mean times have seconds too. */
export function offsetMilliseconds(offset: string): number {
  const seconds = Number(offset.slice(1, 3)) * 3600 + Number(offset.slice(4, 6)) * 60 + Number(offset.slice(7));
  return seconds * (offset[0] === '-' ? -1000 : 1000);
}

/** Minutes east of UTC to `+05:30`. */
export function formatOffset(minutes: number): string {
  const size = Math.abs(minutes);
  return `${minutes < 0 ? '-' : '+'}${twoDigits(Math.floor(size / 60))}:${twoDigits(Math.floor(size % 60))}`;
}

/** Throws a RangeError for an instant that is not a date, so that no caller prints `NaN`. */
export function stampAt(instant: number, zone: Zone): Stamp {
  const offset = offsetAt(instant, zone);
  const wall = new Date(instant + offsetMilliseconds(offset));
  const iso = wall.toISOString();
  return { weekday: WEEKDAYS[wall.getUTCDay()]!, date: iso.slice(0, -14), time: iso.slice(-13, -5), offset };
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}
