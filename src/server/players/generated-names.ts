import { randomInt } from 'node:crypto';

// Words may be added but not removed: a client may hold a suggestion from before an upgrade.
const ADJECTIVES = `Amber Bold Bouncy Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious Daring Dazzling Eager
  Fluffy Friendly Gentle Golden Happy Honest Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Patient Plucky
  Polite Quick Quiet Rapid Silver Snappy Sparkly Speedy Starry Steady Sunny Swift Tidy Wise Witty Zippy`.split(/\s+/);

const ANIMALS = `Alpaca Badger Bison Cheetah Cricket Dolphin Dragon Eagle Falcon Ferret Finch Fox Gazelle Gecko Giraffe
  Hamster Hare Hedgehog Heron Kitten Kiwi Koala Lemur Leopard Lion Llama Lynx Meerkat Moose Narwhal Newt Octopus Otter
  Owl Panda Parrot Penguin Puffin Quokka Rabbit Robin Seal Sparrow Squirrel Tiger Toucan Turtle Wombat`.split(/\s+/);

// Less the numbers with a rude or hateful second meaning.
const NUMBERS = Array.from({ length: 90 }, (_, index) => String(index + 10)).filter(
  (number) => !['14', '18', '69', '88'].includes(number),
);

const PARTS = [ADJECTIVES, ANIMALS, NUMBERS];

export const generateName = (): string => PARTS.map((words) => words[randomInt(words.length)]).join(' ');

export function isGeneratedName(name: string): boolean {
  const words = name.split(' ');
  return words.length === PARTS.length && words.every((word, index) => PARTS[index]!.includes(word));
}
