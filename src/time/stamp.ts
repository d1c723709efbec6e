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

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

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

export function stampAt(instant: number, zone: Zone): Stamp {
  const { wall, weekday, offset } = wallClock(instant, zone);
  const iso = wall.toISOString();
  return { weekday: weekday.slice(0, 3), date: iso.slice(0, -14), time: iso.slice(-13, -5), offset };
}

/** `Thursday, January 1, 1970 at 12:00:00.000 AM GMT+00:00`. Intl's wording of this varies between Node releases. */
export function longStampAt(instant: number, zone: Zone): string {
  const { wall, weekday, offset } = wallClock(instant, zone);
  const hour = wall.getUTCHours();
  const date = `${weekday}, ${MONTHS[wall.getUTCMonth()]} ${wall.getUTCDate()}, ${wall.getUTCFullYear()}`;
  return `${date} at ${hour % 12 || 12}${wall.toISOString().slice(-11, -1)} ${hour < 12 ? 'AM' : 'PM'} GMT${offset}`;
}

/** The UTC fields of `wall` are the zone's. Its `toISOString` throws for a non-date, so no stamp ever says `NaN`. */
function wallClock(instant: number, zone: Zone): { wall: Date; weekday: string; offset: string } {
  const offset = offsetAt(instant, zone);
  const wall = new Date(instant + offsetMilliseconds(offset));
  return { wall, weekday: WEEKDAYS[wall.getUTCDay()]!, offset };
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}
