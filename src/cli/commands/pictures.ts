import type { Command } from 'commander';

export function addPicturesCommand(_program: Command): void {}
