// Runs in the page's own world, and answers its requests for a position. It is sent as text, so it can use nothing
// from outside itself. The browser's own functions are only shadowed, and no permission changes.

import type { Position } from '../../shared/emulation.ts';

type Holder = Record<symbol, ((position: Position | null) => void) | undefined>;

/** Null gives the page the browser's own functions back. */
export function givePosition(first: Position | null): void {
  const key = Symbol.for('tmwd.position');
  const holder = window as unknown as Holder;
  const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): boolean } };
  holder[key]?.(first);
  if (!first || holder[key] || featurePolicy?.allowsFeature('geolocation') === false) return;

  const { geolocation, permissions } = navigator;
  const watchers = new Map<number, PositionCallback>();
  let position = first;
  // Far above the browser's own ids.
  let lastId = 2 ** 20;
  const dressed = <Value>(fields: object, { prototype }: { prototype: Value }): Value =>
    Object.setPrototypeOf({ ...fields, toJSON: () => fields }, prototype as object);
  const current = (): GeolocationPosition => {
    const unknown = { altitude: null, altitudeAccuracy: null, heading: null, speed: null };
    const coords = dressed({ ...position, ...unknown }, GeolocationCoordinates);
    return dressed({ coords, timestamp: Date.now() }, GeolocationPosition);
  };
  const tell = (id: number): unknown => setTimeout(() => watchers.get(id)?.(current()));

  const shadows: [object, Record<string, unknown>][] = [
    [
      geolocation,
      {
        getCurrentPosition: (found: PositionCallback): void => void setTimeout(() => found(current())),
        watchPosition(found: PositionCallback): number {
          watchers.set(++lastId, found);
          tell(lastId);
          return lastId;
        },
        clearWatch(id: number): void {
          if (!watchers.delete(id)) Geolocation.prototype.clearWatch.call(geolocation, id);
        },
      },
    ],
    [
      permissions,
      {
        async query(wanted: PermissionDescriptor): Promise<PermissionStatus> {
          const status = await Permissions.prototype.query.call(permissions, wanted);
          return wanted.name === 'geolocation' ? Object.defineProperty(status, 'state', { value: 'granted' }) : status;
        },
      },
    ],
  ];
  const move = (next: Position | null): void => {
    if (next) {
      position = next;
      for (const id of watchers.keys()) tell(id);
      return;
    }
    watchers.clear();
    for (const [owner, functions] of shadows)
      for (const name of Object.keys(functions)) Reflect.deleteProperty(owner, name);
    delete holder[key];
  };
  for (const [owner, functions] of shadows) Object.assign(owner, functions);
  Object.defineProperty(holder, key, { value: move, configurable: true });
  // The emulation may end while the page is in the back-forward cache.
  addEventListener('pagehide', () => holder[key]?.(null), { once: true });
}
