// To build a package from a git URL, npm installs its temporary clone. With --global that leaves a link
// to the clone where the package belongs, which dangles once the clone is gone. This puts the folder back.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cwd, env, platform } from 'node:process';

const modules = platform === 'win32' ? 'node_modules' : 'lib/node_modules';
const home = join(env.npm_config_global_prefix ?? '', modules, 'snakes');
if (cwd().includes('git-clone') && existsSync(home) && realpathSync(home) === cwd()) {
  unlinkSync(home);
  mkdirSync(home);
}
