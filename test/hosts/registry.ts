// The places that users install from, all on this machine.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from './loopback.ts';
import { PACKAGES, ROOT } from './paths.ts';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const packages = readJson(PACKAGES, 'index.json');

export const PACKED = packages.find(({ name }) => name === 'dsh-message-datetime');
export const TARBALL = join(PACKAGES, PACKED.filename);

/** An npm registry that holds the plugin and its dependencies, and nothing else. */
export function startRegistry() {
  return serve((request, response) => {
    const wanted = decodeURIComponent(request.url).split('/').at(-1);
    const found = packages.find(({ name, filename }) => wanted === name || wanted === filename);
    if (!found) return response.writeHead(404).end('{}');
    const { name, version, filename, integrity } = found;
    const folder = found === PACKED ? ROOT : join(ROOT, 'node_modules', name);
    if (wanted === filename) return response.end(readFileSync(join(PACKAGES, filename)));
    const dist = { integrity, tarball: `http://${request.headers.host}/${filename}` };
    const versions = { [version]: { ...readJson(folder, 'package.json'), dist } };
    const time = { [version]: '2020-01-01T00:00:00.000Z' };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ name, 'dist-tags': { latest: version }, versions, time }));
  });
}

/** Copies the files that git would commit to `folder`, as a repository of its own with no `node_modules`. */
export function copyAsRepository(folder) {
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  const files = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0').slice(0, -1);
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));
  git(folder, 'init', '--quiet');
  git(folder, 'add', '.');
  git(folder, '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-qm', 'Copy');
  git(folder, 'update-server-info');
  return folder;
}

/** Serves a repository from `copyAsRepository` over git's plain-file HTTP protocol. */
export async function serveRepository(folder) {
  const server = await serve((request, response) => {
    const file = join(folder, '.git', new URL(request.url, server.url).pathname.replace('/team/plugin.git', ''));
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  return { url: `${server.url}/team/plugin.git`, [Symbol.dispose]: server.close };
}
