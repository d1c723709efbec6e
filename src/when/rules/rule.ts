import type { Meaning } from '../meaning.ts';

/** Gets the pattern's groups, with '' for one that took no part. Several meanings are rival readings. */
type Producer = (...groups: string[]) => Meaning | Meaning[];

export interface Rule {
  name: string;
  pattern: string;
  produce: Producer;
}

export function rule(name: string, pattern: string, meaning: Meaning | Meaning[] | Producer): Rule {
  return { name, pattern, produce: typeof meaning === 'function' ? meaning : () => meaning };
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
export function counting(words: string): Vocabulary<number> {
  return vocabulary(Object.fromEntries(words.split(/\s+/).map((spellings, index) => [spellings, index + 1])));
}

/** A rule for words that mean the same wherever they stand. */
export function words(name: string, table: Record<string, Meaning | Meaning[]>): Rule {
  const { any, get } = vocabulary(table);
  return rule(name, `(${any})`, get);
}
