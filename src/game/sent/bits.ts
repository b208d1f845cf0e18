// Numbers and texts packed bit by bit into characters that an address can hold as they are.

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BITS_EACH = 6;
const WIDEST = 40;
/** Plain Latin letters then take eight bits each. */
const LETTER_SCALE = 7;

/** What was read cannot have been written. */
export class Unreadable extends Error {}

export function sound(condition: unknown): asserts condition {
  if (!condition) throw new Unreadable();
}

/** The bits needed to tell this many choices apart. */
const widthFor = (choices: number): number => 32 - Math.clz32(choices - 1);

export class BitWriter {
  private bits = '';

  private put(value: number, width: number): void {
    if (width > 0) this.bits += value.toString(2).padStart(width, '0');
  }

  /** One of so many choices, counted from 0. */
  choice(value: number, choices: number): void {
    this.put(value, widthFor(choices));
  }

  flag(value: unknown): void {
    this.put(value ? 1 : 0, 1);
  }

  /** Any whole number, in the exponential Golomb code: those below 2^scale are the shortest. */
  number(value: number, scale: number): void {
    const digits = (value + 2 ** scale).toString(2);
    this.bits += '0'.repeat(digits.length - scale - 1) + digits;
  }

  text(value: string): void {
    const letters = [...value];
    this.number(letters.length, 2);
    for (const letter of letters) this.number(letter.codePointAt(0)!, LETTER_SCALE);
  }

  toString(): string {
    return this.bits.replace(/.{1,6}/g, (group) => ALPHABET[Number.parseInt(group.padEnd(BITS_EACH, '0'), 2)]!);
  }
}

/** Reads what a `BitWriter` wrote, in the same order. Every method may throw `Unreadable`. */
export class BitReader {
  private readonly bits: string;
  private at = 0;

  constructor(packed: string) {
    sound(/^[\w-]*$/.test(packed));
    this.bits = packed.replace(/./g, (letter) => ALPHABET.indexOf(letter).toString(2).padStart(BITS_EACH, '0'));
  }

  private take(width: number): number {
    sound(width <= WIDEST && this.at + width <= this.bits.length);
    this.at += width;
    return Number.parseInt(`0${this.bits.slice(this.at - width, this.at)}`, 2);
  }

  choice(choices: number): number {
    const value = this.take(widthFor(choices));
    sound(value < choices);
    return value;
  }

  flag(): boolean {
    return this.take(1) === 1;
  }

  number(scale: number): number {
    const zeros = this.bits.indexOf('1', this.at) - this.at;
    sound(zeros >= 0);
    this.at += zeros;
    return this.take(zeros + scale + 1) - 2 ** scale;
  }

  text(longest: number): string {
    const length = this.number(2);
    sound(length <= longest);
    const points = Array.from({ length }, () => this.number(LETTER_SCALE));
    sound(points.every((point) => point <= 0x10ffff));
    return String.fromCodePoint(...points);
  }
}
