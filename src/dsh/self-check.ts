import { answerWhen } from '../tool/definition.ts';
import type { Host } from './host.ts';

const WEDNESDAY_MORNING = { now: '2027-01-06T10:20:00+08:00', tz: 'Asia/Shanghai' };
const KNOWN_ANSWERS = {
  '明天 9 点': '2027-01-07T09:00:00+08:00',
  '2 小时后': '2027-01-06T12:20:00+08:00',
  '下周一 9 点': '2027-01-11T09:00:00+08:00',
  随便什么: 'refused',
};
const DELAY_MS = 500;

/** Tries the tool on known phrases once DSH is up. Calls `failed` if it cannot load or answers wrongly. */
export function checkAfterStartUp(host: Host, failed: (error: unknown) => void): void {
  host.effect(() => {
    // Unreferenced, so that a one-shot run can exit without waiting for it.
    const timer = setTimeout(() => check(host).catch(failed), DELAY_MS).unref();
    return () => clearTimeout(timer);
  });
}

async function check(host: Host): Promise<void> {
  await host.get('loader')?.await();
  for (const [phrase, known] of Object.entries(KNOWN_ANSWERS)) {
    const result = await answerWhen({ phrase, ...WEDNESDAY_MORNING });
    const answer = result.ok ? result.local : 'refused';
    host.logger.info(`[when] ${phrase} -> ${answer}`);
    if (answer !== known) throw new Error(`${phrase} should give ${known}, not ${answer}`);
  }
}
