import type { Zone } from '../time/offset.ts';
import { stampAt } from '../time/stamp.ts';

/** Whether a notice that the model can still see needs a successor within its own turn. */
export function isStale(
  notice: { time: number; date: string },
  now: number,
  zone: Zone,
  refreshIntervalMs: number | undefined,
): boolean {
  // A clock set back ages a notice as much as a clock that ran on.
  if (refreshIntervalMs !== undefined && Math.abs(now - notice.time) >= refreshIntervalMs) return true;
  return stampAt(now, zone).date !== notice.date;
}
