// Everything that differs between DSH releases.
import type { Message, Projections, Session, SessionEvent } from './host.ts';

export const PLUGIN_NAME = 'dsh-message-datetime';
const FORMAT_4_KIND = `plugin:${PLUGIN_NAME}`;

/**
 * No shape suits every log format. Format 4 refuses the older one, and the newer one, or any extra key, makes an older
 * log impossible to migrate, which loses the whole conversation at the next upgrade.
 */
export function ownSource(session: Session): Message['source'] {
  return session.header.version >= 4 ? { kind: FORMAT_4_KIND } : { kind: 'plugin', plugin: PLUGIN_NAME };
}

/** Migration rewrites the older shape into the newer, so both are ours. */
export function isOwnSource(source: Message['source'] | undefined): boolean {
  return source?.kind === FORMAT_4_KIND || (source?.kind === 'plugin' && source.plugin === PLUGIN_NAME);
}

/**
 * 0.1.2 and later can read part of the log. Before that the public `events` copies all of it at every step, so this
 * reads the private array behind it, which cannot change in releases that are already out.
 */
export function eventsFrom(session: Session, seq: number): readonly SessionEvent[] {
  return session.snapshotEvents?.(seq) ?? (session.log ?? session.events).slice(seq);
}

/** How many events a fork took from its parent. 0.1.0 keeps the count in the header. */
export function inheritedEventCount(session: Session): number {
  return session.inheritedEventCount ?? session.header.seedLength ?? 0;
}

/** 0.1.0 has a projection registry too, but it cannot be read from, and a projection made for later ones breaks it. */
export function canProject(registry: Projections): registry is Required<Projections> {
  return registry.stateOf !== undefined;
}
