import type { Zone } from '../time/offset.ts';
import { processZone } from '../time/process-zone.ts';
import type { History } from './history.ts';
import type { Host, Session } from './host.ts';
import type { HistoryOf } from './track-history.ts';

export interface Zones {
  /** The zone for a notice written now. */
  choose(session: Session, history: History): Zone;
  /** The zone that the model in this conversation was last told. */
  inUse(session: Session): Zone;
}

export function createZones(host: Host, historyOf: HistoryOf, setting: Zone | undefined): Zones {
  function choose(session: Session, history: History): Zone {
    if (history.turnZones.length === 1) return history.turnZones[0]!;
    return fromParent(session, history) ?? setting ?? history.latestBrowserZone ?? processZone(Date.now());
  }

  function inUse(session: Session): Zone {
    const history = historyOf(session);
    return history.notice?.zone ?? choose(session, history);
  }

  function fromParent({ header }: Session, history: History): Zone | undefined {
    // A plain fork has a parent too, but it is its own conversation.
    if (header.origin !== 'subagent' || header.parentSession === undefined) return undefined;
    const parent = host.agents.get(header.parentSession);
    // A subagent that outlives its parent keeps the zone that it was given.
    return parent ? inUse(parent.session) : history.notice?.zone;
  }

  return { choose, inUse };
}
