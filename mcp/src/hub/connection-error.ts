import type { Problem } from '../../../assets/src/envelope.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';

/** A failure to reach the browser. `link` is the check that `doctor` shows as failed. */
export class ConnectionError extends Failure {
  constructor(
    readonly link: Problem['link'],
    message: string,
  ) {
    super(message);
  }
}
