// Needs no test runner.
import { classesOn, groupsOn, photosOn, racesOn } from '../../src/api/friends/index.ts';
import { createClient } from '../../src/api/index.ts';
import { openLine } from '../../src/api/line.ts';

/** The real clients, for one player or for nobody. */
export function clientsOf(options) {
  const line = openLine(options);
  const clients = { groups: groupsOn(line), races: racesOn(line), classes: classesOn(line), photos: photosOn(line) };
  return { ...clients, account: createClient(options), token: options.token };
}

export async function newPlayer(options, name) {
  return clientsOf({ ...options, token: (await createClient(options).createPlayer(name)).token });
}
