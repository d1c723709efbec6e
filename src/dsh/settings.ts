import type { Format } from '../notice/text.ts';
import type { Zone } from '../time/offset.ts';
import { readZone } from '../time/zone.ts';

export interface Settings {
  timeZone?: Zone;
  format: Format;
  refreshIntervalMs?: number;
  when: boolean;
}

/** What a typed value sets, or why it sets nothing. */
type Reading = Partial<Settings> | string;

const KEYS: { name: keyof Settings; example: string; read(word: string): Reading }[] = [
  {
    name: 'timeZone',
    example: 'Asia/Shanghai',
    read(word) {
      // YAML hands over +0800 as the number 800.
      const reading = readZone(/^\d\d?(00|30|45)?$/.test(word) ? `+${word}` : word);
      return reading.kind === 'refused' ? reading.reason : reading.kind === 'zone' ? { timeZone: reading.zone } : {};
    },
  },
  {
    name: 'format',
    example: 'compact',
    read: (word) => (word === 'full' || word === 'compact' ? { format: word } : 'is neither full nor compact'),
  },
  {
    name: 'refreshIntervalMs',
    example: '600000',
    read: (word) =>
      /^\d+([,_]\d{3})*$/.test(word)
        ? { refreshIntervalMs: Number(word.replace(/[,_]/g, '')) }
        : 'is not a whole number of milliseconds, 0 or more',
  },
  {
    name: 'when',
    example: 'false',
    read(word) {
      if (['true', 'yes', 'on', '1'].includes(word)) return { when: true };
      return ['false', 'no', 'off', '0'].includes(word) ? { when: false } : 'is neither true nor false';
    },
  },
];

/** Never throws, because a plugin that throws at load stops all of DSH. A bad key keeps its default. */
export function readSettings(config: unknown): { settings: Settings; problems: string[] } {
  const settings: Settings = { format: 'full', when: true };
  const problems: string[] = [];
  const ignore = (what: string, why: string, valid: typeof KEYS): void => {
    const examples = valid.map(({ name, example }) => `${name}: ${example}`).join(', ');
    problems.push(`ignoring ${what}, which ${why}. For example, ${examples}`);
  };

  const given = config ?? {};
  if (typeof given !== 'object' || Array.isArray(given)) {
    ignore(`config: ${show(given)}`, 'is not a mapping of settings', KEYS);
    return { settings, problems };
  }
  for (const [typedName, value] of Object.entries(given)) {
    const key = KEYS.find(({ name }) => name.toLowerCase() === tidy(typedName).replace(/[-_ ]/g, ''));
    const word = tidy(typeof value === 'string' ? value : show(value));
    if (key && (value === null || value === undefined || word === '')) continue;
    const reading = key ? key.read(word) : 'is not a setting';
    if (typeof reading === 'string') ignore(`${typedName}: ${show(value)}`, reading, key ? [key] : KEYS);
    else Object.assign(settings, reading);
  }
  return { settings, problems };
}

function tidy(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

/** On one line, whatever it is: YAML can even describe a cycle. */
function show(value: unknown): string {
  // Importing node:util would add milliseconds to every start.
  return process
    .getBuiltinModule('node:util')
    .inspect(value, { breakLength: Infinity, compact: true, maxStringLength: 80 });
}
