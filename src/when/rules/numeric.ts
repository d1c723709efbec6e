import { clock, either, type Meaning } from '../meaning.ts';
import { type Rule, rule } from './rule.ts';

/** A clock time from its digits. A leading zero marks the 24-hour clock. */
export function digitalClock(hour: string, minute = '', second = '', exact = hour[0] === '0'): Meaning {
  return clock(Number(hour), Number(minute), Number(second), exact);
}

export function writtenYear(digits: string): Meaning {
  return digits.length === 2 ? { shortYear: Number(digits) } : { year: Number(digits) };
}

function date(year: string, month: string, day: string): Meaning {
  return { year: Number(year), month: Number(month), day: Number(day) };
}

function isoTime(hour: string, minute: string, second: string, fraction: string): Meaning {
  const time = digitalClock(hour, minute, second, true);
  return Number(fraction) ? { ...time, note: 'The fraction of a second is dropped.' } : time;
}

/** Day and month in either order. Readings that are no date drop out later. */
function unorderedDate(first: string, second: string, last = ''): Meaning[] {
  const year = last === '' ? {} : writtenYear(last);
  const [a, b] = [Number(first), Number(second)];
  const readings: Meaning[] = [
    { ...year, month: a, day: b },
    { ...year, month: b, day: a },
  ];
  if (first.length === 2 && last.length === 2)
    readings.push({ shortYear: a, month: b, day: Number(last), onlyIfRecent: true });
  return either('The order of the day, month and year is unclear.', ...readings);
}

const MARK = ' ?[-/.·] ?';
const AFTER_ISO_DATE = '(?<=\\d{4}-\\d\\d-\\d\\d |\\d{8} )';
const ISO_CLOCK = '(\\d\\d):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?';

/** Forms that belong to no language. */
export const NUMERIC_RULES: Rule[] = [
  rule('2027-03-01', '(\\d{4})-(\\d\\d)-(\\d\\d)', (y, m, d) => ({ ...date(y, m, d), iso: true })),
  rule('20270301', '(\\d{4})(\\d\\d)(\\d\\d)', (y, m, d) => ({ ...date(y, m, d), iso: true })),
  rule('2027/3/1', `(\\d{4})${MARK}(\\d\\d?)${MARK}(\\d\\d?)[日号]?`, date),
  rule('2027 3 1', '(\\d{4}) (\\d\\d?) (\\d\\d?)(?= |$)(?! [ap]m)', date),
  // Mixed marks, as in 3/4-15, are a range.
  ...[' ?/ ?', '-', '\\.'].map((mark) =>
    rule('13/04/2027', `(\\d\\d?)${mark}(\\d\\d?)${mark}(\\d{4}|\\d\\d)`, unorderedDate),
  ),
  rule('13 04 2027', '(\\d\\d?) (\\d\\d?) (\\d{4})', unorderedDate),
  rule('13/04', '(?!24/7$)(\\d\\d?) ?/ ?(\\d\\d?)', unorderedDate),
  rule('04-13 before a time', '(\\d\\d)-(\\d\\d)(?= \\d\\d:)', unorderedDate),

  rule('T08:00:00', `(?:(?<=\\d)t|${AFTER_ISO_DATE})${ISO_CLOCK}(?! ?[ap]m)`, isoTime),
  rule('T080000', '(?<=\\d)t(\\d\\d)(?:(\\d\\d)(\\d\\d)?)?', (h, m, s) => digitalClock(h, m, s, true)),
  rule('RFC 2822 time', `(?<=\\d\\d )${ISO_CLOCK}(?= (?:[+-]\\d{4}|gmt|ut$))`, isoTime),
  rule('9:30', '(\\d\\d?):(\\d\\d)(?::(\\d\\d))?', (h, m, s) => digitalClock(h, m, s)),
];
