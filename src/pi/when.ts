import { answerWhen, asContent, WHEN_TOOL } from '../tool/definition.ts';
import type { Pi } from './host.ts';

/** The Pi extension that offers the `when` tool. */
export default function when(pi: Pi): void {
  pi.registerTool({
    ...WHEN_TOOL,
    label: 'When',
    async execute(_callId, args) {
      const result = await answerWhen(args);
      return { content: asContent(result), details: result };
    },
  });
}
