// Debian's WordPress on loopback, with a database of its own that is reached only through a socket file.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, owned, scratch, until } from '../support/index.ts';
import { type Application, serve } from './servers.ts';

const SOURCE = '/usr/share/wordpress';
export const ADMIN = { name: 'ada', password: 'green-tea-42' };

const socketIn = (folder: string): string => join(folder, 'database.sock');

/** The rows of a query, as their columns' texts. */
export function query(folder: string, sql: string): string[][] {
  const options = [
    '--no-defaults',
    `--socket=${socketIn(folder)}`,
    '--default-character-set=utf8mb4',
    '-uroot',
    '-Nre',
  ];
  const output = execFileSync('mariadb', [...options, sql], { encoding: 'utf8', stdio: 'pipe' });
  return output.split('\n').flatMap((line) => (line ? [line.split('\t')] : []));
}

async function startDatabase(folder: string): Promise<() => Promise<unknown>> {
  const options = ['--no-defaults', `--datadir=${join(folder, 'database')}`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...options, '--auth-root-authentication-method=normal'], { stdio: 'pipe' });
  const server = spawn('/usr/sbin/mariadbd', [...options, '--skip-networking', `--socket=${socketIn(folder)}`], {
    stdio: 'ignore',
  });
  const { stop } = owned(server);
  await until(() => existsSync(socketIn(folder)), 60_000);
  query(folder, 'CREATE DATABASE blog');
  return stop;
}

export async function startWordPress(): Promise<Application> {
  if (!existsSync(SOURCE)) {
    throw new Error(
      'Missing: WordPress. On Debian, this line installs it:\nsudo apt-get install --no-install-recommends wordpress wordpress-theme-twentytwentythree mariadb-server php-cli php-mysql',
    );
  }
  const [port, folder] = [await freePort(), scratch()];
  const stopDatabase = await startDatabase(folder);
  const site = join(folder, 'site');
  cpSync(SOURCE, site, { recursive: true, dereference: true, filter: existsSync });
  const settings = {
    DB_NAME: 'blog',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socketIn(folder)}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: `http://127.0.0.1:${port}`,
    WP_SITEURL: `http://127.0.0.1:${port}`,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
  };
  const definitions = Object.entries(settings).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  writeFileSync(
    join(site, 'wp-config.php'),
    `<?php\n${definitions.join('\n')}
function wp_mail() { return true; }
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';`,
  );
  const install = `define('WP_INSTALLING', true); require 'wp-load.php'; require 'wp-admin/includes/upgrade.php';
    wp_install('Tea', '${ADMIN.name}', 'ada@example.com', false, '', '${ADMIN.password}');`;
  execFileSync('php', ['-r', install], { cwd: site, stdio: 'pipe' });
  const command = ['php', '-q', '-d', 'opcache.enable_cli=1', '-S', `127.0.0.1:${port}`, '-t', site];
  const application = await serve(port, folder, command, { env: { PHP_CLI_SERVER_WORKERS: '3' } });
  return { ...application, stop: () => Promise.all([application.stop(), stopDatabase()]) };
}
