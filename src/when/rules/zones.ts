import type { Zone } from '../../time/offset.ts';
import { readZone } from '../../time/zone.ts';
import { either, type Meaning } from '../meaning.ts';
import { Refusal } from '../refusal.ts';
import { type Rule, rule, vocabulary, words } from './rule.ts';

const PLACES = vocabulary<Zone>({
  '北京|上海|中国|中国标准|beijing|shanghai|china|china standard': 'Asia/Shanghai',
  '香港|hong kong': 'Asia/Hong_Kong',
  '澳门|macau': 'Asia/Macau',
  '台北|台湾|taipei|taiwan': 'Asia/Taipei',
  '东京|日本|tokyo|japan': 'Asia/Tokyo',
  '首尔|韩国|seoul|korea': 'Asia/Seoul',
  '新加坡|singapore': 'Asia/Singapore',
  '曼谷|泰国|bangkok': 'Asia/Bangkok',
  '印度|新德里|孟买|india|delhi|new delhi|mumbai': 'Asia/Kolkata',
  '迪拜|dubai': 'Asia/Dubai',
  '莫斯科|moscow': 'Europe/Moscow',
  '柏林|德国|berlin|germany': 'Europe/Berlin',
  '巴黎|法国|中欧|paris|france|central european': 'Europe/Paris',
  '伦敦|英国|london|uk': 'Europe/London',
  '纽约|美东|美国东部|new york|nyc|eastern|us eastern': 'America/New_York',
  '多伦多|toronto': 'America/Toronto',
  '芝加哥|美国中部|chicago|central|us central': 'America/Chicago',
  '丹佛|denver|mountain': 'America/Denver',
  '洛杉矶|旧金山|西雅图|美西|美国西部|太平洋|los angeles|san francisco|seattle|pacific|us pacific':
    'America/Los_Angeles',
  '温哥华|vancouver': 'America/Vancouver',
  '圣保罗|sao paulo|são paulo': 'America/Sao_Paulo',
  '悉尼|sydney': 'Australia/Sydney',
  '墨尔本|melbourne': 'Australia/Melbourne',
  '格林尼治|格林威治|格林尼治标准|世界标准|协调世界|greenwich mean': 'UTC',
});

function anyOf(doubt: string, ...zones: Zone[]): Meaning[] {
  return either(doubt, ...zones.map((zone) => ({ zone })));
}

/** People write PST all year, so it is answered only on dates when its region keeps that offset. */
function seasonal(offset: Zone, region: Zone): Meaning[] {
  return anyOf(`The abbreviation means ${offset}, which ${region} does not keep then.`, offset, region);
}

const SHARED = 'Several time zones share this abbreviation. Use an IANA name or an offset.';

function named(text: string): Meaning {
  const reading = readZone(text);
  if (reading.kind !== 'zone') throw new Refusal(`"${text}" is not a known time zone.`);
  return { zone: reading.zone };
}

const IANA_NAME = '(?:africa|america|antarctica|arctic|asia|atlantic|australia|europe|indian|pacific|etc|us)/[\\w/+-]+';
const OFFSET = '[+-]\\d\\d(?::?\\d\\d)?';
// Elsewhere a minus starts the end of a range, as in 9:30-11:00.
const BARE_OFFSET = `(?:(?<=\\dt[\\d:.,]+ ?|\\d{4}-\\d\\d-\\d\\d [\\d:.]{8,} ?)|(?<=:\\d\\d ?)(?=\\+))${OFFSET}`;

export const ZONE_RULES: Rule[] = [
  rule('北京时间', `(${PLACES.any})(?:当地)?时间?`, (place) => ({ zone: PLACES.get(place) })),
  rule('Tokyo time', `(?=[a-z])(${PLACES.any})(?: time)?`, (place) => ({ zone: PLACES.get(place) })),
  rule('Asia/Tokyo', `(${IANA_NAME})(?: time|时间)?`, named),
  rule('UTC+8', '((?:utc|gmt) ?[+-] ?\\d\\d?(?::?\\d\\d)?)(?:时间)?', named),
  rule('ISO 8601 offset', `(${BARE_OFFSET}|(?<=\\d)z)`, named),
  rule('ISO 8601 offset and zone', `(${BARE_OFFSET})\\((${IANA_NAME}|utc|${OFFSET})\\)`, (offset, name) =>
    either('The offset is not the one that the zone keeps then.', named(offset), named(name)),
  ),
  rule('RFC 2822 offset', '(?<=\\d\\d [\\d:]{5,8} )([+-]\\d{4})(?: \\([a-z]{2,4}\\))?', named),
  words('zone abbreviation', {
    'utc|ut|gmt|utc time|utc时间|gmt时间': { zone: 'UTC' },
    东八区: { zone: '+08:00' },
    et: { zone: 'America/New_York' },
    ct: { zone: 'America/Chicago' },
    mt: { zone: 'America/Denver' },
    pt: { zone: 'America/Los_Angeles' },
    hkt: { zone: 'Asia/Hong_Kong' },
    sgt: { zone: 'Asia/Singapore' },
    jst: { zone: 'Asia/Tokyo' },
    kst: { zone: 'Asia/Seoul' },
    msk: { zone: 'Europe/Moscow' },
    hst: { zone: 'Pacific/Honolulu' },
    'est|eastern standard time': seasonal('-05:00', 'America/New_York'),
    'edt|eastern daylight time': seasonal('-04:00', 'America/New_York'),
    cdt: seasonal('-05:00', 'America/Chicago'),
    mst: seasonal('-07:00', 'America/Denver'),
    mdt: seasonal('-06:00', 'America/Denver'),
    'pst|pacific standard time': seasonal('-08:00', 'America/Los_Angeles'),
    'pdt|pacific daylight time': seasonal('-07:00', 'America/Los_Angeles'),
    cet: seasonal('+01:00', 'Europe/Paris'),
    cest: seasonal('+02:00', 'Europe/Paris'),
    aest: seasonal('+10:00', 'Australia/Sydney'),
    aedt: seasonal('+11:00', 'Australia/Sydney'),
    cst: anyOf(SHARED, 'Asia/Shanghai', '-06:00', 'America/Chicago'),
    ist: anyOf(SHARED, 'Asia/Kolkata', 'Asia/Jerusalem', 'Europe/Dublin'),
    bst: anyOf(SHARED, '+01:00', 'Asia/Dhaka'),
  }),
];
