// Codex CLI, and the Responses API that it speaks.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../../support/index.ts';
import type { Host, Json, Result } from './host.ts';

const PROGRAM = join(installed('@openai/codex', '0.177.3'), 'bin', 'codex.js');
export const NAMESPACE = 'mcp__tmwd_browser';

/** Each of these may reach a service, or leave a process behind. */
const FEATURES_OFF = `api_key_model_discovery apps browser_use cli_resume_account_check computer_use daemon_auto_start
  daemon_updates image_generation in_app_updates memories plugin_discovery_prefetch plugin_sharing plugins
  realtime_conversation recommended_plugins remote_control remote_models remote_plugin skill_mcp_dependency_install
  statsig_gates system_proxy_fallback tool_suggest workspace_dependencies`.split(/\s+/);

const offlineSettings = (modelUrl: string) => ({
  model_provider: 'scripted',
  'model_providers.scripted.name': 'scripted',
  'model_providers.scripted.base_url': `${modelUrl}/v1`,
  chatgpt_base_url: `${modelUrl}/chatgpt`,
  openai_base_url: `${modelUrl}/openai`,
  check_for_update_on_startup: false,
  'analytics.enabled': false,
  'feedback.enabled': false,
  'otel.exporter': 'none',
  'otel.metrics_exporter': 'none',
  'otel.trace_exporter': 'none',
  web_search: 'disabled',
  // The system's keyring is a service too.
  cli_auth_credentials_store: 'file',
  mcp_oauth_credentials_store: 'file',
  ...Object.fromEntries(FEATURES_OFF.map((feature) => [`features.${feature}`, false])),
});

export const eventsOf = (item: Json): Json[] => [
  { type: 'response.created', response: { id: 'response' } },
  { type: 'response.output_item.done', item },
  { type: 'response.completed', response: { id: 'response' } },
];

function resultIn(request: Json, id: string): Result {
  const { output } = request.input.find((item: Json) => item.call_id === id && 'output' in item);
  const parts: Json[] = typeof output === 'string' ? [{ text: output }] : output;
  const images = parts.flatMap(({ image_url }) => {
    const [, mimeType, base64] = /^data:(.+?);base64,(.+)$/.exec(image_url) ?? [];
    return mimeType && base64 ? [{ mimeType, base64 }] : [];
  });
  return { text: parts.flatMap(({ text }) => text ?? []).join('\n'), images };
}

/** Settings go on the command line, so that its file holds nothing but our entry. */
function codexWith(model: string, callItem: (tool: string, args: string) => Json): Host {
  return {
    id: 'codex',
    title: 'Codex',
    paste: (file, lines) => appendFileSync(file, `${lines.join('\n')}\n`),
    command({ modelUrl, allowed }) {
      const approval = allowed && { 'mcp_servers.tmwd-browser.default_tools_approval_mode': 'approve' };
      // On a busy machine it would begin its first turn before our server has started.
      const patience = { mcp_optional_startup_grace_ms: 30_000 };
      const settings = Object.entries({ model, ...offlineSettings(modelUrl), ...patience, ...approval });
      const flags = settings.flatMap(([key, value]) => ['-c', `${key}=${JSON.stringify(value)}`]);
      return { args: [PROGRAM, 'exec', ...flags, '--skip-git-repo-check', 'Order some tea.'] };
    },
    path: /^\/v1\/responses$/,
    callEvents: (id, tool, args) => eventsOf({ call_id: id, ...callItem(tool, JSON.stringify(args)) }),
    endEvents: (text) => eventsOf({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }),
    resultIn,
  };
}

export const scriptItem = (input: string): Json => ({ type: 'custom_tool_call', name: 'exec', input });

/** The default model calls tools only from a script, which must pass on what the model wants to see. */
export const codexByScript = codexWith('gpt-6.3-astra', (tool, args) =>
  scriptItem(`const { content } = await tools.${NAMESPACE}__${tool}(${args});
for (const part of content) part.type === 'image' ? image(part) : text(part.text);`),
);

/** Older models, and those of other providers, call tools as functions. */
export const codexByFunction = codexWith('gpt-5.5', (name, args) => ({
  type: 'function_call',
  namespace: NAMESPACE,
  name,
  arguments: args,
}));
