import type { CommandName, Params, Result } from '../../protocol.ts';
import type { Job } from '../job.ts';

export type Handler<C extends CommandName> = (params: Params<C>, job: Job) => Promise<Result<C>>;
