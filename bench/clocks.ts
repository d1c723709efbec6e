import * as ours from '../dist/index.js';
import { load, mountServices, turnTaker } from '../test/hosts/classes.ts';

export { ours };
export const ZONE = 'Asia/Shanghai';

/** DSH's own clock, from the folder of the release that it was built for. */
export function peer(release) {
  return load(release, 'dsh-time-context');
}

/** A release's real services with one clock mounted, or none. */
export async function hostWith(release, clock, config = {}) {
  const ctx = await mountServices(release);
  if (clock) await ctx.plugin(clock, config);

  async function open(seed) {
    const session = ctx.sessions.prepare(undefined, seed && { seed });
    const close = ctx.sessions.enter(session);
    ctx.sessions.announce(session);
    return { session, close, takeTurn: await turnTaker(release, ctx, session) };
  }
  return { ctx, open };
}

/** A conversation of five-step turns, at least `events` long. */
export async function longConversation(host, events) {
  const conversation = await host.open();
  while (conversation.session.seq < events) await conversation.takeTurn(ZONE, 5);
  return conversation;
}
