// DSH's real services in this process, for the releases that cannot be run whole and for measuring.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { releaseFolder } from './paths.ts';

export function load(release, name) {
  return import(createRequire(join(releaseFolder(`dsh-${release}`), 'package.json')).resolve(`@deepseek-ai/${name}`));
}

export async function mountServices(release, ...more) {
  const ctx = new (await load(release, 'cordis')).Context();
  for (const name of ['session', 'session-projection', 'agent', 'system-prompt', 'tools', ...more]) {
    await ctx.plugin((await load(release, `dsh-${name}`)).default, {});
  }
  return ctx;
}

export function personSays(text, clientTimeZone) {
  const source = { kind: 'user', rpcId: 'rpc', ...(clientTimeZone && { clientTimeZone }) };
  return { id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text }], source };
}

/**
 * Plays the loop's part where a release has none to run: the same events in the same order, around the real dispatch.
 * The function returned takes one turn and gives back the messages that plugins added.
 */
export async function turnTaker(release, ctx, session) {
  const dispatch = (await load(release, 'dsh-agent')).agentEvents(ctx, { id: session.id, session });
  const { signal } = new AbortController();
  const APPEND = { surfaceOp: 'append' };
  let turn = 0;
  return async function takeTurn(zone, steps = 1) {
    const added = [];
    const prompt = personSays('Hello', zone);
    session.append('agent/inbox/spliced', { target: 'next-turn', start: 0, inserted: [prompt] });
    session.append('turn/start', { turn: ++turn });
    session.append('agent/inbox/spliced', { target: 'next-turn', start: 0, removedCount: 1, inserted: [] });
    for (let step = 1; step <= steps; step++) {
      const messages = step === 1 ? [prompt] : [];
      const enter = async () => ({ kind: 'enter', messages });
      const decision = await dispatch.waterfall('agent/pre-step', { messages, turn, step, signal }, enter);
      session.append('step/start', { turn, step });
      for (const message of decision.messages) session.append('user/message', message, APPEND);
      added.push(...decision.messages.slice(messages.length));
      const block =
        step < steps ? { type: 'tool-call', id: 'c', name: 'work', arguments: '{}' } : { type: 'text', text: 'Done.' };
      const source = { kind: 'model', provider: 'scripted', model: 'scripted' };
      const message = { id: crypto.randomUUID(), role: 'assistant', content: [block], source };
      session.append('assistant/message', { turn, step, message, stream: [] }, APPEND);
      session.append('step/end', { turn, step });
    }
    session.append('turn/end', { turn, reason: { kind: 'completed' } });
    return added;
  };
}
