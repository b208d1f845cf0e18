import { z } from 'zod';
import { door, password } from './group-schemas.ts';
import { MAX_COLLECTION_LENGTH, MAX_MEMBERS, MAX_TASKS } from './limits.ts';

const id = z.string();
const taskKey = z
  .string()
  .regex(/^(lesson|picture|riddle):[\w.-]{1,64}$/)
  .describe("A task's `kind:id`");
const pupil = z.object({
  id,
  name: z.string(),
  face: z.string().nullable(),
  password: z
    .enum(['set', 'locked'])
    .describe('`locked` until a reset: in the class list on this device, and in the grid on any'),
});

export const classList = z.object({
  id,
  name: z.string(),
  locked: z.boolean().describe('It is not inviting, so no new pupil can join'),
  device: z.int().nullable().describe("This device's number, if it has been admitted"),
  pupils: z.array(pupil),
});
const cardSecret = z.string().max(100).describe('It signs its pupil in on any device, until a reset');
export const signIn = door
  .safeExtend({ member: z.string().max(100), password: password.optional(), card: cardSecret.optional() })
  .refine((each) => (each.password === undefined) !== (each.card === undefined), 'expected either password or card');
export const signedIn = z.object({ id, member: id, name: z.string(), face: z.string().nullable() });
export const enrolment = z.object({ group: id, member: id });
export const newPassword = z.object({ password });

export const byName = z.object({ name: z.string().max(1000) });
export const nameList = z.object({ names: z.array(byName.shape.name).max(MAX_MEMBERS) });
const card = pupil.extend({
  password: password.nullable().describe('Null where the pupil chose it'),
  card: cardSecret,
});
export const cardList = z.object({ pupils: z.array(card) });
export const byCard = z.object({ card: cardSecret });
export const readCard = z.object({ id, name: z.string(), pupil: card });
export const collection = z.object({
  sealed: z
    .string()
    .max(MAX_COLLECTION_LENGTH)
    .regex(/^[\w.+/=-]*$/)
    .describe('Empty until a device has sent one'),
});

const device = z.object({
  id,
  number: z.int(),
  pupils: z.array(id).describe('Those who have signed in on it'),
  wrongTries: z.int().describe('Wrong passwords that no right one has followed'),
  idleMs: z.int().describe('Since a password was last given on it'),
});
export const deviceList = z.object({ devices: z.array(device) });

const task = z.object({
  kind: z.enum(['lesson', 'picture', 'riddle']),
  id: z.string().regex(/^[\w.-]{1,64}$/),
  boards: z
    .array(z.string().regex(/^[\d /]{1,200}$/))
    .max(5)
    .describe('So that every pupil gets the same ones. The server does not read them'),
  extra: z.boolean().optional().describe('A harder one, for those who finish early'),
});
export const taskList = z.object({ tasks: z.array(task).max(MAX_TASKS) });

export const setContent = taskList.extend({
  name: z.string().max(1000),
  state: z.enum(['draft', 'open', 'closed']).describe('Pupils see it only while it is open'),
  pupils: z.array(z.string().max(20)).max(MAX_MEMBERS).nullable().default(null).describe('Null for the whole class'),
  plan: task.shape.id.optional().describe('The lesson of the shipped unit that it was made from'),
});
export const taskSet = setContent.extend({ id: task.shape.id });

const done = z.record(taskKey, z.enum(['alone', 'hints']));
const now = z.object({ task: taskKey, stuck: z.boolean() });
export const report = z.object({
  done: done.optional().describe('Tasks that were never set are ignored, and `alone` is never lost'),
  now: now.nullish().describe('Null when the pupil has stopped. Left out, it stays as it was'),
});
export const ownWork = taskList.extend({ done });
const gridRow = pupil.extend({ done, now: now.extend({ lapsesInMs: z.int() }).nullable() });
export const grid = taskList.extend({ pupils: z.array(gridRow) });
export const term = z.object({
  sets: z.array(taskSet),
  work: z.record(id, done).describe('By pupil'),
  second: z.enum(['none', 'invited', 'joined', 'you']).describe('The second teacher'),
  keptForMs: z.int().describe('Until the class is deleted, if nobody uses it'),
});

export type Card = z.infer<typeof card>;
export type CardList = z.infer<typeof cardList>;
export type ReadCard = z.infer<typeof readCard>;
export type Collection = z.infer<typeof collection>;
export type TaskSet = z.infer<typeof taskSet>;
export type Term = z.infer<typeof term>;
export type Pupil = z.infer<typeof pupil>;
export type ClassList = z.infer<typeof classList>;
export type SignIn = z.infer<typeof signIn>;
export type SignedIn = z.infer<typeof signedIn>;
export type NewPassword = z.infer<typeof newPassword>;
export type Device = z.infer<typeof device>;
export type DeviceList = z.infer<typeof deviceList>;
export type Task = z.infer<typeof task>;
export type Done = z.infer<typeof done>;
export type Report = z.infer<typeof report>;
export type OwnWork = z.infer<typeof ownWork>;
export type GridRow = z.infer<typeof gridRow>;
export type Grid = z.infer<typeof grid>;
