import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readNotice, writeNotice } from '../../src/notice/text.ts';

const now = Date.parse('2026-09-15T01:04:34+08:00');
const zone = 'Asia/Shanghai';
const MINUTE = 60_000;

for (const [facts, full, compact] of [
  [{ zone: '+08:00' }, 'Current time: Tue 2026-09-15 01:04:34 +08:00', 'Now: Tue 2026-09-15 01:04 +08:00'],
  [
    { zone, messageSent: now - MINUTE + 1 },
    'Current time: Tue 2026-09-15 01:04:34 +08:00 (Asia/Shanghai)',
    'Now: Tue 2026-09-15 01:04 +08:00 Asia/Shanghai',
  ],
  [
    { zone, lastTurnEnded: now - 25 * MINUTE, messageSent: now - MINUTE },
    'Current time: Tue 2026-09-15 01:04:34 +08:00 (Asia/Shanghai) | Last turn ended: Tue 2026-09-15 00:39:34 +08:00 (idle for 25m) | Message sent: Tue 2026-09-15 01:03:34 +08:00',
    'Now: Tue 2026-09-15 01:04 +08:00 Asia/Shanghai, idle 25m, sent 1m ago',
  ],
]) {
  test(compact, () => {
    assert.equal(writeNotice({ now, ...facts }, 'full').text, full);
    assert.equal(writeNotice({ now, ...facts }, 'compact').text, compact);
  });
}

test('every zone is read back from a notice of either format', () => {
  for (const each of [...Intl.supportedValuesOf('timeZone'), 'UTC', 'Etc/GMT+8', '-03:30']) {
    const date = new Date(now).toLocaleDateString('sv', { timeZone: each });
    for (const format of ['full', 'compact']) {
      const { text } = writeNotice({ now, zone: each, lastTurnEnded: 0 }, format);
      assert.deepEqual(readNotice(text), { date, zone: each });
    }
  }
});
