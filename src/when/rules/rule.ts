import type { Meaning } from '../meaning.ts';

/** Gets the pattern's groups, with '' for one that took no part. Several meanings are rival readings. */
type Producer = (...groups: string[]) => Meaning | Meaning[];

export interface Rule {
  name: string;
  /** As written. It may use groups and lookarounds, but no named groups, back-references or `\p`. */
  source: string;
  pattern: RegExp;
  produce: Producer;
}

/** No part may end inside an English word or a number. */
const PART_END = '(?!(?<=[a-z])[a-z]|(?<=\\d)[:.]?\\d)';

export function rule(name: string, source: string, meaning: Meaning | Meaning[] | Producer): Rule {
  const pattern = new RegExp(`(?:${source})${PART_END}`, 'y');
  return { name, source, pattern, produce: typeof meaning === 'function' ? meaning : () => meaning };
}

/** `source` with its groups capturing nothing, for use inside another pattern. */
export function ungrouped(source: string): string {
  return source.replaceAll(/\((?!\?)/g, '(?:');
}

/** As `matchAll`, which is slow because it copies the pattern each time. */
export function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match; (match = pattern.exec(text));) matches.push(match);
  return matches;
}

/** Words and what they stand for. */
export interface Vocabulary<Value> {
  /** Matches any of the words and captures nothing. */
  any: string;
  get(word: string): Value;
}

/** A key lists the spellings of one word, separated by `|`. They are plain text, not patterns. */
export function vocabulary<Value>(table: Record<string, Value>): Vocabulary<Value> {
  const values = new Map(
    Object.entries(table).flatMap(([spellings, value]) => spellings.split('|').map((word) => [word, value] as const)),
  );
  const longestFirst = [...values.keys()].toSorted((a, b) => b.length - a.length);
  return { any: `(?:${longestFirst.join('|')})`, get: (word) => values.get(word)! };
}

/** Words that stand for 1, 2, 3 and so on, separated by white space. */
export function counting(list: string): Vocabulary<number> {
  return vocabulary(Object.fromEntries(list.split(/\s+/).map((spellings, index) => [spellings, index + 1])));
}

/** A rule for words that mean the same wherever they stand. */
export function words(name: string, table: Record<string, Meaning | Meaning[]>): Rule {
  const { any, get } = vocabulary(table);
  return rule(name, `(${any})`, get);
}
