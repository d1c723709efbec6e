// One whole DSH on a UTC server, with the browser in Shanghai. Every assertion is on what the model received.
import assert from 'node:assert/strict';
import { after, beforeEach, describe, test } from 'node:test';
import { createUserMessage } from '@deepseek-ai/dsh-llm';
import { Dsh } from '../hosts/dsh.ts';
import { call, SUMMARY } from '../hosts/model.ts';

const dsh = await Dsh.started();
const { model } = dsh;
after(() => dsh[Symbol.asyncDispose]());

const at = (time, day = 15) => dsh.setClock(`2026-09-${day}T${time}+08:00`);
const now = (time) => `Current time: Tue 2026-09-15 ${time} +08:00 (Asia/Shanghai)`;
const ended = (time, gap) => ` | Last turn ended: Tue 2026-09-15 ${time} +08:00 (idle for ${gap})`;
/** A reply that takes until `time`. */
const replyAt = (time, reply, day) => () => (at(time, day), reply);
const never = () => new Promise(() => {});

let chat;
beforeEach(async () => {
  at('00:39:34');
  model.requests.length = 0;
  chat = await dsh.open('Asia/Shanghai');
});

describe('the notice', () => {
  test('gives the time on the first turn, and the gap on later ones', async () => {
    const first = await chat.say('Hello');
    assert.deepEqual(first.notices, ['Current time: Tue 2026-09-15 00:39:34 +08:00 (Asia/Shanghai)']);
    assert.ok(first.texts.indexOf('Hello') < first.texts.indexOf(first.notices[0]));
    at('01:04:34');
    assert.equal(
      (await chat.say('Again')).notices[1],
      'Current time: Tue 2026-09-15 01:04:34 +08:00 (Asia/Shanghai) | Last turn ended: Tue 2026-09-15 00:39:34 +08:00 (idle for 25m)',
    );
  });

  test("is stored as DSH's own helper would build it, with a chip summary and no other key", async () => {
    await chat.say('Hello');
    at('01:04:34');
    const { notices } = await chat.say('Again');
    const stored = chat.logged('user/message').filter(({ data }) => notices.includes(data.content[0].text));
    const summaries = [
      'Current time: Tue 2026-09-15 00:39 +08:00',
      'Current time: Tue 2026-09-15 01:04 +08:00 (idle 25m)',
    ];
    for (const [turn, summary] of summaries.entries()) {
      const source = { ...dsh.release.source, form: 'notice', summary };
      const built = createUserMessage({ content: [{ type: 'text', text: notices[turn] }], source });
      assert.deepEqual(stored[turn].data, { ...built, id: stored[turn].data.id });
    }
    assert.notEqual(stored[0].data.id, stored[1].data.id);
  });

  test('comes once in a turn of many steps, and each request is a prefix of the next', async () => {
    model.willReply(replyAt('00:45:00', call('work')), replyAt('03:00:00', call('work')));
    await chat.say('Work');
    await chat.say('Again');
    assert.deepEqual(
      model.requests.map(({ notices }) => notices.length),
      [1, 1, 1, 2],
    );
    model.requests.reduce((earlier, later) => {
      assert.deepEqual(later.body.messages.slice(0, earlier.body.messages.length), earlier.body.messages);
      assert.deepEqual([later.body.system, later.body.tools], [earlier.body.system, earlier.body.tools]);
      return later;
    });
  });

  test('gives each stamp its own offset across a clock change', async () => {
    chat.zone = 'America/New_York';
    dsh.setClock('2026-11-01T01:30:00-04:00');
    await chat.say('Hello');
    dsh.setClock('2026-11-01T01:30:00-05:00');
    assert.equal(
      (await chat.say('Again')).notices[1],
      'Current time: Sun 2026-11-01 01:30:00 -05:00 (America/New_York) | Last turn ended: Sun 2026-11-01 01:30:00 -04:00 (idle for 1h)',
    );
  });

  test('says when a message was sent if it waited in the queue', async () => {
    model.willReply(async () => {
      at('00:40:05');
      await chat.send('Queued');
      return replyAt('01:04:34', 'Done.')();
    });
    const { notices } = await chat.say('Slow', 2);
    const sent = ' | Message sent: Tue 2026-09-15 00:40:05 +08:00';
    assert.deepEqual(notices, [now('00:39:34'), now('01:04:34') + ended('01:04:34', '<1m') + sent]);
  });
});

