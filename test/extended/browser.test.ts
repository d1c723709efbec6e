// The web UI in Chromium, in Shanghai, against a server in UTC. Screenshots go to .scratch/screenshots.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { MENDED_WHEEL } from '../hosts/dsh-releases.ts';
import { Dsh } from '../hosts/dsh.ts';
import { ROOT, SCRATCH } from '../hosts/paths.ts';
import { TARBALL } from '../hosts/registry.ts';

const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const SECOND_NOTICE =
  'Current time: Tue 2026-09-15 01:04:34 +08:00 (Asia/Shanghai) | Last turn ended: Tue 2026-09-15 00:39:34 +08:00 (idle for 25m)';

async function openUi(t, release, locale = 'en-US') {
  const dsh = await Dsh.create(release);
  const browser = await chromium.launch({ executablePath, proxy: { server: dsh.model.url, bypass: '127.0.0.1' } });
  t.after(() => browser.close().then(() => dsh[Symbol.asyncDispose]()));
  await dsh.plugin('web', 'add', TARBALL);
  if (release === '0.2.1') Object.assign(dsh.env, MENDED_WHEEL);
  dsh.setClock('2026-09-15T00:39:34+08:00');
  await dsh.start();
  await dsh.rpc('workspace.create', { path: dsh.cwd });
  const page = await browser.newPage({ timezoneId: 'Asia/Shanghai', locale, viewport: { width: 1200, height: 780 } });
  await page.clock.setFixedTime('2026-09-15T01:05:00+08:00');
  await page.goto(dsh.url);
  await page.getByRole('button', { name: /^(Continue|继续)$/ }).click();
  const branchButtons = page.getByRole('button', { name: 'Branch into a new conversation' });

  async function say(text, reply) {
    dsh.model.willReply(reply);
    await page.getByRole('textbox', { name: /^(Describe what|Message)/ }).fill(text);
    await page.keyboard.press('Enter');
    await page.getByText(reply, { exact: true }).waitFor();
    await page.getByRole('button', { name: 'Send message' }).waitFor();
    return dsh.model.requests.at(-1);
  }

  async function holdTwoTurns() {
    await say('Start the backup, please.', 'The backup is running.');
    dsh.setClock('2026-09-15T01:04:34+08:00');
    assert.equal((await say('How long ago was that?', 'About 25 minutes ago.')).notices[1], SECOND_NOTICE);
  }
  const screenshot = (name) =>
    page.screenshot({ path: join(SCRATCH, 'screenshots', `${name}.png`), animations: 'disabled' });
  return { dsh, page, branchButtons, say, holdTwoTurns, screenshot };
}

test('on 0.1.0 the notice is a collapsed chip, not a bubble, and it expands to the full text', async (t) => {
  const { page, holdTwoTurns, screenshot } = await openUi(t, '0.1.0');
  await holdTwoTurns();
  const chip = page.getByRole('button', { name: 'Context injection dsh-message-datetime', expanded: false }).nth(1);
  assert.equal(
    await chip.locator('[data-context-summary]').innerText(),
    'Current time: Tue 2026-09-15 01:04 +08:00 (idle 25m)',
  );
  assert.equal(await page.getByText('(Asia/Shanghai)').count(), 0);
  await chip.click();
  assert.equal(await page.locator('[data-context-text]').innerText(), SECOND_NOTICE);
  await screenshot('chip');
});

test('on 0.2.1 the notice is not in Chat, and is a context row in Trajectory', async (t) => {
  const { page, holdTwoTurns, screenshot } = await openUi(t, '0.2.1');
  await holdTwoTurns();
  assert.equal(await page.getByText('Current time').filter({ visible: true }).count(), 0);
  await page.getByRole('tab', { name: 'Trajectory' }).click();
  const row = page.getByRole('row', { name: 'CONTEXT, Current time' }).nth(1);
  assert.equal(await row.getByRole('cell').last().innerText(), SECOND_NOTICE);
  await screenshot('trajectory');
});

for (const release of ['0.1.0', '0.2.1']) {
  for (const [turn, lastEnded] of ['00:39:34', '01:04:34'].entries()) {
    test(`on ${release} turn ${turn + 1} can be branched from`, async (t) => {
      const { dsh, page, branchButtons, say, holdTwoTurns } = await openUi(t, release);
      await holdTwoTurns();
      await branchButtons.nth(turn).click();
      await page.getByRole('treeitem', { name: '(1)', selected: true }).waitFor();
      dsh.setClock('2026-09-15T02:00:00+08:00');
      const { notices } = await say('Try again.', 'Trying.');
      assert.equal(notices.length, turn + 2);
      assert.ok(notices.at(-1).includes(`Last turn ended: Tue 2026-09-15 ${lastEnded} +08:00`), notices.at(-1));
    });
  }
}

for (const [locale, tab] of [
  ['en-US', 'Plugins'],
  ['zh-CN', '插件'],
]) {
  test(`on 0.2.1 the plugin list has the title, description and icon in ${locale}`, async (t) => {
    const { page, screenshot } = await openUi(t, '0.2.1', locale);
    const { title, description } = JSON.parse(readFileSync(join(ROOT, `locale/${locale.slice(0, 2)}.json`))).meta;
    await page.getByRole('button', { name: tab, exact: true }).click();
    const item = page.getByRole('listitem').filter({ hasText: title }).filter({ hasText: description });
    const icon = await item.locator('img').getAttribute('src');
    assert.equal(icon, `data:image/svg+xml;base64,${readFileSync(join(ROOT, 'icon.svg'), 'base64')}`);
    await item.scrollIntoViewIfNeeded();
    await screenshot(`plugins-${locale}`);
  });
}
