import { DAY, HOUR, MINUTE, MONTH, NO_TIME, SECOND, sumOf, times, WEEK, YEAR } from '../duration.ts';
import {
  clock,
  type DayPart,
  type Duration,
  either,
  type Meaning,
  MIDNIGHT,
  NOON,
  relativeWeekday,
} from '../meaning.ts';
import { FESTIVALS } from './festivals.ts';
import { ENGLISH_NUMBER as N, englishNumber as number, ONE_TO_NINE, ORDINAL, SPELLED } from './numerals.ts';
import { digitalClock, writtenYear } from './numeric.ts';
import { allMatches, counting, type Rule, rule, ungrouped, vocabulary, words } from './rule.ts';

const WHICH = vocabulary({ 'last|previous': -1, 'this|current': 0, 'next|following|coming': 1 });
const BACKWARDS = new Set(['ago', 'back', 'earlier', 'before', 'before now', 'to', 'til', 'till', 'of']);
const signOf = (way: string): number => (BACKWARDS.has(way) ? -1 : 1);

// Durations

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
const UNIT = `(${UNITS.any})(?![a-z])(?:${PLUS_FRACTION}(?! (?:an? )?${UNITS.any}(?![a-z])))?`;
const TERM = new RegExp(`${AMOUNT}(?: more)?[ -]?${UNIT}`, 'g');
const AND = '(?:(?<=[a-z]),? ?(?:and )?)?';
// "In 1990s" is a decade.
const SPAN = `(?!\\d{3}0s)((?:${AND}${ungrouped(TERM.source)}){1,7})`;
/** Where "3 days after" may stand: first, or after a time. After a day it would have two anchors. */
const OPENING = '(?<=^|(?:[ap]m|noon|:\\d\\d),? )';

function duration(span: string, way = ''): Duration {
  const terms: [number, Duration][] = [];
  for (const [, fraction, whole = '', inner, unit, outer] of allMatches(TERM, span)) {
    terms.push([number(whole) + (FRACTIONS.get(fraction ?? inner ?? outer ?? '') ?? 0), UNITS.get(unit!)]);
  }
  return times(sumOf(terms), signOf(way));
}
const fromNow = (span: string, way?: string): Meaning => ({ fromNow: duration(span, way) });
const fromAnchor = (span: string, way?: string): Meaning => ({ fromAnchor: duration(span, way) });

const DURATION_RULES = [
  rule('now', '(?:right |just )?now|immediately|at (?:the|this) moment|^at this time$|at (?:the )?present(?: time)?', {
    fromNow: NO_TIME,
  }),
  rule('in 2 hours', `(?:in |after |\\+)(?:another )?${SPAN}(?:'?s? time| from now)?`, fromNow),
  rule('2 hours ago', `(?<!for )${SPAN} (ago|back|earlier|later|hence|(?:before|after|from|from right) now)`, fromNow),
  rule('3 days after', `${OPENING}(?:in (?=.* from ))?${SPAN} (after|from|before)(?= )`, fromAnchor),
  rule('the day after', `${OPENING}(?:on )?(?:the )?day (after|before)(?= (?!tomorrow|yesterday))`, (way) =>
    fromAnchor('a day', way),
  ),
  rule('a week on (Friday)', '^(a week|a fortnight) on(?= [a-z]+day)', fromAnchor),
  rule('this time next week', '(?:this|same) time (next|last) (week|month|year)', (which, unit) => ({
    fromNow: times(UNITS.get(unit), WHICH.get(which)),
  })),
];

// Days and weeks

const DAY_WORDS = vocabulary({
  'day before yesterday': -2,
  yesterday: -1,
  today: 0,
  'tomorrow|tomorow|tommorow|tommorrow|tmr|tmrw|tmw': 1,
  'day after tomorrow': 2,
});
const WEEKDAYS = counting(`monday|mon tuesday|tue|tues wednesday|wed|weds thursday|thu|thur|thurs friday|fri
  saturday|sat sunday|sun`);
