// Everything that reaches past ssh2's public API is in this file, which is why ssh2 is pinned to one minor version.
import type { Connection, ServerChannel, Session } from 'ssh2';

/** The parts of ssh2's Protocol class that are used here. */
interface Protocol {
  readonly _packetRW: {
    readonly write: {
      readonly allocStartKEX: number;
      alloc(length: number, force: boolean): Buffer;
      finalize(packet: Buffer, force: boolean): Buffer;
    };
  };
  readonly _cipher: { encrypt(packet: Buffer): void };
  /** Defined during a key exchange. */
  readonly _kexinit: Buffer | undefined;
  /** The packets that wait for a key exchange to end. */
  readonly _queue: readonly Buffer[] | undefined;
}

const protocolOf = (connection: Connection): Protocol => Reflect.get(connection, '_protocol');

/** Sends a message that ssh2 has no method for. */
export function sendPayload(connection: Connection, payload: Buffer): void {
  const { _packetRW, _cipher } = protocolOf(connection);
  const packet = _packetRW.write.alloc(payload.length, true);
  packet.set(payload, _packetRW.write.allocStartKEX);
  _cipher.encrypt(_packetRW.write.finalize(packet, true));
}

export const isExchangingKeys = (connection: Connection): boolean =>
  protocolOf(connection)._kexinit !== undefined;

export const heldPacketsOf = (connection: Connection): number => protocolOf(connection)._queue?.length ?? 0;

/** The largest packet that the client says it takes. */
export const packetSizeOf = (session: Session): number =>
  Reflect.get(session, '_chanInfo').outgoing.packetSize;

/** ssh2 keeps a write that once had to wait, and would send it again when one to stderr next has to. */
export function forgetFinishedWrite(channel: ServerChannel): void {
  Object.assign(channel, { _chunk: undefined, _chunkcb: undefined });
}
