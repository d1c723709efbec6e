import { DAY, HOUR, MINUTE, MONTH, NO_TIME, SECOND, sumOf, times, WEEK, YEAR } from '../duration.ts';
import { clock, type DayPart, type Duration, either, lastWeekday, type Meaning } from '../meaning.ts';
import { MIDNIGHT, nextWeekday, NOON, yearOf } from '../meaning.ts';
import { ENGLISH_NUMBER as N, englishNumber as number, ONE_TO_NINE, ORDINAL, SPELLED } from './numerals.ts';
import { digitalClock } from './numeric.ts';
import { counting, type Rule, rule, ungrouped, vocabulary, words } from './rule.ts';

const WEEKDAYS = counting(`monday|mon tuesday|tue|tues wednesday|wed|weds thursday|thu|thur|thurs friday|fri
  saturday|sat sunday|sun`);
const MONTHS = counting(`january|jan february|feb march|mar april|apr may june|jun july|jul august|aug
  september|sep|sept october|oct november|nov december|dec`);
const WEEKDAY = `(${WEEKDAYS.any})`;
const MONTH_NAME = `(${MONTHS.any})`;
const WHICH = vocabulary({ 'last|previous': -1, 'this|current': 0, 'next|following|coming': 1 });

const UNITS = vocabulary({
  's|sec|secs|second|seconds': SECOND,
  'm|min|mins|minute|minutes': MINUTE,
  'h|hr|hrs|hour|hours': HOUR,
  'd|day|days': DAY,
  'w|wk|wks|week|weeks': WEEK,
  'fortnight|fortnights': times(WEEK, 2),
  'mo|mos|month|months': MONTH,
  'y|yr|yrs|year|years': YEAR,
  'decade|decades': times(YEAR, 10),
});
const FRACTIONS = vocabulary({
  'half|a half|an half|1/2': 0.5,
  'quarter|a quarter|one quarter|1/4': 0.25,
  'three quarters|three-quarters|3/4': 0.75,
});
const PLUS_FRACTION = `(?: and (${FRACTIONS.any}))?`;
const AMOUNT = `(?:(${FRACTIONS.any})(?: of)?(?: an?)?|(\\d*\\.\\d+|${N}|an?(?= ))${PLUS_FRACTION})`;
const TERM = `${AMOUNT}(?: more)?[ -]?(${UNITS.any})(?![a-z])(?:${PLUS_FRACTION}(?! (?:an? )?${UNITS.any}\\b))?`;
const TERMS = new RegExp(TERM, 'g');
const SPAN = `((?:${ungrouped(TERM)}(?:,? ?(?:and )?(?=\\w))??){1,7})`;

function duration(span: string, sign = 1): Duration {
  const terms: [number, Duration][] = [];
  for (const [, fraction, whole = '', inner, unit, outer] of span.matchAll(TERMS)) {
    terms.push([number(whole) + (FRACTIONS.get(fraction ?? inner ?? outer ?? '') ?? 0), UNITS.get(unit!)]);
  }
  return times(sumOf(terms), sign);
}

/** Where "3 days after" may stand: first, or after a time. After a day it would have two anchors. */
const OPENING = '(?<=^(?:on |at )?(?:the )?|(?:[ap]m|noon|:\\d\\d),? (?:on )?(?:the )?)';

const DAY_PARTS = vocabulary<DayPart>({
  'morning|early morning|late morning': 'morning',
  'afternoon|early afternoon|late afternoon': 'afternoon',
  'evening|early evening|late evening': 'evening',
  night: 'night',
  'late night': 'lateNight',
});
const DAY_WORDS = vocabulary({
  'day before yesterday': -2,
  yesterday: -1,
  today: 0,
  'tomorrow|tomorow|tommorow|tommorrow|tmr|tmrw|tmw': 1,
  'day after tomorrow': 2,
});

