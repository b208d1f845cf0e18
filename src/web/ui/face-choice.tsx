import type { JSX } from 'preact';
import names from '../../words/compiled/faces.ts';
import { FACES, type Face, faceUrl } from '../store/kept/who.ts';
import { Choice, type ChoiceProps } from './choice.tsx';
import './face-choice.css';

interface FaceChoiceProps extends Pick<ChoiceProps<Face>, 'label' | 'hideLabel' | 'onChange'> {
  readonly faces?: readonly Face[];
  readonly value: string | null;
}

/** The animal that stands for a player, on this device, in a group or in a class. */
export function FaceChoice({ faces = FACES, value, ...choice }: FaceChoiceProps): JSX.Element {
  return (
    <Choice
      {...choice}
      look="face-choice"
      options={faces}
      name={(face) => <img src={faceUrl({ face })} alt={names[face]} />}
      value={faces.find((face) => face === value)}
    />
  );
}
