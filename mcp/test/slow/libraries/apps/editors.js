import { javascript } from '@codemirror/lang-javascript';
import { registerRichText } from '@lexical/rich-text';
import { basicSetup, EditorView as CodeMirror } from 'codemirror';
import { $createParagraphNode, $createTextNode, $getRoot, $getSelection, createEditor } from 'lexical';
import * as monaco from 'monaco-editor/esm/vs/editor/edcore.main.js';
import 'monaco-editor/esm/vs/basic-languages/javascript/javascript.contribution.js';
import { exampleSetup } from 'prosemirror-example-setup';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView as ProseMirror } from 'prosemirror-view';
import 'prosemirror-view/style/prosemirror.css';
import Quill from 'quill';
import 'quill/dist/quill.snow.css';

function box() {
  const element = document.createElement('div');
  element.style = 'height: 110px; width: 600px; overflow: auto; border: 1px solid; margin: 4px';
  return document.getElementById('app').appendChild(element);
}

const quill = new Quill(box(), { theme: 'snow', modules: { toolbar: ['bold'] } });
quill.root.ariaLabel = 'Quill';
quill.setText('Old\ntext');

const lexical = createEditor({ onError: reportError });
lexical.setRootElement(Object.assign(box(), { contentEditable: true, ariaLabel: 'Lexical' }));
registerRichText(lexical);
lexical.update(() => $getRoot().append($createParagraphNode().append($createTextNode('Old text'))));

const prose = new ProseMirror(box(), {
  attributes: { 'aria-label': 'ProseMirror' },
  state: EditorState.create({
    doc: schema.node('doc', null, [schema.node('paragraph', null, [schema.text('Old text')])]),
    plugins: exampleSetup({ schema, menuBar: false }),
  }),
});

const codeMirror = (label, ...more) =>
  new CodeMirror({
    parent: box(),
    doc: 'old(\n  text)',
    extensions: [basicSetup, javascript(), CodeMirror.contentAttributes.of({ 'aria-label': label }), ...more],
  });
const code = codeMirror('CodeMirror');

window.MonacoEnvironment = { getWorker: () => new Worker(URL.createObjectURL(new Blob([]))) };
const monacoEditor = (ariaLabel, readOnly) =>
  monaco.editor.create(box(), { value: 'old(\n  text)', language: 'javascript', ariaLabel, readOnly });
const editor = monacoEditor('Monaco', false);
const locked = monacoEditor('Locked', true);

/** Each editor's own model, a line for each block. */
window.models = {
  Quill: () => quill.getText().slice(0, -1),
  Lexical: () =>
    lexical.getEditorState().read(() =>
      $getRoot()
        .getChildren()
        .map((block) => block.getTextContent())
        .join('\n'),
    ),
  ProseMirror: () => prose.state.doc.textBetween(0, prose.state.doc.content.size, '\n', '\n'),
  CodeMirror: () => code.state.doc.toString(),
  Monaco: () => editor.getValue(),
  Locked: () => locked.getValue(),
};

/** What each editor's own model has selected. */
window.selections = {
  Quill: () => quill.getText(quill.getSelection()),
  Lexical: () => lexical.getEditorState().read(() => $getSelection().getTextContent()),
  ProseMirror: () => prose.state.doc.textBetween(prose.state.selection.from, prose.state.selection.to, '\n'),
  CodeMirror: () => code.state.sliceDoc(code.state.selection.main.from, code.state.selection.main.to),
  Monaco: () => editor.getModel().getValueInRange(editor.getSelection()),
};

window.boldParts = {
  Quill: () => quill.getContents().ops.flatMap(({ insert, attributes }) => (attributes?.bold ? insert : [])),
  Lexical: () =>
    lexical.getEditorState().read(() =>
      $getRoot()
        .getAllTextNodes()
        .flatMap((node) => (node.hasFormat('bold') ? node.getTextContent() : [])),
    ),
};
