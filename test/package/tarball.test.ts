import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { publint } from 'publint';
import { ROOT } from '../hosts/paths.ts';
import { PACKED, TARBALL } from '../hosts/registry.ts';

test('the tarball passes publint', async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(TARBALL)).buffer },
    level: 'warning',
  });
  assert.deepEqual(messages, []);
});

test('beside its code, the tarball holds only what hosts and readers need', () => {
  const others = PACKED.files.map(({ path }) => path).filter((path) => !/^dist\/.+\.(js|d\.ts)$/.test(path));
  const needed =
    'CHANGELOG.md LICENSE README.md README.zh.md cordis.patch.yml icon.svg locale/en.json locale/zh.json package.json';
  assert.deepEqual(others.toSorted(), needed.split(' '));
});

/** Every module that a new process loads in order to import `entry`. */
function loadedBy(entry) {
  const script = `
    const urls = [];
    module.registerHooks({ load: (url, context, next) => (urls.push(url), next(url, context)) });
    await import('./dist/${entry}');
    console.log(urls.join('\\n'));`;
  const args = ['--input-type=module', '--eval', `import module from 'node:module';${script}`];
  return execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
}

for (const entry of ['index.js', 'pi/timestamps.js', 'pi/when.js']) {
  test(`${entry} loads no dependency, no grammar and no other entry at start-up`, () => {
    const own = loadedBy(entry)
      .trim()
      .split('\n')
      .filter((url) => !url.includes('/dist/shared/'));
    assert.deepEqual(
      own.map((url) => url.split('/dist/').at(-1)),
      [entry],
    );
  });
}

test('when loads the lunar calendar only for a phrase that needs it', () => {
  const loaded = loadedBy('when/index.js');
  assert.match(loaded, /temporal-polyfill/);
  assert.doesNotMatch(loaded, /tyme4ts/);
});
