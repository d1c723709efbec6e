import { call } from './model.ts';

export const GAP_AFTER_TWO_DAYS =
  'Current time: Thu 2026-09-17 06:04:34 +08:00 (Asia/Shanghai) | Last turn ended: Tue 2026-09-15 01:04:34 +08:00 (idle for 2d 5h)';

/** Holds two turns, one with a tool call, then stops the host and moves its clock two days on. */
export async function storeConversation(dsh) {
  dsh.setClock('2026-09-15T00:39:34+08:00');
  const chat = await dsh.open('Asia/Shanghai');
  await chat.say('First');
  dsh.setClock('2026-09-15T01:04:34+08:00');
  dsh.model.willReply(call('when', { phrase: '明天 9 点' }));
  const { notices } = await chat.say('Second');
  await dsh.stop();
  dsh.setClock('2026-09-17T06:04:34+08:00');
  return { chat, notices };
}
