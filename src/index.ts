import { mountClock } from './dsh/clock.ts';
import type { Host } from './dsh/host.ts';
import { PLUGIN_NAME } from './dsh/releases.ts';
import { readSettings } from './dsh/settings.ts';
import { trackHistory } from './dsh/track-history.ts';
import { warn } from './dsh/warn.ts';
import { mountWhenTool } from './dsh/when-tool.ts';
import { createZones } from './dsh/zones.ts';

export const name: string = PLUGIN_NAME;
export const inject: string[] = ['agents'];

export function apply(context: object, config?: unknown): void {
  const host = context as Host;
  const { settings, problems } = readSettings(config);
  for (const problem of problems) warn(host, problem);

  const historyOf = trackHistory(host);
  const zones = createZones(host, historyOf, settings.timeZone);
  mountClock(host, settings, historyOf, zones);
  if (settings.when) mountWhenTool(host, zones);
}
