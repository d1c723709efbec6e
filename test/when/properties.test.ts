import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { resolveWhen } from '../../src/when/index.ts';
import { normalize } from '../../src/when/normalize.ts';
import { RULES } from '../../src/when/parse.ts';
import { lookup } from '../../src/when/rules/lookup.ts';
import { SETTING } from './support.ts';

const check = (property, numRuns) => fc.assert(property, { seed: 2027, numRuns });

const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'), 'UTC', '+05:45', '-12:00');
const instants = fc
  .integer({ min: Date.UTC(1980, 0) / 1000, max: Date.UTC(2037, 0) / 1000 })
  .map((seconds) => Temporal.Instant.fromEpochMilliseconds(seconds * 1000));

const english = (at, options) => at.toPlainDate().toLocaleString('en-US', options);
const two = (value) => String(value).padStart(2, '0');
const digit = (value) => '零一二三四五六七八九'[value];
const han = (value) =>
  value < 10 ? digit(value) : `${digit(Math.floor(value / 10))}十${digit(value % 10)}`.replace(/^一|零$/g, '');
const time24 = (at) => `${two(at.hour)}:${two(at.minute)}:${two(at.second)}`;
const time12 = (at) => `${at.hour % 12 || 12}:${two(at.minute)}:${two(at.second)} ${at.hour < 12 ? 'AM' : 'PM'}`;
const partOfDay = (at) => ['凌晨', '上午', '下午', '晚上'][Math.floor(at.hour / 6)];
const hanTime = (at) => `${partOfDay(at)}${han(at.hour % 12 || 12)}点${han(at.minute)}分${han(at.second)}秒`;
const daysBetween = (now, at) => now.toPlainDate().until(at.toPlainDate()).days;
const secondsBetween = (now, at) => (at.epochMilliseconds - now.epochMilliseconds) / 1000;

/** Ways to write `at`, which is less than a week after `now`. */
const WALL_CLOCK_FORMS = [
  (at) => at.toPlainDateTime().toString(),
  (at) => at.toString(),
  (at) => `${at.year}年${at.month}月${at.day}日${at.hour}点${at.minute}分${at.second}秒 ${at.hour < 12 ? 'am' : 'pm'}`,
  (at) => `${String(at.year).replace(/./g, digit)}年${han(at.month)}月${han(at.day)}号${hanTime(at)}`,
  (at) => `${english(at, { dateStyle: 'full' })} at ${time12(at)}`,
  (at) => `${time12(at)} on ${at.day} ${english(at, { month: 'short' })}`,
  (at) => `${at.day}号${hanTime(at)}`,
  (at) => `${english(at, { weekday: 'long' })} ${time12(at)}`,
  (at) => `${at.year}年${at.month}月第${Math.ceil(at.day / 7)}个周${at.dayOfWeek} ${time12(at)}`,
  (at, now) => `${at.dayOfWeek < now.dayOfWeek ? '下' : '本'}周${'一二三四五六日'[at.dayOfWeek - 1]}${hanTime(at)}`,
  (at, now) => `${['今天', '明天', '后天', '大后天', '4天后', '五天后', '6天后'][daysBetween(now, at)]}${hanTime(at)}`,
];
const ABSOLUTE_FORMS = [
  (at) => at.toInstant().toString(),
  (at) => new Date(at.epochMilliseconds).toUTCString(),
  (at) => `${at.day} ${english(at, { month: 'short' })} ${at.year} ${time24(at)} ${at.offset.replace(':', '')}`,
  (at, now) => `${secondsBetween(now, at)}秒后`,
  (at, now) => `in ${Math.floor(secondsBetween(now, at) / 60)} minutes and ${secondsBetween(now, at) % 60} seconds`,
];

const scenes = fc
  .record({ start: instants, tz: zones, seconds: fc.integer({ min: 1, max: 5 * 86_400 }), nearChange: fc.boolean() })
  .map(({ start, tz, seconds, nearChange }) => {
    const zoned = start.toZonedDateTimeISO(tz);
    // Random instants would almost never land within an hour or two of a clock change.
    const change = nearChange ? zoned.getTimeZoneTransition('next') : null;
    const at = change ? change.add({ seconds: (seconds % 14_400) - 7200 }) : zoned;
    const now = at.subtract({ seconds });
    return { at, now, options: { now: now.toInstant().toString(), tz } };
  })
  .filter(({ at, now }) => at.offset.length === 6 && daysBetween(now, at) >= 0);

