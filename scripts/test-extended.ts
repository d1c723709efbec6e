// The tests that need more than Node 26: Python for DSH 0.2.1, Chromium, and Node 24.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, SCRATCH } from '../test/hosts/paths.ts';

const NODE_24 = process.env.NODE_24 ?? join(SCRATCH, 'node24/bin/node');

function run(command: string, args: string[], env = {}): void {
  execFileSync(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } });
}

function runTests(title: string, node: string, files: string, env = {}): void {
  console.log(`\n# ${title}\n`);
  run(node, ['--test', '--test-concurrency=2', files], env);
}

const version = execFileSync(NODE_24, ['--version'], { encoding: 'utf8' }).trim();
if (!version.startsWith('v24.')) throw new Error(`NODE_24 must be the path of a Node 24, not of ${version}`);

run('python3', ['-m', 'venv', join(SCRATCH, 'python')]);
run(join(SCRATCH, 'python/bin/pip'), ['install', '--quiet', '--requirement', 'test/hosts/requirements.txt']);

const WHOLE_HOST = 'test/dsh/!(classes|stress).test.ts';
runTests('The same scenarios on DSH 0.2.1', process.execPath, WHOLE_HOST, { DSH_RELEASE: '0.2.1' });
runTests("Upgrades, DSH's own clock and the browser", process.execPath, 'test/extended/*.test.ts');
runTests(`Everything in npm test, on Node ${version}`, NODE_24, 'test/!(extended)/*.test.ts');
