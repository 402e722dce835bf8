// What the commands' parameters are made of.

export interface OnTab {
  tabId?: string;
}

export interface OnOptionalTarget extends OnTab {
  target?: string;
}

export interface Paged {
  maxTokens?: number;
  cursor?: string;
}

/** An address to open. `fileChecked` marks a `file:` URL for the server; the gate asks the guard for itself. */
export interface Destination {
  url: string;
  fileChecked?: boolean;
}

export interface ClickOptions {
  button?: MouseButton;
  count?: number;
  modifiers?: Modifier[];
  holdMs?: number;
}

/** In CSS pixels, from a target's centre. */
export interface Offsets {
  offsetX?: number;
  offsetY?: number;
}

/** A file that passed the server's guard. Its bytes travel too, for a browser that may not or cannot read the path. */
export interface UploadFile {
  path: string;
  name: string;
  type: string;
  base64: string;
  /** For a file of a folder: `album/2026/a.jpg`. */
  relativePath?: string;
}

export interface UploadFolder {
  path: string;
  name: string;
}

/** With a `folder`, the files are all that it holds. */
export interface Upload {
  files: UploadFile[];
  folder?: UploadFolder;
}

/** An entry of secrets.json. `site` is a host, with or without a port. */
export interface SecretName {
  name: string;
  site: string;
}

export type FillField = { target: string } & ({ value: string } | { secret: SecretName });

export interface FetchRequest {
  /** May be relative to the tab's. */
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

export type ReadFormat = 'markdown' | 'text' | 'html' | 'value' | 'style';

export type Modifier = 'Alt' | 'Control' | 'Meta' | 'Shift' | 'Mod';

export type MouseButton = 'left' | 'right' | 'middle';

export type Direction = 'up' | 'down' | 'left' | 'right' | 'top' | 'bottom';

export type LoadState = 'domcontentloaded' | 'load' | 'networkidle';
