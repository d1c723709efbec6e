import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const SCRATCH = join(ROOT, '.scratch');
/** The packed plugin and its dependencies, which `prepare.ts` leaves here. */
export const PACKAGES = join(SCRATCH, 'packages');

export function releaseFolder(name) {
  return join(import.meta.dirname, 'releases', name);
}

export function temporaryFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'message-datetime-')));
}

/** Hosts find the Node that runs the tests, and the project's pnpm. */
export const PATH = [dirname(process.execPath), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter);
