import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatGap } from '../../src/time/gap.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

for (const [milliseconds, text] of [
  [-DAY, '<1m'],
  [0, '<1m'],
  [MINUTE - 1, '<1m'],
  [MINUTE, '1m'],
  [HOUR - 1, '59m'],
  [HOUR, '1h'],
  [HOUR + 10 * MINUTE, '1h 10m'],
  [DAY - 1, '23h 59m'],
  [DAY, '1d'],
  [DAY + 59 * MINUTE, '1d'],
  [2 * DAY + 5 * HOUR + 59 * MINUTE, '2d 5h'],
  [83 * DAY, '83d'],
]) {
  test(`a gap of ${milliseconds} ms reads ${text}`, () => assert.equal(formatGap(milliseconds), text));
}
