// Installs the hosts and packs the plugin. The tests, the demo and the benchmark all start with this.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGES, PATH, releaseFolder, ROOT } from './paths.ts';

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env: { ...process.env, PATH }, encoding: 'utf8' });
}

for (const name of readdirSync(releaseFolder('.'))) run(releaseFolder(name), 'pnpm', 'install', '--frozen-lockfile');

rmSync(PACKAGES, { recursive: true, force: true });
mkdirSync(PACKAGES, { recursive: true });
// Dependencies come as published, so that they match the lockfile's checksums.
const dependencies = JSON.parse(run(ROOT, 'npm', 'query', ':root .prod')).map(
  ({ name, version }) => `${name}@${version}`,
);
writeFileSync(
  join(PACKAGES, 'index.json'),
  run(PACKAGES, 'npm', 'pack', '--json', '--prefer-offline', ROOT, ...dependencies),
);
