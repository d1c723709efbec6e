// Live: the heap with the plugin less the heap without it, including the notice in the log. Gone: all that is left.
import { setImmediate } from 'node:timers/promises';
import { hostWith, ours, ZONE } from './clocks.ts';
import { count, row } from './measure.ts';

const CONVERSATIONS = 10_000;

async function heap() {
  await setImmediate();
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function converse(host) {
  const conversations = [];
  while (conversations.length < CONVERSATIONS) {
    conversations.push(await host.open());
    await conversations.at(-1).takeTurn(ZONE, 5);
  }
  const live = await heap();
  while (conversations.length > 0) conversations.pop().close();
  return live;
}

async function bytesEach(release, clock) {
  const host = await hostWith(release, clock);
  // Once first, so that compiled code and grown tables are not counted.
  await converse(host);
  const before = await heap();
  return [await converse(host), await heap()].map((bytes) => (bytes - before) / CONVERSATIONS);
}

for (const release of ['0.1.0', '0.1.5']) {
  const [bare] = await bytesEach(release);
  const [live, gone] = await bytesEach(release, ours);
  row(`Memory a conversation, DSH ${release}: live, then gone`, `${count(live - bare)} B, ${count(gone)} B`);
}
