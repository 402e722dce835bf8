// The cards of the questions that wait for the user, and the answers on an agent's card.
import { ANSWERS, type Answer, type AskedAction, type HeldWrite, type Question } from '../../shared/questions.ts';
import { h } from '../dom.ts';
import { button, byId, redraw } from '../widgets.ts';
import { askWorker, type Model } from './model.ts';
import { questionStrings } from './question-strings.ts';

type Strings = ReturnType<typeof questionStrings>;
type Part = HTMLElement | false;

/** The name in `button "Send"`, or the role of a control that has none. */
function controlIn(target: string, strings: Strings): string {
  const [, role = target, quoted] = /^(\S+) "(.*)"$/s.exec(target) ?? [];
  return quoted ? strings.named(quoted.replace(/\\(["\\])/g, '$1')) : role;
}

function actionParts({ command, target, detail, submits }: AskedAction, strings: Strings): Part[] {
  const verb = strings.commands[command] ?? command;
  const control = target && controlIn(target, strings);
  const what = control ? (strings.onControl[command]?.(control) ?? `${verb} ${control}`) : verb;
  return [
    h('p', 'what', what, submits && strings.andSubmit),
    !!detail && h('pre', { dir: 'auto', tabIndex: 0 }, detail),
  ];
}

function writeParts({ method, url, fields, isPartial }: HeldWrite, strings: Strings): Part[] {
  const rows = fields.flatMap(([name, value]) => [h('dt', { dir: 'auto' }, name), h('dd', { dir: 'auto' }, value)]);
  return [
    h('p', { className: 'what destination', tabIndex: 0 }, h('b', {}, method), ` ${url}`),
    rows.length > 0 ? h('dl', { tabIndex: 0 }, ...rows) : !isPartial && h('small', {}, strings.noFields),
    isPartial === true && h('small', {}, strings.isPartial),
  ];
}

function answerButton(id: string, answer: Answer, isFirst: boolean, strings: Strings): HTMLElement {
  const choice = button(`${answer}-${id}`, strings.answers[answer], () => {}, isFirst ? 'primary' : '');
  // The second click of a double click would answer the card that has moved up.
  choice.onclick = ({ detail }) => detail < 2 && askWorker({ type: 'answer', id, answer });
  choice.dataset.answer = answer;
  choice.title = strings.meanings[answer] ?? '';
  return choice;
}

function questionCard(question: Question, model: Model): HTMLElement {
  const strings = questionStrings(model.language);
  const { id, kind, session, host, tabId } = question;
  const hasNamesake = model.agents.some((agent) => agent.label === question.label && agent.session !== session);
  const label = hasNamesake ? `${question.label} (${session})`.trim() : question.label;
  const title = kind === 'action' ? strings.wantsToAct(label) : strings.wantsToSend(label);
  const parts =
    kind === 'action'
      ? [
          ...actionParts(question.action, strings),
          question.site !== host && h('small', {}, strings.covers(question.site)),
          question.action.isCode === true && h('small', {}, strings.needsAllow),
        ]
      : writeParts(question.write, strings);
  const show = (): unknown => askWorker({ type: 'showTab', tabId });
  return h(
    'article',
    { className: `notice question ${kind}`, ariaLabel: `${title} ${host}` },
    h(
      'header',
      'question-head',
      h('div', 'asker', h('bdi', {}, title), h('b', 'asked-site', host)),
      tabId !== undefined && button(`show-${id}`, model.strings.goToTab, show),
    ),
    ...parts,
    h('div', 'answers', ...ANSWERS[kind].map((answer, at) => answerButton(id, answer, at === 0, strings))),
  );
}

export function drawQuestions(model: Model): void {
  const { questions, language } = model;
  redraw(byId('questions'), [questions.map(({ id }) => id), language], () =>
    questions.map((question) => questionCard(question, model)),
  );
}

/** Nothing if the user has answered no question of this session. */
export function grantRows(session: string, { grants, language }: Model): Part {
  const strings = questionStrings(language);
  const rows = grants
    .filter((grant) => grant.session === session)
    .map(({ site, answer }) => {
      const takeBack = button(
        `revoke-${session}-${site}`,
        strings.takeBack,
        () => askWorker({ type: 'revoke', session, site }),
        'take-back',
      );
      takeBack.ariaLabel = `${strings.takeBack} ${site}`;
      return h(
        'li',
        'grant',
        h('span', 'grant-site', site, h('span', `answer-${answer}`, strings.grants[answer])),
        takeBack,
      );
    });
  return rows.length > 0 && h('ul', 'grants', ...rows);
}