const WEEKDAY = `(${WEEKDAYS.any})`;
const AFTER_WEEKDAY = `(?<=${WEEKDAYS.any},? )`;
const weekdayFrom = (day: string, start: number): Meaning => ({ weekday: WEEKDAYS.get(day), weekdayFrom: start });

const WEEK_RULES = [
  rule('tomorrow', `(${DAY_WORDS.any})`, (word) => ({ daysAhead: DAY_WORDS.get(word) })),
  rule('Friday', WEEKDAY, (day) => ({ weekday: WEEKDAYS.get(day) })),
  rule('this coming Friday', `(?:this )?(?:up)?coming ${WEEKDAY}`, (day) => weekdayFrom(day, 1)),
  rule('this past Friday', `(?:this )?past ${WEEKDAY}`, (day) => weekdayFrom(day, -7)),
  rule('next Friday', `(${WHICH.any}) ${WEEKDAY}`, (which, day) =>
    relativeWeekday(WEEKDAYS.get(day), WHICH.get(which)),
  ),
  rule('Friday after next', `${WEEKDAY} after next`, (day) => relativeWeekday(WEEKDAYS.get(day), 2)),
  rule('2 Fridays from now', `(${N}) ${WEEKDAY}s? from now`, (n, day) => weekdayFrom(day, 7 * number(n) - 6)),
  rule('2 Fridays ago', `(${N}) ${WEEKDAY}s? (?:ago|back)`, (n, day) => weekdayFrom(day, -7 * number(n))),
  rule('next week', `(?:${AFTER_WEEKDAY}from )?(${WHICH.any}) week(?:'s)?`, (which) => ({
    weeksAhead: WHICH.get(which),
  })),
  rule('the week after next', 'week after next', { weeksAhead: 2 }),
];

// Clock times

const DAY_PARTS = vocabulary<DayPart>({
  'morning|early morning|late morning': 'morning',
  'afternoon|early afternoon|late afternoon': 'afternoon',
  'evening|early evening|late evening': 'evening',
  night: 'night',
  'late night': 'lateNight',
});
const HOUR_WORD = `(?:${ONE_TO_NINE}|ten|eleven|twelve)\\b`;
const HOUR_NUMBER = `(?:\\d\\d?|${HOUR_WORD})`;
const TWO_DIGIT_WORDS = `(?:(?:oh|o|zero)[ -]${ONE_TO_NINE}|(?!${ONE_TO_NINE}\\b)${SPELLED})`;
// A bare number is an hour only next to one of these.
const BEFORE_HOUR = `(?:\\bat|@|half|past|to|till?|after|before|tonight|[ap]m|${DAY_PARTS.any}|${DAY_WORDS.any}),? ?`;
const IN_DAY_PART = `(?:in|in the|at|this|last) (?:${DAY_PARTS.any}|[ap]m)`;
const AFTER_HOUR = ` ?[ap]m\\b|[ap]\\b| ${IN_DAY_PART}| on | tonight| ${DAY_WORDS.any}`;
const asTime = (pattern: string): string => `(?=${ungrouped(pattern)}(?:${AFTER_HOUR})|(?<=${BEFORE_HOUR}))${pattern}`;
const THEN_HOUR = `(?= (?:${HOUR_NUMBER}|noon|midday|midnight))`;
// "5 to 6pm", "15 to 18" and "ten to eleven" are as likely to be ranges.
const NO_RANGE = '(?!five to (?:six|seven|eight|nine|ten)|ten to (?:eleven|twelve|noon)|\\d+ to (?:1[3-9]|2\\d))';

const time = (hour: string, minute = ''): Meaning => clock(number(hour), number(minute), 0, hour[0] === '0');
const minutes = (count: string, way: string): Meaning => ({ minutesPast: number(count) * signOf(way) });

