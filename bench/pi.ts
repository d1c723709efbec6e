// The context hook on Pi's real session store, against formatting every message with one cached Intl formatter.
import { join } from 'node:path';
import timestamps from '../dist/pi/timestamps.js';
import { PI_PACKAGE } from '../test/hosts/pi.ts';
import { compare, count, race, time } from './measure.ts';

process.env.TZ = 'America/New_York';
const { SessionManager } = await import(join(PI_PACKAGE, 'dist/core/session-manager.js'));

const format = new Intl.DateTimeFormat('en-US', {
  weekday: 'long',
  year: 'numeric',
  month: 'long',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
  timeZoneName: 'longOffset',
});

function formatAnew({ messages }) {
  for (const { role, timestamp, content } of messages) {
    if (role !== 'user') continue;
    const text = `<user_message_time unix_ms="${timestamp}">Local datetime: ${format.format(timestamp)}</user_message_time>`;
    content.unshift({ type: 'text', text });
  }
}

function newHook() {
  let hook;
  timestamps({ on: (_, handler) => (hook = handler) });
  return hook;
}

for (const [size, rounds] of [
  [10, 2000],
  [1000, 100],
  [10_000, 30],
]) {
  const sessionManager = SessionManager.inMemory();
  for (let index = 0; index < size; index++) {
    const message = { content: [{ type: 'text', text: 'Hello' }], timestamp: Date.now() + index * 97_531 };
    for (const role of ['user', 'assistant'])
      sessionManager.appendMessage({ role, ...message, content: [...message.content] });
  }
  const stored = sessionManager.buildSessionContext().messages;
  const timeCall = (hook) => {
    const messages = structuredClone(stored);
    return time(() => hook({ messages }, { sessionManager }));
  };
  const warm = newHook();
  const contenders = [() => timeCall(warm), () => timeCall(newHook()), () => timeCall(formatAnew)];
  const [repeat, first, anew] = await race(rounds, contenders);
  compare(`Pi hook, ${count(size)} user messages`, repeat, anew);
  if (size === 10_000) compare('The same, first call after a resume', first, anew);
}
