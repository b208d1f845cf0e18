import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_GROUP_NAME_LENGTH } from '../src/api/friends/index.ts';
import { composeName, NAME_LISTS } from '../src/server/players/generated-names.ts';
import { acceptName } from '../src/server/players/names.ts';
import { nameInTitle } from '../src/web/views/friends/title.ts';

test.each(Object.entries(NAME_LISTS))('in %s the server takes the title of every suggested name', (tag, lists) => {
  const { groupOf } = JSON.parse(readFileSync(`src/words/${tag.slice(0, 2)}/friends.json`, 'utf8'));
  for (const adjective of lists.adjectives) {
    for (const animal of lists.animals) {
      const title = groupOf.replace('{name}', nameInTitle(composeName(lists, adjective, animal, '17')));
      expect(title).not.toMatch(/\d/);
      expect(() => acceptName(title, false, MAX_GROUP_NAME_LENGTH), title).not.toThrow();
    }
  }
});
