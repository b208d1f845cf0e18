import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_GROUP_NAME_LENGTH } from '../../../api/friends/index.ts';
import text from '../../../words/compiled/class-teacher.ts';
import { groups } from '../../net/groups.ts';
import { hrefOf, navigate } from '../../platform/router.ts';
import { cleanName } from '../../profile/names.ts';
import { who } from '../../store/kept/who.ts';
import { Button } from '../../ui/button.tsx';
import { Form, TextField } from '../../ui/form.tsx';
import { useGeneratedOnly } from '../host-tools.tsx';
import { useRequest } from '../refusals.ts';
import { TaskPicture } from '../task-look.tsx';
import './teacher.css';

const SAMPLES = [
  { kind: 'lesson', id: 'go-round' },
  { kind: 'picture', id: 'night-owl.1' },
  { kind: 'lesson', id: 'roll' },
  { kind: 'picture', id: 'lift-off.9' },
] as const;

export default function StartClass(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const request = useRequest();
  const generatedOnly = useGeneratedOnly();

  async function start(): Promise<void> {
    const name = field.current?.value.trim() || undefined;
    const hostName = generatedOnly ? undefined : cleanName(text.teacher);
    const { id } = await groups.create({ kind: 'class', name, hostName, face: who.value.face });
    navigate('class', { id }, { replace: true });
  }

  return (
    <Form class="card stack start-class" onSubmit={() => request.run(start)}>
      <div class="samples">
        {SAMPLES.map((task) => (
          <TaskPicture key={task.id} task={task} />
        ))}
      </div>
      <h1>{text.start}</h1>
      <p>{text.about}</p>
      {!generatedOnly && <TextField ref={field} label={text.className} limit={MAX_GROUP_NAME_LENGTH} />}
      {request.problem}
      <Button type="submit" look="primary large" busy={request.busy}>
        {text.start}
      </Button>
      <p class="muted small">{text.ownDevice}</p>
      <a href={hrefOf('friends')}>{text.amPupil}</a>
    </Form>
  );
}
