// Only the server loads this file. Everything else takes just its types, which keeps zod out of the browser.
import { z } from 'zod';
import { MAX_MOVES, MEASURES, RANKED_SIZES } from '../scoring/index.ts';
import { DAILY_SIZE, DISPLAYS, INPUTS, MAX_OPEN_ATTEMPTS, MAX_PAGE, PERIODS } from './constants.ts';

const size = z.enum(RANKED_SIZES);
const by = z.enum(MEASURES).default('time');
const display = z.enum(DISPLAYS);
const input = z.enum(INPUTS);
const day = z.iso.date().describe('A UTC day');
const moment = z.string().describe('ISO 8601, in UTC');
const board = z.string().describe('Such as `8 2 0/4 6 1/3 7 5`');
const name = z.string().max(1000);
const score = { timeMs: z.int(), moves: z.int() };

export const paging = {
  limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE).default(50),
  offset: z.coerce.number<number>().int().min(0).max(1_000_000).default(0),
};

export const nothing = z.null().describe('No content');
const values = z.record(z.string(), z.union([z.string(), z.number()])).describe('The figures in the message');
export const errorBody = z.object({
  error: z.object({ code: z.string(), message: z.string(), values: values.optional() }),
});

export const startRequest = z.object({
  size,
  daily: z.boolean().optional(),
  display: display.optional(),
  input: input.optional(),
  key: z.string().min(1).max(100).optional().describe('Chosen by the client. The same key gives the same attempt'),
  keepOthers: z.boolean().optional().describe(`Keep the newest ${MAX_OPEN_ATTEMPTS} attempts open, not only this one`),
});
export const attempt = z.object({
  id: z.string(),
  board,
  ranked: z.boolean().describe('False for a repeat of the daily board'),
  day: day.nullable(),
});
export const attemptState = z.object({
  state: z.enum(['open', 'finished', 'dropped', 'expired']),
  ageMs: z.int().nullable().describe("The server's time since the board was issued, while the attempt is open"),
});

export const newPlayer = z.object({ name: name.nullish(), start: startRequest.optional() }).nullish();
export const rename = z.object({ name });
export const player = z.object({ id: z.string(), name: z.string().nullable().describe('Null while unlisted') });
export const credentials = player.extend({ token: z.string() });
export const createdPlayer = credentials.extend({ attempt: attempt.optional().describe('If `start` was given') });
export const merge = z.object({ token: z.string().max(100).describe('Of the player that is to be merged away') });
export const namesQuery = z.object({
  lang: z.string().optional().describe('The language of a made-up name. English stands in for one that is unknown'),
});
export const nameSuggestion = z.object({ name: z.string(), generatedOnly: z.boolean() });
export const deviceCode = z.object({ code: z.string(), expiresInMs: z.int() });
export const redeemCode = z.object({ code: z.string().max(100) });

export const finishRequest = z.object({
  moves: z
    .string()
    .max(3 * MAX_MOVES, `a game may have at most ${MAX_MOVES} moves`)
    .describe('Such as `R2ULD`'),
  times: z
    .array(z.number().min(0))
    .max(MAX_MOVES, `a game may have at most ${MAX_MOVES} moves`)
    .describe('Milliseconds since the reveal, one for each tile moved'),
  display: display.optional().describe('The most helpful display used'),
  input: input.optional().describe('The input used, if it differs from the one announced'),
});
const placing = z.object({
  best: z.boolean().describe("Whether this result is now the player's best"),
  rank: z.int().describe("The place of the player's best, as the leaderboard shows it"),
});
export const finished = z.object({
  ...score,
  slides: z.int(),
  ranks: z
    .object({ time: z.int(), moves: z.int() })
    .nullable()
    .describe("This result's place among other players' bests: of all time, or of its daily board"),
  records: z
    .object({ time: z.boolean(), moves: z.boolean() })
    .describe("Whether it beat the world record and all of its own player's results"),
  standing: z
    .object({ listed: z.boolean().describe('If false, the ranks await a name'), time: placing, moves: placing })
    .nullable()
    .optional()
    .describe('Null for a repeat of the daily board. Absent if an earlier release took the result'),
});

export const replay = z.object({
  id: z.string(),
  name: z.string().nullable(),
  size,
  day: day.nullable(),
  board,
  timeMs: z.int(),
  moves: z.string().describe('Such as `R2ULD`'),
  times: z.array(z.int()),
  slides: z.int(),
  display,
  input: input.nullable(),
  finishedAt: moment,
});

export const leaderboardQuery = z.object({
  size: size.default(DAILY_SIZE),
  by,
  period: z.enum(PERIODS).default('all'),
  daily: z
    .union([z.stringbool(), day], 'expected true or a day such as 2030-01-31')
    .optional()
    .describe("`true` for today's daily board, or a day"),
  display: display.optional(),
  input: input.optional(),
  ...paging,
});
const listed = { name: z.string(), ...score, attemptId: z.string(), finishedAt: moment };
export const entry = z.object({ rank: z.int(), ...listed });
export const leaderboard = z.object({
  entries: z.array(entry),
  total: z.int(),
  you: entry.optional().describe("The caller's own row, however far down"),
});

export const recordsQuery = z.object({ size: size.default(DAILY_SIZE), by, ...paging });
export const recordLog = z.object({ entries: z.array(z.object(listed)) });

export const daily = z.object({
  day,
  endsInMs: z.int(),
  attempted: z.boolean().describe("Whether the caller's one ranked attempt is used"),
  result: z.object({ attemptId: z.string(), ...score }).nullable(),
  streak: z.int().describe('Days in a row with a ranked result, up to today or yesterday'),
});

const address = z.string().describe("A WebP image, from the server's root");
export const picture = z.object({
  id: z.string(),
  title: z.string(),
  category: z.string(),
  credit: z.string(),
  url: address,
  thumbnailUrl: address,
});

export type Player = z.infer<typeof player>;
export type Credentials = z.infer<typeof credentials>;
export type NewPlayer = z.infer<typeof createdPlayer>;
export type NameSuggestion = z.infer<typeof nameSuggestion>;
export type DeviceCode = z.infer<typeof deviceCode>;
export type StartRequest = z.infer<typeof startRequest>;
export type Attempt = z.infer<typeof attempt>;
export type AttemptState = z.infer<typeof attemptState>;
export type FinishRequest = z.infer<typeof finishRequest>;
export type Finished = z.infer<typeof finished>;
export type Replay = z.infer<typeof replay>;
export type LeaderboardQuery = Partial<z.infer<typeof leaderboardQuery>>;
export type Entry = z.infer<typeof entry>;
export type Leaderboard = z.infer<typeof leaderboard>;
export type RecordsQuery = Partial<z.infer<typeof recordsQuery>>;
export type RecordLog = z.infer<typeof recordLog>;
export type Daily = z.infer<typeof daily>;
