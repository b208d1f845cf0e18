// Every method rejects with an `ApiError`, and with nothing else. Each can be repeated safely, but for `create`.
import { language } from '../../words/catalogue.ts';
import type { Line } from '../line.ts';
import type * as Class from './class-schemas.ts';
import type * as Groups from './group-schemas.ts';
import type * as Photos from './photo-schemas.ts';

const hasId = ({ id }: { id: string }): boolean => typeof id === 'string';
const isEmpty = (answer: unknown): boolean => answer === undefined;
const hasTasks = ({ tasks }: { tasks: unknown }): boolean => Array.isArray(tasks);
const hasPupils = ({ pupils }: { pupils: unknown }): boolean => Array.isArray(pupils);
const at = (kind: string, id: string): string => `/${kind}/${encodeURIComponent(id)}`;
const memberAt = (group: string, member: string): string => at('groups', group) + at('members', member);

export interface GroupClient {
  list(): Promise<Groups.GroupList>;
  create(request: Groups.NewGroup): Promise<Groups.CreatedGroup>;
  /** Needs no token. */
  peek(code: string): Promise<Groups.Invitation>;
  /** One who is in the group already stays as they are. */
  join(request: Groups.JoinRequest): Promise<Groups.Joined>;
  /** Makes the caller the host, by the key in an operator's link. */
  recover(key: string): Promise<Groups.Recovered>;
  get(group: string): Promise<Groups.Group>;
  change(group: string, change: Groups.GroupChange): Promise<void>;
  newCode(group: string): Promise<Groups.CreatedGroup>;
  delete(group: string): Promise<void>;
  /** For the host, or among friends for that member. */
  changeMember(group: string, member: string, change: Groups.MemberChange): Promise<void>;
  /** In all of the caller's groups. A teacher's name stays, and so does one that a host chose. */
  changeSelf(change: Groups.MemberChange): Promise<void>;
  /** With one's own id, this leaves. A host hands over to the longest member. Nobody can leave a class. */
  removeMember(group: string, member: string): Promise<void>;
}

export const groupsOn = (send: Line): GroupClient => ({
  list: () => send('GET', '/groups', ({ groups }) => Array.isArray(groups)),
  create: (request) => send('POST', `/groups?lang=${language()}`, hasId, request),
  peek: (code) => send('POST', '/groups/peek', ({ kind }) => kind, { code }),
  join: (request) => send('POST', `/groups/join?lang=${language()}`, hasId, request),
  recover: (key) => send('POST', '/groups/recover', hasId, { key }),
  get: (group) => send('GET', at('groups', group), hasId),
  change: (group, change) => send('PATCH', at('groups', group), isEmpty, change),
  newCode: (group) => send('POST', `${at('groups', group)}/code`, hasId),
  delete: (group) => send('DELETE', at('groups', group), isEmpty),
  changeMember: (group, member, change) => send('PATCH', memberAt(group, member), isEmpty, change),
  changeSelf: (change) => send('PUT', '/groups/self', isEmpty, change),
  removeMember: (group, member) => send('DELETE', memberAt(group, member), isEmpty),
});

export interface RaceClient {
  /** During a countdown, this gives that race. */
  start(group: string, request: Groups.NewRace): Promise<Groups.StartedRace>;
  get(race: string): Promise<Groups.Race>;
  /** Times run from the race's start, for a late joiner too. */
  finish(race: string, log: Groups.RaceLog): Promise<Groups.RaceFinish>;
  giveUp(race: string): Promise<void>;
  end(race: string): Promise<void>;
}

export const racesOn = (send: Line): RaceClient => ({
  start: (group, request) => send('POST', `${at('groups', group)}/races`, hasId, request),
  get: (race) => send('GET', at('races', race), hasId),
  finish: (race, log) => send('POST', `${at('races', race)}/finish`, ({ rank }) => rank, log),
  giveUp: (race) => send('POST', `${at('races', race)}/give-up`, isEmpty),
  end: (race) => send('POST', `${at('races', race)}/end`, isEmpty),
});

