// The built plugin on the real Session, dispatch, projections and tools of each release that npm serves.
import assert from 'node:assert/strict';
import { beforeEach, describe, test } from 'node:test';
import * as plugin from 'dsh-message-datetime';
import { load, mountServices, personSays, turnTaker } from '../hosts/classes.ts';

const FIRST = 'Current time: Tue 2026-09-15 00:39:34 +08:00 (Asia/Shanghai)';
const SECOND =
  'Current time: Tue 2026-09-15 01:04:34 +08:00 (Asia/Shanghai) | Last turn ended: Tue 2026-09-15 00:39:34 +08:00 (idle for 25m)';
const texts = (messages) => messages.map(({ content }) => content[0].text);

let wait;
beforeEach((t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2026-09-15T00:39:34+08:00') });
  wait = () => t.mock.timers.tick(25 * 60_000);
});

async function start(release, config) {
  const ctx = await mountServices(release);
  await ctx.plugin(plugin, config);
  const session = ctx.sessions.create();
  return { ctx, session, takeTurn: await turnTaker(release, ctx, session) };
}

for (const [release, source] of [
  ['0.1.0', { kind: 'plugin', plugin: 'dsh-message-datetime' }],
  ['0.1.5', { kind: 'plugin', plugin: 'dsh-message-datetime' }],
  ['0.2.0', { kind: 'plugin:dsh-message-datetime' }],
]) {
  describe(`DSH ${release}`, () => {
    test('gets one notice a turn, with the source that its log needs, and the gap', async () => {
      const { ctx, session, takeTurn } = await start(release);
      const first = await takeTurn('Asia/Shanghai', 3);
      assert.deepEqual(texts(first), [FIRST]);
      assert.deepEqual(first[0].source, {
        ...source,
        form: 'notice',
        summary: 'Current time: Tue 2026-09-15 00:39 +08:00',
      });
      wait();
      assert.deepEqual(texts(await takeTurn(undefined, 3)), [SECOND]);
      const { values } = ctx.sessionProjections.snapshot(session);
      assert.deepEqual(values, {}, "other consumers' snapshots work, and hold nothing of ours");
    });

    test("adds nothing after the last reply or to an aborted step, and keeps a decision's other keys", async () => {
      const { ctx, session, takeTurn } = await start(release, { refreshIntervalMs: 0 });
      await takeTurn('Asia/Shanghai');
      const dispatch = (await load(release, 'dsh-agent')).agentEvents(ctx, { id: session.id, session });
      async function added(messages, signal = new AbortController().signal) {
        const enter = async () => ({ kind: 'enter', messages, startsRequestSeries: true });
        const decision = await dispatch.waterfall('agent/pre-step', { messages, turn: 1, step: 2, signal }, enter);
        assert.equal(decision.startsRequestSeries, true);
        return texts(decision.messages.slice(messages.length));
      }
      assert.deepEqual(await added([]), []);
      assert.deepEqual(await added([personSays('Steer')], AbortSignal.abort()), []);
      assert.deepEqual(await added([personSays('Steer')]), [FIRST]);
    });

    test("runs when in the turn's zone", async () => {
      const { ctx, session, takeTurn } = await start(release);
      await takeTurn('Asia/Shanghai');
      const call = {
        callId: 'c',
        name: 'when',
        arguments: { phrase: '明天 9 点' },
        signal: new AbortController().signal,
      };
      const { content } = await ctx.tools.execute({ ...call, agent: { id: session.id, session } });
      assert.equal(JSON.parse(content[0].text).local, '2026-09-16T09:00:00+08:00');
    });

    test('keeps the notice when another plugin owns the name when', async (t) => {
      const warn = t.mock.method(console, 'warn', () => {});
      const ctx = await mountServices(release);
      const output = { schema: { type: 'object' }, render: () => [] };
      ctx.tools.register({ name: 'when', description: 'Theirs', parameters: { type: 'object' }, output, execute() {} });
      await ctx.plugin(plugin);
      const takeTurn = await turnTaker(release, ctx, ctx.sessions.create());
      assert.deepEqual(texts(await takeTurn('Asia/Shanghai')), [FIRST]);
      assert.deepEqual(
        ctx.tools.schemas().map(({ description }) => description),
        ['Theirs'],
      );
      assert.match(warn.mock.calls.map((call) => call.arguments[1]).join('\n'), /^.+ the when tool is off: .+$/);
    });

    if (release === '0.1.0') return;

    /** One turn in one host, then a second host that restores the log with what `alter` makes of the cache. */
    async function resume(t, alter) {
      const before = await start(release);
      await before.takeTurn('Asia/Shanghai');
      const cache = JSON.parse(JSON.stringify(before.ctx.sessionProjections.checkpoint(before.session)));
      wait();
      const ctx = await mountServices(release);
      await ctx.plugin(plugin);
      const session = ctx.sessions.prepare(before.session.id, { seed: before.session.snapshotEvents() });
      if (alter) ctx.sessionProjections.hydrate(session, alter(cache), session.snapshotEvents(), 0);
      const logReads = t.mock.method(session, 'snapshotEvents').mock;
      ctx.sessions.enter(session);
      const takeTurn = await turnTaker(release, ctx, session);
      const first = texts(await takeTurn());
      await takeTurn();
      return { first, logReads: logReads.callCount() };
    }

    test('reads the log once on a cold start', async (t) => {
      assert.deepEqual(await resume(t), { first: [SECOND], logReads: 1 });
    });

    test('takes the gap and the zone from the cache on a cached start', async (t) => {
      const moved = await resume(t, (cache) => {
        cache.messageDatetime.val.latestBrowserZone = 'Asia/Taipei';
        return cache;
      });
      assert.deepEqual(moved, { first: [SECOND.replace('Shanghai', 'Taipei')], logReads: 0 });
    });

    test('refuses a damaged cache, which tells the host to fold the log again', async (t) => {
      const damage = ({ messageDatetime }) => ({ messageDatetime: { ...messageDatetime, val: { queued: 1 } } });
      await assert.rejects(resume(t, damage), /not a cached history/);
    });
  });
}
