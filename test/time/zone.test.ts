import assert from 'node:assert/strict';
import { test } from 'node:test';
import { processZone } from '../../src/time/process-zone.ts';
import { readZone } from '../../src/time/zone.ts';

const SPELLINGS = {
  'Asia/Shanghai': ['Asia/Shanghai', 'asia/shanghai', ' Asia / Shanghai\t', 'Asia/Beijing', 'PRC', 'Asia／Shanghai'],
  'Asia/Kolkata': ['Asia/Kolkata', 'Asia/Calcutta'],
  'Europe/Kyiv': ['Europe/Kyiv', 'Europe/Kiev'],
  'America/New_York': ['america/new york', 'US/Eastern'],
  'Etc/GMT+8': ['Etc/GMT+8'],
  UTC: ['UTC', 'utc', 'GMT', 'Z', 'Etc/UTC'],
  '+08:00': ['+08:00', '+0800', '+8', 'UTC+8', 'utc + 8', 'GMT+08:00', 'ＵＴＣ＋８'],
  '+05:30': ['UTC+5:30', '+0530'],
  '-03:30': ['-03:30', 'UTC−3:30'],
  '+14:00': ['+14:00'],
  '+00:00': ['-00:00', 'UTC+0'],
};

for (const [zone, spellings] of Object.entries(SPELLINGS)) {
  test(`every spelling of ${zone} reads as that zone`, () => {
    for (const typed of spellings) assert.deepEqual(readZone(typed), { kind: 'zone', zone }, typed);
  });
}

test('an empty zone is not set', () => {
  for (const typed of [undefined, null, '', '  ']) assert.deepEqual(readZone(typed), { kind: 'unset' });
});

test('an abbreviation is refused as ambiguous', () => {
  for (const typed of ['CST', 'IST', 'bst', 'EST', 'PST']) assert.match(readZone(typed).reason, /ambiguous/, typed);
});

test('anything else is refused', () => {
  for (const typed of ['Mars/Olympus', 'Etc/Unknown', '+14:01', '+23:00', '+08:60', 'constructor', 8, {}, ['UTC']]) {
    assert.equal(readZone(typed).kind, 'refused', String(typed));
  }
});

for (const [variable, zone] of [
  ['Asia/Shanghai', 'Asia/Shanghai'],
  [':America/New_York', 'America/New_York'],
  ['CST-8', '+08:00'],
  ['GMT+8', '-08:00'],
  ['', '+00:00'],
  ['/usr/share/zoneinfo/Asia/Shanghai', '+08:00'],
  ['/usr/share/zoneinfo/America/New_York', 'America/New_York'],
]) {
  test(`with TZ=${variable} the process's zone is ${zone}`, () => {
    process.env.TZ = variable;
    assert.equal(processZone(Date.UTC(2027, 0, 15)), zone);
    assert.equal(processZone(Date.UTC(2027, 6, 15)), zone);
  });
}
