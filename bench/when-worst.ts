// The slow ends of `when`: its first calls in a process, and the worst of many long, odd inputs.
import * as fc from 'fast-check';
import { count, duration, row, time } from './measure.ts';

let resolveWhen;
const load = async () => ({ resolveWhen } = await import('../dist/when/index.js'));
row('`when`, loading it and the first call', duration(await time(() => load().then(() => resolveWhen('明天 9 点')))));
row('`when`, the first English duration', duration(await time(() => resolveWhen('in 2 hours'))));
row('`when`, the first lunar date', duration(await time(() => resolveWhen('中秋节'))));

const WORDS =
  `in |a |and |half |hour |2 |twenty |one |hundred |days |ago |next |friday |of |march |at |cst |9:30|1|/|-|,
|下|个|周|一|二十|半|小时|后|点|分|月|闰|初一|的|年|春节|小年|明天|晚上`.split('|');
const run = fc.tuple(
  fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 6 }),
  fc.integer({ min: 1, max: 40 }),
);
const phrase = fc.array(run, { minLength: 1, maxLength: 3 }).map((runs) =>
  runs
    .map(([words, repeats]) => words.join('').repeat(repeats))
    .join('')
    .slice(0, 200),
);

const INPUTS = 50_000;
let slowest = 0;
for (const input of await fc.sample(phrase, { seed: 1, numRuns: INPUTS })) {
  // The best of three leaves out pauses for compiling and collecting garbage.
  let best = Infinity;
  for (let again = 0; again < 3; again++) best = Math.min(best, await time(() => resolveWhen(input)));
  slowest = Math.max(slowest, best);
}
row(`\`when\`, warm, the slowest of ${count(INPUTS)} fuzzed inputs`, duration(slowest));
