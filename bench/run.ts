// npm run bench [-- CORPUS.jsonl]: prints one Markdown table. Each part has a process to itself.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { row } from './measure.ts';

const corpus = process.argv.slice(2, 3).map((file) => resolve(process.env.INIT_CWD ?? '.', file));

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, ${process.platform}\n`);
row('What', 'This package', 'Peer', 'Peer / this');
row('---', '---', '---', '---');
for (const [part, ...args] of [
  ['turn'],
  ['tokens'],
  ['start-up'],
  ['memory'],
  ['pi'],
  ['when-worst'],
  ['when', ...corpus],
]) {
  const flags = ['--expose-gc', '--max-old-space-size=6000'];
  execFileSync(process.execPath, [...flags, join(import.meta.dirname, `${part}.ts`), ...args], { stdio: 'inherit' });
}
