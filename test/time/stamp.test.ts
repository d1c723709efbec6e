import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
// On Node 26 this is the native Temporal.
import { Temporal } from 'temporal-polyfill';
import { stampAt } from '../../src/time/stamp.ts';
import { validZone } from '../../src/time/zone.ts';

function assertAgrees(instant, zone) {
  const at = Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
  assert.deepEqual(stampAt(instant, validZone(zone)), {
    weekday: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'][at.dayOfWeek - 1],
    date: at.toPlainDate().toString(),
    time: at.toPlainTime().toString({ smallestUnit: 'second' }),
    offset: at.offset,
  });
}

test('stamps agree with Temporal in every IANA zone, on both sides of clock changes', async () => {
  const instants = fc.integer({ min: Date.UTC(2020, 0), max: Date.UTC(2037, 0) });
  let changes = 0;
  for (const [seed, zone] of [...Intl.supportedValuesOf('timeZone'), 'UTC', '+05:45', '-09:30'].entries()) {
    const agrees = fc.property(fc.noBias(instants), (instant) => {
      assertAgrees(instant, zone);
      const at = Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
      const change = at.getTimeZoneTransition('next')?.epochMilliseconds;
      if (change === undefined) return;
      assertAgrees(change - 1, zone);
      assertAgrees(change, zone);
      changes++;
    });
    await fc.assert(agrees, { seed, numRuns: 12 });
  }
  assert.ok(changes > 1000, `only ${changes} clock changes were met`);
});

test('no zone changes its clocks twice within the three days that a cached offset spans', () => {
  for (const zone of Intl.supportedValuesOf('timeZone')) {
    let change = Temporal.ZonedDateTime.from(`1970-01-01[${zone}]`).getTimeZoneTransition('next');
    while (change && change.year < 2040) {
      const next = change.getTimeZoneTransition('next');
      assert.ok(!next || next.epochMilliseconds - change.epochMilliseconds > 3 * 86_400_000, String(change));
      change = next;
    }
  }
});

test('an offset with seconds keeps them', () => assertAgrees(0, 'Africa/Monrovia'));

test('an instant that is not a date throws', () => assert.throws(() => stampAt(NaN, '+08:00'), RangeError));
