// The obscenity package finds rude strings anywhere, and so also in Dickson, Cummings, Shital and Fukuda.
// Here a find counts only if it is a word of its own, part of a rude compound, or never innocent.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const oneOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

const NEVER_INNOCENT = new RegExp(
  oneOf(`f+u+c+k n+i+gg+(?:er|a[sz]?$) fagg+ot bitch whore (?<!s)cunt blowjob handjob gangbang dildo hitler
    masturbat vagina asshole arsehole bastard(?!o) pussy wanker`),
);
const BEFORE = oneOf('big bull butt dip dumb fat horse huge i jack little mother mr my smart suck the tiny ur x your');
const AFTER = oneOf(`s z y ty ed ted ing ting er ter bag boy eater face girl hat head hole hub king lick licker lord
  lover man master me off sucker star stain u wad wipe x you`);
const RUDE_BEFORE = new RegExp(`^${BEFORE}*$`);
const RUDE_AFTER = new RegExp(`^${AFTER}*$`);
// The package looks for these only at the edge of a word.
const RUDE_COMPOUND = new RegExp(`^${BEFORE}*(?:ass|cock|dick)${AFTER}*$`);

/** Names that people really have, though they read as a rude word or a compound of one. */
const REAL_NAME = new RegExp(
  `^${oneOf(`abo dick dicks dicky dickie dickman dik dykes dykeman hooker cocker cocking cockman assman fuk fuks fukman
    phuc phuk tito titi titu titus cumming cummings assing asser assy raper sexter analy
    semen bich shiting shitu fuku rapee`)}$`,
);
const REAL_PHRASE = /\b(van|von) dyke\b/g;

/** What the package lacks: hate terms, and the commonest obscenities of a few other languages. */
const OTHER_RUDE = new RegExp(
  `^${oneOf(`nazis? kkk paki spic coon wetback puta puto mierda pendejo merde putain salope connard
    schei(?:ss|ß)e arschloch fotze hurensohn cazzo vaffanculo caralho kurwa хуи пизда блядь сука 傻逼 操你妈 씨발`)}$`,
  'u',
);
const RUDE_PHRASE = new RegExp(`\\b(?:${BEFORE} dicks?|dick (?:head|face|sucker)|sieg heil|jerk off)\\b`);

/** The package reads ナ17 as "tit". */
const TAKEN_FOR_LATIN = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u;

function isRudeWord(word: string): boolean {
  if (REAL_NAME.test(word)) return false;
  if ([NEVER_INNOCENT, RUDE_COMPOUND, OTHER_RUDE].some((pattern) => pattern.test(word))) return true;
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const found = word.slice(startIndex, endIndex + 1);
    if (TAKEN_FOR_LATIN.test(found)) return false;
    const [before, after] = [word.slice(0, startIndex), word.slice(endIndex + 1)];
    const drawnOut = [...after].every((letter) => letter === word[endIndex]);
    // Digits and signs are no part of a real name, so the package's verdict stands.
    return /\P{L}/u.test(found) || (isAffix(RUDE_BEFORE, before) && (drawnOut || isAffix(RUDE_AFTER, after)));
  });
}

const isAffix = (pattern: RegExp, text: string): boolean => pattern.test(text.replace(/\P{L}/gu, ''));

export function isOffensive(name: string): boolean {
  const plain = name.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  // Capitals may part words (BigShit) or only disguise one (sHiT), so both readings are tried.
  return [plain, plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')].some((reading) => {
    const text = reading
      .normalize('NFC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}@$!*]+/gu, ' ')
      .replace(/(?<=(?:^| )\S) (?=\S(?: |$))/gu, '')
      .replace(REAL_PHRASE, '');
    return RUDE_PHRASE.test(text) || text.split(' ').some(isRudeWord);
  });
}