const HOUR_WORD = `(?:${ONE_TO_NINE}|ten|eleven|twelve)\\b`;
const HOUR_NUMBER = `(?:\\d\\d?|${HOUR_WORD})`;
const MINUTE_WORD = `(?:(?:oh|o|zero)[ -]${ONE_TO_NINE}|(?!${ONE_TO_NINE}\\b)${SPELLED})`;
const MERIDIEM = ' ?[ap]m\\b';
// A bare number is an hour only next to one of these.
const BEFORE_HOUR = `(?<=(?:\\bat|@|past|to|till?|after|before|tonight|[ap]m|${DAY_PARTS.any}|${DAY_WORDS.any}),? ?)`;
const AFTER_HOUR = `(?=${MERIDIEM}|[ap]\\b| (?:in (?:the )?|at |this |last )(?:${DAY_PARTS.any}|[ap]m)| on | tonight| ${DAY_WORDS.any})`;
const inHourPosition = (time: string): string => `(?=${time}${AFTER_HOUR}|${BEFORE_HOUR})`;
const time = (hour: string, minute = ''): Meaning => clock(number(hour), number(minute), 0, hour[0] === '0');

const NEXT_IS_HOUR = `(?= (?:${HOUR_NUMBER}|noon|midday|midnight))`;
const TO = '(?:to|till?|before)';
// "5 to 6pm" and "ten to eleven" are as likely to be ranges.
const MINUTES_TO =
  '(?!five to (?:six|seven|eight|nine|ten)|ten to (?:eleven|twelve|noon))(?:five|ten|twenty(?:[ -]five)?|15|2[05])';

/** Not the start of a time: the 9 of "Jan 9pm" is no day. */
const NO_CLOCK = `(?!${MERIDIEM}|:| o'?clock)`;
const DAY_NUMBER = `(${ORDINAL}|\\d\\d?|${SPELLED})`;
const monthAndDay = (month: string, day: string): Meaning => ({ month: MONTHS.get(month), day: number(day) });
const OF_A_SPAN = `(?= (?:of|in) (?:${MONTHS.any}|\\d{4}|(?:the )?(?:${WHICH.any} )?(?:month|year|${MONTHS.any}))\\b)`;
const nth = (count: string): number => (count === 'last' || count === 'final' ? -1 : number(count));
const YEARLY = `(?= (?!${WEEKDAYS.any}\\b|${DAY_PARTS.any}|\\d|noon|mid(?:day|night))[a-z])`;
const WHICH_WEEK = 'It is unclear which week is meant.';
const WHICH_YEAR = 'It is unclear which year is meant.';

