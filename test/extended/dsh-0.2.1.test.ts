// What only the Python wheel can show.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MENDED_WHEEL, RELEASES } from '../hosts/dsh-releases.ts';
import { Dsh } from '../hosts/dsh.ts';
import { GAP_AFTER_TWO_DAYS, storeConversation } from '../hosts/stored-conversation.ts';

const fromOwnClock = ({ texts }) => texts.filter((text) => text.startsWith('Time sampled'));

test('a conversation written on 0.1.0 goes on after an upgrade to 0.2.1, with the right gap', async () => {
  await using dsh = await Dsh.started('0.1.0');
  const { chat, notices } = await storeConversation(dsh);
  dsh.release = RELEASES['0.2.1'];
  Object.assign(dsh.env, MENDED_WHEEL);
  await dsh.start();
  const upgraded = await chat.say('Third');
  assert.deepEqual([upgraded.notices, upgraded.toolResults.length], [[...notices, GAP_AFTER_TWO_DAYS], 1]);
  await dsh.restart();
  assert.deepEqual((await chat.say('Fourth')).notices.slice(0, -1), upgraded.notices);
});

test("beside DSH's own clock both work, and its messages are as they are without the plugin", async () => {
  await using dsh = await Dsh.started('0.2.1');
  async function twoTurns() {
    dsh.setClock('2026-09-15T00:39:34+08:00');
    const chat = await dsh.open('Asia/Shanghai');
    await chat.say('First');
    dsh.setClock('2026-09-15T01:04:34+08:00');
    return chat.say('Second');
  }
  const together = await twoTurns();
  assert.deepEqual([together.notices.length, fromOwnClock(together).length], [2, 2]);
  await dsh.stop();
  await dsh.plugin('web', 'remove', 'dsh-message-datetime');
  await dsh.start();
  assert.deepEqual(fromOwnClock(together), fromOwnClock(await twoTurns()));
});

test("DSH's own clock can be switched off as the manual says", async () => {
  await using dsh = await Dsh.started('0.2.1');
  await dsh.stop();
  const { stdout } = await dsh.run('--profile', 'web', '--dump-config');
  const [preset] = /^- id: preset-standard\n(?:[ \n].*\n)+/m.exec(stdout);
  dsh.patch(preset.replace(/^ +- id: time-context\n.+\n/m, ''));
  await dsh.start();
  const request = await (await dsh.open('Asia/Shanghai')).say('Hello');
  assert.deepEqual([request.notices.length, fromOwnClock(request)], [1, []]);
  assert.ok(
    request.tools.some(({ name }) => name === 'bash'),
    'the rest of the preset is still there',
  );
});
