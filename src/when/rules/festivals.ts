import { DAY } from '../duration.ts';
import { either, type Meaning } from '../meaning.ts';
import { counting, type Rule, rule, vocabulary } from './rule.ts';

const on = (month: number, day: number): Meaning => ({ month, day, lunar: false });
const lunar = (month: number, day: number): Meaning => ({ month, day, lunar: true });
const nth = (count: number, weekday: number, month: number): Meaning => ({ month, nth: { count, weekday } });
const eve = (date: Meaning): Meaning => ({ ...date, eve: true });
const easter = (daysAfterEaster: number): Meaning => ({ daysAfterEaster });

const SOLAR_TERMS = counting(`小寒 大寒 立春 雨水 惊蛰 春分 清明|qingming 谷雨 立夏 小满 芒种 夏至
  小暑 大暑 立秋 处暑 白露 秋分 寒露 霜降 立冬 小雪 大雪 冬至`);

/** Names are listed without a closing 节, "day" or "festival" wherever people also leave that off. */
export const FESTIVALS = vocabulary<Meaning | Meaning[]>({
  "春节|新春|农历新年|中国新年|chinese new year|chinese new year's|lunar new year|spring festival": lunar(1, 1),
  '元宵|上元|lantern festival': lunar(1, 15),
  龙抬头: lunar(2, 2),
  '端午|端阳|dragon boat': lunar(5, 5),
  '七夕|qixi': lunar(7, 7),
  中元: lunar(7, 15),
  '中秋|mid-autumn|mid autumn': lunar(8, 15),
  重阳: lunar(9, 9),
  腊八: lunar(12, 8),
  小年: either('小年 is 腊月廿三 in the north and 腊月廿四 in the south.', lunar(12, 23), lunar(12, 24)),
  "除夕|大年三十|年三十|大年夜|chinese new year's eve|lunar new year's eve": eve(lunar(12, -1)),
  新年: either('新年 may be 元旦 or 春节.', on(1, 1), lunar(1, 1)),

  "元旦|阳历新年|公历新年|new year's|new years|new year day": on(1, 1),
  "情人节|valentine's|valentines|valentine day|st valentine's": on(2, 14),
  "妇女节|三八节|三八妇女节|国际妇女节|women's day|international women's day": on(3, 8),
  女生节: on(3, 7),
  '消费者权益日|国际消费者权益日': on(3, 15),
  植树节: on(3, 12),
  "st patrick's|st patricks|saint patrick's|saint patricks": on(3, 17),
  "愚人节|april fools|april fool's|april fools'": on(4, 1),
  '地球日|世界地球日|earth day': on(4, 22),
  '劳动节|五一|五一劳动节|国际劳动节|may day': on(5, 1),
  '青年节|五四青年节': on(5, 4),
  '儿童节|六一|六一儿童节|国际儿童节': on(6, 1),
  juneteenth: on(6, 19),
  建党节: on(7, 1),
  'independence day': { ...on(7, 4), note: 'The US holiday is meant.' },
  '建军节|八一建军节': on(8, 1),
  教师节: on(9, 10),
  '国庆|十一国庆': on(10, 1),
  '万圣夜|万圣节前夜|halloween': eve(on(10, 31)),
  万圣节: either('万圣节 is 1 November, but is often said of its eve.', on(10, 31), on(11, 1)),
  '双十一|双11|光棍节|veterans day': on(11, 11),
  '平安夜|圣诞夜|christmas eve|xmas eve': eve(on(12, 24)),
  '圣诞|耶诞|christmas|xmas': on(12, 25),
  'boxing day': on(12, 26),
  "跨年夜|new year's eve|new years eve": eve(on(12, 31)),

  'mlk day|martin luther king day|martin luther king jr day': nth(3, 1, 1),
  "presidents day|presidents' day|president's day": nth(3, 1, 2),
  "母亲节|mother's day|mothers day": nth(2, 7, 5),
  'memorial day': nth(-1, 1, 5),
  "父亲节|father's day|fathers day": nth(3, 7, 6),
  'labor day': nth(1, 1, 9),
  'columbus day': nth(2, 1, 10),
  '感恩节|thanksgiving': nth(4, 4, 11),
  '黑色星期五|black friday': { ...nth(4, 4, 11), fromAnchor: DAY },

  '忏悔星期二|mardi gras|shrove tuesday|pancake day': easter(-47),
  '圣灰星期三|ash wednesday': easter(-46),
  '棕枝主日|palm sunday': easter(-7),
  '濯足节|maundy thursday': easter(-3),
  '耶稣受难日|受难节|good friday': easter(-2),
  'holy saturday': easter(-1),
  '复活节|easter|easter sunday': easter(0),
  '复活节星期一|easter monday': easter(1),
  '五旬节|圣灵降临节|pentecost|whit sunday': easter(49),
});

const ENDING = '(?:节气?| day| festival)?(?:当天|那天)?';

export const FESTIVAL_RULES: Rule[] = [
  rule('festival', `(${FESTIVALS.any})${ENDING}`, (name) =>
    [FESTIVALS.get(name)].flat().map((meaning) => ({ ...meaning, festival: true })),
  ),
  rule('solar term', `(${SOLAR_TERMS.any})${ENDING}`, (name) => ({ solarTerm: SOLAR_TERMS.get(name), festival: true })),
];
