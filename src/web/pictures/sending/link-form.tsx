import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { makeCode } from '../../../game/sent/code.ts';
import { LONGEST_GREETING, LONGEST_NAME, type SentPuzzle, type SentResult } from '../../../game/sent/puzzle.ts';
import text from '../../../words/compiled/send.ts';
import { hasServer } from '../../net/server.ts';
import { absoluteUrl, hrefOf } from '../../platform/router.ts';
import { takeNameIfNone } from '../../profile/names.ts';
import { LinkBox } from '../../sharing/link-box.tsx';
import { who } from '../../store/kept/who.ts';
import { TextField } from '../../ui/form.tsx';
import './sending.css';

/** The server sees only `?to=`, by which it words the link's preview card. */
const linkTo = (code: string): string => absoluteUrl((hasServer ? '?to=puzzle' : '') + hrefOf('puzzle', { p: code }));

interface LinkFormProps extends Pick<SentPuzzle, 'start' | 'picture' | 'to'> {
  readonly result?: SentResult | undefined;
  /** Takes the place of the link. */
  readonly instead?: ((signed: { name: string; greeting: string }) => JSX.Element) | false;
}

/** A name and a greeting, both optional, and the link that follows them as they are typed. */
export function LinkForm({ start, picture, to, result, instead }: LinkFormProps): JSX.Element {
  const signature = useSignal(who.value.name);
  const name = signature.value;
  const greeting = useSignal('');
  const { code, replayLeftOut } = makeCode({ start, picture, to, from: { name, result }, greeting: greeting.value });
  return (
    <div class="link-form">
      <TextField
        label={text.name}
        autocomplete="nickname"
        limit={LONGEST_NAME}
        value={name}
        onText={(typed) => (signature.value = typed)}
        onChange={() => takeNameIfNone(name)}
      />
      <TextField
        label={to ? text.reply : text.greeting}
        dir={greeting.value ? 'auto' : undefined}
        spellcheck
        limit={LONGEST_GREETING}
        placeholder={to ? undefined : text.greetingHint}
        value={greeting.value}
        onText={(typed) => (greeting.value = typed)}
      />
      {instead ? (
        instead({ name, greeting: greeting.value })
      ) : (
        <LinkBox url={linkTo(code)} message={to ? text.answerMessage : text.message} />
      )}
      {replayLeftOut && !instead && <p class="muted small">{text.noReplay}</p>}
    </div>
  );
}
