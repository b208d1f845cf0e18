import type { ComponentChildren, FormHTMLAttributes, InputHTMLAttributes, JSX, SelectHTMLAttributes } from 'preact';
import { useId } from 'preact/hooks';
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
  readonly onText?: (text: string) => void;
  /** A button to stand beside the field. */
  readonly children?: ComponentChildren;
};

/** One line of a player's own text, in any script. */
export function TextField({ label, hideLabel, onText, children, ...input }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field text-field">
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <div>
        <input
          id={id}
          class="input"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onText?.(event.currentTarget.value)}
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
