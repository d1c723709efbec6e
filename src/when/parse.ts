import { combine, type Meaning } from './meaning.ts';
import { normalize } from './normalize.ts';
import { notUnderstood } from './refusal.ts';
import { CHINESE_RULES } from './rules/chinese.ts';
import { ENGLISH_RULES } from './rules/english.ts';
import { FESTIVAL_RULES } from './rules/festivals.ts';
import { NUMERIC_RULES } from './rules/numeric.ts';
import type { Rule } from './rules/rule.ts';
import { ZONE_RULES } from './rules/zones.ts';

/** No part may end inside an English word or a number. */
const PART_END = '(?!(?<=[a-z])[a-z]|(?<=\\d)[:.]?\\d)';
const SEPARATORS = ' ,()';
const BATCH_SIZE = 8;

/** Rules behind one joint pattern, so that a single test rules most of them out. */
interface Batch {
  anyRule: RegExp;
  rules: { rule: Rule; pattern: RegExp }[];
}

function compile(rules: Rule[]): Batch[] {
  return Array.from({ length: Math.ceil(rules.length / BATCH_SIZE) }, (_, index) => {
    const batch = rules.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE);
    return {
      anyRule: sticky(batch.map((rule) => rule.pattern).join('|')),
      rules: batch.map((rule) => ({ rule, pattern: sticky(rule.pattern) })),
    };
  });
}

function sticky(pattern: string): RegExp {
  return new RegExp(`(?:${pattern})${PART_END}`, 'y');
}

const WITHOUT_CHINESE = compile([...NUMERIC_RULES, ...ENGLISH_RULES, ...ZONE_RULES, ...FESTIVAL_RULES]);
const WITH_CHINESE = [...compile(CHINESE_RULES), ...WITHOUT_CHINESE];

/** The longest match at `position`. Of equals, the first rule wins. */
function longestPart(
  batches: Batch[],
  text: string,
  position: number,
): { end: number; meanings: Meaning[] } | undefined {
  let best: Batch['rules'][number] | undefined;
  let end = position;
  for (const { anyRule, rules } of batches) {
    anyRule.lastIndex = position;
    if (!anyRule.test(text)) continue;
    for (const entry of rules) {
      entry.pattern.lastIndex = position;
      if (entry.pattern.test(text) && entry.pattern.lastIndex > end) [best, end] = [entry, entry.pattern.lastIndex];
    }
  }
  if (!best) return undefined;
  best.pattern.lastIndex = position;
  const [, ...groups] = best.pattern.exec(text)!;
  const produced = best.rule.produce(...groups.map((group) => group ?? ''));
  return { end, meanings: Array.isArray(produced) ? produced : [produced] };
}

/** Every reading of the whole phrase. Refuses if any of it fits no rule or says something twice. */
export function parse(phrase: string): Meaning[] {
  const text = normalize(phrase);
  const batches = /[一-鿿]/.test(text) ? WITH_CHINESE : WITHOUT_CHINESE;
  let readings: Meaning[] = [{}];
  /** Where a joining word such as "at" waits for the part that it leads to. */
  let joiner: number | undefined;
  for (let position = 0; position < text.length;) {
    if (SEPARATORS.includes(text[position]!)) {
      position++;
      continue;
    }
    const part = longestPart(batches, text, position);
    if (!part) throw notUnderstood(text, text.slice(position));
    const joins = part.meanings.length === 1 && Object.keys(part.meanings[0]!).length === 0;
    if (joins && joiner !== undefined) break;
    joiner = joins ? position : undefined;
    if (!joins) readings = extend(readings, part.meanings);
    if (readings.length === 0) throw notUnderstood(text, text.slice(position));
    position = part.end;
  }
  if (joiner !== undefined) throw notUnderstood(text, text.slice(joiner));
  return readings;
}

function extend(readings: Meaning[], parts: Meaning[]): Meaning[] {
  const extended: Meaning[] = [];
  for (const reading of readings) {
    for (const part of parts) {
      const both = combine(reading, part);
      if (both) extended.push(both);
    }
  }
  return extended;
}
