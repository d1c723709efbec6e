// The parts of DSH that the plugin touches, across all releases. Types only: a plugin's own copy of a DSH package
// shadows the host's at run time and breaks it.
import type { Context } from '@deepseek-ai/cordis';
import type { ContentBlock, UserMessage } from '@deepseek-ai/dsh-llm';

export interface Message extends Omit<UserMessage, 'source'> {
  source: { kind: string; plugin?: string; clientTimeZone?: unknown };
}

export interface SessionEvent {
  type: string;
  seq: number;
  time: number;
  /** Any release or plugin may have written it, so nothing about its shape is certain. */
  data?: Partial<Message> & { inserted?: unknown; message?: Partial<Message> };
}

export interface Session {
  header: { version: number; origin?: string; parentSession?: string; seedLength?: number };
  /** The `seq` of each event that the model can still see. */
  surface: { nodes: readonly number[] };
  inheritedEventCount?: number;
  events: readonly SessionEvent[];
  log?: readonly SessionEvent[];
  snapshotEvents?(fromSeq: number): readonly SessionEvent[];
}

export interface Agent {
  session: Session;
}

export interface Step {
  agent: Agent;
  /** What the step took from the inbox, before any listener had a say. */
  messages: readonly Message[];
  turn: number;
  step: number;
  signal: AbortSignal;
}

export type Decision = { kind: 'reject' } | { kind: 'enter'; messages: readonly Message[] };

export interface Projections {
  register<State>(definition: {
    key: string;
    stateVersion: number;
    stateSchema: { parse(cached: unknown): State };
    init(): State;
    apply(state: State, event: SessionEvent): State;
  }): unknown;
  stateOf?(session: Session, key: string): unknown;
}

export interface Tool {
  name: string;
  description: string;
  parameters: object;
  output: { schema: object; render(args: unknown, value: unknown): ContentBlock[] };
  execute(args: unknown, execution: { agent?: Agent }): Promise<unknown>;
}

export type Host = {
  agents: { get(sessionId: string): Agent | undefined };
  tools: { register(tool: Tool): () => void };
  sessionProjections: Projections;
  inject(services: string[], use: (scope: Host) => void): unknown;
  on(
    name: 'agent/pre-step',
    listener: (step: Step, next: () => Promise<Decision>) => Promise<Decision>,
    options: { prepend: true },
  ): unknown;
} & Pick<Context, 'effect' | 'get' | 'logger'>;
