// Only the server loads the schemas. Everything else takes just their types.
import { z } from 'zod';
import { MIXES } from '../../puzzle/index.ts';
import { MEASURES } from '../../scoring/index.ts';
import { finishRequest, picture } from '../schemas.ts';
import { GROUP_KINDS, MAX_RACE_SIDE, PASSWORD_FORM } from './limits.ts';

const id = z.string();
const name = z.string().max(1000);
const kind = z.enum(GROUP_KINDS);
const code = z.string().max(100).describe('Such as `BCDF-2345`, in any case, with or without the dash');
export const face = z.string().regex(/^[a-z][a-z-]{0,23}$/, 'expected an id such as fox');
export const password = z.string().regex(PASSWORD_FORM, 'expected three digits from 0 to 8');
const deviceKey = z
  .string()
  .regex(/^[\w-]{22,100}$/, 'expected 22 to 100 random letters, digits, - or _')
  .describe('A random secret that the players of one device share. Without it, each token is a device of its own');

const SIDE = `[2-${MAX_RACE_SIDE}]`;
export const newRace = z.object({
  size: z
    .string()
    .regex(new RegExp(`^${SIDE}x${SIDE}$`), `expected a size from 2x2 to ${MAX_RACE_SIDE}x${MAX_RACE_SIDE}`),
  mix: z.enum(MIXES).default('full'),
  picture: z.string().max(200).nullish().describe("A picture's id. Without one the tiles show numbers"),
  by: z.enum(MEASURES).default('time'),
});
const startsInMs = z.int().describe('Negative once the race is running');
export const startedRace = z.object({ id, startsInMs });
export const raceLog = finishRequest.pick({ moves: true, times: true });
export const raceFinish = z.object({ timeMs: z.int(), moves: z.int(), rank: z.int().describe('When it arrived') });
const raceResult = z.object({ rank: z.int(), member: id, name: z.string(), timeMs: z.int(), moves: z.int() });
export const race = z.object({
  id,
  number: z.int().describe("The group's first race is 1"),
  size: z.string(),
  mix: z.enum(MIXES),
  by: z.enum(MEASURES),
  picture: picture.nullable(),
  board: z.string().nullable().describe('Null before the start'),
  startsInMs,
  over: z.boolean().describe('Nobody present is still racing, or it is closed. This never turns back'),
  closed: z.boolean().describe('Ended by the host, by the next race, or by everyone leaving'),
  results: z
    .array(raceResult)
    .describe('Best first. Equal moves share a rank in a race on moves. Those who left the group leave gaps'),
  gaveUp: z.array(id),
});

export const newGroup = z.object({
  name: name.optional().describe("The group's. The server makes one up if it is left out"),
  kind: kind.default('friends'),
  hostName: name.optional().describe("Left out, it is the player's own name or a made-up one"),
  face: face.optional(),
});
export const createdGroup = z.object({ id, code: z.string() });
export const byCode = z.object({ code });
export const invitation = z.object({
  name: z.string(),
  kind,
  locked: z.boolean(),
  joined: id.nullable().describe("The group's id, if the caller is in it already"),
});
export const door = z
  .object({
    code: code.optional(),
    group: z.string().max(100).optional().describe("A class's id, in place of its code. It admits no new device"),
    device: deviceKey.optional(),
  })
  .refine((each) => (each.code === undefined) !== (each.group === undefined), 'expected either code or group');
export const joinRequest = door.safeExtend({
  name: name.optional().describe("Left out, it is the player's own name or a made-up one"),
  face: face.optional(),
  consent: z.boolean().optional().describe('A class needs true: its teacher will see how the tasks go'),
  password: password.optional().describe('In a class, for signing in on other devices'),
});
export const joined = z.object({ id, member: id });
export const recovery = z.object({ key: z.string().max(100).describe('From the link') });
export const recovered = joined.extend({ kind });
export const groupChange = z.object({
  name: name.optional(),
  locked: z.boolean().optional().describe('In a class, false starts a new invitation'),
});
export const memberChange = z.object({ name: name.optional(), face: face.optional() });

const member = z.object({ id, name: z.string(), face: z.string().nullable() });
const tableRow = z.object({
  member: id,
  rank: z.int(),
  points: z.int().describe('One for each finish, and one for each finisher beaten'),
  wins: z.int(),
  races: z.int().describe('How many were finished'),
});
export const group = z.object({
  id,
  name: z.string(),
  kind,
  code: z.string().describe('Empty for a pupil'),
  locked: z.boolean().describe('A class is locked unless it is inviting'),
  invitingForMs: z.int().describe('0 unless it is a class that is inviting'),
  host: id,
  you: id,
  members: z.array(member).describe('In the order that they joined'),
  race: race.nullable().describe('The latest'),
  table: z.array(tableRow).describe('Best first, the latest race included. Only those who have finished one'),
});
const listedGroup = z.object({
  id,
  name: z.string(),
  kind,
  code: group.shape.code,
  isHost: z.boolean(),
  isSecond: z.boolean().describe("The caller is a class's second teacher"),
  members: z.int(),
  you: member,
});
export const groupList = z.object({ groups: z.array(listedGroup).describe('The last one used comes first') });

export type NewRace = z.input<typeof newRace>;
export type StartedRace = z.infer<typeof startedRace>;
export type RaceLog = z.infer<typeof raceLog>;
export type RaceFinish = z.infer<typeof raceFinish>;
export type RaceResult = z.infer<typeof raceResult>;
export type Race = z.infer<typeof race>;
export type NewGroup = z.input<typeof newGroup>;
export type CreatedGroup = z.infer<typeof createdGroup>;
export type Invitation = z.infer<typeof invitation>;
export type Door = z.infer<typeof door>;
export type JoinRequest = z.infer<typeof joinRequest>;
export type Joined = z.infer<typeof joined>;
export type Recovered = z.infer<typeof recovered>;
export type GroupChange = z.infer<typeof groupChange>;
export type MemberChange = z.infer<typeof memberChange>;
export type Member = z.infer<typeof member>;
export type TableRow = z.infer<typeof tableRow>;
export type Group = z.infer<typeof group>;
export type GroupList = z.infer<typeof groupList>;
