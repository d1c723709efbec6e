// The one scripted model. It speaks OpenAI's protocol (DSH 0.1.0, Pi) and Anthropic's (DSH 0.2.1).
import { json } from 'node:stream/consumers';
import { serve } from './loopback.ts';

export const SUMMARY = 'A scripted summary';

/** A scripted reply that calls a tool. */
export function call(name, args = {}) {
  return { name, args };
}

export async function startModel() {
  const requests = [];
  const script = [];
  const scriptsByPrompt = new Map();
  const server = await serve(async (incoming, response) => {
    if (!/\/(messages|completions)$/.test(incoming.url)) return response.writeHead(404).end();
    const request = describe(await json(incoming));
    // Titles and summaries are the host's own business, and take nothing from the script.
    const aside = request.tools.length === 0 || request.texts.at(-1).includes('acting as a compaction engine');
    if (!aside) requests.push(request);
    const own = request.texts.findLast((text) => scriptsByPrompt.has(text));
    const next = aside ? SUMMARY : ((scriptsByPrompt.get(own) ?? script).shift() ?? 'Done.');
    const reply = typeof next === 'function' ? await next(request) : next;
    const events = incoming.url.endsWith('/messages') ? anthropicEvents(reply) : openAiEvents(reply);
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(events.map((event) => `${event}\n\n`).join(''));
  });
  /** Each reply is a text, a `call`, or a function from the request to either. Past the last, the model says "Done." */
  const willReply = (...replies) => script.push(...replies);
  /** The same, for the one conversation that holds `prompt`, where several run at once. */
  const willReplyTo = (prompt, ...replies) => scriptsByPrompt.set(prompt, replies);
  return { ...server, requests, willReply, willReplyTo };
}

function describe(body) {
  const blocks = body.messages.flatMap(({ role, content }) =>
    (Array.isArray(content) ? content : [{ type: 'text', text: content ?? '' }]).map((block) => ({ role, ...block })),
  );
  const texts = blocks.filter(({ role, type }) => role === 'user' && type === 'text').map(({ text }) => text);
  return {
    body,
    blocks,
    texts,
    notices: texts.filter((text) => /^(Current time|Now): /.test(text)),
    tools: (body.tools ?? []).map((tool) => tool.function ?? tool),
    toolResults: blocks
      .filter(({ role, type }) => role === 'tool' || type === 'tool_result')
      .map(({ text, content }) => text ?? content[0]?.text ?? content),
  };
}

function openAiEvents(reply) {
  const called = reply.name && { name: reply.name, arguments: JSON.stringify(reply.args) };
  const delta = called
    ? { tool_calls: [{ index: 0, id: crypto.randomUUID(), type: 'function', function: called }] }
    : { content: reply };
  const choices = [
    { delta: { role: 'assistant', ...delta } },
    { delta: {}, finish_reason: called ? 'tool_calls' : 'stop' },
  ];
  return [
    ...choices.map((choice) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}`),
    'data: [DONE]',
  ];
}

function anthropicEvents(reply) {
  const block = reply.name
    ? { type: 'tool_use', id: crypto.randomUUID(), name: reply.name, input: reply.args }
    : { type: 'text', text: reply };
  return [
    { type: 'message_start', message: { usage: {} } },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: reply.name ? 'tool_use' : 'end_turn' } },
    { type: 'message_stop' },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`);
}
