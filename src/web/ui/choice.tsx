import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './choice.css';

export interface ChoiceProps<T> {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  /** The class that styles the options, in place of a row of segments. */
  readonly look?: string;
  readonly options: readonly T[];
  readonly name: (option: T) => ComponentChildren;
  readonly value: T | undefined;
  readonly onChange: (option: T) => void;
}

/** One of a few options. */
export function Choice<T>({
  label,
  hideLabel,
  look = 'segments',
  options,
  name,
  value,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div class={`covering ${look}`}>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            <span>{name(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, note, checked, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>
        {label}
        {note && <small class="muted">{note}</small>}
      </span>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
