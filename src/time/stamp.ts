import { offsetAt, offsetMilliseconds, twoDigits, type Zone } from './offset.ts';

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

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export function stampAt(instant: number, zone: Zone): Stamp {
  const offset = offsetAt(instant, zone);
  const wall = wallClock(instant, offset);
  const year = String(wall.getUTCFullYear()).padStart(4, '0');
  return {
    weekday: WEEKDAYS[wall.getUTCDay()]!.slice(0, 3),
    date: `${year}-${twoDigits(wall.getUTCMonth() + 1)}-${twoDigits(wall.getUTCDate())}`,
    time: `${twoDigits(wall.getUTCHours())}:${minutesAndSeconds(wall)}`,
    offset,
  };
}

/** `Thursday, January 1, 1970 at 12:00:00.000 AM GMT+00:00`. Intl's wording of this varies between Node releases. */
export function longStampAt(instant: number, offset: string): string {
  const wall = wallClock(instant, offset);
  const hour = wall.getUTCHours();
  const date = `${WEEKDAYS[wall.getUTCDay()]}, ${MONTHS[wall.getUTCMonth()]} ${wall.getUTCDate()}, ${wall.getUTCFullYear()}`;
  const time = `${hour % 12 || 12}:${minutesAndSeconds(wall)}.${String(wall.getUTCMilliseconds()).padStart(3, '0')}`;
  return `${date} at ${time} ${hour < 12 ? 'AM' : 'PM'} GMT${offset}`;
}

/** A date whose UTC fields are the wall clock's. */
function wallClock(instant: number, offset: string): Date {
  const wall = new Date(instant + offsetMilliseconds(offset));
  if (Number.isNaN(wall.getTime())) throw new RangeError(`${instant} is not an instant`);
  return wall;
}

function minutesAndSeconds(wall: Date): string {
  return `${twoDigits(wall.getUTCMinutes())}:${twoDigits(wall.getUTCSeconds())}`;
}
