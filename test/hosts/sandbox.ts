import { execFile } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { startModel } from './model.ts';
import { PATH, temporaryFolder } from './paths.ts';
import { startRegistry } from './registry.ts';

/** What every host gets: a throw-away home on a UTC machine, the scripted model, a registry and a clock to set. */
export async function createSandbox() {
  const home = temporaryFolder();
  const cwd = join(home, 'project');
  const [model, registry] = await Promise.all([startModel(), startRegistry()]);
  // Whatever a host would fetch from outside meets a proxy on loopback that hangs up.
  const proxy = { HTTPS_PROXY: model.url, NO_PROXY: '127.0.0.1,localhost' };
  const env = { PATH, HOME: home, TZ: 'UTC', CLOCK_FILE: join(home, 'clock'), ...proxy };

  /** All at once, since the host may be reading. */
  function write(path, text) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, 'writing'), text);
    renameSync(join(home, 'writing'), join(home, path));
  }
  mkdirSync(cwd);
  write('clock', '');
  write('.npmrc', `registry=${registry.url}/\naudit=false\nupdate-notifier=false\n`);

  return {
    home,
    cwd,
    env,
    model,
    write,
    /** Stops the host's clock at an ISO time, or with none lets it run. */
    setClock: (time) => write('clock', time ? String(Date.parse(time)) : ''),
    exec([command, ...args], extraEnv) {
      const running = promisify(execFile)(command, args, { cwd, env: { ...env, ...extraEnv }, timeout: 120_000 });
      running.child.stdin.end();
      return running;
    },
    close() {
      model.close();
      registry.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
