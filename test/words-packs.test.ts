import { afterEach, expect, test } from 'vitest';
import { isolate } from '../scripts/words/isolate.ts';
import { packTree } from '../scripts/words/packs.ts';
import { catalogue, decimalMark, formatDate, plural, setLanguage, wordsReady } from '../src/words/catalogue.ts';
import { translate } from '../src/words/translation.ts';

afterEach(() => setLanguage('en', 'en'));

const MOVES = '{n, plural, one {# move} other {# moves}}';
const englishMoves = ({ n }) => plural(n, { one: `${n} move`, other: `${n} moves` });
const same = (pieces) => pieces;

test('a translation counts by its own rules, and English stands in for a missing or faulty message by its own', () => {
  const words = catalogue('sample', {
    kept: englishMoves,
    missing: englishMoves,
    faulty: englishMoves,
    list: ['a', 'b'],
  });
  const russian = {
    kept: '{n, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}',
    faulty: '{count} ходов',
    list: ['а'],
  };
  const english = { kept: MOVES, missing: MOVES, faulty: MOVES, list: ['a', 'b'] };
  translate('ru', 'ru', { sample: packTree('ru', english, russian, same) });
  expect([21, 3, 11, 1.5].map((n) => words.kept({ n }))).toEqual(['21 ход', '3 хода', '11 ходов', '1,5 хода']);
  expect([words.missing({ n: 21 }), words.faulty({ n: 21 }), words.list]).toEqual(['21 moves', '21 moves', ['а', 'b']]);
});

test('the rest of the words are asked for again after a failure', async () => {
  const words = catalogue('late', { word: 'gap' });
  let online = false;
  translate('de', 'de', {}, async () => (online ? { late: { word: 'Lücke' } } : Promise.reject(new Error('offline'))));
  await wordsReady();
  expect(words.word).toBe('gap');
  online = true;
  await wordsReady();
  expect(words.word).toBe('Lücke');
});

test('figures follow the region, in the digits that tiles have', () => {
  const marks = ['es-ES', 'es-MX', 'ar-EG'].map((regional) => {
    setLanguage(regional.slice(0, 2), regional);
    return decimalMark();
  });
  expect(marks).toEqual([',', '.', '.']);
  expect(formatDate(Date.UTC(2030, 5, 15), { year: 'numeric' })).toBe('2030');
});

test.each([
  ['لوح {a}×{b} جديد', 'لوح <20×2> جديد'],
  ['Ao{a}', '<Ao20>'],
  ['مثل 4x4.', 'مثل <4x4>.'],
  ['هكذا: 1 2 3/4 5 6/7 8 0', 'هكذا: <1 2 3/4 5 6/7 8 0>'],
  ['مثل 5x5: D2 R', 'مثل <5x5: D2 R>'],
  ['من 2 إلى {a}. هيا {link}', 'من 2 إلى [20]. هيا http://a/'],
])('in Arabic, %s keeps its notation in order', (message, marked) => {
  const words = catalogue('notation', { say: () => '' });
  translate('ar', 'ar', { notation: packTree('ar', { say: `${message}، {c}` }, { say: `${message}، {c}` }, isolate) });
  const said = words.say({ a: 20, b: 2, c: '', link: 'http://a/' });
  expect(said.replace(/\u2066(.*?)\u2069/g, '<$1>').replace(/\u2068(.*?)\u2069/g, '[$1]')).toBe(`${marked}، []`);
});
