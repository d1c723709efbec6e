import { combine, type Meaning, NOTHING_SAID } from './meaning.ts';
import { normalize } from './normalize.ts';
import { notUnderstood } from './refusal.ts';
import { CHINESE_RULES } from './rules/chinese.ts';
import { ENGLISH_RULES } from './rules/english.ts';
import { FESTIVAL_RULES } from './rules/festivals.ts';
import { lookup } from './rules/lookup.ts';
import { NUMERIC_RULES } from './rules/numeric.ts';
import type { Rule } from './rules/rule.ts';
import { ZONE_RULES } from './rules/zones.ts';

const SEPARATORS = ' ,()';
export const RULES = [...CHINESE_RULES, ...NUMERIC_RULES, ...ENGLISH_RULES, ...ZONE_RULES, ...FESTIVAL_RULES];
const rulesAt = lookup(RULES);

/** The longest match at `position`. Of equals, the first rule wins. */
function longestPart(text: string, position: number): { end: number; meanings: Meaning[] } | undefined {
  let best: Rule | undefined;
  let groups: string[] = [];
  let end = position;
  for (const rule of rulesAt(text, position)) {
    rule.pattern.lastIndex = position;
    const match = rule.pattern.exec(text);
    if (!match || rule.pattern.lastIndex <= end) continue;
    best = rule;
    groups = match;
    end = rule.pattern.lastIndex;
  }
  if (!best) return undefined;
  const said: string[] = [];
  for (let group = 1; group < groups.length; group++) said.push(groups[group] ?? '');
  const produced = best.produce(...said);
  return { end, meanings: Array.isArray(produced) ? produced : [produced] };
}

/** Every reading of the whole phrase. Refuses if any of it fits no rule or says something twice. */
export function parse(phrase: string): Meaning[] {
  const text = normalize(phrase);
  let readings: Meaning[] = [NOTHING_SAID];
  /** Where a joining word such as "at" waits for the part that it leads to. */
  let joiner: number | undefined;
  for (let position = 0; position < text.length;) {
    if (SEPARATORS.includes(text[position]!)) {
      position++;
      continue;
    }
    const part = longestPart(text, position);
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
