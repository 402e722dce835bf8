export interface Image {
  mimeType: string;
  base64: string;
}

export interface Reply {
  ok: boolean;
  text: string;
  /** What `--json` prints and a batch's `$N` reads. */
  value: unknown;
  images?: Image[];
  /** The call failed with a `UsageError`. */
  isUsageError?: boolean;
}

export const failed = (text: string): Reply => ({ ok: false, text, value: null });
