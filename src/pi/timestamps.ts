import { timeBlock } from './block.ts';
import { followBranch, sentAt, type Branch } from './branch.ts';
import type { Message, Pi } from './host.ts';

/** The Pi extension that puts a time block in front of every user message, in each request and nowhere else. */
export default function timestamps(pi: Pi): void {
  let branch: Branch | undefined;
  // Pi hands over a copy, and reports a handler's error without failing the request. Returning new messages would make
  // it merge later system messages into the first, which breaks the provider's cache, so they are edited in place.
  pi.on('context', ({ messages }, { sessionManager }) => {
    branch = followBranch(sessionManager, branch);
    stamp(messages, branch);
  });
}

function stamp(messages: Message[], { blocks }: Branch): void {
  // Messages that share a millisecond are paired from the newest, since compaction drops the oldest.
  const paired = new Map<number, number>();
  for (const message of messages.toReversed()) {
    const time = sentAt(message);
    if (time === undefined) continue;
    const stored = blocks.get(time) ?? [];
    const fromEnd = (paired.get(time) ?? 0) + 1;
    if (stored.length > 1) paired.set(time, fromEnd);
    // A message that another extension added has no entry, and so no gap.
    const block = { type: 'text', text: stored.at(-fromEnd) ?? timeBlock(time, NaN) };
    const { content } = message;
    message.content =
      typeof content === 'string' ? [block, { type: 'text', text: content }] : [block, ...(content ?? [])];
  }
}
