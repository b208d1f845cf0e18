// Besides a link: a puzzle as a file, and in a web page.

import type { JSX } from 'preact';
import type { SentPicture } from '../../../game/sent/puzzle.ts';
import { type Board, formatBoard } from '../../../puzzle/index.ts';
import { language } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import embed from '../../../words/compiled/embed.ts';
import text from '../../../words/compiled/send-ways.ts';
import type { Skin } from '../../board/board-view.tsx';
import { absoluteUrl } from '../../platform/router.ts';
import { CopyField } from '../../sharing/copy-field.tsx';
import { ReachNote } from '../../sharing/reach.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { DOWNLOAD } from '../../ui/more-icons.ts';
import { downloadFile } from '../../ui/sharing.ts';
import { useAction } from '../../ui/use-action.tsx';
import { puzzleFile } from './puzzle-file.ts';

interface SaveFileProps {
  readonly start: Board;
  readonly skin: Skin | undefined;
  /** The picture is still being cut. */
  readonly waiting: boolean;
  readonly name: string;
  readonly greeting: string;
}

export function SaveFile({ start, skin, waiting, name, greeting }: SaveFileProps): JSX.Element {
  const { run, busy, problem } = useAction(() => app.loadFailed);
  const save = async (): Promise<void> =>
    downloadFile('puzzle', 'html', await puzzleFile(start, skin, { name: name.trim(), greeting: greeting.trim() }));
  return (
    <>
      <p class="muted small">{text.fileNote}</p>
      {problem}
      <Button look="primary" icon={DOWNLOAD} busy={busy || waiting} onClick={() => run(save)}>
        {text.save}
      </Button>
    </>
  );
}

interface SnippetProps {
  readonly start: Board;
  readonly picture: SentPicture | undefined;
  /** The player's own photo is chosen, which no page can show. */
  readonly hasPhoto: boolean;
}

const asAttribute = (value: string): string => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** What to paste into a web page, below the very frame that it makes. */
export function Snippet({ start, picture, hasPhoto }: SnippetProps): JSX.Element {
  const query = new URLSearchParams({
    board: formatBoard(start),
    ...(picture && { picture: picture.id }),
    ...(picture?.numbered && { numbers: '1' }),
    lang: language(),
  });
  const path = `embed.html?${String(query).replaceAll('%2F', '/')}`;
  const url = new URL(path, absoluteUrl('')).href;
  const snippet = `<iframe src="${asAttribute(url)}" title="${asAttribute(embed.title)}" width="360" height="420" style="border:0;max-width:100%"></iframe>`;
  return (
    <div class="link-form snippet" data-link={url}>
      {/* A new element for each address, since a frame that navigates adds to the page's history. */}
      <iframe key={path} src={path} title={text.preview} />
      {hasPhoto && <p class="muted small">{text.noPhoto}</p>}
      <CopyField label={text.snippet} text={snippet} />
      <CopyButton look="primary" text={snippet}>
        {text.copy}
      </CopyButton>
      <ReachNote />
    </div>
  );
}