function isRepeated(at) {
  const [earlier, later] = ['earlier', 'later'].map((disambiguation) =>
    at.toPlainDateTime().toZonedDateTime(at.timeZoneId, { disambiguation }),
  );
  return !earlier.equals(later);
}

function assertConsistent(result, now) {
  const at = Temporal.Instant.from(result.iso).toZonedDateTimeISO(result.timeZone);
  assert.equal(result.local, `${at.toPlainDateTime()}${at.offset}`);
  assert.equal(result.weekday, english(at, { weekday: 'short' }));
  assert.equal(result.relativeSeconds, (at.epochMilliseconds - Date.parse(now)) / 1000);
}

test('an instant written out in any form and zone resolves back to itself, with fields that agree', async () => {
  const property = fc.asyncProperty(scenes, async ({ at, now, options }) => {
    for (const form of [...WALL_CLOCK_FORMS, ...ABSOLUTE_FORMS]) {
      const phrase = form(at, now);
      const result = await resolveWhen(phrase, options);
      if (WALL_CLOCK_FORMS.includes(form) && isRepeated(at)) {
        assert.ok(result.candidates?.includes(at.toString({ timeZoneName: 'never' })), phrase);
      } else {
        assert.equal(result.iso, at.toInstant().toString(), `${phrase}: ${result.errors}`);
        assertConsistent(result, options.now);
      }
    }
  });
  await check(property, 200);
});

test('a day with no time resolves to its first instant', async () => {
  const property = fc.asyncProperty(scenes, async ({ at, options }) => {
    const result = await resolveWhen(`${at.year}年${at.month}月${at.day}日`, options);
    assert.equal(result.iso, at.startOfDay().toInstant().toString());
  });
  await check(property, 200);
});

test('a valid phrase with a stray word added is refused', async () => {
  const strays = fc.constantFrom(
    'meeting',
    'not',
    'until',
    'or',
    'every',
    'about',
    'next',
    '开会',
    '不',
    '每',
    '左右',
    '到',
    '7654321',
  );
  const forms = fc.constantFrom(...WALL_CLOCK_FORMS, ...ABSOLUTE_FORMS);
  const property = fc.asyncProperty(
    scenes,
    forms,
    strays,
    fc.nat(),
    async ({ at, now, options }, form, stray, place) => {
      const words = form(at, now).split(' ');
      // "Next" makes sense before a weekday or a month, so it is a stray only at the end.
      const phrase = words.toSpliced(stray === 'next' ? words.length : place % (words.length + 1), 0, stray).join(' ');
      assert.equal((await resolveWhen(phrase, options)).ok, false, phrase);
    },
  );
  await check(property, 400);
});

// Words from the rules' own names and patterns make jumbles that get deep into the parser.
const WORDS = [
  ...new Set(RULES.flatMap(({ name, source }) => `${name} ${source}`.match(/[一-鿿]+|[a-z]{2,}|\d+/g) ?? [])),
];
const pieces = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.constantFrom(...RULES.map(({ name }) => name)),
  fc.nat(32).map(String),
  fc.constantFrom(...':-/.+,'),
);
const jumbles = fc
  .tuple(fc.array(pieces, { minLength: 1, maxLength: 5 }), fc.constantFrom('', ' '))
  .map(([parts, gap]) => parts.join(gap));

test('any text gives plain JSON and never a throw', async () => {
  const property = fc.asyncProperty(fc.oneof(jumbles, fc.string({ unit: 'binary' })), async (phrase) => {
    const result = await resolveWhen(phrase, SETTING);
    assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
    if (!result.ok) assert.ok(result.errors.length > 0);
    else if (result.local >= '1902') assertConsistent(result, SETTING.now);
  });
  await check(property, 5000);
});

test('the index never hides a rule that matches', async () => {
  const rulesAt = lookup(RULES);
  const property = fc.property(jumbles.map(normalize), (text) => {
    for (let position = 0; position < text.length; position++) {
      const offered = rulesAt(text, position);
      for (const rule of RULES) {
        rule.pattern.lastIndex = position;
        if (rule.pattern.test(text)) assert.ok(offered.includes(rule), `${rule.name} at ${position}`);
      }
    }
  });
  await check(property, 1500);
});
