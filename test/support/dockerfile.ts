import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix } from 'node:path';

/**
 * Carries out the last commit's Dockerfile with no container engine. Each stage is a folder, and this machine stands in
 * for the base image. Gives the last stage. An instruction that it does not know is an error.
 */
export function runDockerfile(folder) {
  const context = join(folder, 'context');
  execFileSync('git', ['clone', '--quiet', '.', context]);
  // Without the checkout's own programs, which npm puts on the path.
  const PATH = process.env.PATH.split(':')
    .filter((each) => !each.includes('node_modules/.bin'))
    .join(':');
  const stages = new Map();
  let stage = {};
  const inStage = (path) => join(stage.root, posix.resolve(stage.workdir, path));

  const instructions = {
    FROM(text) {
      const name = / AS (\w+)$/.exec(text)?.[1] ?? 'image';
      stage = { root: join(folder, name), workdir: '/', env: { PATH } };
      stages.set(name, stage);
    },
    WORKDIR(path) {
      stage.workdir = path;
      stage.cwd = inStage('.');
      mkdirSync(stage.cwd, { recursive: true });
    },
    COPY(text) {
      const from = stages.get(/--from=(\w+)/.exec(text)?.[1])?.root ?? context;
      const paths = text.split(' ').filter((word) => !word.startsWith('--'));
      const target = inStage(paths.pop());
      for (const source of paths.map((path) => join(from, path))) {
        const to = statSync(source).isDirectory() ? target : join(target, basename(source));
        cpSync(source, to, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' });
      }
    },
    RUN(command) {
      const env = { ...process.env, NODE_ENV: undefined, ...stage.env };
      execFileSync('sh', ['-c', command], { cwd: stage.cwd, env, stdio: 'pipe', encoding: 'utf8' });
    },
    ENV(text) {
      for (const [name, value] of text.split(' ').map((pair) => pair.split('=')))
        stage.env[name] = value.replace(/^\//, `${stage.root}/`).replace('$PATH', PATH);
    },
    HEALTHCHECK(text) {
      stage.healthcheck = JSON.parse(text.split('CMD ')[1]);
    },
    CMD(text) {
      stage.command = JSON.parse(text);
    },
    // These mean something only to an engine.
    USER() {},
    VOLUME() {},
    EXPOSE() {},
  };
  for (const line of readFileSync(join(context, 'Dockerfile'), 'utf8').split('\n')) {
    if (line === '' || line.startsWith('#')) continue;
    const [, name, text] = /^(\w+) (.*)/.exec(line);
    instructions[name](text);
  }
  return stage;
}
