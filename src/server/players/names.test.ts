import { expect, test } from 'vitest';
import { composeName, generateName, NAME_LISTS } from './generated-names.ts';
import { acceptName } from './names.ts';
import { isOffensive } from './offensive.ts';

function verdict(name, generatedOnly = false) {
  try {
    return acceptName(name, generatedOnly);
  } catch (error) {
    return error.code;
  }
}

const list = (text) => text.split(/,\s+/);

test('real names pass, in any script', () => {
  const names = list(`Dickson, Cummings, Analise, Shital, Fukuda, Dick Van Dyke, Philip K. Dick, Hancock, Cockburn,
    Babcock, Dickinson, Scunthorpe, Penistone, Sexton, Essex, Cassandra, Assad, Hassan, Nasser, Titus, Anusha, Kshitij,
    Yamashita, Matsushita, Dikshit, Phúc, Pornchai, Siriporn, Nigar, Nigel, Montenegro, Arsène, Arsenio, Cumberbatch,
    Wankhede, Spicer, Nazir, Draper, Fagan, Lipshitz, Takeshita, Analía, Kikelomo, Abo Bakr, Semenov, Titi, O'Brien,
    Semen, Bích, Shiting, Shitu, Fuku, Rapee,
    Peacock, Glasscock, Fukushima, Shitaye, Assunta, Pissarro, Analise99, Dickson_7, Cummings!, Therapist, Bass Player,
    J R R, 李小龍, ナナ17, 丁17,
    Владимир, محمد, नमस्ते, 김민준, Zoë, Þór, می‌خواهم, 👨‍👩‍👧‍👦, 007, <b>Bo</b>, =1+1, Robert'); DROP--`);
  expect(names.map((name) => verdict(name))).toEqual(names);
});

test('offensive names are refused, disguised or not', () => {
  const names =
    list(`fuck, FuckYou, motherfucker, f u c k, f.u.c.k, fuuuck, ｆｕｃｋ, fück, fu\u200bck, f*ck, sh1t, sHiT,
    shithead, bullshit, shitty, Big Dick, dickhead, d1ck, asshole, a$$, dumbass, cunt, b1tch, nigger, n1gg3r, faggot,
    slut69, xxpornxx, penis, Hitler, cocksucker, retard, whore, twat, wanker, rapist, puta, хуй, piss off, CoolShitKid`);
  expect(names.filter((name) => verdict(name) !== 'name-offensive')).toEqual([]);
});

test('length counts characters as a reader does', () => {
  expect(verdict('👍🏽'.repeat(24))).toBe('👍🏽'.repeat(24));
  expect(verdict('e\u0301'.repeat(24))).toBe('é'.repeat(24));
  expect(verdict('a'.repeat(25))).toBe('name-too-long');
  expect(verdict('  Ada \u00a0 L ')).toBe('Ada L');
});

test('invisible and unprintable names are refused', () => {
  for (const name of ['', '  ', '\u200b', '\u3164', '\u2800']) expect(verdict(name)).toBe('name-empty');
  for (const name of ['a\0b', 'a\nb', '\x1b[2Ja', 'a\u202eb', 'a\ud800', `Z${'\u0351'.repeat(9)}`]) {
    expect(verdict(name)).toBe('name-unprintable');
  }
});

test('generated names fit, offend no filter, and are all that a school allows', () => {
  for (let count = 0; count < 2000; count++) {
    const name = generateName();
    expect([verdict(name, true), isOffensive(name)]).toEqual([name, false]);
  }
  expect(verdict('Ada', true)).toBe('name-not-generated');
  expect(verdict('Brave Otter 69', true)).toBe('name-not-generated');
});

test.each(Object.entries(NAME_LISTS))(
  'in %s every pair of words makes a name that fits and is allowed',
  (tag, lists) => {
    const names = lists.adjectives.flatMap((adjective) =>
      lists.animals.map((animal) => composeName(lists, adjective, animal, '42')),
    );
    expect(names.filter((name) => verdict(name, true) !== name)).toEqual([]);
    expect(names).toContain(generateName(tag).replace(/\d\d/, '42'));
  },
);

test('a language that we lack gets English names, and languages do not mix', () => {
  expect(generateName('sv')).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+ \d\d$/);
  expect(verdict('Brave Otter 42', true)).toBe('Brave Otter 42');
  for (const name of [`${NAME_LISTS.ar.adjectives[0]} Otter 42`, 'Brave Otter 42!', 'Otter Brave 42']) {
    expect(verdict(name, true)).toBe('name-not-generated');
  }
});
