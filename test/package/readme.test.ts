import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Dsh } from '../hosts/dsh.ts';
import { ROOT } from '../hosts/paths.ts';

const [english, chinese] = ['README.md', 'README.zh.md'].map((name) => readFileSync(join(ROOT, name), 'utf8'));
const blocks = (page, language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\\n\`\`\``, 'g'))].map((match) => match[1]);
const links = (page) => [...page.matchAll(/]\((docs\/[^)#]+)/g)].map((match) => match[1]);

test("the README's notices and settings are what the product does", async () => {
  await using dsh = await Dsh.started();
  async function twoTurns(browserZone) {
    dsh.setClock('2026-09-15T00:39:34+08:00');
    const chat = await dsh.open(browserZone);
    await chat.say('Hello');
    dsh.setClock('2026-09-15T01:04:34+08:00');
    return (await chat.say('Again')).notices;
  }
  const byDefault = await twoTurns('Asia/Shanghai');
  dsh.patch(blocks(english, 'yaml')[0]);
  await dsh.restart();
  const configured = await twoTurns(undefined);
  assert.deepEqual(blocks(english, 'text'), [byDefault.join('\n'), configured[1]]);
  assert.deepEqual(dsh.warnings, []);
});

test('the Chinese README has the same examples, commands and links, and the links lead somewhere', () => {
  const examples = (page) => blocks(page, '(?:text|yaml|sh)').map((block) => block.replace(/ +#.*/g, ''));
  assert.deepEqual([examples(chinese), links(chinese)], [examples(english), links(english)]);
  assert.deepEqual(
    links(english).filter((link) => !existsSync(join(ROOT, link))),
    [],
  );
});
