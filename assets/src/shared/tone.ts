// What a page's words say of the action that they answer.

export const REFUSAL =
  /\b(error|failed|invalid|incorrect|denied|sorry|unable|cannot|can[’']t|could ?n[o’']t|already|is required|must be|not (allowed|saved|valid)|try again|went wrong)\b|错误|失败|无效|无法|已存在|不能|エラー|失敗/i;
const COMPLAINT =
  /\b(not|no|nothing|please (enter|fill|choose|select|provide|correct|fix)|required|missing|taken|exists|duplicate|warning)\b|请(输入|选择|填写)/i;
const SUCCESS =
  /\b(success(ful(ly)?)?|thanks?|done|welcome|sent|paid|complete|(creat|sav|add|updat|delet|remov|submitt|publish|plac|receiv|approv|archiv|upload|import|invit|regist(e?r)|confirm|schedul|book|complet|chang|mov|trash|renam|assign|post|fil|record|appli|cancell?)ed)\b|成功|完成|已(保存|添加|创建|删除|提交|更新|发送)|しました/i;

export const soundsLikeFailure = (text: string): boolean => REFUSAL.test(text) || COMPLAINT.test(text);

export const soundsLikeSuccess = (text: string): boolean => SUCCESS.test(text) && !soundsLikeFailure(text);

/** A message that another run may not show: "Saving…" if the answer is quick, or a count of results. */
export const isPassingNews = (text: string): boolean =>
  /(…|\.\.\.)$|^\p{L}+ing\b|正在|\b(results?|matches|suggestions?|options?|showing)\b/iu.test(text.trim());

const NEGATION = /(\b(un|in|dis)|(\bnot|cannot|n[’']t|\bnever) ((be|been|yet) )*|[未不])$/;
const MAX_NEGATION = 20;

/** How often a folded text says the words. "Unsaved" and "not saved" do not say "saved", nor "order 12" "order 1". */
export function timesSaid(words: string, text: string): number {
  let times = 0;
  for (let at = text.indexOf(words); at >= 0 && words; at = text.indexOf(words, at + words.length)) {
    const [before, after] = [text.slice(Math.max(0, at - MAX_NEGATION), at), text.charAt(at + words.length)];
    const splitsNumber = (/\d$/.test(before) && /^\d/.test(words)) || (/\d$/.test(words) && /\d/.test(after));
    if (!splitsNumber && !NEGATION.test(before)) times++;
  }
  return times;
}
