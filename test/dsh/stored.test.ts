// What users have stored must open whole, whatever they install, remove or upgrade.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { EMPTY_HISTORY, fold, HISTORY_VERSION } from '../../src/dsh/history.ts';
import { load, mountServices, personSays } from '../hosts/classes.ts';
import { Dsh } from '../hosts/dsh.ts';
import { TARBALL } from '../hosts/registry.ts';
import { GAP_AFTER_TWO_DAYS, storeConversation } from '../hosts/stored-conversation.ts';

test('a conversation goes on after the plugin is removed', async () => {
  await using dsh = await Dsh.started();
  const { chat, notices } = await storeConversation(dsh);
  await dsh.plugin('web', 'remove', 'dsh-message-datetime');
  await dsh.start();
  const request = await chat.say('Third');
  assert.deepEqual([request.notices, request.notices.length, request.toolResults.length], [notices, 2, 1]);
  assert.deepEqual(
    request.texts.filter((text) => !text.includes(' ')),
    ['First', 'Second', 'Third'],
  );
});

test('a conversation begun before the plugin was installed gets the right gap', async () => {
  await using dsh = await Dsh.create();
  await dsh.start();
  const { chat } = await storeConversation(dsh);
  await dsh.plugin('web', 'add', TARBALL);
  await dsh.start();
  assert.deepEqual((await chat.say('Third')).notices, [GAP_AFTER_TWO_DAYS]);
});

test('a conversation written on 0.1.0 opens whole in the 0.1.5 store', async () => {
  await using dsh = await Dsh.started('0.1.0');
  const { chat } = await storeConversation(dsh);
  const ctx = await mountServices('0.1.5');
  await ctx.plugin((await load('0.1.5', 'dsh-session-persistence-jsonl')).default, {
    root: join(dsh.home, 'dsh/sessions'),
  });
  await using handle = await ctx.sessionPersistence.open(chat.sessionId, 'read');
  const { events } = await handle.read();
  assert.equal(handle.header.version, 3);
  const migrated = events.filter(({ type }) => type === 'user/message').map(({ data }) => data);
  assert.deepEqual(
    migrated,
    chat.logged('user/message').map(({ data }) => data),
  );
  assert.equal(migrated.filter(({ source }) => source.plugin === 'dsh-message-datetime').length, 2);
});

test('the state that hosts have cached under this version is still what the fold gives', () => {
  const notice = {
    source: { kind: 'plugin', plugin: 'dsh-message-datetime' },
    content: [{ type: 'text', text: 'Current time: Tue 2026-09-15 00:39:34 +08:00 (Asia/Shanghai)' }],
  };
  const events = [
    ['agent/inbox/spliced', { inserted: [{ ...personSays('Waiting'), id: 'waiting' }] }],
    ['turn/start'],
    ['user/message', personSays('Hello', 'Asia/Shanghai')],
    ['user/message', notice],
    ['assistant/message', { message: { content: [{ type: 'text', text: 'Done.' }] } }],
    ['turn/end'],
  ].map(([type, data], seq) => ({ type, data, seq, time: 1000 + seq }));
  // If the second value has to change, the first must too.
  assert.deepEqual(
    [HISTORY_VERSION, events.reduce(fold, EMPTY_HISTORY)],
    [
      1,
      {
        turnStart: 1,
        lastTurn: { start: 1, endedAt: 1005 },
        replied: true,
        turnZones: ['Asia/Shanghai'],
        latestBrowserZone: 'Asia/Shanghai',
        notice: { seq: 3, time: 1003, date: '2026-09-15', zone: 'Asia/Shanghai' },
        queued: [{ id: 'waiting', sentAt: 1000 }],
      },
    ],
  );
});
