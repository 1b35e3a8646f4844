// This part of the package comes without types.
declare module 'encoding-japanese/src/encoding-detect.js' {
  export function isUTF16LE(bytes: Uint8Array): boolean;
  export function isUTF16BE(bytes: Uint8Array): boolean;
}
