import type { Host } from './host.ts';
import { PLUGIN_NAME } from './releases.ts';

/** DSH's logger reaches no terminal, and its desktop app has none, so a warning goes both ways. */
export function warn(host: Host, problem: string): void {
  const line = `${PLUGIN_NAME}: ${problem}`;
  console.warn('%s', line);
  host.logger.warn('%s', line);
}
