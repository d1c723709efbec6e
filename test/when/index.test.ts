import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { resolveWhen } from '../../src/when/index.ts';
import { outcome, SETTING } from './support.ts';

test('an answer has these fields, and no `assumed` when nothing was', async () => {
  assert.deepEqual(await resolveWhen('明天下午3点', SETTING), {
    ok: true,
    iso: '2027-01-07T07:00:00Z',
    local: '2027-01-07T15:00:00+08:00',
    weekday: 'Thu',
    timeZone: 'Asia/Shanghai',
    relativeSeconds: 103_200,
    precision: 'time',
    matchedPattern: 'day-offset',
  });
});

for (const [phrase, matchedPattern, precision] of [
  ['明天', 'day-offset', 'day'],
  ['3天后', 'duration', 'time'],
  ['3 days from today', 'duration', 'day'],
  ['下周一 9 点', 'weekday', 'time'],
  ['5pm', 'clock-time', 'time'],
  ['2027-03-01T08:00', 'iso', 'time'],
  ['Friday March 5', 'date', 'day'],
  ['中秋节', 'festival', 'day'],
  ['农历八月十五晚上8点', 'lunar', 'time'],
]) {
  test(`${phrase} is a ${matchedPattern}, exact to the ${precision}`, async () => {
    assert.partialDeepStrictEqual(await resolveWhen(phrase, SETTING), { matchedPattern, precision });
  });
}

for (const [phrase, now, assumed] of [
  ['3月5日9点', SETTING.now, [/No year/, /morning/]],
  ['Friday', SETTING.now, [/No week/]],
  ['5号', SETTING.now, [/No month/]],
  ['5pm', SETTING.now, [/No date/]],
  ['1月4日周一', SETTING.now, [/latest/]],
  ['13/04/99', SETTING.now, [/1999/]],
  ['2027-03-01T08:00:00.5', SETTING.now, [/fraction/]],
  ['一个月后', '2027-01-31T10:00', [/last day/]],
  ['明天', '2027-01-06T04:59:59', [/before 05:00/]],
  ['明天', '2027-01-06T05:00:00', []],
]) {
  test(`${phrase}, said at ${now}, names ${assumed.length} assumptions`, async () => {
    const result = await resolveWhen(phrase, { ...SETTING, now });
    assert.equal(result.ok, true);
    assert.equal(result.assumed?.length ?? 0, assumed.length);
    assumed.forEach((pattern, index) => assert.match(result.assumed[index], pattern));
  });
}

test('an ambiguity gives its cause and what to do next', async () => {
  const { errors } = await resolveWhen('2027-03-14 02:30', { ...SETTING, tz: 'America/New_York' });
  assert.deepEqual(errors, [
    'A clock change in America/New_York skips this time.',
    'If the context settles it, use one of the candidates. Otherwise ask the user.',
  ]);
});

test('an unrecognised phrase lists forms whose examples all resolve', async () => {
  const [cause, ...forms] = (await resolveWhen('明天9点开会', SETTING)).errors;
  assert.match(cause, /"开会"/);
  assert.ok(forms.length >= 8);
  for (const form of forms) {
    for (const example of form.match(/"[^"]+"/g)) {
      assert.equal((await resolveWhen(JSON.parse(example), SETTING)).ok, true, example);
    }
  }
});

test('`now` may be written in any of these ways', async () => {
  const instant = Date.parse(SETTING.now);
  const texts = [
    '2027-01-06T02:20:00.999Z',
    '2027-01-06T10:20',
    ' 2027-01-06 10:20:00 ',
    '2027-01-06T11:20[Asia/Tokyo]',
  ];
  for (const now of [instant, new Date(instant), ...texts]) {
    assert.equal(await outcome('in 1 hour', { now, tz: ' asia/shanghai ' }), '2027-01-06 11:20', String(now));
  }
});

test("options that are not set mean the clock's time and the process's zone", async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse(SETTING.now) });
  process.env.TZ = 'Asia/Tokyo';
  for (const options of [undefined, {}, { now: null, tz: null }, { now: '', tz: ' ' }, { now: '2027-01-06T11:20' }]) {
    const expected = { local: '2027-01-06T11:20:00+09:00', timeZone: 'Asia/Tokyo' };
    assert.partialDeepStrictEqual(await resolveWhen('now', options), expected);
  }
});

test('a bad argument is a refusal that names it', async () => {
  for (const phrase of [undefined, null, 9, ['明天'], {}, '', ' ']) assert.match(await outcome(phrase), /`phrase`/);
  for (const options of [null, 'UTC', 0, [], new Date()]) assert.match(await outcome('明天', options), /options/);
  for (const tz of ['Mars/Olympus', 'CST', 8, {}]) assert.match(await outcome('明天', { tz }), /`tz`/);
  const skipped = '2027-03-14T02:30';
  for (const now of ['yesterday', '2027-02-30T00:00:00Z', '1/6/2027', skipped, true, {}, Number.NaN, new Date('x')]) {
    assert.match(await outcome('明天', { now, tz: 'America/New_York' }), /`now`/, String(now));
  }
});

test('a phrase may be 200 characters long and no more', async () => {
  assert.equal(await outcome('明天'.padEnd(200)), '2027-01-07');
  assert.match(await outcome('明天'.padEnd(201)), /over 200/);
});

test('results stay within the years 1 to 9999', async () => {
  const setting = { ...SETTING, tz: 'UTC' };
  assert.equal(await outcome('0001-01-01', setting), '0001-01-01+00:00');
  assert.equal(await outcome('9999-12-31T23:59:59', setting), '9999-12-31 23:59:59+00:00');
  const beyond = ['0000-12-31', '9999-12-31T24:00', '9999-12-31T23:00-05:00', 'in 8000 years', `${'9'.repeat(30)}秒前`];
  for (const phrase of beyond) assert.match(await outcome(phrase, setting), /years 1 to 9999/, phrase);
  assert.match(await outcome('9999-12-31T23:00', { ...SETTING, tz: '-05:00' }), /years 1 to 9999/);
  assert.match(await outcome('now', { now: 1e18 }), /years 1 to 9999/);
});

test('tyme4ts is loaded only by a phrase that needs it', () => {
  const script = `
    import { registerHooks } from 'node:module';
    registerHooks({ resolve: (name, context, next) => (name === 'tyme4ts' && console.log(name), next(name, context)) });
    const { resolveWhen } = await import(${JSON.stringify(import.meta.resolve('../../src/when/index.ts'))});
    for (const phrase of ['明天', '国庆节', '春节']) console.log(phrase, (await resolveWhen(phrase)).ok);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' });
  assert.equal(output, '明天 true\n国庆节 true\ntyme4ts\n春节 true\n');
});