const CLOCK_RULES = [
  words('time word', {
    'tonight|tonite': { daysAhead: 0, dayPart: 'night' },
    'last night': { daysAhead: -1, dayPart: 'night' },
    'noon|midday|mid day|mid-day|12 noon|twelve noon|12:00 noon': NOON,
    'midnight|mid night|12 midnight|twelve midnight|12:00 midnight': MIDNIGHT,
    'this time|same time': { sameTime: true },
  }),
  rule('morning', `(${DAY_PARTS.any})`, (part) => ({ dayPart: DAY_PARTS.get(part) })),
  rule('this morning', `this (${DAY_PARTS.any})`, (part) => ({ daysAhead: 0, dayPart: DAY_PARTS.get(part) })),
  rule('am', 'am|(?<=\\d)a', { meridiem: 'am' }),
  rule('pm', 'pm|(?<=\\d)p', { meridiem: 'pm' }),
  rule('at 9', asTime(`(${HOUR_NUMBER})`), time),
  rule('at 9.30', `(?<!the |on )${asTime('(\\d\\d?)[. ]?(\\d\\d)')}`, time),
  rule("9 o'clock", `(${HOUR_NUMBER}) ?o'? ?clock`, time),
  rule('nine thirty', `(${HOUR_WORD})[ -](${TWO_DIGIT_WORDS})`, time),
  // As the first word or after "for", 9h is a duration.
  rule('9h30', '(?<!for )(?!^\\d+h\\b)(\\d\\d?)h(\\d\\d)?', (hour, minute) => digitalClock(hour, minute, '', true)),
  rule('half past', `half(?:[ -]past| after)?${THEN_HOUR}`, { minutesPast: 30 }),
  rule('quarter to', `(?:a )?quarter (past|after|to|till?|before|of)${THEN_HOUR}`, (way) => minutes('15', way)),
  rule('ten past', `(\\d\\d?|${SPELLED}) (past|after)${THEN_HOUR}`, minutes),
  rule('ten to', `${NO_RANGE}(five|ten|twenty(?:[ -]five)?|15|2[05]) (to)${THEN_HOUR}`, minutes),
  rule('7 minutes to', `(\\d\\d?|${SPELLED}) min(?:ute)?s? (past|after|to|till?|before)${THEN_HOUR}`, minutes),
];

// Dates

const MONTHS = counting(`january|jan february|feb march|mar april|apr may june|jun july|jul august|aug
  september|sep|sept october|oct november|nov december|dec`);
const MONTH_NAME = `(${MONTHS.any})`;
const DAY_NUMBER = `(${ORDINAL}|\\d\\d?|${SPELLED})`;
/** The 9 of "Jan 9pm" is no day. */
const NO_CLOCK = "(?! ?[ap]m\\b|:| o'?clock)";
const THEN_SPAN = `(?= (?:of|in) (?:\\d{4}|(?:the )?(?:${WHICH.any} )?(?:month|year|${MONTHS.any}))\\b)`;
const THEN_YEARLY = `(?= (?:${MONTHS.any}|${FESTIVALS.any})\\b)`;
/** 0930 and 1500 are more likely times than years, unless a comma sets them off. */
const NO_TIME_OF_DAY = '(?<!at )(?:(?<=, )|(?!(?:0\\d|1[0-8]|2[1-3])(?:00|15|30|45)))';
const AFTER_DAY_AND_MONTH = `(?<=\\d(?:st|nd|rd|th)?(?: of)? ${MONTHS.any},? (?:of )?)`;
const WHICH_YEAR = 'It is unclear which year is meant.';

const dayOfMonth = (day: string): Meaning => ({ day: number(day) });
const date = (month: string, day: string): Meaning => ({ month: MONTHS.get(month), day: number(day) });
const nth = (count: string, day: string): Meaning => ({
  nth: { count: count === 'last' || count === 'final' ? -1 : number(count), weekday: WEEKDAYS.get(day) },
});

