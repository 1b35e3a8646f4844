// What the server makes of an IP address.
import { BlockList, isIPv6 } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** How a server that listens on IPv6 sees an IPv4 client: the start of `::ffff:192.0.2.1`. */
const MAPPED_PREFIX = /^::ffff:(?=\d+\.)/i;
const IPV6_GROUPS = 8;
const NETWORK_GROUPS = 4;

export const isLoopback = (address: string): boolean =>
  LOOPBACK.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');

export const withoutMapping = (address: string): string => address.replace(MAPPED_PREFIX, '');

/** What limits count as one address. One household has a whole /64 of IPv6 addresses to choose from. */
export function originOf(address: string): string {
  const unmapped = withoutMapping(address);
  if (!isIPv6(unmapped)) return unmapped;
  const [head = [], tail = []] = unmapped.split('::').map((half) => (half ? half.split(':') : []));
  const zeros = Array<string>(IPV6_GROUPS - head.length - tail.length).fill('0');
  return `${[...head, ...zeros, ...tail].slice(0, NETWORK_GROUPS).join(':')}::/64`;
}

export const withPort = (address: string, port: number): string =>
  isIPv6(address) ? `[${address}]:${port}` : `${address}:${port}`;
