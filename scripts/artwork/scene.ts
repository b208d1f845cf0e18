export interface Scene {
  /** Databases and saved games hold this name, so it must never change. */
  readonly id: string;
  readonly title: string;
  /** From the back to the front. */
  readonly layers: () => readonly string[];
}
