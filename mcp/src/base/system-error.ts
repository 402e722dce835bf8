import { messageOf } from '../../../assets/src/shared/failure.ts';

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is a file, not a folder',
  ENAMETOOLONG: 'the name is too long',
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** Why a file could not be read or written, in plain words. */
export const describeFileError = (error: unknown): string => CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
