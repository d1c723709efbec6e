// The parts of Pi that the extensions touch. Pi installs no peers, so its own types are not to be had.

export interface Message {
  role: string;
  timestamp?: unknown;
  content?: string | object[] | null;
}

export interface Entry {
  parentId: string | null;
  /** When the entry was stored, in ISO 8601. For a reply, that is when it ended. */
  timestamp: string;
  message?: Message;
}

export interface SessionManager {
  getLeafEntry(): Entry | undefined;
  getEntry(id: string): Entry | undefined;
}

export interface Pi {
  on(
    name: 'context',
    handler: (event: { messages: Message[] }, context: { sessionManager: SessionManager }) => void,
  ): void;
  registerTool(tool: {
    name: string;
    label: string;
    description: string;
    parameters: object;
    execute(callId: string, args: unknown): Promise<{ content: object[]; details: unknown }>;
  }): void;
}
