import { DAY, HOUR, MINUTE, MONTH, NO_TIME, SECOND, sumOf, times, WEEK, YEAR } from '../duration.ts';
import { clock, type Duration, either, lastWeekday, type Meaning, MIDNIGHT, nextWeekday, NOON } from '../meaning.ts';
import { CAUSES, Refusal } from '../refusal.ts';
import { CHINESE_NUMBER as N, chineseDigits, chineseNumber as number, HAN_DIGIT } from './numerals.ts';
import { counting, type Rule, rule, ungrouped, vocabulary, words } from './rule.ts';

const WEEKDAYS = counting('一|1 二|2 三|3 四|4 五|5 六|6 日|天|7');
const WEEK_WORD = '(?:周|星期|礼拜)';
const WEEKDAY = `${WEEK_WORD}(${WEEKDAYS.any})`;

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
const AMOUNT = `(?:\\d+\\.\\d+|${N}点${HAN_DIGIT}+(?=个?[^分刻])|${N}|[半俩仨])`;
const TERM = `(${AMOUNT})(个半|个|)(${UNITS.any})(半(?!个|小时|钟头|天|月)钟?)?`;
const TERMS = new RegExp(TERM, 'g');
const SPAN = `((?:${ungrouped(TERM)}[又零]?){1,7})`;

const AMOUNT_WORDS = vocabulary({ 半: 0.5, 俩: 2, 仨: 3 });

function amountOf(text: string): number {
  const [whole, fraction] = text.split('点');
  return AMOUNT_WORDS.get(text) ?? number(whole!) + Number(`0.${chineseDigits(fraction ?? '0')}`);
}

function duration(span: string, direction = '后'): Duration {
  const terms: [number, Duration][] = [];
  for (const [, amount, counter, unit, half] of span.matchAll(TERMS)) {
    terms.push([amountOf(amount!) + (counter === '个半' || half ? 0.5 : 0), UNITS.get(unit!)]);
  }
  return times(sumOf(terms), direction === '前' ? -1 : 1);
}

/** 3月前, 15日之前 and 2030年后 are limits, though they look like durations. */
const LIMIT = `(?:(?!两)${N}月[之以]?[前后]|(?:[12]?\\d|3[01])日(?:前|[之以][前后])|\\d{4}年[之以]?[前后])`;
const signed = (count: string, direction: string): number => number(count) * (direction === '前' ? -1 : 1);

const HOUR_MARK = `(${N})(?:点钟?|时)`;
const time = (hour: string, minute = 0, second = 0): Meaning => clock(number(hour), minute, second, hour[0] === '0');
const MINUTES = vocabulary({ '半|半钟': 30, '一刻|1刻|一刻钟': 15, '两刻|二刻': 30, '三刻|3刻|三刻钟': 45 });
const before = (minutes: string): number => -(MINUTES.get(minutes) ?? number(minutes.replace(/分钟?/, '')));
const SHORT_BY = `差(${MINUTES.any}|${N}分钟?)`;

/** Keeps the start of a time or a date from being taken for a number that ends a part. */
const NO_UNIT = '(?![点时月号日:])';
const LUNAR_MONTHS = vocabulary({ '正|元': 1, 冬: 11, 腊: 12 });
const monthOf = (month: string): number => LUNAR_MONTHS.get(month) ?? number(month);
const MONTH_NAME = `(闰)?(${N}|${LUNAR_MONTHS.any})月份?的?`;
const LUNAR_DAY = '(?:初([一二三四五六七八九十]|10|\\d)|([廿卅][一二三四五六七八九]?)(?![号日一二三四五六七八九]))';

function monthAndDay(leap: string, month: string, day: string, isLunar = false): Meaning {
  if (day === '两') throw new Refusal(CAUSES.duration);
  const date = { month: monthOf(month) * (leap ? -1 : 1), day: number(day) };
  return isLunar || leap || '正冬腊'.includes(month) ? { ...date, lunar: true } : date;
}

