import { formatGap, MINUTE_MS } from '../time/gap.ts';
import { longStampAt } from '../time/stamp.ts';
import { processOffset } from '../time/process-zone.ts';

/** The text that goes in front of a user message. `replyEnded` is NaN when no reply came before it. */
export function timeBlock(sentAt: number, replyEnded: number): string {
  const gap = sentAt - replyEnded;
  const idle = gap >= MINUTE_MS ? ` idle="${formatGap(gap)}"` : '';
  const local = longStampAt(sentAt, processOffset(sentAt));
  return `<user_message_time unix_ms="${sentAt}"${idle}>Local datetime: ${local}</user_message_time>`;
}
