// What windows.test.ts makes for the tests that run inside Wine.
export const INSTALL = 'C:\\我的 工具\\tmwd';
export const PROJECT = 'C:\\我的 项目';
/** `TMWD_HOME`, which is also the drive S:. Its name is an ordinary one, so that no other rule refuses it. */
export const HOME = 'C:\\我的 设置';
export const SHARE = '\\\\localhost\\共享';
