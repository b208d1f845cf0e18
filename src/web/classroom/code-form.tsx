import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { bareCode, CODE_LENGTH, formatCode } from '../../api/friends/index.ts';
import { plainDigits } from '../../puzzle/index.ts';
import text from '../../words/compiled/friends.ts';
import { groups } from '../net/groups.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { goOn } from './go-on.ts';
import { useRequest } from './refusals.ts';
import './code-form.css';

/** A whole link may be pasted in place of its code. */
const codeIn = (typed: string): string => bareCode(/code=([\w-]+)/.exec(typed)?.[1] ?? plainDigits(typed));

/** It goes on as soon as the code is whole. A wrong one stays in the field, to be mended. */
export function CodeForm(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const isShort = useSignal(false);
  const action = useRequest();
  const id = useId();

  function go(asked: boolean): void {
    const bare = codeIn(field.current!.value);
    isShort.value = asked && bare.length !== CODE_LENGTH;
    if (bare.length !== CODE_LENGTH) return;
    const code = formatCode(bare);
    void action.run(() => goOn(() => groups.peek(code).then(() => ({ code }))));
  }

  return (
    <Form class="card code-form" onSubmit={() => go(true)}>
      <h2>
        <label for={id}>{text.haveCode}</label>
      </h2>
      <p id={`${id}-note`} class="muted">
        {text.codeNote}
      </p>
      <input
        ref={field}
        id={id}
        class="input"
        dir="ltr"
        placeholder="••••-••••"
        aria-describedby={`${id}-note`}
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
        onInput={() => go(false)}
      />
      <Button type="submit" busy={action.busy}>
        {text.join}
      </Button>
      {isShort.value ? <Alert>{text.codeShort({ length: CODE_LENGTH })}</Alert> : action.problem}
    </Form>
  );
}
