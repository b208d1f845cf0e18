// The ways on from any stop of the journey.
import type { JSX } from 'preact';
import text from '../../../words/compiled/album.ts';
import { Button } from '../../ui/button.tsx';
import { MainButton } from '../../ui/main-button.tsx';
import { goOn } from './stops.ts';
import './onward.css';

const EASIER = { path: 'M5 5h14v14H5zM12 5v14M5 12h14' };

export const NextButton = (): JSX.Element => <MainButton icon="next" label={text.next} onClick={goOn} />;

/** Offered in a struggle. */
export const EasierButton = ({ onClick }: { onClick: () => void }): JSX.Element => (
  <Button look="captioned offer" icon={EASIER} onClick={onClick}>
    {text.easier}
  </Button>
);
