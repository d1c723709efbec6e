// Drives a whole DSH the way a user does: through its command line and its web API.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { RELEASE, RELEASES } from './dsh-releases.ts';
import { until } from './loopback.ts';
import { TARBALL } from './registry.ts';
import { createSandbox } from './sandbox.ts';

export class Dsh {
  /** What the probe plugin reported. */
  events = [];
  /** Everything else that the host printed since it last started. */
  terminal = [];

  static async create(release = RELEASE) {
    return Object.assign(new Dsh(), await createSandbox(), { release: RELEASES[release] });
  }

  /** A running web host with the packed plugin installed. */
  static async started(release) {
    const dsh = await Dsh.create(release);
    await dsh.plugin('web', 'add', TARBALL);
    await dsh.start();
    return dsh;
  }

  get hostEnv() {
    const { url } = this.model;
    const model = { DEEPSEEK_API_KEY: 'mock', DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url };
    return { DSH_HOME: join(this.home, 'dsh'), DSH_TELEMETRY_DISABLED: '1', ...model };
  }

  run(...args) {
    return this.exec([...this.release.command, ...args], this.hostEnv);
  }

  plugin(profile, ...args) {
    return this.run('plugin', '--profile', profile, ...args);
  }

  /** Writes the file that a user edits. */
  patch(yaml, profile = 'web') {
    this.write(`dsh/profiles/${profile}/cordis.patch.yml`, yaml);
  }

  configure(config, profile) {
    this.patch(`- id: message-datetime\n  config: ${config}\n`, profile);
  }

  #bootCommand(profile, ...args) {
    const probe = { insert: [{ id: 'probe', name: join(import.meta.dirname, 'probe.mjs') }] };
    const rows = [probe, ...this.release.rows(this.model.url), ...(profile === 'web' ? this.release.webRows : [])];
    this.write('test.patch.yml', JSON.stringify(rows));
    return [...this.release.command, '--profile', profile, '--patch', join(this.home, 'test.patch.yml'), ...args];
  }

  /** One turn with no browser. */
  async headless(prompt, env) {
    const { stderr } = await this.exec(this.#bootCommand('headless', prompt), { ...this.hostEnv, ...env });
    return { stderr, ...this.model.requests.at(-1) };
  }

  async start() {
    const [command, ...args] = this.#bootCommand('web', '--no-open', '--port', '0');
    this.terminal = [];
    this.child = spawn(command, args, { cwd: this.cwd, env: { ...this.env, ...this.hostEnv } });
    for (const input of [this.child.stdout, this.child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        if (line.startsWith('probe {')) this.events.push(JSON.parse(line.slice(6)));
        else this.terminal.push(line);
      });
    }
    this.url = await this.until(() => /http:\/\/127\.0\.0\.1:\d+\S*/.exec(this.terminal.join('\n'))?.[0]);
  }

  async stop(signal = 'SIGTERM') {
    if (this.child?.kill(signal)) await once(this.child, 'exit');
  }

  async restart(signal) {
    await this.stop(signal);
    await this.start();
  }

  async [Symbol.asyncDispose]() {
    await this.stop('SIGKILL');
    this.close();
  }

  until(look) {
    return until(look, () => this.terminal.join('\n'));
  }

  /** The first request that holds `prompt` and passes `check`. */
  received(prompt, check = () => true) {
    return this.until(() => this.model.requests.find((request) => request.texts.includes(prompt) && check(request)));
  }

  get warnings() {
    return this.terminal.filter((line) => line.includes('dsh-message-datetime: '));
  }

  async post([method, payload]) {
    // Where there is a login, its cookie expires by the host's clock, which the tests move.
    const login = await fetch(this.url, { redirect: 'manual' });
    await login.body?.cancel();
    const response = await fetch(new URL(`/api/${method}`, this.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: login.headers.get('set-cookie')?.split(';')[0] ?? '' },
      body: JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload }),
    });
    const text = await response.text();
    const result = response.ok && JSON.parse(text).result;
    if (!result?.ok) throw new Error(`${method}: ${response.status} ${text}`);
    return result.value;
  }

  rpc(method, payload) {
    return this.post(this.release.call(method, payload));
  }

  /** A new conversation, from a browser in `zone`. */
  async open(zone, options) {
    const { sessionId } = await this.rpc('session.create', { cwd: this.cwd, ...options });
    return new Conversation(this, sessionId, zone);
  }
}

class Conversation {
  constructor(dsh, sessionId, zone) {
    Object.assign(this, { dsh, sessionId, zone });
  }

  logged(type) {
    return this.dsh.events.filter((event) => event.sessionId === this.sessionId && event.type === type);
  }

  /** Does `act`, waits for `turns` more turns to end, and returns the model's latest request. */
  async after(act, turns = 1) {
    const wanted = this.logged('turn/end').length + turns;
    await act();
    await this.dsh.until(() => this.logged('turn/end').length >= wanted);
    return this.dsh.model.requests.at(-1);
  }

  send(text, mode = 'queue') {
    const { sessionId, zone: clientTimeZone } = this;
    return this.dsh.rpc('session.prompt', { sessionId, mode, content: [{ type: 'text', text }], clientTimeZone });
  }

  say(text, turns) {
    return this.after(() => this.send(text), turns);
  }

  cancel() {
    return this.dsh.rpc('session.cancel', { sessionId: this.sessionId });
  }

  compact() {
    return this.dsh.post(this.dsh.release.runCommand(this.sessionId, '/compact'));
  }

  goalRound(objective) {
    return this.after(() =>
      this.dsh.post(this.dsh.release.createGoal(this.sessionId, { objective, maxGoalRounds: 1 })),
    );
  }

  async fork(atSeq) {
    const { sessionId } = await this.dsh.rpc('session.fork', { sessionId: this.sessionId, atSeq });
    return new Conversation(this.dsh, sessionId, this.zone);
  }
}