export const ENGLISH_RULES: Rule[] = [
  rule('now', '(?:right |just )?now|immediately|at (?:the|this) moment|at (?:the )?present(?: time)?', {
    fromNow: NO_TIME,
  }),
  rule('in 2 hours', `(?:in |after |\\+)(?:another )?${SPAN}(?:'?s? time)?`, (span) => ({ fromNow: duration(span) })),
  rule('2 hours from now', `(?<!for )(?:in )?${SPAN} (?:later|hence|(?:from|after) (?:right )?now)`, (span) => ({
    fromNow: duration(span),
  })),
  rule('2 hours ago', `${SPAN} (?:ago|back|earlier|before now)`, (span) => ({ fromNow: duration(span, -1) })),
  rule('3 days after', `${OPENING}(?:in )?${SPAN} (after|from|before)(?= )`, (span, way) => ({
    fromAnchor: duration(span, way === 'before' ? -1 : 1),
  })),
  rule('the day after', `${OPENING}day (after|before)(?= )`, (way) => ({
    fromAnchor: times(DAY, way === 'before' ? -1 : 1),
  })),

  rule('tomorrow', `(${DAY_WORDS.any})`, (word) => ({ daysAhead: DAY_WORDS.get(word) })),
  rule('this morning', `this (${DAY_PARTS.any})`, (part) => ({ daysAhead: 0, dayPart: DAY_PARTS.get(part) })),
  words('time word', {
    'tonight|tonite': { daysAhead: 0, dayPart: 'night' },
    'last night': { daysAhead: -1, dayPart: 'night' },
    'noon|midday|mid day|mid-day|12 noon|twelve noon|12:00 noon': NOON,
    'midnight|mid night|12 midnight|twelve midnight|12:00 midnight': MIDNIGHT,
    'this time|same time': { sameTime: true },
  }),
  rule('this time next week', `(?:this|same) time (next|last) (week|month|year)`, (which, unit) => ({
    fromNow: times(UNITS.get(unit), WHICH.get(which)),
  })),

  rule('Friday', WEEKDAY, (day) => ({ weekday: WEEKDAYS.get(day) })),
  rule('this Friday', `this ${WEEKDAY}`, (day) =>
    either(WHICH_WEEK, { weekday: WEEKDAYS.get(day), weeksAhead: 0 }, { weekday: WEEKDAYS.get(day), weekdayFrom: 0 }),
  ),
  rule('last Friday of', `(${ORDINAL}|last|final) ${WEEKDAY}${OF_A_SPAN}`, (count, day) => ({
    nth: { count: nth(count), weekday: WEEKDAYS.get(day) },
  })),
  rule('next Friday', `(?:next|following) ${WEEKDAY}`, (day) => nextWeekday(WEEKDAYS.get(day))),
  rule(
    '(Friday) after next',
    `(?<=${WEEKDAYS.any} )after next`,
    either(WHICH_WEEK, { weekdayFrom: 8 }, { weeksAhead: 2 }),
  ),
  rule('last Friday', `(?:last|previous) ${WEEKDAY}`, (day) => lastWeekday(WEEKDAYS.get(day))),
  rule('this coming Friday', `(?:this )?(?:up)?coming ${WEEKDAY}`, (day) => ({
    weekday: WEEKDAYS.get(day),
    weekdayFrom: 1,
  })),
  rule('this past Friday', `(?:this )?past ${WEEKDAY}`, (day) => ({ weekday: WEEKDAYS.get(day), weekdayFrom: -7 })),
  rule('2 Fridays from now', `(${N}) ${WEEKDAY}s? (from now|ago|back)`, (count, day, way) => ({
    weekday: WEEKDAYS.get(day),
    weekdayFrom: way === 'from now' ? 7 * number(count) - 6 : -7 * number(count),
  })),
  rule('next week', `(${WHICH.any}) week(?:'s)?`, (which) => ({ weeksAhead: WHICH.get(which) })),
  rule('the week after next', 'week after next', { weeksAhead: 2 }),
  rule('next month', `(${WHICH.any}) month(?:'s)?`, (which) => ({ monthsAhead: WHICH.get(which) })),
  rule('next year', `(${WHICH.any}) year(?:'s)?`, (which) => ({ yearsAhead: WHICH.get(which) })),
  rule('of the month', '(?:of|in) the month', either('It is unclear which month is meant.', { monthsAhead: 0 }, {})),
  rule('of the year', '(?:of|in) the year(?! \\d)', { yearsAhead: 0 }),
  rule('next (March)', `next${YEARLY}`, either(WHICH_YEAR, {}, { yearsAhead: 1 })),
  rule('this (March)', `this${YEARLY}`, either(WHICH_YEAR, {}, { yearsAhead: 0 })),
  rule('last (March)', `last${YEARLY}`, either(WHICH_YEAR, { backwards: true }, { yearsAhead: -1 })),

  rule('March', MONTH_NAME, (month) => ({ month: MONTHS.get(month) })),
  rule('March 5', `${MONTH_NAME}(?: the | ?[-/]? ?)${DAY_NUMBER}${NO_CLOCK}`, monthAndDay),
  rule('5 March', `${DAY_NUMBER}(?:(?: day)? of | ?[-/.]? ?)${MONTH_NAME}`, (day, month) => monthAndDay(month, day)),
  rule('2027-Mar-5', `(\\d{4})[-/]${MONTH_NAME}[-/](\\d\\d?)`, (year, month, day) => ({
    year: Number(year),
    ...monthAndDay(month, day),
  })),
  rule('the 5th', `(?!(?:first|second)$(?<!the \\w+))(${ORDINAL})(?! ${WEEKDAYS.any})`, (day) => ({
    day: number(day),
  })),
  rule(
    'the 5, or 5 of next month',
    `(?=(?<=\\b(?:the|on) )|\\d\\d?(?:${OF_A_SPAN}| at \\d))(\\d\\d?|${SPELLED})${NO_CLOCK}`,
    (day) => ({ day: number(day) }),
  ),
  rule('last day of', `(${ORDINAL}|last|final) day${OF_A_SPAN}`, (count) => ({ nth: { count: nth(count) } })),
  rule('end of (March)', `end${OF_A_SPAN}`, { nth: { count: -1 } }),
  rule('month end', 'end of (?:the )?month|month[ -]end|eom', { monthsAhead: 0, day: -1 }),
  rule('year end', 'end of (?:the )?year|year[ -]end|eoy', { yearsAhead: 0, month: 12, day: 31 }),

  // 0930 and 1500 are more likely times than years, unless a comma sets them off.
  rule(
    '2027',
    '(?<!at )(?:(?<=, )|(?!(?:0\\d|1[0-8]|2[1-3])(?:00|15|30|45)))(?:year )?(\\d{4})(?! ?[ap]m)',
    (year) => ({
      year: Number(year),
    }),
  ),
  rule('(5-Mar)-27', `(?<=\\d[-/]${MONTHS.any}|${MONTHS.any}[-/]\\d\\d?)[-/](\\d{4}|\\d\\d)`, (year) =>
    yearOf(Number(year)),
  ),
  rule(
    "'27",
    `(?:'|(?<=\\d(?:st|nd|rd|th)?(?: of)? ${MONTHS.any},? (?:of )?)(?=\\d\\d(?:$| \\d\\d:| at)))(\\d\\d)`,
    (year) => yearOf(Number(year)),
  ),
  rule('nineteen eighty', `(nineteen|twenty) (${MINUTE_WORD})`, (century, year) => ({
    year: 100 * number(century) + number(year),
  })),
  rule('two thousand and five', `two thousand(?: (?:and )?(${SPELLED}))?`, (year) => ({ year: 2000 + number(year) })),

  rule('morning', `(${DAY_PARTS.any})`, (part) => ({ dayPart: DAY_PARTS.get(part) })),
  rule('pm', '([ap])m|(?<=\\d)([ap])', (long, short) => ({ meridiem: (long || short) === 'a' ? 'am' : 'pm' })),
  rule('at 9', `${inHourPosition(HOUR_NUMBER)}(${HOUR_NUMBER})`, time),
  rule('at 9.30', `${inHourPosition('\\d\\d?[. ]?\\d\\d')}(\\d\\d?)[. ]?(\\d\\d)(?! ${MONTHS.any})`, time),
  rule("9 o'clock", `(${HOUR_NUMBER}) ?o'? ?clock`, time),
  rule('nine thirty', `(${HOUR_WORD})[ -](${MINUTE_WORD})`, time),
  // Alone, 9h is a duration.
  rule('9h30', '(?<!for )(?!^\\d+h(?:$| ))(\\d\\d?)h(\\d\\d)?', (hour, minute) => digitalClock(hour, minute, '', true)),
  rule('(Friday) 9', `(?<=${WEEKDAYS.any},? )(\\d\\d?)`, (n) =>
    either('The number may be a day or an hour.', { day: number(n) }, time(n)),
  ),
  rule('half past', `half(?: past|-past| after)?${NEXT_IS_HOUR}`, { minutesPast: 30 }),
  rule('quarter past', `(?:a )?quarter (past|after|of|${TO})${NEXT_IS_HOUR}`, (way) => ({
    minutesPast: way === 'past' || way === 'after' ? 15 : -15,
  })),
  rule('ten past', `(\\d\\d?|${SPELLED})(?: min(?:ute)?s?)? (?:past|after)${NEXT_IS_HOUR}`, (n) => ({
    minutesPast: number(n),
  })),
  rule(
    'ten to',
    `(${MINUTES_TO}(?= to (?!1[3-9]|2\\d))|(?:\\d\\d?|${SPELLED})(?= min))(?: min(?:ute)?s?)? ${TO}${NEXT_IS_HOUR}`,
    (n) => ({
      minutesPast: -number(n),
    }),
  ),

  rule(
    'joining word',
    '(?:at|on|of|in|for)(?: the)?|the|@|(?<=day )from(?= \\w+ week$)|(?<=[\\d)] ?)-(?= ?\\d\\d?:)',
    {},
  ),
];
