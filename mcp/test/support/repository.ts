import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, scratch } from './basics.ts';

export const DEVELOPER_TOKEN = 'developer-token-0123456789';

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
