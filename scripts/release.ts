// npm run release [-- patch|minor|major]: tests, commits and tags the next version, and packs it. Publishes nothing.
import { execFileSync } from 'node:child_process';

for (const args of [['test'], ['version', process.argv[2] ?? 'patch', '--message', 'Release %s'], ['pack']]) {
  execFileSync('npm', args, { stdio: 'inherit' });
}
