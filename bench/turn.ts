// What a clock adds to a turn: the turn's time with it, less the same turn's time with no clock.
import { mountWatched, startLoop } from '../test/hosts/loop.ts';
import { hostWith, longConversation, ours, peer, ZONE } from './clocks.ts';
import { compare, count, duration, median, race, row, time } from './measure.ts';

async function timePerTurn({ takeTurn }, turns) {
  const takeAll = async () => {
    for (let turn = 0; turn < turns; turn++) await takeTurn(ZONE, 5);
  };
  return (await time(takeAll)) / turns;
}

async function compareTurns(what, release, rounds, contender) {
  const contenders = [];
  for (const clock of [undefined, ours, await peer(release)]) contenders.push(await contender(clock));
  const [bare, withOurs, withPeer] = await race(rounds, contenders);
  compare(`Five-step turn, DSH ${release}, ${what}`, withOurs - bare, withPeer - bare);
}

for (const release of ['0.1.0', '0.1.5']) {
  await compareTurns('first 10 turns', release, 200, async (clock) => {
    const host = await hostWith(release, clock);
    return async () => {
      const conversation = await host.open();
      return timePerTurn(conversation, 10).finally(conversation.close);
    };
  });
}

for (const [release, events, rounds] of [
  ['0.1.0', 100_000, 100],
  ['0.1.5', 100_000, 100],
  ['0.1.0', 1_000_000, 40],
]) {
  await compareTurns(`${count(events)} events`, release, rounds, async (clock) => {
    const host = await hostWith(release);
    const conversation = await longConversation(host, events);
    if (clock) await host.ctx.plugin(clock, {});
    return async () => {
      // The first turns after a switch pay for the other contenders' use of the processor's caches.
      await timePerTurn(conversation, 3);
      return timePerTurn(conversation, 10);
    };
  });
}

const { session } = await longConversation(await hostWith('0.1.0', ours), 100_000);
const resumers = [undefined, ours, await peer('0.1.0')].map(async (clock) => {
  const host = await hostWith('0.1.0', clock);
  return async () => {
    const conversation = await host.open(session.events);
    return timePerTurn(conversation, 1).finally(conversation.close);
  };
});
const [bare, withOurs, withPeer] = await race(7, await Promise.all(resumers));
compare('First turn after resuming 100,000 events, DSH 0.1.0', withOurs - bare, withPeer - bare);

const { ctx, open } = await startLoop();
const inListener = [];
let entered;
await mountWatched(
  ctx,
  ours,
  () => (entered = performance.now()),
  () => inListener.push((performance.now() - entered) * 1000),
);
const { say, compact } = await open();
for (let turn = 1; turn <= 10_000; turn++) {
  await say(ZONE);
  if (turn % 20 === 0) compact();
}
for (const from of [1000, 9000]) {
  const what = `Listener in the real loop, turns ${count(from + 1)} to ${count(from + 1000)}`;
  row(what, duration(median(inListener.slice(from, from + 1000))));
}
