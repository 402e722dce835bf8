// `browser_emulate` and `browser_mock`.

import type { OnTab, Params } from '../../protocol.ts';
import { addedBy, type Emulation, settingsOf } from '../../shared/emulation.ts';
import { Failure, messageOf } from '../../shared/failure.ts';
import { formatRoute, type Mock } from '../../shared/mocks.ts';
import { SetupLeases, setupLeases } from '../emulation/leases.ts';
import { mockDenialReason } from '../emulation/mock-rules.ts';
import { hostAt } from '../emulation/start.ts';
import { type KeptMock, listed, setups } from '../emulation/state.ts';
import { Frame } from '../frames/frame.ts';
import { inTab } from '../frames/on-tab.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { type Access, admitUrl, Refusal } from '../policy/gate.ts';
import type { Asker } from '../policy/grants.ts';
import type { CallContext } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { urlOf } from '../tabs/info.ts';
import { firstPageLoaded, openBackgroundTab } from '../tabs/open.ts';
import { makeCurrent, resolveTab } from '../tabs/resolve.ts';
import { lastHandles, ownerOf, sessionOf } from '../tabs/sessions.ts';

const MAX_MOCKS = 50;
/** Of all tabs together. They share the extension's session storage, which holds 10 MB. */
const MAX_BODY_CHARACTERS = 2_000_000;

const askerOf = ({ caller: { session, parent } }: CallContext): Asker => ({ session, parent });

/** A session with no tab gets a blank one, since the tab in front is the user's. Ending something needs no page. */
async function onSetupTab<Value>(
  call: CallContext,
  { tabId }: OnTab,
  access: Access,
  work: (context: TabContext) => Promise<Value>,
): Promise<Value> {
  const session = sessionOf(call.caller);
  if (access !== 'read' && !tabId && !session.current && !lastHandles.has(session.id)) {
    const opened = await openBackgroundTab(call.caller);
    makeCurrent(session, opened);
    await firstPageLoaded(opened);
  }
  return inTab(call, await resolveTab(call.caller, tabId), { access, unattached: access === 'read' }, work);
}

/** Makes a change, and takes it back if the page refuses it. */
async function change(context: TabContext, edit: Partial<SetupLeases['setup']>): Promise<SetupLeases> {
  const { tab, start } = context;
  const leases = setupLeases.get(tab.id) ?? new SetupLeases(tab, { mocks: [], host: hostAt(urlOf(start)) });
  const before = { emulation: undefined, ...leases.setup };
  Object.assign(leases.setup, edit);
  const applied = leases.apply();
  applied.catch(ignore);
  await context
    .race(() => applied)
    .catch((error) => {
      if (error instanceof Failure)
        throw new Failure(`The change takes effect when the page answers again. ${error.message}`);
      Object.assign(leases.setup, before);
      (setupLeases.get(tab.id) ?? new SetupLeases(tab, leases.setup)).apply().catch(ignore);
      const cause = /already in effect/.test(messageOf(error))
        ? 'another tab that shares a process with this one has its own locale or time zone; reset that tab first'
        : `Chrome refused it: ${messageOf(error)}`;
      throw new Failure(`Nothing was changed, as ${cause}.`);
    });
  return leases;
}

const usersTabNotes = ({ tab }: TabContext): string[] =>
  ownerOf(tab.id) ? [] : ["this is the user's own tab, and they get the same; end it when you are done"];

/** Where the page does not follow what was just set, or needs a reload for it. */
async function emulationNotes(context: TabContext, { viewport, network, locale }: Emulation): Promise<string[]> {
  if (!/^(https?|file):/.test(urlOf(context.start)) || context.tab.navigation.unreachable) return [];
  const { layoutWidth, pageWidth, hasServiceWorker } = await new Frame(context).call('conditions');
  const isWider = !!viewport?.device && layoutWidth > viewport.width + 1;
  const notes = [
    isWider && `the page lays itself out ${layoutWidth} px wide, as it has no viewport tag with width=device-width`,
    viewport && pageWidth > layoutWidth + 1 && `the page overflows sideways: it is ${pageWidth} px wide`,
    network && hasServiceWorker && "the page's service worker keeps its own network, so what it fetches still arrives",
    locale && 'reload the page if it chose its language when it loaded',
  ];
  return notes.filter((note) => typeof note === 'string');
}

