import assert from 'node:assert/strict';
import { after, beforeEach, test } from 'node:test';
import { Dsh } from '../hosts/dsh.ts';
import { call } from '../hosts/model.ts';

const dsh = await Dsh.started();
const { model } = dsh;
after(() => dsh[Symbol.asyncDispose]());

const FIRST = 'Current time: Tue 2026-09-15 00:39:34 +08:00 (Asia/Shanghai)';
const LATER = 'Current time: Tue 2026-09-15 01:04:34 +08:00 (Asia/Shanghai)';
const moveClockOn = () => dsh.setClock('2026-09-15T01:04:34+08:00');
const delegate = (tool, prompt, run_in_background = false) =>
  call(tool, { description: 'Help', prompt, run_in_background });

let chat;
beforeEach(async () => {
  dsh.setClock('2026-09-15T00:39:34+08:00');
  chat = await dsh.open('Asia/Shanghai');
});

test("a spawned subagent has the user's zone, and so has one that it spawns", async () => {
  model.willReplyTo('Spawn', delegate('subagent', 'Child'));
  model.willReplyTo('Child', delegate('subagent', 'Grandchild'));
  await chat.send('Spawn');
  assert.deepEqual((await dsh.received('Child')).notices, [FIRST]);
  assert.deepEqual((await dsh.received('Grandchild')).notices, [FIRST]);
});

test("a forked subagent has the user's zone, and no gap from the turns that it inherits", async () => {
  await chat.say('Hello');
  moveClockOn();
  model.willReplyTo('Fork', delegate('subagent_fork', 'Forked child'));
  await chat.send('Fork');
  assert.deepEqual((await dsh.received('Forked child')).notices, [FIRST, LATER]);
});

test("a parent that its subagent wakes up keeps the user's zone", async () => {
  model.willReplyTo('Wait', delegate('subagent', 'Slow child', true));
  model.willReplyTo('Slow child', async () => {
    await dsh.until(() => chat.logged('turn/end').length);
    moveClockOn();
    return 'Done.';
  });
  await chat.send('Wait');
  const { notices } = await dsh.received('Wait', (request) => request.notices.length > 1);
  assert.deepEqual(notices, [FIRST, `${LATER} | Last turn ended: Tue 2026-09-15 00:39:34 +08:00 (idle for 25m)`]);
});

test("when means the user's tomorrow in a subagent, though the server is still in yesterday", async () => {
  model.willReplyTo('Ask', delegate('subagent', 'Asking child'));
  model.willReplyTo('Asking child', call('when', { phrase: '明天 9 点' }));
  await chat.send('Ask');
  const { toolResults } = await dsh.received('Asking child', (request) => request.toolResults.length);
  assert.equal(JSON.parse(toolResults[0]).local, '2026-09-16T09:00:00+08:00');
});
