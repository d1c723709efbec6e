import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resolveWhen } from '../../src/when/index.ts';

/** A Wednesday morning. */
export const SETTING = { now: '2027-01-06T10:20:00+08:00', tz: 'Asia/Shanghai' };

/** `2027-01-07 09:00`, without the parts that are zero or that are the offset of SETTING. */
export function brief(local) {
  return local
    .replace('+08:00', '')
    .replace('T00:00:00', '')
    .replace(/T(\d\d:\d\d)(?::00)?/, ' $1');
}

/** The answer, the candidates joined by "or", or else the cause of the refusal. */
export async function outcome(phrase, setting = SETTING) {
  const result = await resolveWhen(phrase, setting);
  return result.ok ? brief(result.local) : (result.candidates?.map(brief).join(' or ') ?? result.errors[0]);
}

/** Each key is an outcome, and its value the phrases that have it, separated by `|`. */
export function examples(table, setting = SETTING) {
  for (const [expected, phrases] of Object.entries(table)) {
    test(`${phrases.split('|')[0]} and its like, said at ${setting.now}, give ${expected}`, async () => {
      for (const phrase of phrases.split('|')) assert.equal(await outcome(phrase, setting), expected, phrase);
    });
  }
}

/** Each key is part of a cause, and its value the phrases that are refused for it. */
export function refusals(table) {
  for (const [cause, phrases] of Object.entries(table)) {
    test(`${phrases.split('|')[0]} and its like are refused: ${cause}`, async () => {
      for (const phrase of phrases.split('|')) {
        const said = await outcome(phrase);
        assert.ok(said.includes(cause), `${phrase}: ${said}`);
      }
    });
  }
}