export const emulate: Handler<'emulate'> = ({ change: wanted, reset, ...place }, call) => {
  const added = addedBy(wanted);
  const isAdding = settingsOf(added).length > 0;
  return onSetupTab(call, place, isAdding ? 'input' : 'read', async (context) => {
    const earlier = setups.get(context.tab.id)?.emulation;
    const values = addedBy({ ...(reset ? {} : earlier?.values), ...wanted });
    const owner = isAdding || !earlier ? askerOf(call) : earlier.owner;
    if (isAdding || (earlier && JSON.stringify(values) !== JSON.stringify(earlier.values)))
      await change(context, { emulation: settingsOf(values).length > 0 ? { owner, values } : undefined });
    const notes = isAdding
      ? [...(await emulationNotes(context, added).catch(() => [])), ...usersTabNotes(context)]
      : [];
    const inForce = setupLeases.get(context.tab.id)?.nameSettings() ?? '';
    return { tab: await context.info(), values, inForce, notes };
  });
};

const hasRoute = ({ url, method }: Mock, other: Mock): boolean => url === other.url && method === other.method;

async function admitMock(call: CallContext, { url, response }: Mock): Promise<void> {
  const origin = /^https?:\/\/[^/*]+(?=\/|$)/.exec(url)?.[0];
  if (origin) await admitUrl(call, origin, 'code');
  const denialReason = response && mockDenialReason(askerOf(call), response, origin);
  if (denialReason) throw new Refusal(`That mock is refused, as ${denialReason}.`);
}

function withMock(context: TabContext, mocks: KeptMock[], added: Mock): KeptMock[] {
  const all = [...mocks.filter((one) => !hasRoute(one, added)), { ...added, owner: askerOf(context.call), hits: 0 }];
  const elsewhere = [...setups].flatMap(([tabId, setup]) => (tabId === context.tab.id ? [] : setup.mocks));
  const size = [...all, ...elsewhere].reduce((sum, { response }) => sum + (response?.body.length ?? 0), 0);
  if (all.length > MAX_MOCKS) throw new Failure(`A tab takes ${MAX_MOCKS} mocks; remove some first.`);
  if (size > MAX_BODY_CHARACTERS)
    throw new Failure('The bodies of all mocks may hold 2 million characters; give a shorter one, or remove some.');
  return all;
}

function withoutMocks(mocks: KeptMock[], { url, method }: NonNullable<Params<'mock'>['remove']>): KeptMock[] {
  const kept = mocks.filter((one) => (url && one.url !== url) || (method && one.method !== method));
  if (url === undefined || kept.length < mocks.length) return kept;
  const known = mocks.length > 0 ? `It has ${mocks.map(formatRoute).join(', ')}.` : 'It has none.';
  throw new Failure(`The tab has no mock for ${formatRoute({ url, method })}. ${known}`);
}

async function mockNotes(context: TabContext): Promise<string[]> {
  const conditions = await new Frame(context).call('conditions').catch(ignore);
  const bypassed = conditions?.hasServiceWorker ? ["the page's service worker is bypassed while there are mocks"] : [];
  return [...bypassed, ...usersTabNotes(context)];
}

export const mock: Handler<'mock'> = ({ add, remove, ...place }, call) =>
  onSetupTab(call, place, add ? 'code' : 'read', async (context) => {
    if (add) await admitMock(call, add);
    const before = setups.get(context.tab.id)?.mocks ?? [];
    const mocks = add ? withMock(context, before, add) : remove ? withoutMocks(before, remove) : before;
    if (add || mocks.length < before.length) await change(context, { mocks });
    return {
      tab: await context.info(),
      mocks: mocks.map(listed),
      removed: remove ? before.filter((one) => !mocks.includes(one)).map(listed) : [],
      notes: add && before.length === 0 ? await mockNotes(context) : [],
    };
  });
