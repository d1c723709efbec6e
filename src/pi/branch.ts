import { timeBlock } from './block.ts';
import type { Entry, Message, SessionManager } from './host.ts';

const YEAR_10000 = Date.UTC(10_000, 0);

/** The blocks for one branch of a stored conversation. It holds what compaction removed, so they never change. */
export interface Branch {
  leaf: Entry | undefined;
  replyEnded: number;
  /** By timestamp, oldest first: messages have no id, and several can share a millisecond. */
  blocks: Map<number, string[]>;
}

/** When a user message was sent. Other messages, and those with an unusable timestamp, have no such time. */
export function sentAt({ role, timestamp }: Message): number | undefined {
  const usable = role === 'user' && typeof timestamp === 'number' && timestamp >= 0 && timestamp < YEAR_10000;
  return usable ? timestamp : undefined;
}

/** Reads only the entries added since `known`, unless the user has moved to another branch. */
export function followBranch(session: SessionManager, known: Branch | undefined): Branch {
  const added: Entry[] = [];
  let entry = session.getLeafEntry();
  while (entry && entry !== known?.leaf) {
    added.push(entry);
    entry = entry.parentId ? session.getEntry(entry.parentId) : undefined;
  }
  const branch: Branch = entry && known ? known : { leaf: undefined, replyEnded: NaN, blocks: new Map() };
  for (const next of added.toReversed()) extend(branch, next);
  return branch;
}

function extend(branch: Branch, entry: Entry): void {
  const time = entry.message && sentAt(entry.message);
  if (time !== undefined) {
    branch.blocks.set(time, [...(branch.blocks.get(time) ?? []), timeBlock(time, branch.replyEnded)]);
  }
  if (entry.message?.role === 'assistant') branch.replyEnded = Date.parse(entry.timestamp);
  branch.leaf = entry;
}
