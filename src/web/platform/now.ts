/** A steady clock in milliseconds. Setting the system's clock does not move it, and it may stop while a device sleeps. */
export const now = (): number => performance.now();
