import { answerWhen, asContent, WHEN_TOOL } from '../tool/definition.ts';
import type { Host } from './host.ts';
import { checkAfterStartUp } from './self-check.ts';
import { warn } from './warn.ts';
import type { Zones } from './zones.ts';

export function mountWhenTool(host: Host, zones: Zones): void {
  const reportOff = (error: unknown): void => warn(host, `the when tool is off: ${error}`);
  host.inject(['tools'], (scope) => {
    try {
      const withdraw = scope.tools.register({
        ...WHEN_TOOL,
        output: { schema: { type: 'object' }, render: (_, result) => asContent(result) },
        execute: async (args, { agent }) => answerWhen(args, agent && zones.inUse(agent.session)),
      });
      checkAfterStartUp(scope, (error) => {
        withdraw();
        reportOff(error);
      });
    } catch (error) {
      // Another plugin may own the name.
      reportOff(error);
    }
  });
}
