import { readNotice } from '../notice/text.ts';
import type { Zone } from '../time/offset.ts';
import { validZone } from '../time/zone.ts';
import type { Message, SessionEvent } from './host.ts';
import { isOwnSource } from './releases.ts';

/** All that the plugin needs from a conversation's log. The host caches it on disk, so it is small, plain JSON. */
export interface History {
  /** The `seq` at which the latest turn began. */
  turnStart: number;
  lastTurn: { start: number; endedAt: number } | null;
  /** Whether the model's latest message in this turn was a reply, and not a tool call. */
  replied: boolean;
  /** The browser zones seen in this turn. Two are enough to know that they disagree. */
  turnZones: Zone[];
  latestBrowserZone: Zone | null;
  notice: { seq: number; time: number; date: string; zone: Zone } | null;
  /** People's messages that were sent and have not yet entered a turn. */
  queued: { id: string; sentAt: number }[];
}

/** Raise this when `History` or `fold` changes: the host then rebuilds its cached copies from the logs. */
export const HISTORY_VERSION = 1;

// A cancelled message never enters a turn, so without a limit it would be remembered for ever.
const MOST_QUEUED = 100;

export const EMPTY_HISTORY: History = {
  turnStart: 0,
  lastTurn: null,
  replied: false,
  turnZones: [],
  latestBrowserZone: null,
  notice: null,
  queued: [],
};

/** Never throws, because it may run inside the host's appends, and returns `history` itself when nothing changed. */
export function fold(history: History, event: SessionEvent): History {
  const { type, seq, time, data } = event;
  switch (type) {
    case 'turn/start':
      return { ...history, turnStart: seq, replied: false, turnZones: [] };
    // 0.1.0 fails to log the end of a turn that is stopped during a model call. Its last step's end stands in.
    case 'step/end':
    case 'turn/end':
      return Number.isFinite(time) ? { ...history, lastTurn: { start: history.turnStart, endedAt: time } } : history;
    case 'assistant/message': {
      const replied = !listed<{ type: string }>(data?.message?.content).some((block) => block?.type === 'tool-call');
      return replied === history.replied ? history : { ...history, replied };
    }
    case 'agent/inbox/spliced': {
      const sent = listed<Message>(data?.inserted).filter(isFromPerson);
      if (sent.length === 0) return history;
      const queued = [...history.queued, ...sent.map(({ id }) => ({ id, sentAt: time }))];
      return { ...history, queued: queued.slice(-MOST_QUEUED) };
    }
    case 'user/message': {
      if (isFromPerson(data)) return admit(history, data);
      if (!isOwnSource(data?.source)) return history;
      // The text, not the event's time, says which date the model has: midnight may fall between the two.
      const text = listed<{ text: unknown }>(data?.content)[0]?.text;
      const told = typeof text === 'string' && readNotice(text);
      return told ? { ...history, notice: { seq, time, ...told } } : history;
    }
    default:
      return history;
  }
}

/** The history once a person's message has entered the turn. */
export function admit(history: History, message: Message): History {
  const queued = history.queued.filter(({ id }) => id !== message.id);
  const zone = validZone(message.source.clientTimeZone);
  if (!zone) return { ...history, queued };
  const turnZones = history.turnZones.includes(zone) ? history.turnZones : [...history.turnZones.slice(-1), zone];
  return { ...history, queued, turnZones, latestBrowserZone: zone };
}

export function isFromPerson(message: Partial<Message> | undefined): message is Message {
  return message?.source?.kind === 'user' && typeof message.id === 'string';
}

function listed<Item>(value: unknown): (Item | undefined)[] {
  return Array.isArray(value) ? value : [];
}
