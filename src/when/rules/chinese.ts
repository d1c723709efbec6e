import { DAY, HOUR, MINUTE, MONTH, NO_TIME, SECOND, sumOf, times, WEEK, YEAR } from '../duration.ts';
import { clock, type Duration, either, type Meaning, MIDNIGHT, NOON, relativeWeekday } from '../meaning.ts';
import { CHINESE_NUMBER as N, chineseDigits, chineseNumber as number, HAN_DIGIT } from './numerals.ts';
import { writtenYear } from './numeric.ts';
import { allMatches, counting, type Rule, rule, ungrouped, vocabulary, words } from './rule.ts';

const WEEK_WORD = '(?:周|星期|礼拜)';
/** Which week or month: 这个, 下, 上上个. */
const WHICH = '(本|这|今|呢|当|上{1,4}|下{1,4})一?个?';
const ahead = (which: string): number => (which[0] === '下' ? which.length : which[0] === '上' ? -which.length : 0);
const YEARS = vocabulary({
  大前: -3,
  前: -2,
  '去|上|上一|旧': -1,
  '今|本|这': 0,
  '明|下|下一|来|出': 1,
  后: 2,
  大后: 3,
});

// Durations

const UNITS = vocabulary({
  '秒|秒钟': SECOND,
  '分|分钟': MINUTE,
  '刻|刻钟': times(MINUTE, 15),
  '小时|钟头|钟': HOUR,
  '天|日': DAY,
  '周|星期|礼拜': WEEK,
  月: MONTH,
  季度: times(MONTH, 3),
  年: YEAR,
});
const AMOUNT_WORDS = vocabulary({ 半: 0.5, 俩: 2, 仨: 3 });
const AMOUNT = `\\d+\\.\\d+|${N}点${HAN_DIGIT}+(?![分刻])|${N}|${AMOUNT_WORDS.any}`;
/** 3月5日前 and 2030年后 are limits, though they look like durations. */
const NO_DATE = `(?!(?!两)${N}月|\\d{4}年)`;
/** So is 15日前, more often than not. */
const NO_DEADLINE = '(?!(?:[12]?\\d|3[01]|[二三]?十.?)日(?:前|[之以]))';
const TERM = new RegExp(`${NO_DATE}(${AMOUNT})(个半|个|)(${UNITS.any})(半(?!个|小时|钟头|天|月)钟?)?`, 'g');
const SPAN = `((?:${ungrouped(TERM.source)}[又零]?){1,7})`;
const WAY = '[之以]?([前后])';
const SAME_TIME = '(?:这个?时候|这个时间|这个点|这时|同一时间)';

function amountOf(text: string): number {
  const [whole, fraction] = text.split('点');
  return AMOUNT_WORDS.get(text) ?? number(whole!) + (fraction ? Number(`0.${chineseDigits(fraction)}`) : 0);
}

function duration(span: string, way = '后'): Duration {
  const terms: [number, Duration][] = [];
  for (const [, amount, counter, unit, half] of allMatches(TERM, span)) {
    terms.push([amountOf(amount!) + (counter === '个半' || half ? 0.5 : 0), UNITS.get(unit!)]);
  }
  return times(sumOf(terms), way === '前' ? -1 : 1);
}
const fromNow = (span: string, way?: string): Meaning => ({ fromNow: duration(span, way) });
const fromAnchor = (span: string, way: string): Meaning => ({ fromAnchor: duration(span, way) });
const signed = (count: string, way: string): number => number(count) * (way === '前' ? -1 : 1);
/** 去年今天 is a day, and 去年这个时候 keeps the clock time. */
const thisDay = (shift: Duration, isDay: string): Meaning =>
  isDay ? { daysAhead: 0, fromAnchor: shift } : { fromNow: shift };

const DURATION_RULES = [
  rule('现在', '现在|此刻|此时|此时此刻|当前|目前|当下|立即|立刻|而家|依家|宜家', { fromNow: NO_TIME }),
  rule('两周后(的周五)', `(${N})个?${WEEK_WORD}${WAY}(?=的?${WEEK_WORD})`, (n, way) => ({
    weeksAhead: signed(n, way),
  })),
  rule('两个月后(的5号)', `(${N})个月${WAY}(?=的(?:${N}[号日]|第|最后|月底))`, (n, way) => ({
    monthsAhead: signed(n, way),
  })),
  rule('三年后(的5月)', `${NO_DATE}(${N})年${WAY}(?=的${N}月)`, (n, way) => ({ yearsAhead: signed(n, way) })),
  rule('(春节)的三天后', `(?<=.)的${NO_DEADLINE}${SPAN}${WAY}`, fromAnchor),
  rule('2小时后', `${NO_DEADLINE}(?:再?过)?${SPAN}${WAY}(?:的?(?:今天|现在))?`, fromNow),
  // 过两天 means "in a few days".
  rule('再过2小时', `(?!过两天)再?过${SPAN}`, fromNow),
  // 春节前三天 is left out, as it may be all three days.
  rule('(春节)前一天', `(?<=.)${WAY}的?(?:一|1|第(${N}))[天日]`, (way, n) => fromAnchor(`${n || 1}天`, way)),
  rule('(3点)前10分钟', `(?<=[点分半\\d]的?)${WAY}的?(?!.*[年月周期拜天日])${SPAN}`, (way, span) =>
    fromAnchor(span, way),
  ),
  rule('(明天)这个时候', `(?<=.)${SAME_TIME}`, { sameTime: true }),
  rule('去年今天', `(${YEARS.any})年的?(?:(今[天日])|${SAME_TIME})`, (which, day) =>
    thisDay(times(YEAR, YEARS.get(which)), day),
  ),
  rule('下个月的今天', `${WHICH}(月|${WEEK_WORD})的?(?:(今[天日])|${SAME_TIME})`, (which, unit, day) =>
    thisDay(times(UNITS.get(unit), ahead(which)), day),
  ),
];

