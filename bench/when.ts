// From phrase to zoned ISO string, against chrono-node. With a corpus file, accuracy too.
import { readFileSync } from 'node:fs';
import * as chrono from 'chrono-node';
import { resolveWhen } from '../dist/when/index.js';
import { compare, race, row, time } from './measure.ts';

const LANGUAGES = { zh: 'Chinese', en: 'English' };
const PHRASES = {
  zh: [
    '明天 9 点',
    '2小时后',
    '下周五下午三点',
    '2027年3月1日',
    '后天晚上八点半',
    '3天后',
    '周一上午10点',
    '5月20日14:30',
  ],
  en: [
    'tomorrow at 9am',
    'in 2 hours',
    'next monday',
    'March 1, 2027',
    '3 days ago',
    'friday 3:30pm',
    'noon',
    'May 20 14:30',
  ],
};

// Its Chinese parsers reckon days in the process's zone, so it is given the wall clock as if that were UTC.
process.env.TZ = 'UTC';

function withChrono(phrase, { now, tz, lang }) {
  const reference = new Date(
    Date.parse(now) + Temporal.Instant.from(now).toZonedDateTimeISO(tz).offsetNanoseconds / 1e6,
  );
  const [match] = chrono[lang].casual.parse(phrase, reference);
  if (match?.text.trim() !== phrase.trim() || match.end) return { ok: false };
  const answer = match.date().toTemporalInstant();
  // Durations come back marked with the reference's offset, which here is a wall clock's.
  const namesZone =
    match.start.isCertain('timezoneOffset') && !/relative|Reference\/now/.test([...match.tags()].join());
  const zoned = namesZone
    ? answer.toZonedDateTimeISO(tz)
    : answer.toZonedDateTimeISO('UTC').toPlainDateTime().toZonedDateTime(tz);
  return { ok: true, local: zoned.toString({ timeZoneName: 'never' }) };
}

const RESOLVERS = [resolveWhen, withChrono];

/** Only phrases that both answer are timed, so that neither gains by giving up. */
async function compareSpeed(what, cases) {
  const answered = [];
  for (const each of cases) {
    if ((await resolveWhen(each.phrase, each)).ok && withChrono(each.phrase, each).ok) answered.push(each);
  }
  const timePerPhrase = (resolve) => async () => {
    const resolveAll = async () => {
      for (const each of answered) await resolve(each.phrase, each);
    };
    return (await time(resolveAll)) / answered.length;
  };
  const rounds = Math.ceil(20_000 / answered.length);
  compare(`\`when\`, ${answered.length} ${what}`, ...(await race(rounds, RESOLVERS.map(timePerPhrase))));
}

/** A label is a date, a time or both, as a wall clock in the case's zone. */
function isRight(local, { kind, accept }) {
  const [date, clock] = local.slice(0, 19).split('T');
  return accept.includes({ date, time: clock, datetime: `${date}T${clock}` }[kind]);
}

async function accuracy(resolve, cases) {
  const tally = { right: 0, wrong: 0, falseAccepts: 0 };
  for (const each of cases) {
    const { ok, local } = await resolve(each.phrase, each);
    if (ok) tally[each.kind === 'refuse' ? 'falseAccepts' : isRight(local, each) ? 'right' : 'wrong']++;
  }
  const instants = cases.filter(({ kind }) => kind !== 'refuse').length;
  const share = (number) => `${((100 * number) / instants).toFixed(1)}%`;
  return `${share(tally.right)} right, ${share(tally.wrong)} wrong, ${tally.falseAccepts} false accepts`;
}

const [, , corpusFile] = process.argv;
const corpus = corpusFile
  ? readFileSync(corpusFile, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  : [];

for (const [lang, language] of Object.entries(LANGUAGES)) {
  const everyday = PHRASES[lang].map((phrase) => ({ phrase, lang, now: '2027-01-06T02:20:00Z', tz: 'Asia/Shanghai' }));
  await compareSpeed(`everyday ${language} phrases`, everyday);
  const cases = corpus.filter((each) => each.lang === lang && each.tag !== 'holiday' && each.tag !== 'lunar');
  if (cases.length === 0) continue;
  await compareSpeed(`${language} corpus phrases`, cases);
  const refusals = cases.filter(({ kind }) => kind === 'refuse').length;
  const what = `\`when\`, ${cases.length - refusals} ${language} instants and ${refusals} non-instants`;
  row(what, await accuracy(resolveWhen, cases), await accuracy(withChrono, cases));
}
