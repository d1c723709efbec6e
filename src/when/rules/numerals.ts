import { CAUSES, Refusal } from '../refusal.ts';
import { counting, vocabulary } from './rule.ts';

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const HAN_NUMERAL = `[${HAN_DIGITS}两十廿卅百千]`;
const WELL_FORMED = /^(?:[1-9]千(?=$|0|.百))?(?:[1-9]百(?=$|0|.十))?0?(?:[1-9]?十)?[1-9]?$/;

export const HAN_DIGIT = `[${HAN_DIGITS}]`;
/** A whole run of Arabic or Chinese numerals. */
export const CHINESE_NUMBER = `(?:\\d+(?!\\d)|${HAN_NUMERAL}+(?!${HAN_NUMERAL}))`;

/** Reads one numeral at a time, as in a year or after a decimal point: 二零二七 is "2027". */
export function chineseDigits(text: string): string {
  return text.replace(/[零一二两三四五六七八九]/g, (digit) => String(digit === '两' ? 2 : HAN_DIGITS.indexOf(digit)));
}

/** Reads 25, 二十五 or 一百零五, and '' as 0. Refuses 两三 and 七八, which are estimates. */
export function chineseNumber(text: string): number {
  if (!Number.isNaN(Number(text))) return Number(text);
  if (text.length === 1 && HAN_DIGITS.includes(text)) return HAN_DIGITS.indexOf(text);
  const spelled = chineseDigits(text).replace('廿', '2十').replace('卅', '3十');
  if (!WELL_FORMED.test(spelled)) throw new Refusal(CAUSES.vague);
  let total = 0;
  let digit = 0;
  for (const character of spelled) {
    const power = HAN_POWERS[character];
    if (power) total += (digit || 1) * power;
    digit = power ? 0 : Number(character);
  }
  return total + digit;
}

const ONES = 'one two three four five six seven eight nine';
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const FIRSTS = 'first second third fourth fifth sixth seventh eighth ninth';
const TEENTHS = 'tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth';

const CARDINALS = counting(`${ONES} ${TEENS}`);
const ORDINALS = counting(`${FIRSTS} ${TEENTHS} twentieth`);
const TENS = counting('ten twenty thirty forty fifty sixty seventy eighty ninety');
const OTHERS = vocabulary({ thirtieth: 30, 'a|an': 1, 'and|oh|o|zero': 0 });

export const ONE_TO_NINE = counting(ONES).any;
/** One to ninety-nine, in words. */
export const SPELLED = `(?:(?!ten)${TENS.any}(?:[ -]?${ONE_TO_NINE})?|${CARDINALS.any})(?![a-z])`;
export const ENGLISH_NUMBER = `(?:\\d+|(?:a|${ONE_TO_NINE}) hundred(?: (?:and )?${SPELLED})?|${SPELLED})`;
const SPELLED_ORDINAL = `(?:twenty|thirty)[ -]?${counting(FIRSTS).any}|${ORDINALS.any}|thirtieth`;
export const ORDINAL = `(?:\\d{1,3} ?(?:st|nd|rd|th)|${SPELLED_ORDINAL})`;

/** Reads a cardinal or an ordinal, in digits or in words, and '' as 0. */
export function englishNumber(text: string): number {
  if (/^[\d.]/.test(text)) return Number.parseFloat(text);
  let total = 0;
  for (const word of text.match(/\w+ty|\w+/g) ?? []) {
    if (word === 'hundred') total *= 100;
    else total += CARDINALS.get(word) ?? ORDINALS.get(word) ?? OTHERS.get(word) ?? TENS.get(word) * 10;
  }
  return total;
}