const DATE_RULES = [
  rule('March', MONTH_NAME, (month) => ({ month: MONTHS.get(month) })),
  rule('March 5', `${MONTH_NAME}(?: the | ?[-/]? ?)${DAY_NUMBER}${NO_CLOCK}`, date),
  rule('5 March', `${DAY_NUMBER}(?:(?: day)? of | ?[-/.]? ?)${MONTH_NAME}`, (day, month) => date(month, day)),
  rule('2027-Mar-5', `(\\d{4})[-/]${MONTH_NAME}[-/](\\d\\d?)`, (y, m, d) => ({ ...writtenYear(y), ...date(m, d) })),
  rule('5th', `(?!^(?:first|second)$)(${ORDINAL})(?! ${WEEKDAYS.any})`, dayOfMonth),
  rule('(the) 5', `(?<=\\bthe |\\bon )(\\d\\d?|${SPELLED})${NO_CLOCK}(?! ?-)`, dayOfMonth),
  rule('5 (of next month)', `(\\d\\d?)(?:${THEN_SPAN}|(?= at \\d))`, dayOfMonth),
  rule('(Friday) 9', `${AFTER_WEEKDAY}(\\d\\d?)(?! ?-)`, (n) =>
    either('The number may be a day or an hour.', dayOfMonth(n), time(n)),
  ),
  rule('last Friday (of)', `(${ORDINAL}|last|final) (?:${WEEKDAY}|day)${THEN_SPAN}`, nth),
  rule('end (of March)', `end${THEN_SPAN}`, { nth: { count: -1 } }),
  rule('month end', 'end of (?:the )?month|month[ -]end|eom', { monthsAhead: 0, day: -1 }),
  rule('year end', 'end of (?:the )?year|year[ -]end|eoy', { yearsAhead: 0, month: 12, day: 31 }),

  rule('next month', `(${WHICH.any}) month(?:'s)?`, (which) => ({ monthsAhead: WHICH.get(which) })),
  rule('next year', `(${WHICH.any}) year(?:'s)?`, (which) => ({ yearsAhead: WHICH.get(which) })),
  rule('of the month', '(?:of|in) the month', either('It is unclear which month is meant.', { monthsAhead: 0 }, {})),
  rule('of the year', '(?:of|in) the year(?! \\d)', { yearsAhead: 0 }),
  rule('next (March)', `next${THEN_YEARLY}`, either(WHICH_YEAR, {}, { yearsAhead: 1 })),
  rule('this (March)', `this${THEN_YEARLY}`, either(WHICH_YEAR, {}, { yearsAhead: 0 })),
  rule('last (March)', `last${THEN_YEARLY}`, either(WHICH_YEAR, { backwards: true }, { yearsAhead: -1 })),

  rule('2027', `${NO_TIME_OF_DAY}(?:year )?(\\d{4})${NO_CLOCK}`, writtenYear),
  rule("'27", "'(\\d\\d)", writtenYear),
  rule('(5 March) 27', `${AFTER_DAY_AND_MONTH}(\\d\\d)(?=$| \\d\\d:| at)`, writtenYear),
  rule('(5-Mar)-27', `(?<=\\d[-/]${MONTHS.any}|${MONTHS.any}[-/]\\d\\d?)[-/](\\d{4}|\\d\\d)`, writtenYear),
  rule('nineteen eighty', `(nineteen|twenty) (${TWO_DIGIT_WORDS})`, (a, b) => ({ year: 100 * number(a) + number(b) })),
  rule('two thousand and five', `two thousand(?: (?:and )?(${SPELLED}))?`, (n) => ({ year: 2000 + number(n) })),
];

const JOINING_RULES = [
  // "In 1:30" is a duration.
  rule('joining word', '(?:at|on|of|for|in(?! \\d\\d?[:.]))(?: the)?|the|@', {}),
  rule('dash between a date and a time', '(?<=[\\d)] ?)-(?= ?\\d\\d?:)', {}),
];

// Dates come before weeks, so that "last Friday of March" wins the tie with "last Friday".
export const ENGLISH_RULES: Rule[] = [
  ...DURATION_RULES,
  ...DATE_RULES,
  ...WEEK_RULES,
  ...CLOCK_RULES,
  ...JOINING_RULES,
];
