import type { JSX } from 'preact';
import text from '../../words/compiled/sharing.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import './sharing.css';

/** A longer link needs more than 105 squares a side, which on a phone's screen is under three pixels each. */
const LONGEST_LINK = 1000;
/** The clear margin that the standard asks for, in squares. */
const MARGIN = 4;

const fitsQrCode = (url: string): boolean => url.length <= LONGEST_LINK;

async function draw(url: string): Promise<{ size: number; path: string }> {
  const { encode } = await import('uqr');
  const { size, data } = encode(url, { border: MARGIN, boostEcc: true });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}

/** A link for another device's camera. It is square, and as wide as `--qr-size` or its box, whichever is less. */
export function QrCode({ url }: { url: string }): JSX.Element {
  const { data, stale, error } = useLoaded(url, async () => (fitsQrCode(url) ? draw(url) : undefined));
  if (!fitsQrCode(url)) return <p class="muted small">{text.tooLong}</p>;
  if (error && !stale) return <p class="muted small">{text.noCode}</p>;
  return (
    <svg class="qr-code" role="img" aria-label={text.qrCode} viewBox={data && `0 0 ${data.size} ${data.size}`}>
      {!stale && <path d={data?.path} />}
    </svg>
  );
}
