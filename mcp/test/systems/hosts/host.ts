// What the tests need to know of an MCP host: how it is set up and started, and how it talks to its model.

// biome-ignore lint/suspicious/noExplicitAny: tests read JSON without declaring it.
export type Json = any;

/** What a model is told of one call. */
export interface Result {
  text: string;
  images: { mimeType: string; base64: string }[];
}

export interface Launch {
  home: string;
  modelUrl: string;
  /** Whether the user has allowed all of our tools. */
  allowed: boolean;
}

export interface Host {
  /** Its name in `setup --write`. */
  id: string;
  /** Its heading in what `setup` prints. */
  title: string;
  /** Writes the user's own settings, before ours are added. */
  prepare?(home: string): void;
  /** Does with the printed lines what their heading says. */
  paste(file: string, lines: string[]): void;
  /** Node's arguments, and the variables beyond a clean environment. */
  command(launch: Launch): { args: string[]; env?: Record<string, string> };
  /** Where it posts each turn. */
  path: RegExp;
  /** The events with which a model calls one of our tools. */
  callEvents(id: string, tool: string, args: object): Json[];
  /** The events with which a model ends its work. */
  endEvents(text: string): Json[];
  /** Finds the result of a call in the next request. */
  resultIn(request: Json, id: string): Result;
}
