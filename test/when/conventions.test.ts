import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { resolveWhen } from '../../src/when/index.ts';

// The cases are model-labelled. `expected` is the start of `local`, or null for a refusal.
const lines = readFileSync(new URL('conventions.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');

for (const processZone of ['UTC', 'America/Los_Angeles', 'Pacific/Kiritimati']) {
  test(`every convention holds in a process on ${processZone}`, async () => {
    process.env.TZ = processZone;
    for (const { phrase, now, tz, expected } of lines.map((line) => JSON.parse(line))) {
      const { ok, local } = await resolveWhen(phrase, { now, tz });
      assert.equal(ok ? local.slice(0, expected?.length) : null, expected, `${phrase} at ${now}`);
    }
  });
}
