import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameName } from '../../../api/friends/index.ts';
import { nameChildren } from './naming.ts';
import { readList } from './read-list.ts';

const entriesOf = (text, inClass = []) => nameChildren(readList(text).readings[0] ?? [], inClass);
const newNames = (text, inClass = []) => entriesOf(text, inClass).flatMap(({ name, known }) => (known ? [] : name));

test.each([
  ['whole names', 'Zoë King\nSam Brown\n\nSam van Green\n'],
  ['numbered lines under a title', 'Room 4\r\n1. Zoë King\r\n2) Sam Brown\r\n3 Sam Green\r\nTotal: 3'],
  ['Last, First', 'King, Zoë Mary\nBrown, Sam\nGreen, Sam'],
  ['Last, First under a heading', 'Name\nKing, Zoë\nBrown, Sam\nGreen, Sam'],
  ['quoted Last, First', 'ID,Student Name,Born\n1,"King, Zoë",2019-01-02\n2,"Brown, Sam",\n3,"Green, Sam",'],
  [
    'a title, semicolons and empty rows',
    'Oak School\n;;\nName;Vorname;Klasse\nKing;Zoë;4b\n;;\nBrown;Sam;4b\nGreen;Sam;4b',
  ],
  ['a header with spaces', 'First name, Last name\nZoë, King\nSam, Brown\nSam, Green'],
  ['tabs and no header', '7\tZoë\tKing\tF\tz@example.org\n8\tSam\tBrown\tM\ts@example.org\n9\tSam\tGreen\tM\t'],
  [
    'a parent in the first column',
    "Parent,Pupil's surname,legal_forename\nAnn King,King,Zoë\nJo Li,Brown,Sam\nAl Day,Green,Sam",
  ],
  ['family names in capitals', 'KING Zoë\nBROWN Sam\nGREEN Sam'],
  ['a stray quote', '"Zoë King\nSam Brown\nSam Green'],
  ['one line', 'Zoe\u0308 King, Sam Brown,\u00a0Sam Green'],
])('a list with %s gives first names, and initials where two are alike', (_, text) => {
  expect(newNames(text)).toEqual(['Zoë', 'Sam B', 'Sam G']);
});

test('the family name comes first where lists have it so, and the other reading is offered', () => {
  expect(newNames('氏名\n山田　太郎\n佐藤　花子')).toEqual(['太郎', '花子']);
  expect(newNames('Коваль Семен Петрович\nБойко Олена Іванівна')).toEqual(['Семен', 'Олена']);
  const { readings, skipped } = readList('Year 2\nKing,Zoë\nBrown,Sam');
  expect(readings.map((children) => children[0].first)).toEqual(['King', 'Zoë']);
  expect(skipped).toEqual(['Year 2']);
});

test('a header alone has no children, and a full stop is no part of a name', () => {
  expect(newNames('ID,First name,Born')).toEqual([]);
  expect(newNames('Sam.\nA.J.')).toEqual(['Sam', 'A.J.']);
});

test('a later list adds only the new children', () => {
  expect(newNames('Sam Brown\nZoë King\nSam Green\nAl Day', ['Zoë', 'Sam'])).toEqual(['Sam G', 'Al']);
  expect(newNames('Sam Green', ['Sam B', 'Sam G'])).toEqual([]);
  expect(newNames('Sam Black\nSam Brown\nSam Bell', ['Sam B', 'Sam B 2'])).toEqual(['Sam B 3']);
  expect(entriesOf('Sam Green', ['Sam'])).toEqual([{ name: 'Sam G', known: 'Sam' }]);
});

test('any list gives names that differ and hold no family name, and adds nobody the second time', () => {
  const child = fc.tuple(
    fc.constantFrom('Sam', 'sam', 'Al', 'Wolfeschlegelsteinhausen'),
    fc.constantFrom('', 'Brown', 'Black', 'Green'),
  );
  const property = fc.property(fc.array(child, { minLength: 1 }), (children) => {
    const text = children.map((names) => names.join(' ')).join('\n');
    const names = newNames(text);
    expect(names.filter((name) => names.filter((other) => isSameName(name, other)).length === 1)).toHaveLength(
      children.length,
    );
    expect(names.join()).not.toMatch(/Br|Bl|Gr/);
    expect(newNames(text, names)).toEqual([]);
  });
  fc.assert(property, { seed: 26 });
});
