import type { JSX } from 'preact';
import text from '../../../words/compiled/class.ts';
import { hrefOf } from '../../platform/router.ts';
import { Button } from '../../ui/button.tsx';
import type { Desk } from './use-desk.ts';

export const BackTo = ({ desk, page }: { desk: Desk; page: string }): JSX.Element => (
  <Button icon="back" href={hrefOf('class', { id: desk.group.id, page })}>
    {text.back}
  </Button>
);
