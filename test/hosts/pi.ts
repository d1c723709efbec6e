// Drives the real Pi through its command line and its RPC mode.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { until } from './loopback.ts';
import { releaseFolder } from './paths.ts';
import { createSandbox } from './sandbox.ts';

export const PI_PACKAGE = join(releaseFolder('pi'), 'node_modules/@earendil-works/pi-coding-agent');
const COMMAND = [
  process.execPath,
  '--import',
  join(import.meta.dirname, 'clock.mjs'),
  join(PI_PACKAGE, 'dist/bundle/cli.js'),
];

/** Pi on a machine in Shanghai. */
export async function createPi(settings) {
  const sandbox = await createSandbox();
  const { home, cwd, model, write } = sandbox;
  const folders = { PI_CODING_AGENT_DIR: join(home, 'pi'), PI_CODING_AGENT_SESSION_DIR: join(home, 'sessions') };
  const env = { ...sandbox.env, ...folders, PI_OFFLINE: '1', TZ: 'Asia/Shanghai' };
  const models = [{ id: 'scripted', input: ['text', 'image'], compat: { supportsMidConvoSystemMessages: true } }];
  const mock = { baseUrl: model.url, api: 'openai-completions', apiKey: 'mock', models };
  write('pi/models.json', JSON.stringify({ providers: { mock } }));
  const defaults = { defaultProvider: 'mock', defaultModel: 'scripted', cacheWarming: 'off' };
  write('pi/settings.json', JSON.stringify({ ...defaults, compaction: { keepRecentTokens: 200 }, ...settings }));

  const run = (...args) => sandbox.exec([...COMMAND, ...args], env);

  function rpc(...args) {
    const child = spawn(COMMAND[0], [...COMMAND.slice(1), '--mode', 'rpc', ...args], { cwd, env });
    const records = [];
    createInterface({ input: child.stdout }).on('line', (line) => records.push(JSON.parse(line)));
    const waitFor = (look) => until(look, () => JSON.stringify(records.slice(-5)));

    async function send(type, fields) {
      const id = crypto.randomUUID();
      child.stdin.write(`${JSON.stringify({ id, type, ...fields })}\n`);
      const { success, error, data } = await waitFor(() => records.find((record) => record.id === id));
      if (!success) throw new Error(error);
      return data;
    }

    async function say(message, fields) {
      const from = records.length;
      await send('prompt', { message, ...fields });
      await waitFor(() => records.slice(from).some(({ type }) => type === 'agent_settled'));
      return model.requests.at(-1);
    }
    return { records, send, say, [Symbol.asyncDispose]: async () => child.kill() && once(child, 'exit') };
  }

  return {
    ...sandbox,
    run,
    rpc,
    /** One `pi -p` run, and the last request that the model got from it. */
    ask: (...args) => run('-p', ...args).then(() => model.requests.at(-1)),
    stored: () =>
      globSync(join(home, 'sessions/**/*.jsonl'))
        .map((file) => readFileSync(file, 'utf8'))
        .join(''),
    [Symbol.dispose]: sandbox.close,
  };
}