export const CHINESE_RULES: Rule[] = [
  rule('现在', '现在|此刻|此时|此时此刻|当前|目前|当下|立即|立刻|而家|依家|宜家', { fromNow: NO_TIME }),
  rule('2小时后', `(?!${LIMIT})(?:再?过)?${SPAN}[之以]?([前后])(?:的?(?:今天|现在))?`, (span, direction) => ({
    fromNow: duration(span, direction),
  })),
  rule('再过2小时', `(?!过两天)再?过${SPAN}`, (span) => ({ fromNow: duration(span) })),
  rule('两周后的(周五)', `(${N})个?${WEEK_WORD}[之以]?([前后])(?=的?${WEEK_WORD})的?`, (n, way) => ({
    weeksAhead: signed(n, way),
  })),
  rule('两个月后的(5号)', `(${N})个月[之以]?([前后])的(?=${N}[号日]|第|最后|月底)`, (n, way) => ({
    monthsAhead: signed(n, way),
  })),
  rule('三年后的(5月)', `(?!${LIMIT})(${N})年[之以]?([前后])的(?=${N}月)`, (n, way) => ({
    yearsAhead: signed(n, way),
  })),
  rule('(春节)前一天', `(?<=.)之?([前后])的?(?:一|1|第(${N}))[天日]`, (way, n) => ({
    fromAnchor: sumOf([[signed(n || '1', way), DAY]]),
  })),
  rule('(3点)前10分钟', `(?<=[点分半\\d]的?)之?([前后])的?(?=[^年月周天日]+$)${SPAN}`, (way, span) => ({
    fromAnchor: duration(span, way),
  })),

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
  rule('(明天)这个时候', '(?<=.)(?:这个?时候|这个时间|这个点|这时|同一时间)', { sameTime: true }),
  rule('去年今天', `(${YEARS.any})年的?今[天日]`, (which) => ({
    daysAhead: 0,
    fromAnchor: times(YEAR, YEARS.get(which)),
  })),
  rule('下个月的今天', `${WHICH}(月|${WEEK_WORD})的?今[天日]`, (which, unit) => ({
    daysAhead: 0,
    fromAnchor: times(UNITS.get(unit), ahead(which)),
  })),

  rule('周五', WEEKDAY, (day) => ({ weekday: WEEKDAYS.get(day) })),
  rule('下一个周五', `([上下])一个${WEEKDAY}`, (which, day) =>
    (which === '下' ? nextWeekday : lastWeekday)(WEEKDAYS.get(day)),
  ),
  rule('下周五', `${WHICH}${WEEKDAY}`, (which, day) => ({ weeksAhead: ahead(which), weekday: WEEKDAYS.get(day) })),
  rule('下周', `${WHICH}${WEEK_WORD}`, (which) => ({ weeksAhead: ahead(which) })),

  rule('明年', `(${YEARS.any})年`, (which) => ({ yearsAhead: YEARS.get(which) })),
  rule('明年底', `(${YEARS.any})年[底末尾]`, (which) => ({ yearsAhead: YEARS.get(which), month: 12, day: 31 })),
  rule('2027年', `(?:公元)?(\\d{3,4}|${HAN_DIGIT}{3,4})年`, (year) => ({ year: Number(chineseDigits(year)) })),
  rule('27年', `(\\d\\d|${HAN_DIGIT}{2})年`, (year) => ({ shortYear: Number(chineseDigits(year)) })),
  rule('年底', '年[底末尾]|(?<=年)[底末]', { month: 12, day: 31 }),
  rule('下个月', `${WHICH}月`, (which) => ({ monthsAhead: ahead(which) })),
  rule('3月', `(${N}|元)月份?`, (month) => ({ month: monthOf(month) })),
  rule('月底', '月[底末尾]|(?<=月份?)[底末尾]', { day: -1 }),
  rule(
    '八月十五, an idiom for a festival',
    '(?=(?:八月十五|七月十五|七月七|二月二|九月九)(?![日号]))(.)月(十五|.)(?![十一二三四五六七八九])',
    (month, day) =>
      either(
        'This may be a lunar or a Gregorian date. Add 农历 or 号.',
        monthAndDay('', month, day),
        monthAndDay('', month, day, true),
      ),
  ),
  rule('3月5日', `${MONTH_NAME}(${N})(?:[日号]|${NO_UNIT})`, (leap, month, day) => monthAndDay(leap, month, day)),
  rule('3.5号', '(\\d\\d?)[./](\\d\\d?)[日号]', (month, day) => monthAndDay('', month, day)),
  // Alone, 三日 is as likely to be three days.
  rule('5号', `(?!两|^\\D+日$)(${N})[日号]`, (day) => ({ day: number(day) })),
  rule('下个月5', `${WHICH}月(?!两)(${N})${NO_UNIT}`, (which, day) => ({
    monthsAhead: ahead(which),
    day: number(day),
  })),
  rule('最后一个周日', `最后一个${WEEKDAY}`, (day) => ({ nth: { count: -1, weekday: WEEKDAYS.get(day) } })),
  rule('第二个周日', `(?:第(${N})|首)个${WEEKDAY}`, (n, day) => ({
    nth: { count: number(n || '1'), weekday: WEEKDAYS.get(day) },
  })),
  rule('第100天', `第(${N})[天日]`, (n) => ({ nth: { count: number(n) } })),
  rule('最后一天', '最后一[天日]', { nth: { count: -1 } }),

  rule('农历', '农历|阴历|旧历', { lunar: true }),
  rule('八月初五', `${MONTH_NAME}${LUNAR_DAY}日?`, (leap, month, early, late) =>
    monthAndDay(leap, month, early || late, true),
  ),
  rule('大年初一', `大?年${LUNAR_DAY}`, (early, late) => monthAndDay('', early ? '正' : '腊', early || late)),
  rule('公历', '公历|阳历|新历', { lunar: false }),

  rule('午夜', `午夜(?!${N})`, MIDNIGHT),
  words('part of the day', {
    凌晨: { meridiem: 'smallHours' },
    '早|早上|早晨|清晨|清早|一早|上午|朝早|上昼': { dayPart: 'morning' },
    中午: { dayPart: 'noon' },
    '下午|午后|下昼|晏昼': { dayPart: 'afternoon' },
    '傍晚|黄昏': { dayPart: 'evening' },
    '晚|晚上|晚间|夜晚': { dayPart: 'night' },
    '夜|夜里|夜间|深夜': { dayPart: 'lateNight' },
    '半夜|午夜': { meridiem: 'midnight' },
    '正午|正午12点|正午十二点': NOON,
  }),
  rule('3点', `${HOUR_MARK}[整正]?`, (hour) => time(hour)),
  rule('3点半', `${HOUR_MARK}[过踏搭]?(${MINUTES.any})`, (hour, minutes) => time(hour, MINUTES.get(minutes))),
  rule('3点5分', `${HOUR_MARK}[过零]?(${N})分(?:零?(${N})秒|整)?`, (h, m, s) => time(h, number(m), number(s))),
  // One digit is left out: 三点五 may be 3:05, 3:25 or 3:50.
  rule('3点20', `${HOUR_MARK}(?=\\d\\d|零.|.?十)(${N})${NO_UNIT}`, (hour, minute) => time(hour, number(minute))),
  rule('三点踏二', `${HOUR_MARK}(?:[踏搭](${N})|(${N})个字)`, (hour, a, b) => time(hour, 5 * number(a || b))),
  rule('(晏昼)三点三', `(?<=昼|朝早?)${HOUR_MARK}([一二三四五六七八九])$`, (hour, fives) =>
    time(hour, 5 * number(fives)),
  ),
  rule('差一刻3点', `${SHORT_BY}到?${HOUR_MARK}`, (minutes, hour) => ({ ...time(hour), minutesPast: before(minutes) })),
  rule('3点差一刻', `${HOUR_MARK}${SHORT_BY}`, (hour, minutes) => ({ ...time(hour), minutesPast: before(minutes) })),

  rule('joining word', '的|^[在于]', {}),
];
