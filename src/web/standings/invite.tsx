import type { JSX } from 'preact';
import { bareCode, formatCode, type Group } from '../../api/friends/index.ts';
import text from '../../words/compiled/invite.ts';
import { absoluteUrl, hrefOf } from '../platform/router.ts';
import './invite.css';

/** The server reads `to` to word the preview card of a pasted link. */
export const inviteUrl = ({ code, kind }: Pick<Group, 'code' | 'kind'>): string =>
  absoluteUrl(`?to=${kind === 'class' ? 'class' : 'race'}${hrefOf('friends', { code })}`);

/** A group's code as tiles, as wide as its box. A screen reader spells it out. */
export function CodeTiles({ code }: { code: string }): JSX.Element {
  const signs = [...bareCode(code)];
  return (
    <div class="code-tiles" role="img" aria-label={text.code({ code: signs.join(' ') })} data-code={formatCode(code)}>
      <div translate={false}>
        {signs.map((sign, index) => (
          <b key={index}>{sign}</b>
        ))}
      </div>
    </div>
  );
}
