// npm run demo [-- --web]: the packed plugin in a throw-away DSH, talking to a scripted model on loopback.
import { once } from 'node:events';
import { parseArgs, styleText } from 'node:util';
import { Dsh } from '../test/hosts/dsh.ts';
import { call } from '../test/hosts/model.ts';

const { web } = parseArgs({ options: { web: { type: 'boolean' } } }).values;

const TURNS = [
  { time: '2026-09-15T00:39:34+08:00', prompt: 'Start the backup, please.' },
  { time: '2026-09-15T01:04:34+08:00', prompt: 'How long has it been running?' },
  { time: '2026-09-17T06:20:00+08:00', prompt: '下周五下午三点再检查一次。', phrase: '下周五下午三点' },
];

console.log('Installing the plugin into a throw-away DSH. The server is in UTC and the browser in Shanghai.');
await using dsh = await Dsh.started();
dsh.setClock(TURNS[0]!.time);
const { workspace } = await dsh.rpc('workspace.create', { path: dsh.cwd });
const chat = await dsh.open('Asia/Shanghai', { cwd: undefined, workspaceId: workspace.workspaceId });

for (const [index, { time, prompt, phrase }] of TURNS.entries()) {
  dsh.setClock(time);
  if (phrase) dsh.model.willReply(call('when', { phrase }));
  const { texts, notices, toolResults } = await chat.say(prompt);
  console.log(styleText('bold', `\nTurn ${index + 1}: the model received`));
  console.log(`  user    ${texts.findLast((text: string) => text === prompt)}`);
  console.log(`  notice  ${styleText('green', notices.at(-1))}`);
  if (phrase) console.log(`  when    ${phrase} -> ${styleText('green', toolResults.at(-1))}`);
}

if (web) {
  dsh.setClock();
  console.log(`\nThe web UI is at ${dsh.url} and its clock now runs. Press Ctrl+C to stop.`);
  await once(process, 'SIGINT');
} else {
  console.log('\nTo look at this in the web UI: npm run demo -- --web');
}
