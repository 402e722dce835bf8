// Chrome tells of a script context or a child target once. This keeps what it said, for CDP clients that come later.
import type { CdpEvent } from './send.ts';

export class Announced {
  /** By the session that they came on, then by what they announce. */
  private readonly events = new Map<string | undefined, Map<string, CdpEvent>>();

  /** The events of a session and a domain that are still true, oldest first. */
  of(sessionId: string | undefined, domain: 'Runtime' | 'Target' | 'Inspector'): CdpEvent[] {
    return [...(this.events.get(sessionId)?.values() ?? [])].filter(({ method }) => method.startsWith(domain));
  }

  clear(): void {
    this.events.clear();
  }

  onEvent(event: CdpEvent): void {
    const { method, params, sessionId } = event;
    if (!/^(Runtime\.executionContext|Target\.|Inspector\.)/.test(method)) return;
    const known = this.events.get(sessionId) ?? new Map<string, CdpEvent>();
    this.events.set(sessionId, known);
    if (method === 'Runtime.executionContextCreated') known.set(params.context.uniqueId, event);
    else if (method === 'Runtime.executionContextDestroyed') known.delete(params.executionContextUniqueId);
    else if (method === 'Runtime.executionContextsCleared') {
      for (const [key, { method }] of known) if (method.startsWith('Runtime')) known.delete(key);
    } else if (method === 'Inspector.workerScriptLoaded') known.set(method, event);
    else if (method === 'Target.attachedToTarget') known.set(params.sessionId, event);
    else if (method === 'Target.detachedFromTarget') {
      known.delete(params.sessionId);
      this.events.delete(params.sessionId);
    }
  }
}
