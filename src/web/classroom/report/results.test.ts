import { expect, test } from 'vitest';
import { resultsCsv } from './csv.ts';
import { resultsOf, tally } from './results.ts';

const riddle = (id, extra?) => ({ kind: 'riddle', id, boards: [], extra });
const pupils = [
  { id: 'a', name: '=Cy, "C"' },
  { id: 'b', name: 'May 2' },
];
const term = {
  sets: [
    { id: '1', name: '1-2', state: 'closed', pupils: null, tasks: [riddle('farm-1'), riddle('hills-9', true)] },
    { id: '2', name: 'Again', state: 'open', pupils: ['a'], tasks: [riddle('farm-1'), riddle('snow-1')] },
    { id: '3', name: 'Later', state: 'draft', pupils: null, tasks: [riddle('farm-2')] },
  ],
  work: { a: { 'riddle:farm-1': 'hints' }, b: { 'riddle:hills-9': 'alone' } },
};

test('a report holds what each child was given, and its CSV keeps names as text', () => {
  const results = resultsOf(term, pupils);
  expect(tally(results)).toEqual([1, 1, 2]);
  expect(resultsCsv(results).split('\r\n')).toEqual([
    '\ufeff"Name","Set","Idea","Task","Result"',
    `"'=Cy, ""C""","'1-2","Making room","Farm 1","Done with hints"`,
    `"'=Cy, ""C""","Again","Making room","Farm 1","Done with hints"`,
    `"'=Cy, ""C""","Again","Planning ahead","Snow 1","Not done"`,
    `"'May 2","'1-2","Making room","Farm 1","Not done"`,
    `"'May 2","'1-2","Rocks and rails","Hills 9","Done alone"`,
    '',
  ]);
});
