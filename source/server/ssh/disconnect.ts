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

/** Dropbear prints no reason for a disconnection, but during the login it prints a banner. */
export function sendBanner(connection: Connection, text: string): void {
  sendPayload(
    connection,
    Buffer.concat([Buffer.of(USERAUTH_BANNER), sized(Buffer.from(`${deburr(text)}\n`)), uint32(0)]),
  );
}

/** A socket that is destroyed with input unread is reset, and the client may then lose the reason. */
function hangUp(socket: Socket, graceMs: number): void {
  const deadline = setTimeout(() => socket.destroy(), graceMs).unref();
  socket.once('close', () => clearTimeout(deadline));
  // Nothing more that it sends is acted on.
  socket.removeAllListeners('data').end().resume();
}

/** `connection` is undefined if the client has not said a word of SSH. */
export function disconnect(
  socket: Socket,
  connection: Connection | undefined,
  reason: string,
  graceMs: number,
): void {
  if (!socket.writable) {
    socket.destroy();
    return;
  }
  if (connection) sendPayload(connection, payloadOf(reason));
  hangUp(socket, graceMs);
}

/** Refuses a new socket without the cost of a key exchange, before which packets are not encrypted. */
export function turnAway(socket: Socket, reason: string, graceMs: number): void {
  const payload = payloadOf(reason);
  // A packet is its length, the length of its padding, the payload and the padding, in whole blocks.
  const unpadded = 4 + 1 + payload.length;
  const padding = Math.ceil((unpadded + LEAST_PADDING) / BLOCK_BYTES) * BLOCK_BYTES - unpadded;
  socket.write(`SSH-2.0-${SOFTWARE}\r\n`);
  socket.write(sized(Buffer.concat([Buffer.of(padding), payload, Buffer.alloc(padding)])));
  hangUp(socket, graceMs);
}
