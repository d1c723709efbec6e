// The 0.2.1rc2 wheel has two packaging faults, with or without plugins. The tests that need its web UI or its log
// migration preload this, which only helps it find its own files.
const fs = require('node:fs');
const { registerHooks } = require('node:module');
const { join } = require('node:path');
const threads = require('node:worker_threads');

// The workspace controller imports a package that the wheel holds only in another package's folder.
const PICKER = '@deepseek-ai/dsh-host-directory-picker';
const url = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${PICKER}-browse/node_modules/${PICKER}/lib/index.js`;
registerHooks({
  resolve: (specifier, context, next) =>
    specifier === PICKER ? { url, shortCircuit: true } : next(specifier, context),
});

// The worker that verifies a migrated log cannot be started from inside the executable, so it runs from a copy.
threads.Worker = class extends threads.Worker {
  constructor(entry, options) {
    const isVerifier = entry.pathname?.endsWith('persistence-jsonl/lib/worker.cjs');
    super(isVerifier ? copyOut(entry) : entry, options);
  }
};

function copyOut(entry) {
  const folder = join(process.env.HOME, 'verifier');
  fs.mkdirSync(join(folder, 'lib'), { recursive: true });
  for (const file of ['package.json', 'lib/worker.cjs']) {
    fs.writeFileSync(join(folder, file), fs.readFileSync(join(entry.pathname, '../..', file)));
  }
  return join(folder, 'lib/worker.cjs');
}
