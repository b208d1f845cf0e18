import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { recordingParams } from '../../game/link.ts';
import { formatBoard, formatMoves, parseBoard, parseMoves } from '../../puzzle/index.ts';
import { readReplays } from '../index.ts';

const BOARD = '4 1 3/7 2 5/0 8 6';
const TIMES = [0, 90, 200, 200, 410, 500];
const TITLE = '<img src=x onerror=alert(1)> Zoë';

const pack = (text) => deflateSync(text).toString('base64');
const link = (items) => `https://slidysim.github.io/replay?r=${encodeURIComponent(pack(JSON.stringify(items)))}`;
const long = (gameMode, data, width = 3, height = width) =>
  link([{ gameMode, nameFilter: TITLE }, pack(data), {}, 0, width, height, TITLE, -1, TITLE, false]);
const SHORT = link(['D2LULU', 12_000, BOARD, TIMES]);

function read(text) {
  const { kind, solves } = readReplays(text);
  const brief = ({ recording: { start, moves, times }, timed, timeMs }) => [
    formatBoard(start),
    formatMoves(moves),
    timed && times,
    timeMs,
  ];
  return [kind, ...solves.map(brief)];
}

test.each([
  SHORT,
  ` Look: <${SHORT}> for you`,
  `Have you seen ${SHORT}?!`,
  SHORT.replace('slidysim.github.io/replay', 'slidysim.online/lb'),
  SHORT.replace('https://', ''),
  SHORT.replace(/.{60}/g, '$&\r\n'),
  decodeURIComponent(SHORT),
  `https://example.org/#/replay?${new URLSearchParams(recordingParams({ start: parseBoard(BOARD), moves: parseMoves('D2LULU'), times: TIMES }))}`,
])('a timed single, however it is pasted: %#', (text) => {
  expect(read(text)).toEqual(['single', [BOARD, 'D2LULU', TIMES, 500]]);
});

test('with no times, the whole time comes from the speed, and the moves are spread over it', () => {
  expect(readReplays(link(['D2LULU', 10_000, BOARD, -1])).solves).toMatchObject([
    { timed: false, timeMs: 600, recording: { times: [100, 200, 300, 400, 500, 600] } },
  ]);
});

test.each([
  ['Standard', 'average', '1 2 3/4 5 6/7 0 8'],
  ['Marathon 2', 'marathon', '1 2 3/4 5 6/7 0 8'],
  ['2-N relay', 'relay', '1 2/0 3'],
])('the boards of %s are found by undoing the moves', (mode, kind, second) => {
  const text = long(mode, `D2LULU,L;0.500,1.001;6,1;12,1;-1;[${TIMES};1001]`);
  expect(read(text)).toEqual([kind, [BOARD, 'D2LULU', TIMES, 500], [second, 'L', [1001], 1001]]);
  expect(JSON.stringify(readReplays(text))).not.toMatch(/img|Zo/);
});

test.each(['', ';[]', ';[5,4]', ';[1]'])('move times %j are not taken for true ones', (times) => {
  expect(read(long('Standard', `L2;0.2;2;10;${times}`, 3, 2))).toEqual(['single', ['1 2 3/0 4 5', 'L2', false, 200]]);
});

test.each([
  ['damaged-link', SHORT.slice(0, -12)],
  ['damaged-link', 'https://slidysim.github.io/replay?r=%'],
  ['damaged-link', 'https://slidysim.github.io/replay?r='],
  ['damaged-link', link({})],
  ['damaged-link', link([TITLE, 1, BOARD, -1])],
  ['damaged-link', link(['U', 1, BOARD, -1])],
  ['damaged-link', long('Standard', 'L;1', '3')],
  ['size-range', long('Standard', 'L;1', 30)],
  ['link-mode', long(TITLE, 'L,L;1,1')],
  ['large-link', link([' '.repeat(20_000_000)])],
  ['large-link', long('Standard', ' '.repeat(20_000_000))],
  ['large-link', long('Standard', 'R19L19'.repeat(30_000), 20)],
  ['several-links', `${SHORT}\n${SHORT}`],
  ['newer-link', 'https://example.org/#/replay?v=2&board=1+2/0+3&moves=L'],
  ['damaged-link', 'https://example.org/#/replay?v=1&board=1+2/0+3&moves=L&t=1.2'],
])('%s %#', (code, text) => {
  expect(() => readReplays(text)).toThrow(expect.objectContaining({ fault: expect.objectContaining({ code }) }));
});

test('no mistyped character gives another solve', () => {
  const right = JSON.stringify(read(SHORT));
  for (let index = SHORT.indexOf('=') + 1; index < SHORT.length; index++) {
    let outcome = right;
    try {
      outcome = JSON.stringify(read(`${SHORT.slice(0, index)}Q${SHORT.slice(index + 1)}`));
    } catch (error) {
      expect(error.fault.code).toBe('damaged-link');
    }
    expect(outcome).toBe(right);
  }
});

test.each([BOARD, 'https://example.org/?board=1+2/0+3', 'https://example.org/'])('%s is no replay', (text) => {
  expect(readReplays(text)).toBeUndefined();
});