describe('the gap is right after', () => {
  async function assertGap(conversation = chat) {
    at('02:00:00');
    const { notices } = await conversation.say('Back');
    assert.equal(notices.at(-1), now('02:00:00') + ended('00:50:00', '1h 10m'));
  }

  test('a restart', async () => {
    model.willReply(replyAt('00:50:00', 'Done.'));
    await chat.say('Hello');
    at('01:30:00');
    await dsh.restart();
    await assertGap();
  });

  test('kill -9 in the middle of a turn', async () => {
    model.willReply(replyAt('00:50:00', call('work')), never);
    await chat.send('Work');
    await dsh.until(() => model.requests.length === 2);
    at('01:30:00');
    await dsh.restart('SIGKILL');
    await assertGap();
  });

  test('an aborted turn', async () => {
    await chat.say('Hello');
    model.willReply(never);
    await chat.send('Work');
    await dsh.until(() => model.requests.length === 2);
    at('00:50:00');
    await chat.cancel();
    await dsh.until(() => chat.logged('step/end').length === 2);
    await assertGap();
  });

  test('/compact', async () => {
    model.willReply(replyAt('00:50:00', 'Done.'));
    await chat.say('Long. '.repeat(2000));
    at('01:30:00');
    await chat.compact();
    await assertGap();
    assert.equal(model.requests.at(-1).notices.length, 1, 'the first notice was compacted away');
  });

  test('a fork from an earlier turn', async () => {
    model.willReply(replyAt('00:50:00', 'Done.'), replyAt('01:20:00', 'Done.'));
    await chat.say('One');
    await chat.say('Two');
    await assertGap(await chat.fork(chat.logged('turn/end')[0].seq));
  });
});

describe("the user's zone reaches", () => {
  test('a goal round', async () => {
    await chat.say('Hello');
    at('01:04:34');
    assert.equal((await chat.goalRound('Finish')).notices[1], now('01:04:34') + ended('00:39:34', '25m'));
  });

  test('the next turn when the user travels', async () => {
    await chat.say('Hello');
    chat.zone = 'Europe/London';
    assert.match(
      (await chat.say('Landed')).notices[1],
      /^Current time: Mon 2026-09-14 17:39:34 \+01:00 \(Europe\/London\)/,
    );
  });
});

describe('a fresh notice comes in the middle of a turn', () => {
  test("when the user's midnight passes, and not the server's", async () => {
    model.willReply(replyAt('08:00:01', call('work')), replyAt('00:00:01', call('work'), 16), call('work'));
    await chat.say('Work');
    assert.deepEqual(
      model.requests.map(({ notices }) => notices.length),
      [1, 1, 2, 2],
    );
    assert.equal(model.requests[2].notices[1], 'Current time: Wed 2026-09-16 00:00:01 +08:00 (Asia/Shanghai)');
  });

  test('when compaction takes the first', async () => {
    const longCall = replyAt('00:45:00', call('work', { filler: 'word '.repeat(40_000) }));
    model.willReply(longCall, longCall, longCall, longCall);
    await chat.say('Work');
    const compacted = model.requests.find(({ texts }) => texts.some((text) => text.includes(SUMMARY)));
    assert.deepEqual(compacted.notices, [now('00:45:00')]);
    assert.deepEqual(
      model.requests.map(({ notices }) => notices.length),
      [1, 1, 1, 1, 1],
    );
  });
});

describe('the turn is left alone', () => {
  const outcomes = () => chat.logged('turn/end').map(({ data }) => data.reason.kind);
  // The minimal preset has no clock of DSH's own, which would force these model calls by itself.
  beforeEach(async () => (chat = await dsh.open('Asia/Shanghai', { agentPreset: 'minimal' })));

  test('when another plugin empties it, rejects it or throws', async () => {
    for (const prompt of ['swallow this', 'reject this', 'throw on this']) await chat.say(prompt);
    assert.deepEqual(outcomes(), ['completed', 'blocked', 'error']);
    assert.deepEqual([model.requests, dsh.warnings], [[], []]);
  });

  test('when a step after the last reply is emptied, even past midnight', async () => {
    model.willReply(() => chat.send('swallow this', 'steer').then(replyAt('00:00:01', 'Done.', 16)));
    await chat.say('Hello');
    assert.deepEqual([outcomes(), model.requests.length], [['completed'], 1]);
  });

  test('when the plugin fails inside, with one warning', async () => {
    model.willReply(call('work'), call('work'));
    assert.deepEqual((await chat.say('break the clock')).notices, []);
    assert.deepEqual([outcomes(), model.requests.length], [['completed'], 3]);
    assert.equal((await chat.say('mend the clock')).notices.length, 1);
    assert.deepEqual(dsh.warnings, [
      'dsh-message-datetime: this turn goes on without the time: Error: no weekdays today',
    ]);
  });
});
