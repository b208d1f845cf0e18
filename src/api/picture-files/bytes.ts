/** The bytes as characters, one each. Past the end there are none. */
export const textAt = (bytes: Uint8Array, start: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(start, start + length));

/** Reading past the end of this throws a RangeError, which is how a cut-off file shows itself. */
export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function requireLength(bytes: Uint8Array, length: number): void {
  if (bytes.length < length) throw new RangeError('The file ends early');
}
