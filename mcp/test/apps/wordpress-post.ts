// A post with a bold word, a heading, a list, a picture and a tag is written in the block editor, and published.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, ref } from './agent.ts';
import type { Application } from './servers.ts';
import { logIn } from './wordpress.ts';
import { query } from './wordpress-server.ts';

const TITLE = 'Spring harvest';
const WELCOME = 'Welcome to the block editor';
const HTML = '<p>The first flush is finally here.</p><h2>What we picked</h2><ul><li>Sencha<li>Gyokuro<li>Matcha</ul>';
/** Half of what the first release took, without the login. */
const MAX_BYTES = 8589;

function checkPost(folder: string): void {
  const content = "REPLACE(post_content, '\\n', '')";
  const published = `blog.wp_posts WHERE post_title = '${TITLE}' AND post_status = 'publish'`;
  const [[id, html = ''] = [], ...others] = query(folder, `SELECT ID, ${content} FROM ${published}`);
  assert.deepEqual(others, []);
  const picture = /<figure.*<img src="http:\/\/[^/]+([^"]+teapot\.png)".*/;
  assert.equal(
    html.replace(/<!--.*?-->/g, '').replace(picture, 'PICTURE'),
    '<p>The first flush is <strong>finally</strong> here.</p><h2>What we picked</h2><ul><li>Sencha</li><li>Gyokuro</li><li>Matcha</li></ul>PICTURE',
  );
  assert.ok(existsSync(join(folder, 'site', picture.exec(html)?.[1] ?? '')));
  const terms =
    'blog.wp_terms JOIN blog.wp_term_taxonomy USING (term_id) JOIN blog.wp_term_relationships USING (term_taxonomy_id)';
  assert.deepEqual(query(folder, `SELECT name FROM ${terms} WHERE taxonomy = 'post_tag' AND object_id = ${id}`), [
    ['harvest'],
  ]);
}

export async function publishPost(agent: Agent, { url, folder }: Application): Promise<void> {
  copyFileSync(join(folder, 'site/wp-admin/images/w-logo-blue.png'), join(agent.browser.folder, 'teapot.png'));
  await logIn(agent, url);
  const loginBytes = agent.bytes;
  let editor = await agent.call('navigate', { url: `${url}/wp-admin/post-new.php` });
  // On a busy machine the editor starts later than the reply.
  if (!editor.includes(WELCOME))
    editor = await agent.call('batch', { script: `wait text '${WELCOME}' --timeout 40000\nsnapshot` });
  const batch = (script: string, more?: object) => agent.call('batch', { script, timeout: 120_000, ...more });
  const menu = await batch(`click 'button "Close dialog"'
fill 'textbox "Add title"' '${TITLE}'
click 'button "Add default block"'
paste --html '${HTML}'
press Enter
type /image`);
  const panel = await batch(`click ${ref(await agent.seeing(menu, 'Gallery'), 'option "Image"')}
upload 'button "Upload"' teapot.png
wait text 'Image dimensions'
select-text finally
press Mod+b
click ${ref(editor, 'button "Post (selected)"')}
click 'button "Tags"'
fill 'combobox "Add New Tag"' harvest --submit
click 'button "Publish"'`);
  await agent.seeing(await agent.click(ref(panel, 'button "Publish" highlighted')), 'is now live');
  checkPost(folder);
  const bytes = agent.bytes - loginBytes;
  console.log(`the post, without the login: ${bytes} reply bytes`);
  assert.ok(bytes <= MAX_BYTES, `${bytes} bytes`);
}
