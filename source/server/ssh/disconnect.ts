// Hanging up with a reason that the user's ssh prints. ssh2 can send only a number. See RFC 4253, 6 and 11.1.
import type { Socket } from 'node:net';
import { deburr } from 'es-toolkit';
import type { Connection } from 'ssh2';
import { sendPayload } from './ssh2-internals.ts';

/** What follows "SSH-2.0-" in the server's first line. */
export const SOFTWARE = 'DungeonOfDoom';

const DISCONNECT = 1;
const USERAUTH_BANNER = 53;
/** Some clients print nothing for the more fitting BY_APPLICATION. */
const HOST_NOT_ALLOWED_TO_CONNECT = 1;
const BLOCK_BYTES = 8;
const LEAST_PADDING = 4;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const sized = (bytes: Buffer): Buffer => Buffer.concat([uint32(bytes.length), bytes]);

/** OpenSSH would print an accented letter as octal codes. The last field is a language, left empty. */
const payloadOf = (reason: string): Buffer =>
  Buffer.concat([
    Buffer.of(DISCONNECT),
    uint32(HOST_NOT_ALLOWED_TO_CONNECT),
    sized(Buffer.from(deburr(reason))),
    uint32(0),
  ]);

const bannerOf = (text: string): Buffer =>
  Buffer.concat([Buffer.of(USERAUTH_BANNER), sized(Buffer.from(`${deburr(text)}\n`)), uint32(0)]);

/**
 * Dropbear prints no reason for a disconnection, and exits with status 0 as if all were well. It does print a banner
 * during the login, and fails if the socket just closes.
 */
const isDropbear = (greeting: string): boolean => greeting.startsWith('SSH-2.0-dropbear');

/** A client that has said its first line of SSH. */
export interface Peer {
  readonly connection: Connection;
  readonly greeting: string;
}

/** A socket that is destroyed with input unread is reset, and the client may then lose the reason. */
function hangUp(socket: Socket, graceMs: number): void {
  const deadline = setTimeout(() => socket.destroy(), graceMs).unref();
  socket.once('close', () => clearTimeout(deadline));
  // Nothing more that it sends is acted on.
  socket.removeAllListeners('data').end().resume();
}

export function disconnect(socket: Socket, peer: Peer | undefined, reason: string, graceMs: number): void {
  if (!socket.writable) {
    socket.destroy();
    return;
  }
  if (peer) sendPayload(peer.connection, isDropbear(peer.greeting) ? bannerOf(reason) : payloadOf(reason));
  hangUp(socket, graceMs);
}

/** Refuses a new socket without the cost of a key exchange, before which packets are not encrypted. */
export function turnAway(socket: Socket, reason: string, graceMs: number): void {
  const payload = payloadOf(reason);
  // A packet is its length, the length of its padding, the payload and the padding, in whole blocks.
  const unpadded = 4 + 1 + payload.length;
  const padding = Math.ceil((unpadded + LEAST_PADDING) / BLOCK_BYTES) * BLOCK_BYTES - unpadded;
  socket.write(`SSH-2.0-${SOFTWARE}\r\n`);
  socket.setTimeout(graceMs, () => socket.destroy());
  socket.once('data', (greeting) => {
    if (!isDropbear(greeting.toString()))
      socket.write(sized(Buffer.concat([Buffer.of(padding), payload, Buffer.alloc(padding)])));
    hangUp(socket, graceMs);
  });
}
