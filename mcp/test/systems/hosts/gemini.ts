// Gemini CLI, and the Gemini API that it speaks.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../../support/index.ts';
import type { Host, Json } from './host.ts';

const PROGRAM = join(installed('@google/gemini-cli', '0.72.0'), 'bundle', 'gemini.js');
export const PREFIX = 'mcp_tmwd-browser_';

/** With a key it signs in nowhere, and with a named model it asks no other which one to use. */
const OFFLINE_SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  ide: { enabled: false },
  experimental: { enableAgents: false, autoMemory: false, extensionRegistry: false },
  security: { auth: { selectedType: 'gemini-api-key' } },
  model: { name: 'gemini-3.1-pro-preview' },
};

const settingsIn = (home: string): string => join(home, '.gemini', 'settings.json');
const readJson = (file: string): Json => JSON.parse(readFileSync(file, 'utf8'));
export const eventsOf = (...parts: Json[]): Json[] => [
  { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] },
];

export const gemini: Host = {
  id: 'gemini',
  title: 'Gemini CLI',
  prepare(home) {
    mkdirSync(join(home, '.gemini'));
    writeFileSync(settingsIn(home), JSON.stringify(OFFLINE_SETTINGS, null, 2));
  },
  paste: (file, lines) => writeFileSync(file, JSON.stringify({ ...readJson(file), ...JSON.parse(lines.join('\n')) })),
  command({ home, modelUrl, allowed }) {
    const { mcpServers, ...own } = readJson(settingsIn(home));
    assert.deepEqual(own, OFFLINE_SETTINGS, 'It must not start without these settings.');
    return {
      args: [PROGRAM, ...(allowed ? ['--approval-mode', 'yolo'] : []), '--prompt', 'Order some tea.'],
      env: {
        GOOGLE_GEMINI_BASE_URL: modelUrl,
        GEMINI_API_KEY: 'scripted',
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        GEMINI_FORCE_FILE_STORAGE: 'true',
      },
    };
  },
  path: /^\/v1beta\/models\/[\w.-]+:streamGenerateContent\?alt=sse$/,
  callEvents: (id, tool, args) => eventsOf({ functionCall: { id, name: PREFIX + tool, args } }),
  endEvents: (text) => eventsOf({ text }),
  resultIn(request) {
    const { parts } = request.contents.at(-1);
    const { response, parts: nested = [] } = parts[0].functionResponse;
    const images = [...parts, ...nested].flatMap(({ inlineData }: Json) =>
      inlineData ? [{ mimeType: inlineData.mimeType, base64: inlineData.data }] : [],
    );
    return { text: response.output ?? response.error, images };
  },
};
