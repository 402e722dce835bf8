// Command lines for a person to paste.

function posixWord(word: string): string {
  return /^[\w@+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** PowerShell drops a bare `--`, and reads `a,b` as a list. It expands `$` in double quotes, and ends them at `”`. */
function windowsWord(word: string): string {
  if (/^[\w+=:./-]+$/.test(word) && word !== '--') return word;
  return /[$`"“”„]/.test(word) ? `'${word.replace(/['‘’‚‛]/g, '$&$&')}'` : `"${word}"`;
}

/**
 * On Windows the line is for PowerShell, and works in cmd and Git Bash too unless a word needs single quotes. The
 * first word must be a plain name, since PowerShell takes a quoted one for a string.
 */
export function shellLine(words: string[], platform: NodeJS.Platform = process.platform): string {
  return words.map(platform === 'win32' ? windowsWord : posixWord).join(' ');
}
