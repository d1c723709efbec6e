import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Dsh } from '../hosts/dsh.ts';
import { call } from '../hosts/model.ts';
import { ROOT } from '../hosts/paths.ts';
import { copyAsRepository, TARBALL } from '../hosts/registry.ts';

const clone = (dsh) => copyAsRepository(join(dsh.home, 'clone'));

for (const [route, source] of Object.entries({
  'a registry': () => 'dsh-message-datetime',
  'a tarball': () => TARBALL,
  'a folder': (dsh) => `file:${clone(dsh)}`,
  'a linked folder that has its dependencies': () => ROOT,
  'a git URL': (dsh) => `git+file://${clone(dsh)}`,
})) {
  test(`it installs from ${route}, and is gone after remove`, async () => {
    await using dsh = await Dsh.create();
    dsh.setClock('2027-01-06T02:20:00Z');
    await dsh.plugin('headless', 'add', source(dsh));
    dsh.model.willReply(call('when', { phrase: '春节' }));
    const installed = await dsh.headless('Hello');
    assert.deepEqual(installed.notices, ['Current time: Wed 2027-01-06 02:20:00 +00:00 (UTC)']);
    assert.equal(JSON.parse(installed.toolResults[0]).local, '2027-02-06T00:00:00+00:00');

    await dsh.plugin('headless', 'remove', 'dsh-message-datetime');
    const removed = await dsh.headless('Hello');
    assert.deepEqual([removed.notices, removed.tools.length], [[], installed.tools.length - 1]);
    assert.doesNotMatch(readFileSync(join(dsh.home, 'dsh/profiles/headless/package.json'), 'utf8'), /"dsh-message/);
  });
}

test('a linked folder without its dependencies still gives the notice, and says why when is off', async () => {
  await using dsh = await Dsh.create();
  await dsh.plugin('web', 'add', clone(dsh));
  await dsh.start();
  assert.match(await dsh.until(() => dsh.warnings[0]), /the when tool is off: .*temporal-polyfill/);
  const { notices, tools } = await (await dsh.open('UTC')).say('Hello');
  assert.deepEqual([notices.length, tools.some(({ name }) => name === 'when')], [1, false]);
});
