// How the two DSH releases that run whole differ, as far as driving them goes.
import { join } from 'node:path';
import { releaseFolder, SCRATCH } from './paths.ts';

export const RELEASES = {
  '0.1.0': {
    command: [process.execPath, join(releaseFolder('dsh-0.1.0'), 'node_modules/@deepseek-ai/dsh/lib/bin.js')],
    source: { kind: 'plugin', plugin: 'dsh-message-datetime' },
    rows: () => [{ id: 'llm-deepseek', config: { models: [{ id: 'deepseek-v4-flash', contextWindow: 200_000 }] } }],
    webRows: [],
    call: (method, payload) => [method, payload],
    createGoal: (sessionId, goal) => ['goal.create', { sessionId, ...goal }],
    runCommand: (agentId, line) => ['commands/execute', { args: { agentId, line, images: [] } }],
  },
  '0.2.1': {
    command: [join(SCRATCH, 'python/bin/dsh')],
    source: { kind: 'plugin:dsh-message-datetime' },
    rows: (url) => [
      { id: 'llm-deepseek', config: { maxTokens: 1000, models: [{ id: 'deepseek-flash', contextWindow: 200_000 }] } },
      { id: 'subagent', config: { maxDepth: 2 } },
      // The rest would reach out by default.
      { id: 'deepseek-account', config: { platformOrigin: url, inferenceOrigin: url, allowLoopbackHttp: true } },
      { id: 'web-deepseek-api', config: { baseURL: url } },
      { id: 'plugin-manager', config: { fallbackRegistries: [] } },
    ],
    webRows: [{ id: 'ui-plugin-manager', config: { registryProbeEnabled: false } }],
    call(method, payload) {
      const request = method === 'session.prompt' ? { requestId: crypto.randomUUID(), ...payload } : payload;
      return [method.replace('.', '/'), { args: { request } }];
    },
    createGoal: (agentId, request) => ['goals/create', { args: { agentId, request } }],
    runCommand: (agentId, line) => ['commands/execute', { args: { agentId, line, submittedAttachments: [] } }],
  },
};

/** The environment in which the wheel's web UI and log migration work. */
export const MENDED_WHEEL = {
  NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'mend-wheel.cjs'))}`,
};

/** The release under test. */
export const RELEASE = process.env.DSH_RELEASE ?? '0.1.0';
