import assert from 'node:assert/strict';
import { after, beforeEach, describe, test } from 'node:test';
import { readSettings } from '../../src/dsh/settings.ts';
import { Dsh } from '../hosts/dsh.ts';
import { call } from '../hosts/model.ts';
import { TARBALL } from '../hosts/registry.ts';

const dsh = await Dsh.create();
const { model } = dsh;
after(() => dsh[Symbol.asyncDispose]());
await dsh.plugin('headless', 'add', TARBALL);
await dsh.plugin('web', 'add', TARBALL);
beforeEach(() => dsh.setClock('2026-09-15T01:04:34+08:00'));

const IN_UTC = 'Current time: Mon 2026-09-14 17:04:34 +00:00 (UTC)';
const offersWhen = ({ tools }) => tools.some(({ name }) => name === 'when');

function headlessWith(config, env) {
  dsh.configure(config, 'headless');
  return dsh.headless('Hello', env);
}

describe('settings as people type them', () => {
  const DEFAULTS = { format: 'full', when: true };
  for (const [config, changed] of [
    [undefined, {}],
    [{ timeZone: '', format: null, refreshIntervalMs: ' ' }, {}],
    [
      { timezone: ' asia/beijing ', Format: 'Compact' },
      { timeZone: 'Asia/Shanghai', format: 'compact' },
    ],
    [
      { time_zone: -500, 'refresh-interval-ms': '600,000' },
      { timeZone: '-05:00', refreshIntervalMs: 600_000 },
    ],
    [
      { refreshIntervalMs: 0, when: 'Off' },
      { refreshIntervalMs: 0, when: false },
    ],
  ]) {
    test(JSON.stringify(config) ?? 'none', () => {
      assert.deepEqual(readSettings(config), { settings: { ...DEFAULTS, ...changed }, problems: [] });
    });
  }

  test('a value of any kind is one problem on one line, and changes nothing', () => {
    const cycle = {};
    cycle.self = cycle;
    const values = [cycle, ['UTC'], NaN, 1.5, 'a\nb', Symbol('x')];
    const keys = ['timeZone', 'format', 'refreshIntervalMs', 'when', 'constructor'];
    for (const config of ['compact', ['when'], ...keys.flatMap((key) => values.map((value) => ({ [key]: value })))]) {
      const { settings, problems } = readSettings(config);
      assert.deepEqual(settings, DEFAULTS);
      assert.match(problems.join('\n'), /^ignoring .+ For example, .+$/);
    }
  });
});

describe('with no browser', () => {
  test('the timeZone setting gives the zone, to the notice and to when', async () => {
    model.willReply(call('when', { phrase: 'tomorrow' }));
    const { notices, toolResults } = await headlessWith('{ timeZone: asia/tokyo }');
    assert.deepEqual(notices, ['Current time: Tue 2026-09-15 02:04:34 +09:00 (Asia/Tokyo)']);
    assert.equal(JSON.parse(toolResults[0]).local, '2026-09-16T00:00:00+09:00');
  });

  test('an offset that YAML takes for a number is still an offset', async () => {
    const { notices } = await headlessWith('{ timeZone: +0530 }');
    assert.deepEqual(notices, ['Current time: Mon 2026-09-14 22:34:34 +05:30']);
  });

  test('when: false takes the tool away and leaves the notice', async () => {
    const request = await headlessWith('{ when: false }');
    assert.deepEqual([request.notices, offersWhen(request)], [[IN_UTC], false]);
  });

  test('refreshIntervalMs repeats the notice once it is that old', async () => {
    const workUntil = (time) => () => (dsh.setClock(`2026-09-14T${time}Z`), call('work'));
    model.willReply(workUntil('17:14:33'), workUntil('17:14:34'), workUntil('17:20:00'));
    const { notices } = await headlessWith('{ refreshIntervalMs: 600000 }');
    assert.deepEqual(notices, [IN_UTC, 'Current time: Mon 2026-09-14 17:14:34 +00:00 (UTC)']);
  });

  test('refreshIntervalMs: 0 repeats it at every step, and adds none', async () => {
    model.requests.length = 0;
    model.willReply(call('work'), call('work'));
    await headlessWith('{ refreshIntervalMs: 0 }');
    assert.deepEqual(
      model.requests.map(({ notices }) => notices.length),
      [1, 2, 3],
    );
  });

  for (const [TZ, stamp] of [
    ['CST-8', 'Tue 2026-09-15 01:04:34 +08:00'],
    ['/usr/share/zoneinfo/Asia/Shanghai', 'Tue 2026-09-15 01:04:34 +08:00'],
    ['GMT+8', 'Mon 2026-09-14 09:04:34 -08:00'],
    ['', 'Mon 2026-09-14 17:04:34 +00:00'],
  ]) {
    test(`TZ=${TZ} gives the right offset`, async () => {
      assert.deepEqual((await headlessWith('{}', { TZ })).notices, [`Current time: ${stamp}`]);
    });
  }
});

describe('a bad setting leaves the host running, with one line on the terminal', () => {
  for (const [config, line] of [
    ['{ timeZone: CST }', "timeZone: 'CST', which is an ambiguous abbreviation. For example, timeZone: Asia/Shanghai"],
    ['{ timeZone: Mars/Base }', "timeZone: 'Mars/Base', which is not a known time zone. For example, timeZone: Asia/"],
    ['{ format: tiny }', "format: 'tiny', which is neither full nor compact. For example, format: compact"],
    ['{ refreshIntervalMs: -1 }', 'refreshIntervalMs: -1, which is not a whole number of milliseconds, 0 or more. For'],
    ['{ when: maybe }', "when: 'maybe', which is neither true nor false. For example, when: false"],
    ['{ zone: UTC }', "zone: 'UTC', which is not a setting. For example, timeZone: Asia/Shanghai, format: compact"],
    ['compact', "config: 'compact', which is not a mapping of settings. For example, timeZone: Asia/Shanghai"],
  ]) {
    test(config, async () => {
      const request = await headlessWith(config);
      const lines = request.stderr.split('\n').filter((printed) => printed.includes('dsh-message-datetime'));
      assert.equal(lines.length, 1, request.stderr);
      assert.ok(lines[0].startsWith(`dsh-message-datetime: ignoring ${line}`), lines[0]);
      assert.deepEqual([request.notices, offersWhen(request)], [[IN_UTC], true]);
    });
  }
});

test('editing the settings of a running host takes effect, and never doubles the notice', async () => {
  await dsh.start();
  const chat = await dsh.open('Asia/Shanghai');
  await chat.say('Hello');
  const expected = {
    compact: /^Now: Tue 2026-09-15 01:29 \+08:00 Asia\/Shanghai, idle (25m|<1m)$/,
    full: /^Current time: Tue 2026-09-15 01:29:34 \+08:00 \(Asia\/Shanghai\) \| Last turn ended/,
  };
  for (const [edits, format] of ['compact', 'full', 'compact', 'full'].entries()) {
    // The host's file watcher needs a running clock.
    dsh.setClock();
    // The warning about the unknown key shows that the reload has happened. The browser's zone outranks the setting.
    dsh.configure(`{ format: ${format}, timeZone: UTC, edit: ${edits} }`);
    await dsh.until(() => dsh.warnings.length > edits);
    dsh.setClock('2026-09-15T01:29:34+08:00');
    const { notices } = await chat.say('Again');
    assert.equal(notices.length, edits + 2);
    assert.match(notices.at(-1), expected[format]);
  }
  assert.equal(model.requests.at(-1).notices[1], 'Now: Tue 2026-09-15 01:29 +08:00 Asia/Shanghai, idle 25m');
});
