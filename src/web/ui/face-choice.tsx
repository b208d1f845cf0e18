import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import names from '../../words/compiled/faces.ts';
import { FACES, type Face, faceUrl } from '../profile/who.ts';
import './face-choice.css';

interface FaceChoiceProps {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly faces?: readonly Face[];
  readonly value: string | null;
  readonly onChange: (face: Face) => void;
}

/** The animal that stands for a player, on this device, in a group or in a class. */
export function FaceChoice({ label, hideLabel, faces = FACES, value, onChange }: FaceChoiceProps): JSX.Element {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div class="face-choice">
        {faces.map((face) => (
          <label key={face}>
            <input type="radio" name={group} checked={face === value} onChange={() => onChange(face)} />
            <img src={faceUrl({ face })} alt={names[face]} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
