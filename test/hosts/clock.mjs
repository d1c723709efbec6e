// Loaded inside a host: its clock stands at the time in the file CLOCK_FILE, or runs freely while that is empty.
import { readFileSync } from 'node:fs';

const RealDate = Date;
const now = () => Number(readFileSync(process.env.CLOCK_FILE, 'utf8')) || RealDate.now();

globalThis.Date = new Proxy(RealDate, {
  construct: (_, args, target) => Reflect.construct(RealDate, args.length ? args : [now()], target),
  get: (_, key) => (key === 'now' ? now : RealDate[key]),
});
