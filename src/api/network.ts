/** What the server answers at `/network` to a page on its own machine. It is empty if the server cannot tell. */
export interface Network {
  /** At which other devices reach it. */
  readonly origin?: string;
  /** It was started so that no other device can. */
  readonly loopbackOnly?: boolean;
}

/** Whether a host name or an address means "this device" to whoever uses it. */
export const isLoopback = (host: string): boolean =>
  /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/.test(host);
