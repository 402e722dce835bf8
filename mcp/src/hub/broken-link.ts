import type { Problem } from '../../../assets/src/envelope.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';

/** A failure on the way to the browser, which knows the link at fault so that `doctor` can name it. */
export class BrokenLink extends Failure {
  constructor(
    readonly link: Problem['link'],
    message: string,
  ) {
    super(message);
  }
}
