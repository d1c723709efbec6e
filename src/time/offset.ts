/** An IANA name such as `Asia/Shanghai`, or a fixed offset such as `+08:00`. */
export type Zone = string;

export const DAY_MS = 86_400_000;
const MOST_CACHED_DAYS = 10_000;

// Asking Intl is the dearest part of a stamp, and building its formatter fifty times dearer.
const knownZones = new Map<Zone, { format: Intl.DateTimeFormat; days: Map<number, string | null> }>();
let cachedDays = 0;

/** The UTC date of `moment`, as a count of days from 1970-01-01. */
export function dayAt(moment: number): number {
  return Math.floor(moment / DAY_MS);
}

export function isOffset(zone: Zone): boolean {
  return zone[0] === '+' || zone[0] === '-';
}

/** The offset in force in `zone` at `instant`, as `+08:00`. */
export function offsetAt(instant: number, zone: Zone): string {
  return steadyOffset(instant, zone) ?? askIntl(instant, zone);
}

/** The offset that holds for at least a day on either side of `instant`, or null near a clock change. */
export function steadyOffset(instant: number, zone: Zone): string | null {
  if (isOffset(zone)) return zone;
  const day = dayAt(instant);
  const cached = knownZones.get(zone)?.days.get(day);
  if (cached !== undefined) return cached;

  if (++cachedDays % MOST_CACHED_DAYS === 0) for (const { days } of knownZones.values()) days.clear();
  // No zone changes its clocks and changes them back within three days.
  const before = askIntl((day - 1) * DAY_MS, zone);
  const offset = before === askIntl((day + 2) * DAY_MS, zone) ? before : null;
  knownZones.get(zone)?.days.set(day, offset);
  return offset;
}

function askIntl(instant: number, zone: Zone): string {
  let known = knownZones.get(zone);
  if (!known) {
    // Intl prints a whole date unless some field is named, and the weekday is the cheapest.
    const format = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset', weekday: 'narrow' });
    knownZones.set(zone, (known = { format, days: new Map() }));
  }
  const text = known.format.format(instant);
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

export function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : `${value}`;
}
