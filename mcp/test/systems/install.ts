// Downloads this tier's programs before its tests start, because each test file has a time limit.
// Each host's module installs it on import.
import './hosts/codex.ts';
import './hosts/gemini.ts';
import { claudeCode, olderChromium, powerShell, windowsNode } from './programs.ts';

claudeCode();
windowsNode();
powerShell();
olderChromium();
