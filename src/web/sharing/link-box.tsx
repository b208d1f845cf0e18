import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import text from '../../words/compiled/sharing.ts';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { QR_ICON, SHARE_ICON } from '../ui/more-icons.ts';
import { copyText } from '../ui/sharing.ts';
import { CopyField } from './copy-field.tsx';
import { QrCode } from './qr-code.tsx';
import { ReachNote } from './reach.tsx';
import './sharing.css';

interface LinkBoxProps {
  /** A whole address, as `absoluteUrl` makes. */
  readonly url: string;
  /** A sentence that goes with the link through the system's share sheet. */
  readonly message?: string;
  /** The QR code is a tap away unless it is always `shown`, or `none` where the page has one of its own. */
  readonly qr?: 'shown' | 'none';
}

const bringIntoView = (element: Element | null): void => element?.scrollIntoView({ block: 'nearest' });

async function openShareSheet(url: string, message: string | undefined): Promise<void> {
  try {
    await navigator.share({ url, text: message });
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    if (!/^(Abort|InvalidState)Error$/.test((error as Error).name)) await copyText(url);
  }
}

/** Every way to hand a link to somebody: the system's share sheet where there is one, copying, and a QR code. */
export function LinkBox({ url, message, qr }: LinkBoxProps): JSX.Element {
  const asked = useSignal(false);
  const hasSheet = 'share' in navigator;
  return (
    <div class="link-box" data-link={url}>
      {qr === 'shown' && <QrCode url={url} />}
      <CopyField label={text.link} text={url} />
      <div class="link-box-ways">
        {hasSheet && (
          <Button look="primary" icon={SHARE_ICON} onClick={() => openShareSheet(url, message)}>
            {text.send}
          </Button>
        )}
        <CopyButton look={hasSheet ? undefined : 'primary'} text={url}>
          {text.copy}
        </CopyButton>
        {!qr && (
          <Button icon={QR_ICON} aria-expanded={asked.value} onClick={() => (asked.value = !asked.value)}>
            {text.showCode}
          </Button>
        )}
      </div>
      {asked.value && (
        <div ref={bringIntoView}>
          <QrCode url={url} />
        </div>
      )}
      <ReachNote />
    </div>
  );
}
