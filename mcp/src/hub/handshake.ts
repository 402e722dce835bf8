// Both ends prove that they hold the token, and neither sends it.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { CLOSE_BAD_TOKEN, proofText, type Role } from '../../../assets/src/envelope.ts';
import { CloseCode } from '../websocket/frames.ts';
import type { Channel } from './channel.ts';

/** The most that a peer may send before it has proved the token. */
export const MAX_HANDSHAKE_BYTES = 1024;

export type AuthResult = 'admitted' | 'wrong-token' | 'no-token';

const newNonce = (): string => randomBytes(16).toString('hex');

function prove(token: string, prover: Role, hubNonce: string, peerNonce: string): string {
  return createHmac('sha256', token)
    .update(proofText(prover, hubNonce, peerNonce))
    .digest('hex');
}

function matches(given: unknown, expected: string): boolean {
  const bytes = Buffer.from(String(given));
  return bytes.length === expected.length && timingSafeEqual(bytes, Buffer.from(expected));
}

/** The hub's side. The peer proves one of the tokens first, so that an unauthenticated one gets no HMAC to attack. */
export function challenge(channel: Channel, tokens: string[], role: Role, onResult: (auth: AuthResult) => void): void {
  const nonce = newNonce();
  channel.onMessage = (hello) => {
    if (hello.type !== 'hello' || hello.role !== role) {
      channel.close(CloseCode.policy, `expected the hello of a peer in the role "${role}"`);
      return;
    }
    const token = tokens.find((one) => matches(hello.proof, prove(one, role, nonce, hello.nonce)));
    if (token !== undefined) {
      channel.send({ type: 'welcome', proof: prove(token, 'hub', nonce, hello.nonce) });
      onResult('admitted');
    } else {
      channel.close(CLOSE_BAD_TOKEN, 'invalid-mcp-token: run `tmwd setup`, or give both ends the same token');
      onResult(hello.proof === undefined ? 'no-token' : 'wrong-token');
    }
  };
  channel.send({ type: 'challenge', nonce });
}

/** A process's side. False when the two hold different tokens; rejects when the connection ends for another reason. */
export function answerChallenge(channel: Channel, token: string): Promise<boolean> {
  const nonce = newNonce();
  let hubNonce: string | undefined;
  return new Promise((resolve, reject) => {
    channel.onClose = (code, reason) => {
      if (code === CLOSE_BAD_TOKEN) resolve(false);
      else reject(new Error(reason || 'it closed the connection'));
    };
    channel.onMessage = (header) => {
      if (header.type === 'challenge' && hubNonce === undefined) {
        hubNonce = header.nonce;
        channel.send({ type: 'hello', role: 'process', nonce, proof: prove(token, 'process', hubNonce, nonce) });
      } else if (header.type !== 'welcome' || hubNonce === undefined) {
        channel.close(CloseCode.policy, 'it did not follow the handshake');
      } else if (matches(header.proof, prove(token, 'hub', hubNonce, nonce))) resolve(true);
      else channel.close(CLOSE_BAD_TOKEN, 'invalid-mcp-token');
    };
  });
}
