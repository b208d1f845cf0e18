import type { ComponentChildren, FormHTMLAttributes, InputHTMLAttributes, JSX, SelectHTMLAttributes } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { charactersOf, firstCharacters } from '../../puzzle/index.ts';
import app from '../../words/compiled/app.ts';
import './form.css';

interface FormProps extends Pick<FormHTMLAttributes, 'class'> {
  readonly onSubmit: (form: HTMLFormElement) => unknown;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: FormProps): JSX.Element {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget);
      }}
    />
  );
}

type TextFieldProps = InputHTMLAttributes<HTMLInputElement> & {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  /** The most characters that it takes, which it shows. `maxLength` would count an emoji as several, and cut one in two. */
  readonly limit?: number;
  readonly onText?: (text: string) => void;
  /** A button to stand beside the field. */
  readonly children?: ComponentChildren;
};

/** Takes back as much of what was just typed or pasted as does not fit. */
function keepWithin(field: HTMLInputElement, limit: number): void {
  if (charactersOf(field.value).length <= limit) return;
  const caret = field.selectionEnd ?? field.value.length;
  const kept = firstCharacters(field.value.slice(0, caret), limit - charactersOf(field.value.slice(caret)).length);
  field.setRangeText(kept, 0, caret, 'end');
}

/** One line of a player's own text, in any script. */
export function TextField({ label, hideLabel, limit, onText, children, ...input }: TextFieldProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState('');

  // A suggestion can come after the tap on the field. Typing must then replace it, and not add to it.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (typed === '' && focused instanceof HTMLInputElement && focused.id === id) focused.select();
  }, [input.value]);

  function take(event: { currentTarget: HTMLInputElement; isComposing?: boolean }): void {
    // Changing the text would break off a word that an input method is still putting together.
    if (limit && !event.isComposing) keepWithin(event.currentTarget, limit);
    setTyped(event.currentTarget.value);
    onText?.(event.currentTarget.value);
  }

  return (
    <div class="field text-field">
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {limit && (
        <small id={`${id}-limit`} class="muted">
          {app.characters({ count: charactersOf(String(input.value ?? typed)).length, limit })}
        </small>
      )}
      <div>
        <input
          id={id}
          class="input"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          aria-describedby={limit ? `${id}-limit` : undefined}
          onInput={take}
          onCompositionEnd={take}
          {...input}
        />
        {children}
      </div>
    </div>
  );
}

interface SelectProps<T> extends Pick<SelectHTMLAttributes, 'class' | 'title' | 'aria-label'> {
  readonly options: readonly T[];
  readonly name: (option: T) => string;
  readonly value: T;
  readonly onChange: (option: T) => void;
}

/** One of many options. A `Choice` suits a few. */
export function Select<T extends string | number>({ options, name, onChange, ...rest }: SelectProps<T>): JSX.Element {
  return (
    <select class="input" {...rest} onChange={(event) => onChange(options[event.currentTarget.selectedIndex]!)}>
      {options.map((option) => (
        <option key={option} value={option}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}
