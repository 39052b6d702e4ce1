/** Builds on install and on pack. It is plain JavaScript, because it may run before any tool is there. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const npm = (command) => execSync(`npm --global=false ${command}`, { stdio: ['ignore', 2, 2] });

// For a global install from git, npm runs this in a temporary clone without installing that clone's dependencies.
if (!existsSync('node_modules/tsx')) {
  if (process.env.npm_config_global === 'true' && process.env.npm_config_install_links !== 'true') {
    console.error('Add --install-links to this command. Without it, npm links to a folder that it then deletes.');
    process.exit(1);
  }
  npm('ci --include=dev --ignore-scripts');
}
npm('run --silent build -- --if-stale');
