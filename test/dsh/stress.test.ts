import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as plugin from 'dsh-message-datetime';
import * as fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { EMPTY_HISTORY, fold } from '../../src/dsh/history.ts';
import { validZone } from '../../src/time/zone.ts';
import { personSays } from '../hosts/classes.ts';
import { mountWatched, startLoop } from '../hosts/loop.ts';

const START = Date.parse('2026-09-15T00:00:00Z');
const MINUTE = 60_000;

let now;
beforeEach((t) => {
  // Not a mock function, which would remember each of a million calls.
  const real = Date.now;
  now = START;
  Date.now = () => now;
  t.after(() => (Date.now = real));
});

async function startWithPlugin(config) {
  const loop = await startLoop();
  return { ...loop, mounted: await loop.ctx.plugin(plugin, config) };
}

function wallClock(instant, zone) {
  const at = Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
  return `${at.toLocaleString('en-US', { weekday: 'short' })} ${at.toPlainDate()} ${at.toPlainTime()} ${at.offset}`;
}

test('200 conversations at once each keep their own zone and gap', async () => {
  const { open } = await startWithPlugin();
  const zones = Intl.supportedValuesOf('timeZone')
    .filter((_, index) => index % 2)
    .slice(0, 200)
    .map(validZone);
  const chats = await Promise.all(zones.map(() => open()));
  await Promise.all(chats.map((chat, index) => chat.say(zones[index])));
  for (const chat of chats) {
    now += MINUTE;
    await chat.say();
  }
  now = START + 1000 * MINUTE;
  const heard = await Promise.all(chats.map((chat) => chat.say()));
  assert.equal(heard.length, 200);
  for (const [index, zone] of zones.entries()) {
    const expected = `Current time: ${wallClock(now, zone)} (${zone}) | Last turn ended: ${wallClock(START + (index + 1) * MINUTE, zone)}`;
    assert.equal(heard[index].join().split(' (idle')[0], expected);
  }
});

test('over 10,000 turns the plugin reads each event once, and what it keeps does not grow', async () => {
  const { ctx, open } = await startLoop();
  let inside = false;
  await mountWatched(
    ctx,
    plugin,
    () => (inside = true),
    () => (inside = false),
  );
  const {
    agent: { session },
    say,
    compact,
  } = await open();
  let reads = 0;
  session.log = new Proxy(session.log, {
    get: (log, key) => (inside && typeof log[key] === 'object' && reads++, log[key]),
  });

  await say('Asia/Shanghai');
  for (let turn = 2; turn <= 10_000; turn++) {
    now += 7 * MINUTE;
    if (turn % 20 === 0) compact();
    assert.match((await say('Asia/Shanghai')).join('\n'), /^Current time: .+ \(idle for 7m\)$/);
  }
  assert.ok(reads > 0 && reads <= session.seq, `${reads} reads of ${session.seq} events`);
  assert.ok(JSON.stringify(session.events.reduce(fold, EMPTY_HISTORY)).length < 300);
});

test('a clock that jumps either way is reported as it stands', async () => {
  const { say } = await (await startWithPlugin({ format: 'compact' })).open();
  await say('UTC');
  now -= 3 * 1440 * MINUTE;
  assert.deepEqual(await say(), ['Now: Sat 2026-09-12 00:00 +00:00 UTC, idle <1m']);
  now += 400 * 1440 * MINUTE;
  assert.deepEqual(await say(), ['Now: Sun 2027-10-17 00:00 +00:00 UTC, idle 400d']);
});

test('malformed and unknown events in the history change nothing', async () => {
  const { agent, say } = await (await startWithPlugin({ format: 'compact' })).open();
  await say('Asia/Tokyo');
  agent.session.append('turn/end', { turn: 1, reason: { kind: 'not-invented-yet' } });
  now += 5 * MINUTE;
  for (const data of [
    null,
    7,
    {},
    { inserted: 'x', message: 1 },
    { inserted: [null, { source: 1 }], message: { content: [null] } },
  ]) {
    for (const type of ['someone/else', 'agent/inbox/spliced']) agent.session.append(type, data);
  }
  for (const zone of ['Mars/Base', 8, { zone: 'UTC' }]) {
    agent.session.append('user/message', personSays('Odd', zone), { surfaceOp: 'append' });
  }
  assert.deepEqual(await say('CST'), ['Now: Tue 2026-09-15 09:05 +09:00 Asia/Tokyo, idle 5m']);
});

