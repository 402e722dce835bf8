import type { CommandName, Params, Result } from '../../protocol.ts';
import type { CallContext } from './call-context.ts';

export type Handler<C extends CommandName> = (params: Params<C>, call: CallContext) => Promise<Result<C>>;
