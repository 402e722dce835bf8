// Turns a file in apps/ into a page. The libraries are installed once, and each bundle is built once.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { installedTogether, type Site } from '../../support/index.ts';

const LIBRARIES = {
  '@codemirror/lang-javascript': '6.2.2',
  '@emotion/react': '11.14.0',
  '@emotion/styled': '11.14.0',
  '@lexical/rich-text': '0.21.0',
  '@mui/material': '6.3.0',
  'ag-grid-community': '32.3.3',
  antd: '5.22.7',
  codemirror: '6.0.1',
  lexical: '0.21.0',
  'monaco-editor': '0.52.2',
  'prosemirror-example-setup': '1.2.3',
  'prosemirror-schema-basic': '1.2.3',
  'prosemirror-state': '1.4.3',
  'prosemirror-view': '1.37.1',
  quill: '2.0.3',
  react: '18.3.1',
  'react-dom': '18.3.1',
};

export const ELEMENT_PLUS = { 'element-plus': '2.14.9', vue: '3.5.48' };
export const REACT_ARIA = {
  '@internationalized/date': '3.12.4',
  react: '18.3.1',
  'react-aria-components': '1.23.0',
  'react-dom': '18.3.1',
};
export const JQUERY_UI = { jquery: '3.7.1', 'jquery-ui-dist': '1.13.3' };
export const SHEETS = { 'canvas-datagrid': '0.4.7', luckysheet: '2.1.13', 'x-data-spreadsheet': '1.1.9' };
export const GLIDE = { '@glideapps/glide-data-grid': '6.0.3', react: '18.3.1', 'react-dom': '18.3.1' };
export const SORTING = {
  '@dnd-kit/core': '6.3.1',
  '@dnd-kit/sortable': '10.0.0',
  react: '18.3.1',
  'react-dom': '18.3.1',
  sortablejs: '1.15.7',
};

/** The script and the styles of an application. */
export function bundled(source: URL, libraries: Record<string, string> = LIBRARIES): { js: string; css: string } {
  const modules = installedTogether(libraries);
  const contents = readFileSync(source, 'utf8');
  const folder = join(modules, '..', 'bundles');
  const file = join(folder, `${createHash('sha256').update(contents).digest('hex').slice(0, 16)}.json`);
  if (!existsSync(file)) {
    const { outputFiles } = buildSync({
      stdin: { contents, loader: 'jsx', resolveDir: modules },
      bundle: true,
      minify: true,
      write: false,
      outdir: folder,
      jsx: 'automatic',
      loader: { '.ttf': 'dataurl' },
      define: { 'process.env.NODE_ENV': '"production"' },
    });
    const text = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify({ js: text('.js'), css: text('.css') }));
    renameSync(`${file}.${process.pid}`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Serves an application, and gives the HTML of its page. */
export function pageOf(site: Site, { js, css }: ReturnType<typeof bundled>): string {
  const script = site.page((_, response) =>
    response.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' }).end(js),
  );
  return `<style>${css}</style><body><main id="app"></main><script src="${script}"></script>`;
}
