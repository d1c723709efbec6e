// A second plugin inside DSH. It reports what the host logs, and stands in for other people's plugins.
import './clock.mjs';

export const inject = ['tools'];

export function apply(ctx) {
  const report = (record) => process.stdout.write(`probe ${JSON.stringify(record)}\n`);
  ctx.on('session/event', (session, { type, seq, time, data }) => {
    if (['turn/end', 'step/end', 'user/message'].includes(type))
      report({ sessionId: session.id, type, seq, time, data });
  });
  ctx.logger.exporter({
    export: ({ args }) => String(args[0]).startsWith('[when]') && report({ type: 'log', line: args[0] }),
  });

  ctx.tools.register({
    name: 'work',
    description: 'Does nothing.',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'object' }, render: () => [{ type: 'text', text: 'Worked.' }] },
    execute: async () => ({}),
  });

  // These prompts make a listener misbehave.
  ctx.on('agent/pre-step', async ({ messages }, next) => {
    const decision = await next();
    const prompt = messages.at(-1)?.content[0]?.text;
    if (prompt === 'swallow this') return { ...decision, messages: [] };
    if (prompt === 'reject this') return { kind: 'reject' };
    if (prompt === 'throw on this') throw new Error('another plugin failed');
    if (prompt === 'break the clock') Date.prototype.getUTCDay = breakDates;
    if (prompt === 'mend the clock') Date.prototype.getUTCDay = getUTCDay;
    return decision;
  });
}

const { getUTCDay } = Date.prototype;

function breakDates() {
  throw new Error('no weekdays today');
}
