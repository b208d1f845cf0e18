// The script of embed.html for a riddle, which is given as text or by the id of a shipped one.
import { isEveryoneHome, parseRiddle, RiddleError, riddleRules, startBoard } from '../../riddles/index.ts';
import text from '../../words/compiled/embed.ts';
import { ruleOf, sceneOf } from '../riddles/scene.tsx';
import { fetchData, param, parsed, showInFrame, wrong } from './frame.tsx';

showInFrame('riddle', async () => {
  if (param('board')) throw wrong('board', text.notWith({ name: 'riddle' }));
  const shipped = new Map(param('riddle')!.includes('>') ? [] : await fetchData<[string, string][]>('riddles'));
  const riddle = parsed('riddle', (written) => parseRiddle(shipped.get(written) ?? written), RiddleError)!;
  if (isEveryoneHome(riddle)) throw wrong('riddle', text.alreadySolved);
  return {
    deal: () => startBoard(riddle),
    rules: riddleRules(riddle, ruleOf),
    scene: sceneOf(riddle),
    task: text.riddleTask,
  };
});
