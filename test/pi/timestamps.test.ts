// The real Pi. Every assertion is on what the model received.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { call, SUMMARY } from '../hosts/model.ts';
import { ROOT } from '../hosts/paths.ts';
import { createPi } from '../hosts/pi.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const instant = (time) => `2026-09-15T${time}+08:00`;

/** The block for a time on the morning of 15 September, from 01:00 on. */
function block(time, idle) {
  const attributes = `unix_ms="${Date.parse(instant(time))}"${idle ? ` idle="${idle}"` : ''}`;
  const local = `Tuesday, September 15, 2026 at ${time.replace(/^0/, '')}.000 AM GMT+08:00`;
  return `<user_message_time ${attributes}>Local datetime: ${local}</user_message_time>`;
}

async function start() {
  const pi = await createPi({ packages: [ROOT] });
  const at = (time) => pi.setClock(instant(time));
  at('01:00:00');
  /** Writes another person's extension, and returns the arguments that load it. */
  function beside(body) {
    pi.write('other.js', `export default function (pi) { ${body} }`);
    return ['-e', join(pi.home, 'other.js')];
  }
  return { ...pi, at, beside };
}

test('each message gets its exact block, with idle counted from the end of the last reply', async () => {
  using pi = await start();
  pi.model.willReply(() => (pi.at('01:10:00'), 'A slow reply.'));
  await pi.ask('First');
  pi.setClock('2026-09-15T01:10:59.999+08:00');
  await pi.ask('-c', 'Soon');
  pi.setClock('2026-09-15T01:11:59.999+08:00');
  await pi.ask('-c', 'A minute on');
  pi.setClock('2026-09-17T12:30:00+08:00');
  assert.deepEqual((await pi.ask('-c', 'Days on')).texts, [
    '<user_message_time unix_ms="1789405200000">Local datetime: Tuesday, September 15, 2026 at 1:00:00.000 AM GMT+08:00</user_message_time>',
    'First',
    '<user_message_time unix_ms="1789405859999">Local datetime: Tuesday, September 15, 2026 at 1:10:59.999 AM GMT+08:00</user_message_time>',
    'Soon',
    '<user_message_time unix_ms="1789405919999" idle="1m">Local datetime: Tuesday, September 15, 2026 at 1:11:59.999 AM GMT+08:00</user_message_time>',
    'A minute on',
    '<user_message_time unix_ms="1789619400000" idle="2d 11h">Local datetime: Thursday, September 17, 2026 at 12:30:00.000 PM GMT+08:00</user_message_time>',
    'Days on',
  ]);
  assert.match(pi.stored(), /Days on/);
  assert.doesNotMatch(pi.stored(), /user_message_time|Local datetime/);
});

test('steering and follow-up messages are dated when queued, even within one millisecond', async () => {
  using pi = await start();
  await using chat = pi.rpc();
  await chat.say('Hello');
  pi.at('02:00:00');
  pi.model.willReply(async () => {
    await chat.send('steer', { message: 'Steer' });
    pi.at('02:03:00');
    await chat.send('follow_up', { message: 'Follow up' });
    pi.at('02:09:00');
    return call('when', { phrase: 'tomorrow' });
  });
  const { texts } = await chat.say('Work');
  const expected = [block('02:00:00', '1h'), 'Work', block('02:00:00'), 'Steer', block('02:03:00'), 'Follow up'];
  assert.deepEqual(texts.slice(2), expected);
  pi.model.requests.reduce((earlier, later) => {
    assert.deepEqual(later.body.messages.slice(0, earlier.body.messages.length), earlier.body.messages);
    return later;
  });
});

test('text and images follow the block untouched', async () => {
  using pi = await start();
  await using chat = pi.rpc();
  const text = '看 <this> & "that"\n  twice';
  const { body } = await chat.say(text, { images: [{ type: 'image', data: PIXEL, mimeType: 'image/png' }] });
  assert.deepEqual(body.messages.at(-1).content, [
    { type: 'text', text: block('01:00:00') },
    { type: 'text', text },
    { type: 'image_url', image_url: { url: `data:image/png;base64,${PIXEL}` } },
  ]);
});

