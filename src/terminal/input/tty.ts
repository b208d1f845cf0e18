import { constants } from 'node:os';
import { Keyboard } from './keyboard.ts';

const CONTROL_C = '\x03';
const CONTROL_Z = '\x1a';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const OWN_PROCESS_GROUP = 0;

/** What a face does to the screen when it takes the terminal, and when it gives it back. */
export interface Tenant {
  enter(): void;
  leave(): void;
}

function exitOn(signal: (typeof ENDING_SIGNALS)[number]): never {
  process.exit(128 + constants.signals[signal]);
}

/** Holds the terminal in raw mode, and gives it back as it was however the game ends or is suspended. */
export class Tty {
  readonly keyboard: Keyboard;
  readonly #tenant: Tenant | undefined;
  #raw = true;
  #held = false;

  constructor(tenant?: Tenant) {
    this.#tenant = tenant;
    // Raw mode turns these keys into characters, so the game has to do what the terminal would have done.
    const urgent = new Map<string, () => void>([[CONTROL_C, () => exitOn('SIGINT')]]);
    if (process.platform !== 'win32') {
      urgent.set(CONTROL_Z, () => this.#suspend(OWN_PROCESS_GROUP));
      process.on('SIGTSTP', this.#onStopSignal);
    }
    for (const signal of ENDING_SIGNALS) process.on(signal, () => exitOn(signal));
    process.on('exit', () => this.#release());
    this.keyboard = new Keyboard(process.stdin, urgent);
    this.#hold();
  }

  /** Leaves echo and line editing to the terminal for a while, which is what a screen reader follows best. */
  async cooked<T>(work: () => Promise<T>): Promise<T> {
    this.#raw = false;
    this.#setRawMode(false);
    try {
      return await work();
    } finally {
      this.#raw = true;
      this.#setRawMode(true);
    }
  }

  close(): void {
    this.#release();
    this.keyboard.close();
  }

  #setRawMode(raw: boolean): void {
    if (!process.stdin.destroyed) process.stdin.setRawMode(raw);
  }

  #hold(): void {
    this.#held = true;
    this.#setRawMode(this.#raw);
    this.#tenant?.enter();
  }

  #release(): void {
    if (!this.#held) return;
    this.#held = false;
    this.#tenant?.leave();
    this.#setRawMode(false);
  }

  readonly #onStopSignal = (): void => this.#suspend(process.pid);

  #suspend(target: number): void {
    this.#release();
    process.off('SIGTSTP', this.#onStopSignal);
    // With no listener the signal stops the process inside this call, which returns on `fg`.
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', this.#onStopSignal);
    this.#hold();
  }
}
