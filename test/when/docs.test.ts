import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { resolveWhen } from '../../src/when/index.ts';
import { brief, SETTING } from './support.ts';

const page = readFileSync(new URL('../../docs/when.md', import.meta.url), 'utf8');

test('the call on the page gives the result on the page', async () => {
  const [, phrase, now, tz] = /resolveWhen\('(.+)', \{ now: '(.+)', tz: '(.+)' \}\)/.exec(page);
  assert.deepEqual({ now, tz }, SETTING);
  assert.deepEqual(await resolveWhen(phrase, SETTING), JSON.parse(/```json\n(.+?)```/s.exec(page)[1]));
});

test('every example on the page has the outcome that it shows', async () => {
  const found = [...page.matchAll(/((?:`[^`]+`(?:, )?)+) → (refused|ambiguous|[\d-]+(?: \d\d:\d\d)?)/g)];
  assert.ok(found.length > 0);
  assert.equal(found.length, page.split('→').length - 1);
  for (const [, phrases, expected] of found) {
    for (const [, phrase] of phrases.matchAll(/`([^`]+)`/g)) {
      const { ok, local, candidates } = await resolveWhen(phrase, SETTING);
      assert.equal(ok ? brief(local) : candidates ? 'ambiguous' : 'refused', expected, phrase);
    }
  }
});