test('blocks stay the same after a compaction, a resume and a branch', async () => {
  using pi = await start();
  const long = 'Long. '.repeat(300);
  const kept = [block('02:00:00', '1h'), long, block('03:30:00', '1h 30m'), 'Third'];
  {
    await using chat = pi.rpc();
    await chat.say(`First. ${long}`);
    pi.at('02:00:00');
    assert.deepEqual((await chat.say(long)).texts.slice(2), kept.slice(0, 2));
    pi.at('02:30:00');
    await chat.send('compact');
    pi.at('03:30:00');
    const [summary, ...rest] = (await chat.say('Third')).texts;
    assert.ok(summary.includes(SUMMARY));
    assert.deepEqual(rest, kept);
  }
  await using chat = pi.rpc('-c');
  pi.at('04:00:00');
  assert.deepEqual((await chat.say('Resumed')).texts.slice(1), [...kept, block('04:00:00', '30m'), 'Resumed']);
  const { messages } = await chat.send('get_fork_messages');
  await chat.send('fork', { entryId: messages.at(-1).entryId });
  pi.at('05:00:00');
  assert.deepEqual((await chat.say('Branched')).texts.slice(1), [...kept, block('05:00:00', '1h 30m'), 'Branched']);
});

test('going back up the tree takes the gap from the branch, not from the abandoned reply', async () => {
  using pi = await start();
  const back = `pi.registerCommand('back', { handler: (id, ctx) => ctx.navigateTree(id, { summarize: false }) })`;
  await using chat = pi.rpc(...pi.beside(back));
  await chat.say('First');
  pi.at('02:00:00');
  await chat.say('Abandoned');
  await chat.send('prompt', { message: `/back ${(await chat.send('get_fork_messages')).messages[1].entryId}` });
  pi.at('03:00:00');
  assert.deepEqual((await chat.say('Again')).texts, [block('01:00:00'), 'First', block('03:00:00', '2h'), 'Again']);
});

test('a system message in the middle of the conversation stays where it was', async () => {
  using pi = await start();
  const change = `pi.on('before_agent_start', (event) => { event.systemPromptOptions.sections.mood = event.prompt; })`;
  await using chat = pi.rpc(...pi.beside(change));
  const first = await chat.say('Calm');
  const { body, texts } = await chat.say('Brisk');
  assert.deepEqual(
    body.messages.map(({ role }) => role),
    ['system', 'user', 'assistant', 'system', 'user'],
  );
  assert.deepEqual(body.messages.slice(0, 2), first.body.messages);
  assert.deepEqual(texts, [block('01:00:00'), 'Calm', block('01:00:00'), 'Brisk']);
});

test('a message with an unusable timestamp is left alone, and one with a string for content is stamped', async () => {
  using pi = await start();
  const add = `pi.on('context', ({ messages }) => ({ messages: [
    ...[undefined, 'noon', NaN, 1e20, 0].map((timestamp) => ({ role: 'user', content: String(timestamp), timestamp })),
    ...messages] }))`;
  assert.deepEqual((await pi.ask(...pi.beside(add), 'Hello')).texts.slice(0, 6), [
    'undefined',
    'noon',
    'NaN',
    '100000000000000000000',
    '<user_message_time unix_ms="0">Local datetime: Thursday, January 1, 1970 at 8:00:00.000 AM GMT+08:00</user_message_time>',
    '0',
  ]);
});

test('a failure inside the extension leaves the request as it was, and the next one is stamped', async () => {
  using pi = await start();
  const sabotage = `const { getUTCDay } = Date.prototype;
    pi.on('input', ({ text }) => { Date.prototype.getUTCDay = text === 'Break' ? null : getUTCDay; })`;
  await using chat = pi.rpc(...pi.beside(sabotage));
  await chat.say('First');
  pi.at('02:00:00');
  assert.deepEqual((await chat.say('Break')).texts, ['First', 'Break']);
  assert.equal(chat.records.filter(({ type }) => type === 'extension_error').length, 1);
  const expected = [block('01:00:00'), 'First', block('02:00:00', '1h'), 'Break', block('02:00:00'), 'Mended'];
  assert.deepEqual((await chat.say('Mended')).texts, expected);
});