test('no event makes the fold throw, or its state anything but JSON', async () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const or = (likely) => fc.oneof(likely, likely, junk);
  const source = fc.record({
    kind: fc.constantFrom('user', 'plugin:dsh-message-datetime'),
    clientTimeZone: or(fc.constant('UTC')),
  });
  const content = fc.array(or(fc.record({ type: junk, text: or(fc.constant('Now: Tue 2026-09-15 09:05 +09:00')) })));
  const message = or(fc.record({ id: or(fc.uuid()), source: or(source), content: or(content) }));
  const event = fc.record({
    type: fc.constantFrom('turn/start', 'turn/end', 'user/message', 'assistant/message', 'agent/inbox/spliced'),
    seq: fc.nat(),
    time: fc.nat(),
    data: fc.oneof(message, fc.record({ message, inserted: or(fc.array(message)) })),
  });
  const staysJson = fc.property(fc.array(event), (events) => {
    const history = events.reduce(fold, EMPTY_HISTORY);
    assert.deepEqual(JSON.parse(JSON.stringify(history)), history);
  });
  await fc.assert(staysJson, { seed: 1, numRuns: 500 });
});

test('a hundred reloads leave one notice and one tool, and unloading leaves none', async () => {
  const { ctx, open, mounted } = await startWithPlugin();
  const { say } = await open();
  await mounted.dispose();
  assert.deepEqual([await say('UTC'), ctx.tools.schemas()], [[], []]);
  for (let reload = 0; reload < 100; reload++) {
    const again = await ctx.plugin(plugin);
    now += 2 * MINUTE;
    assert.match((await say()).join('\n'), /^Current time: .+ \(idle for 2m\)$/);
    assert.equal(ctx.tools.schemas().length, 1);
    await again.dispose();
    now += 9 * MINUTE;
    assert.deepEqual([await say(), ctx.tools.schemas()], [[], []]);
  }
});

test('mounted twice, it still writes one notice', async () => {
  const { ctx, open } = await startWithPlugin();
  await ctx.plugin(plugin, { when: false });
  assert.equal((await (await open()).say('UTC')).length, 1);
});

test('a subagent that outlives its parent keeps the zone, and has a gap of its own', async () => {
  const { open } = await startWithPlugin({ format: 'compact', timeZone: 'Europe/Paris' });
  const parent = await open();
  await parent.say('Asia/Tokyo');
  const child = await open({ origin: 'subagent', parentSession: parent.agent.id });
  await child.say();
  await parent.dispose();
  now += MINUTE;
  assert.deepEqual(await child.say(), ['Now: Tue 2026-09-15 09:01 +09:00 Asia/Tokyo, idle 1m']);
});

test("two browsers' zones in one turn, or none, give way to the setting", async () => {
  const { agent, say } = await (await startWithPlugin({ format: 'compact', timeZone: 'Europe/Paris' })).open();
  agent.inject(personSays('From my phone', 'Asia/Dubai'));
  assert.deepEqual(await say('Asia/Tokyo'), ['Now: Tue 2026-09-15 02:00 +02:00 Europe/Paris']);
  assert.deepEqual(await say(), ['Now: Tue 2026-09-15 02:00 +02:00 Europe/Paris, idle <1m']);
});

test('a conversation that is gone can be collected', async () => {
  setFlagsFromString('--expose-gc');
  const { open } = await startWithPlugin();
  async function converse() {
    const { agent, say, dispose } = await open();
    await say('UTC');
    await dispose();
    return new WeakRef(agent.session);
  }
  const session = await converse();
  await converse();
  await new Promise(setImmediate);
  runInNewContext('gc')();
  assert.equal(session.deref(), undefined);
});
