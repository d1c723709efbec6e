import { EMPTY_HISTORY, fold, HISTORY_VERSION, type History } from './history.ts';
import type { Host, Projections, Session } from './host.ts';
import { canProject, eventsFrom } from './releases.ts';

export type HistoryOf = (session: Session) => History;

const PROJECTION_KEY = 'messageDatetime';

/** Keeps each conversation's `History` current at constant cost: through the host where it can, else by itself. */
export function trackHistory(host: Host): HistoryOf {
  let projections: Required<Projections> | undefined;
  host.inject(['sessionProjections'], ({ sessionProjections: registry }) => {
    if (!canProject(registry)) return;
    registry.register({
      key: PROJECTION_KEY,
      stateVersion: HISTORY_VERSION,
      stateSchema: { parse: parseCached },
      init: () => EMPTY_HISTORY,
      apply: fold,
    });
    projections = registry;
  });

  const folded = new WeakMap<Session, { history: History; length: number }>();
  function catchUp(session: Session): History {
    const known = folded.get(session) ?? { history: EMPTY_HISTORY, length: 0 };
    const added = eventsFrom(session, known.length);
    const history = added.reduce(fold, known.history);
    folded.set(session, { history, length: known.length + added.length });
    return history;
  }

  return (session) => (projections?.stateOf(session, PROJECTION_KEY) as History | undefined) ?? catchUp(session);
}

/** Throwing makes the host drop its cached copy and fold the log again. */
function parseCached(cached: unknown): History {
  const history = cached as History;
  const whole = Object.keys(EMPTY_HISTORY).every((key) => key in history);
  if (whole && Array.isArray(history.turnZones) && history.queued.every(({ id }) => id !== undefined)) return history;
  throw new TypeError('not a cached history');
}
