import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';

export async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** The first truthy result of `look`. `explain` says what went on if there is none. */
export async function until(look, explain = () => '') {
  for (let tries = 0; tries < 1500; tries++) {
    const found = await look();
    if (found) return found;
    await setTimeout(20);
  }
  throw new Error(`Gave up waiting for ${look}\n${explain()}`);
}
