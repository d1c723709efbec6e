import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { call } from '../hosts/model.ts';
import { ROOT } from '../hosts/paths.ts';
import { createPi } from '../hosts/pi.ts';
import { copyAsRepository, serveRepository, TARBALL } from '../hosts/registry.ts';

function extensionsIn({ texts, tools }) {
  return { timestamps: texts[0].startsWith('<user_message_time'), when: tools.some(({ name }) => name === 'when') };
}

async function assertInstallsAndRemoves(pi, source) {
  await pi.run('install', source);
  pi.setClock('2027-01-06T05:20:00+08:00');
  pi.model.willReply(call('when', { phrase: '除夕晚上8点' }));
  const request = await pi.ask('Hello');
  assert.deepEqual(extensionsIn(request), { timestamps: true, when: true });
  assert.equal(JSON.parse(request.toolResults[0]).local, '2027-02-05T20:00:00+08:00');
  await pi.run('remove', source);
  assert.deepEqual(extensionsIn(await pi.ask('-c', 'Again')), { timestamps: false, when: false });
}

for (const [route, source] of Object.entries({
  'a folder': ROOT,
  'a tarball': `npm:dsh-message-datetime@file:${TARBALL}`,
  'a registry': 'npm:dsh-message-datetime',
})) {
  test(`it installs from ${route}, and is gone after remove`, async () => {
    using pi = await createPi();
    await assertInstallsAndRemoves(pi, source);
  });
}

test('it installs from a git URL, and is gone after remove', async () => {
  using pi = await createPi();
  using repository = await serveRepository(copyAsRepository(join(pi.home, 'clone')));
  await assertInstallsAndRemoves(pi, repository.url);
});

for (const off of ['timestamps', 'when']) {
  test(`${off} can be switched off alone`, async () => {
    using pi = await createPi({ packages: [{ source: ROOT, extensions: [`-dist/pi/${off}.js`] }] });
    assert.deepEqual(extensionsIn(await pi.ask('Hello')), { timestamps: true, when: true, [off]: false });
  });
}
