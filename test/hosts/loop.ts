// The real agent loop of DSH 0.1.0 in this process, with a scripted adapter: quick enough for thousands of turns.
import { load, mountServices, personSays } from './classes.ts';

export async function startLoop() {
  const ctx = await mountServices('0.1.0', 'llm', 'agent-loop');
  const { LlmAdapter } = await load('0.1.0', 'dsh-llm');
  const received = new Map();

  class Scripted extends LlmAdapter {
    async *stream({ sessionId, messages }) {
      received.set(sessionId, messages);
      await new Promise(setImmediate);
      yield { type: 'block-start', index: 0, blockType: 'text' };
      yield { type: 'block-end', index: 0, block: { type: 'text', text: 'Done.' } };
      yield { type: 'finish', reason: { kind: 'stop' } };
    }
  }
  ctx.llm.registerAdapter(['scripted'], new Scripted());

  async function open(meta) {
    const sessionId = crypto.randomUUID();
    const agentOptions = { provider: 'scripted', model: 'scripted' };
    const { agent, dispose } = await ctx.agents.create({ sessionId, agentOptions, ...(meta && { meta }) });

    /** Takes a turn, and returns the texts that the model received after the prompt. */
    async function say(zone) {
      const prompt = personSays('Hello', zone);
      agent.followup(prompt);
      await agent.whenIdle();
      const messages = received.get(sessionId);
      received.delete(sessionId);
      return messages
        .slice(messages.findLastIndex(({ id }) => id === prompt.id) + 1)
        .map(({ content }) => content[0].text);
    }

    /** Keeps the log whole and the context short. The loop's own cost grows with the context. */
    function compact() {
      const nodes = [...agent.session.surface.nodes];
      const surfaceOp = { op: 'replace', start: nodes[0], end: nodes.at(-1) };
      const summary = { ...personSays('A summary.'), source: { kind: 'plugin', plugin: 'compact' } };
      agent.session.append('user/message', summary, { surfaceOp, sourceEventSeqs: nodes });
    }
    return { agent, say, compact, dispose };
  }
  return { ctx, open };
}

/** Calls `enter` and `leave` around the plugin's own share of each pre-step: what it does once `next()` is back. */
export async function mountWatched(ctx, plugin, enter, leave) {
  const then = (act) => async (_, next) => {
    const decision = await next();
    act();
    return decision;
  };
  ctx.on('agent/pre-step', then(enter));
  await ctx.plugin(plugin);
  ctx.on('agent/pre-step', then(leave), { prepend: true });
}