// Days and weeks

const WEEKDAYS = counting('一|1 二|2 三|3 四|4 五|5 六|6 日|天|7');
const WEEKDAY = `${WEEK_WORD}(${WEEKDAYS.any})`;

const WEEK_RULES = [
  words('day word', {
    '大前天|大前日': { daysAhead: -3 },
    '前天|前日': { daysAhead: -2 },
    '昨天|昨日|昨儿|寻日|琴日': { daysAhead: -1 },
    '今天|今日|今儿|本日': { daysAhead: 0 },
    '明天|明日|明儿|听日': { daysAhead: 1 },
    '后天|后日': { daysAhead: 2 },
    '大后天|大后日': { daysAhead: 3 },
    大大后天: { daysAhead: 4 },
    前晚: { daysAhead: -2, dayPart: 'night' },
    '昨晚|昨晚上|昨夜|寻晚|琴晚': { daysAhead: -1, dayPart: 'night' },
    '今早|今早上|今晨|今朝|今朝早': { daysAhead: 0, dayPart: 'morning' },
    '今晚|今晚上|今夜': { daysAhead: 0, dayPart: 'night' },
    '明早|明早上|明晨|听朝|听朝早': { daysAhead: 1, dayPart: 'morning' },
    '明晚|明晚上|明夜|听晚': { daysAhead: 1, dayPart: 'night' },
    后晚: { daysAhead: 2, dayPart: 'night' },
  }),
  rule('周五', WEEKDAY, (day) => ({ weekday: WEEKDAYS.get(day) })),
  rule('下一个周五', `([上下])一个${WEEKDAY}`, (which, day) => relativeWeekday(WEEKDAYS.get(day), ahead(which))),
  rule('下周五', `${WHICH}${WEEKDAY}`, (which, day) => ({ weeksAhead: ahead(which), weekday: WEEKDAYS.get(day) })),
  rule('下周', `${WHICH}${WEEK_WORD}`, (which) => ({ weeksAhead: ahead(which) })),
];

// Dates

const MONTH_WORDS = vocabulary({ '正|元': 1, 冬: 11, 腊: 12 });
const MONTH_NAME = `(闰?)(${N}|${MONTH_WORDS.any})月份?的?`;
/** A number without its own unit, which does not start a time or a date. */
const LOOSE_NUMBER = `(?!两)(${N})(?![点时月号日:])`;
const LUNAR_DAY = `(初(?:[一二三四五六七八九十]|10|\\d)|(?=[廿卅])${N}(?![号日]))`;
const LUNAR_IDIOM = '(?=(?:八月十五|七月十五|七月七|二月二|九月九)(?![日号十]))';
const WHICH_CALENDAR = 'This may be a lunar or a Gregorian date. Add 农历, or end it with 号.';

function date(leap: string, month: string, day: string): Meaning {
  const said = { month: (MONTH_WORDS.get(month) ?? number(month)) * (leap ? -1 : 1), day: number(day) };
  return leap || '正冬腊'.includes(month) ? { ...said, lunar: true } : said;
}
const lunarDate = (leap: string, month: string, day: string): Meaning => ({
  ...date(leap, month, day.replace('初', '')),
  lunar: true,
});
const nth = (count: number, day = ''): Meaning => ({ nth: { count, weekday: WEEKDAYS.get(day) } });

