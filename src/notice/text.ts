import { formatGap, MINUTE_MS } from '../time/gap.ts';
import { isOffset, type Zone } from '../time/offset.ts';
import { stampAt, type Stamp } from '../time/stamp.ts';

export type Format = 'full' | 'compact';

export interface Facts {
  now: number;
  zone: Zone;
  lastTurnEnded?: number | undefined;
  messageSent?: number | undefined;
}

export interface Notice {
  /** What the model reads. */
  text: string;
  /** What the collapsed chip shows. */
  summary: string;
}

export function writeNotice({ now, zone, lastTurnEnded, messageSent }: Facts, format: Format): Notice {
  const current = stampAt(now, zone);
  const idle = lastTurnEnded !== undefined && formatGap(now - lastTurnEnded);
  const waited = messageSent !== undefined && now - messageSent >= MINUTE_MS;
  const summary = `Current time: ${toTheMinute(current)}${idle ? ` (idle ${idle})` : ''}`;

  if (format === 'compact') {
    let text = `Now: ${toTheMinute(current)}`;
    if (!isOffset(zone)) text += ` ${zone}`;
    if (idle) text += `, idle ${idle}`;
    if (waited) text += `, sent ${formatGap(now - messageSent)} ago`;
    return { text, summary };
  }

  let text = `Current time: ${toTheSecond(current)}`;
  if (!isOffset(zone)) text += ` (${zone})`;
  if (idle) text += ` | Last turn ended: ${toTheSecond(stampAt(lastTurnEnded, zone))} (idle for ${idle})`;
  if (waited) text += ` | Message sent: ${toTheSecond(stampAt(messageSent, zone))}`;
  return { text, summary };
}

const CURRENT_TIME = /(\d{4}-\d\d-\d\d) [\d:]+ ([+-][\d:]+)(?: \(?([A-Z][\w/+-]*))?/;

/** The date and zone that a notice of either format told the model. */
export function readNotice(text: string): { date: string; zone: Zone } | undefined {
  const match = CURRENT_TIME.exec(text);
  return match ? { date: match[1]!, zone: match[3] ?? match[2]! } : undefined;
}

function toTheSecond({ weekday, date, time, offset }: Stamp): string {
  return `${weekday} ${date} ${time} ${offset}`;
}

function toTheMinute({ weekday, date, time, offset }: Stamp): string {
  return `${weekday} ${date} ${time.slice(0, 5)} ${offset}`;
}
