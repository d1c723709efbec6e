// Import and mount, in a new process each time, after the host's own services are up.
import { execFileSync } from 'node:child_process';
import { load, mountServices } from '../test/hosts/classes.ts';
import { compare, race, time } from './measure.ts';

const [, , contender, timeZone] = process.argv;
if (contender) {
  const ctx = await mountServices('0.1.0');
  const importClock = () => (contender === 'ours' ? import('../dist/index.js') : load('0.1.0', 'dsh-time-context'));
  console.log(await time(async () => ctx.plugin(await importClock(), { timeZone })));
} else {
  for (const [what, ...setting] of [['Start-up: import and mount'], ['The same with `timeZone` set', 'Asia/Tokyo']]) {
    const inNewProcess = (name) => () =>
      Number(execFileSync(process.execPath, [import.meta.filename, name, ...setting]));
    compare(what, ...(await race(15, [inNewProcess('ours'), inNewProcess('peer')])));
  }
}
