import { isStale } from '../notice/stale.ts';
import { writeNotice, type Facts, type Notice } from '../notice/text.ts';
import { admit, isFromPerson, type History } from './history.ts';
import type { Host, Message, Session, Step } from './host.ts';
import { inheritedEventCount, isOwnSource, ownSource } from './releases.ts';
import type { Settings } from './settings.ts';
import type { HistoryOf } from './track-history.ts';
import { warn } from './warn.ts';
import type { Zones } from './zones.ts';

/** Appends a notice to each step that is due one. */
export function mountClock(host: Host, settings: Settings, historyOf: HistoryOf, zones: Zones): void {
  function factsDue(step: Step, entering: readonly Message[]): Facts | undefined {
    const { session } = step.agent;
    const history = historyOf(session);
    if (!willCallModel(step, entering, history) || entering.some(({ source }) => isOwnSource(source))) return undefined;

    const now = Date.now();
    const fromPeople = entering.filter(isFromPerson);
    const zone = zones.choose(session, fromPeople.reduce(admit, history));
    if (step.step > 1) {
      const notice = visibleNotice(session, history);
      return !notice || isStale(notice, now, zone, settings.refreshIntervalMs) ? { now, zone } : undefined;
    }
    const messageSent = history.queued.findLast(({ id }) => id === fromPeople.at(-1)?.id)?.sentAt;
    return { now, zone, lastTurnEnded: ownLastTurnEnd(session, history), messageSent };
  }

  const warnedInTurn = new WeakMap<object, number>();
  host.on(
    'agent/pre-step',
    async (step, next) => {
      // Inner listeners go first, so that any compaction is done. Their errors are not ours to catch.
      const decision = await next();
      if (decision.kind !== 'enter' || step.signal.aborted) return decision;
      try {
        const facts = factsDue(step, decision.messages);
        if (!facts) return decision;
        const message = noticeMessage(step.agent.session, writeNotice(facts, settings.format));
        return { ...decision, messages: [...decision.messages, message] };
      } catch (error) {
        if (warnedInTurn.get(step.agent) !== step.turn) warn(host, `this turn goes on without the time: ${error}`);
        warnedInTurn.set(step.agent, step.turn);
        return decision;
      }
    },
    { prepend: true },
  );
}

/** A step with no messages ends the turn, unless it follows tool calls. A notice there would force a model call. */
function willCallModel({ step, messages: claimed }: Step, entering: readonly Message[], history: History): boolean {
  // A tool can end a turn too. The loop then comes back only for a claimed message, which a listener may have dropped.
  return entering.length > 0 || (step > 1 && !history.replied && claimed.length === 0);
}

/** This turn's notice, unless compaction took it. It lies near the end, so the search starts there. */
function visibleNotice({ surface }: Session, { notice, turnStart }: History): History['notice'] {
  return notice && notice.seq >= turnStart && surface.nodes.lastIndexOf(notice.seq) >= 0 ? notice : null;
}

/** A forked subagent inherits its parent's turns, but it has not been idle. */
function ownLastTurnEnd(session: Session, { lastTurn }: History): number | undefined {
  const inherited = lastTurn && session.header.origin === 'subagent' && lastTurn.start < inheritedEventCount(session);
  return inherited ? undefined : lastTurn?.endedAt;
}

function noticeMessage(session: Session, { text, summary }: Notice): Message {
  const source = { ...ownSource(session), form: 'notice', summary };
  return { id: crypto.randomUUID() as Message['id'], role: 'user', content: [{ type: 'text', text }], source };
}
