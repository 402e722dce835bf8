// Downloads this tier's programs before its tests start, because each test file has a time limit.
import { olderChromium, powerShell, windowsNode } from './programs.ts';

windowsNode();
powerShell();
olderChromium();
