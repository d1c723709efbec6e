import type { Zone } from '../time/offset.ts';
import { readZone } from '../time/zone.ts';
import type { WhenResult } from '../when/index.ts';

/** The `when` tool as both hosts offer it. It rides in every request, so every token counts. */
export const WHEN_TOOL = {
  name: 'when',
  description:
    'Resolve one Chinese or English time phrase to an exact instant. Call it before scheduling or stating a relative, lunar or other-zone date or time; do not work it out yourself.',
  parameters: {
    type: 'object',
    properties: {
      phrase: { type: 'string', description: 'Only the time words, e.g. 下周五下午三点, in 2 hours' },
      tz: { type: 'string', description: "IANA zone; omit for the user's" },
      now: { type: 'string', description: 'ISO 8601; omit for the current time' },
    },
    required: ['phrase'],
  },
};

/** Answers a model's call, whose arguments nobody has checked. The grammar is loaded here, off the start-up path. */
export async function answerWhen(args: unknown, userZone?: Zone): Promise<WhenResult> {
  const { phrase, tz, now } = (args ?? {}) as { phrase: string; tz?: string; now?: string };
  const { resolveWhen } = await import('../when/index.ts');
  return resolveWhen(phrase, { now, tz: readZone(tz).kind === 'unset' ? userZone : tz });
}

/** A result as the model reads it. */
export function asContent(result: unknown): { type: 'text'; text: string }[] {
  return [{ type: 'text', text: JSON.stringify(result) }];
}
