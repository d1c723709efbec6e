import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

// Bundled because Node's cost per module is most of what the plugin adds to a host's start-up.
export default defineConfig({
  input: {
    index: 'src/index.ts',
    'when/index': 'src/when/index.ts',
    'pi/timestamps': 'src/pi/timestamps.ts',
    'pi/when': 'src/pi/when.ts',
  },
  external: ['temporal-polyfill', 'tyme4ts'],
  platform: 'node',
  plugins: [dts({ entry: ['src/index.ts', 'src/when/index.ts'] })],
  output: { dir: 'dist', cleanDir: true, chunkFileNames: 'shared/[name].js', minifyInternalExports: false },
});
