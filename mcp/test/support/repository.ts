import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { EXTENSION, ROOT, SERVER, scratch } from './basics.ts';

export const DEVELOPER_TOKEN = 'developer-token-0123456789';

/** `setup` pairs the extension beside the server, so both are copied. Gives the copies' paths. */
export function copyProduct(folder: string) {
  const [server = '', extension = ''] = [SERVER, EXTENSION].map((path) => {
    const copy = join(folder, relative(ROOT, path));
    cpSync(path, copy, { recursive: true, filter: (file) => !file.endsWith('config.json') });
    return copy;
  });
  return { server, extension };
}

export function commitAll(repository: string): void {
  const identity = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const commit = [...identity.flatMap((one) => ['-c', one]), 'commit', '-qm', 'test'];
  for (const args of [['init', '-q'], ['add', '-A'], commit]) execFileSync('git', args, { cwd: repository });
}

/** The working tree as a repository, paired as a developer's own would be. */
export function pairedRepository(): string {
  const repository = scratch();
  cpSync(ROOT, repository, { recursive: true, filter: (path) => !['node_modules', '.git'].includes(basename(path)) });
  writeFileSync(join(repository, 'assets/tmwd_cdp_bridge/config.json'), JSON.stringify({ token: DEVELOPER_TOKEN }));
  commitAll(repository);
  return repository;
}
