import type { Clock, DayPart, Meaning, Meridiem } from './meaning.ts';
import { Refusal } from './refusal.ts';

/** The first and last hour of each part of the day. From 24 on they fall on the next date. */
const HOURS: Record<DayPart | Meridiem, [first: number, last: number]> = {
  am: [0, 11],
  pm: [12, 23],
  smallHours: [0, 7],
  midnight: [22, 29],
  morning: [0, 12],
  noon: [10, 14],
  afternoon: [12, 23],
  evening: [16, 24],
  night: [16, 28],
  lateNight: [19, 29],
};

const HOUR_MS = 3_600_000;

/** A clock time, as milliseconds on the wall clock from the start of the named day. */
export interface TimeOfDay {
  /** More than one is an ambiguity. */
  readings: number[];
  /** Where morning or noon was assumed, the other hours that a 12-hour clock shows the same. */
  rivals?: number[];
}

export function timeOfDay(meaning: Meaning, clock: Clock): TimeOfDay {
  const { hour, minute, second } = clock;
  const { dayPart, meridiem, minutesPast = 0 } = meaning;
  if (hour > 24 || minute > 59 || second > 59 || Math.abs(minutesPast) > 59 || (hour === 24 && minute + second > 0)) {
    throw new Refusal('There is no such clock time.');
  }
  const at = (wholeHour: number): number => wholeHour * HOUR_MS + ((minute + minutesPast) * 60 + second) * 1000;
  if (!dayPart && !meridiem) {
    if (meaning.eve && hour === 0) return { readings: [at(0), at(24)] };
    if (!clock.exact && hour >= 1 && hour <= 12) {
      if (hour <= 6 || meaning.eve) return { readings: [at(hour), at(hour + 12)] };
      return { readings: [at(hour)], rivals: hour === 12 ? [at(0), at(24)] : [at(hour + 12)] };
    }
  }
  const hours = dayPart || meridiem ? hoursWithin(hour, meaning) : [hour];
  if (hours.length === 0) throw new Refusal('The hour contradicts the part of the day.');
  const readings = hours.map(at);
  // "Ten to 12am on Friday" may be either end of Friday.
  if (readings[0]! < 0) readings.push(at(24));
  return { readings };
}

function fits(part: DayPart | Meridiem, hour: number): boolean {
  return hour >= HOURS[part][0] && hour <= HOURS[part][1];
}

function hoursWithin(hour: number, { dayPart, meridiem, daysAhead }: Meaning): number[] {
  const spellings = hour >= 1 && hour <= 12 ? [hour % 12, (hour % 12) + 12, (hour % 12) + 24] : [hour, hour + 24];
  const hours = spellings.filter((each) => fits(dayPart ?? meridiem!, each));
  if (dayPart) return hours.filter((each) => !meridiem || fits(meridiem, each) || fits(meridiem, each - 24));
  // "Midnight on Friday" may start Friday or end it. Today's is the one to come.
  const eitherEnd = meridiem === 'midnight' && daysAhead !== 0 && hour !== 24;
  return eitherEnd ? hours.flatMap((each) => (each >= 24 ? [each - 24, each] : each)) : hours;
}
