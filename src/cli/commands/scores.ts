import type { Command } from 'commander';

export function addScoresCommand(_program: Command): void {}