export interface ClassClient {
  /** Needs no token. While the class is inviting, its code admits the device. */
  list(door: Groups.Door): Promise<Class.ClassList>;
  /** Seats the calling player in that pupil's place, instead of any other place in the class. */
  signIn(request: Class.SignIn): Promise<Class.SignedIn>;
  /** Needs no token. Fails with `unknown-member` once the pupil or their class is gone. */
  enrolment(group: string, member: string): Promise<void>;
  /** The place stays, with its progress. */
  signOut(group: string): Promise<void>;
  /** Each call draws a new one, and signs the pupil out everywhere. */
  newPassword(group: string, member: string): Promise<Class.NewPassword>;
  devices(group: string): Promise<Class.DeviceList>;
  /** Ends the sign-ins that were made on it, and the inviting. */
  dropDevice(group: string, device: string): Promise<void>;
  checkName(name: string): Promise<void>;
  /** Gives the cards of those whose names were new. */
  enrol(group: string, names: readonly string[]): Promise<Class.CardList>;
  cards(group: string): Promise<Class.CardList>;
  /** Needs no token. */
  readCard(card: string): Promise<Class.ReadCard>;
  collection(group: string): Promise<Class.Collection>;
  saveCollection(group: string, sealed: string): Promise<void>;
  term(group: string): Promise<Class.Term>;
  saveSet(group: string, set: Class.TaskSet): Promise<void>;
  deleteSet(group: string, set: string): Promise<void>;
  /** Deletes every pupil, and keeps the sets. */
  clear(group: string): Promise<void>;
  /** Each call gives a new key for `teach`, in place of the last. */
  inviteSecond(group: string): Promise<{ key: string }>;
  removeSecond(group: string): Promise<void>;
  teach(key: string): Promise<Groups.Joined>;
  /** Replaces the open set whose id is `tasks`. */
  setTasks(group: string, tasks: readonly Class.Task[]): Promise<void>;
  ownWork(group: string): Promise<Class.OwnWork>;
  report(group: string, report: Class.Report): Promise<Class.OwnWork>;
  grid(group: string): Promise<Class.Grid>;
}

export const classesOn = (send: Line): ClassClient => ({
  list: (door) => send('POST', '/groups/class-list', hasId, door),
  signIn: (request) => send('POST', '/groups/sign-in', hasId, request),
  enrolment: (group, member) => send('POST', '/groups/enrolment', isEmpty, { group, member }),
  signOut: (group) => send('POST', `${at('groups', group)}/sign-out`, isEmpty),
  newPassword: (group, member) => send('DELETE', `${memberAt(group, member)}/password`, ({ password }) => password),
  devices: (group) => send('GET', `${at('groups', group)}/devices`, ({ devices }) => Array.isArray(devices)),
  dropDevice: (group, device) => send('DELETE', at('groups', group) + at('devices', device), isEmpty),
  checkName: (name) => send('POST', '/groups/check-name', isEmpty, { name }),
  enrol: (group, names) => send('POST', `${at('groups', group)}/pupils`, hasPupils, { names }),
  cards: (group) => send('POST', `${at('groups', group)}/cards`, hasPupils),
  readCard: (card) => send('POST', '/groups/card', hasId, { card }),
  collection: (group) => send('GET', `${at('groups', group)}/collection`, ({ sealed }) => typeof sealed === 'string'),
  saveCollection: (group, sealed) => send('PUT', `${at('groups', group)}/collection`, isEmpty, { sealed }),
  term: (group) => send('GET', `${at('groups', group)}/term`, ({ sets }) => Array.isArray(sets)),
  saveSet: (group, { id, ...content }) => send('PUT', at('groups', group) + at('sets', id), isEmpty, content),
  deleteSet: (group, set) => send('DELETE', at('groups', group) + at('sets', set), isEmpty),
  clear: (group) => send('POST', `${at('groups', group)}/clear`, isEmpty),
  inviteSecond: (group) => send('POST', `${at('groups', group)}/second-teacher`, ({ key }) => key),
  removeSecond: (group) => send('DELETE', `${at('groups', group)}/second-teacher`, isEmpty),
  teach: (key) => send('POST', '/groups/teach', hasId, { key }),
  setTasks: (group, tasks) => send('PUT', `${at('groups', group)}/tasks`, isEmpty, { tasks }),
  ownWork: (group) => send('GET', `${at('groups', group)}/progress`, hasTasks),
  report: (group, report) => send('PUT', `${at('groups', group)}/progress`, hasTasks, report),
  grid: (group) => send('GET', `${at('groups', group)}/grid`, hasTasks),
});

export interface PhotoClient {
  /** Needs no token, but lists nothing without one. */
  list(): Promise<Photos.SentPhotos>;
  /** Takes base64. The same bytes give the same id. */
  upload(data: string): Promise<Photos.SentPhoto>;
  /** Needs no token. Fails with `photo-expired`, `photo-withdrawn` or `unknown-photo`. */
  fetch(id: string): Promise<Photos.SealedPhoto>;
  withdraw(id: string): Promise<void>;
}

export const photosOn = (send: Line): PhotoClient => ({
  list: () => send('GET', '/photos', ({ photos }) => Array.isArray(photos)),
  upload: (data) => send('POST', '/photos', hasId, { data }),
  fetch: (id) => send('GET', at('photos', id), ({ data }) => typeof data === 'string'),
  withdraw: (id) => send('DELETE', at('photos', id), isEmpty),
});