const DATE_RULES = [
  rule('农历', '农历|阴历|旧历', { lunar: true }),
  rule('公历', '公历|阳历|新历', { lunar: false }),
  rule('八月初五', `${MONTH_NAME}${LUNAR_DAY}日?`, lunarDate),
  rule('大年初一', `大?年${LUNAR_DAY}`, (day) => lunarDate('', day[0] === '初' ? '正' : '腊', day)),
  rule('八月十五', `${LUNAR_IDIOM}(.)月(${N})`, (m, d) => either(WHICH_CALENDAR, date('', m, d), lunarDate('', m, d))),
  rule('腊月三十', '腊月三十', { month: 12, day: -1, lunar: true, note: '腊月三十 is read as the last day of 腊月.' }),

  rule('明年', `(${YEARS.any})年`, (which) => ({ yearsAhead: YEARS.get(which) })),
  rule('2027年', `(?:公元)?(\\d{2,4}|${HAN_DIGIT}{2,4})年`, (year) => writtenYear(chineseDigits(year))),
  rule('年底', '年[底末尾]|(?<=年)[底末尾]', { month: 12, day: 31 }),
  rule('下个月', `${WHICH}月`, (which) => ({ monthsAhead: ahead(which) })),
  rule('下个月5', `${WHICH}月${LOOSE_NUMBER}`, (which, day) => ({ monthsAhead: ahead(which), day: number(day) })),
  rule('3月', `(${N}|元)月份?`, (month) => ({ month: MONTH_WORDS.get(month) ?? number(month) })),
  rule('月底', '月[底末尾]|(?<=月份?)[底末尾]', { day: -1 }),
  rule('3月5日', `${MONTH_NAME}(?:(?!两)(${N})[日号]|${LOOSE_NUMBER})`, (leap, m, d, loose) =>
    date(leap, m, d || loose),
  ),
  rule('3.5号', '(\\d\\d?)[./](\\d\\d?)[日号]', (month, day) => date('', month, day)),
  // Alone, 三日 is as likely to be three days.
  rule('5号', `(?!两|^\\D+日$)(${N})[日号]`, (day) => ({ day: number(day) })),
  rule('第二个周日', `(?:第(${N})|首)个${WEEKDAY}`, (n, day) => nth(number(n || '1'), day)),
  rule('第100天', `第(${N})[天日]`, (n) => nth(number(n))),
  rule('最后一个周日', `最后一(?:个${WEEKDAY}|[天日])`, (day) => nth(-1, day)),
];

// Clock times

const O_CLOCK = `(${N})(?:点钟?|时)`;
const MINUTE_WORDS = vocabulary({ '半|半钟': 30, '一刻|1刻|一刻钟': 15, '两刻|二刻': 30, '三刻|3刻|三刻钟': 45 });
const SHORT_BY = `差(${MINUTE_WORDS.any}|${N}分钟?)`;

const time = (hour: string, minute = 0, second = 0): Meaning => clock(number(hour), minute, second, hour[0] === '0');
const shortOf = (hour: string, minutes: string): Meaning => ({
  ...time(hour),
  minutesPast: -(MINUTE_WORDS.get(minutes) ?? number(minutes.replace(/分钟?/, ''))),
});

const CLOCK_RULES = [
  rule('午夜', `午夜(?!${N})`, MIDNIGHT),
  words('part of the day', {
    凌晨: { meridiem: 'smallHours' },
    '早上|早晨|清晨|清早|一早|上午|朝早|上昼': { dayPart: 'morning' },
    中午: { dayPart: 'noon' },
    '下午|午后|下昼|晏昼': { dayPart: 'afternoon' },
    '傍晚|黄昏': { dayPart: 'evening' },
    '晚上|晚间|夜晚': { dayPart: 'night' },
    '夜|夜里|夜间|深夜': { dayPart: 'lateNight' },
    '半夜|午夜': { meridiem: 'midnight' },
    '正午|正午12点|正午十二点': NOON,
  }),
  // 晚一点 means "a little later".
  rule('晚(8点)', '([早晚])(?![一两]点)', (part) => ({ dayPart: part === '早' ? 'morning' : 'night' })),
  rule('3点', `${O_CLOCK}[整正]?`, (hour) => time(hour)),
  rule('3点半', `${O_CLOCK}[过踏搭]?(${MINUTE_WORDS.any})`, (hour, minutes) => time(hour, MINUTE_WORDS.get(minutes))),
  rule('3点5分', `${O_CLOCK}[过零]?(${N})分(?:零?(${N})秒|整)?`, (h, m, s) => time(h, number(m), number(s))),
  // One digit is left out: 三点五 may be 3:05, 3:25 or 3:50.
  rule('3点20', `${O_CLOCK}(?=\\d\\d|零.|.?十)${LOOSE_NUMBER}`, (hour, minute) => time(hour, number(minute))),
  rule('(晚上)8.30', '(?<=[午上晚晨早])(\\d\\d?)\\.(\\d\\d)(?![点号日])', (hour, minute) => time(hour, number(minute))),
  rule('差一刻3点', `${SHORT_BY}到?${O_CLOCK}`, (minutes, hour) => shortOf(hour, minutes)),
  rule('3点差一刻', `${O_CLOCK}${SHORT_BY}`, shortOf),
  // Cantonese counts minutes in fives, by the numbers on the dial.
  rule('三点踏二', `${O_CLOCK}(?:[踏搭](${N})|(${N})个字)`, (hour, a, b) => time(hour, 5 * number(a || b))),
  rule('(晏昼)三点三', `(?<=昼|朝早?)${O_CLOCK}([1-9一二三四五六七八九])$`, (hour, n) => time(hour, 5 * number(n))),
];

const JOINING_RULE = rule('joining word', '的|^[在于]', {});

export const CHINESE_RULES: Rule[] = [...DURATION_RULES, ...WEEK_RULES, ...DATE_RULES, ...CLOCK_RULES, JOINING_RULE];
