// Pages for when no folder is given. They are the same on every run.
import { seededRandom } from '../test/support/basics.ts';

const WORDS =
  `river market garden winter letter engine harbour window silver forest bridge village morning council railway
  theory measure station pattern history company surface country machine picture journey quarter science teacher weather
  the of and in was for with from that which after before during between several early northern public common`.split(
    /\s+/,
  );
const HAN = [...'山水风云天地人日月星江河湖海春夏秋冬东南西北城市乡村学校历史文化经济科技新闻'];

const times = (length: number, make: (at: number) => string, between = ''): string =>
  Array.from({ length }, (_, at) => make(at)).join(between);

export function generatedPages(): Record<string, string> {
  const random = seededRandom(1);
  const pick = (choices: string[]): string => choices[Math.floor(random() * choices.length)] ?? '';
  const words = (length: number): string => times(length, () => pick(WORDS), ' ');
  const han = (length: number): string => times(length, () => pick(HAN));
  const link = (text: string): string => `<a href="/topic/${Math.floor(random() * 1e6)}">${text}</a>`;
  const menu = (length: number): string => `<nav><ul>${times(length, () => `<li>${link(words(2))}`)}</ul></nav>`;
  const paragraph = (): string => `<p>${times(4, () => `${words(12)} ${link(words(2))} ${words(6)}.`, ' ')}`;
  const card = (at: number): string =>
    `<li><h3>${link(words(3))}</h3><div><p>${words(14)}</p><span>$${at + 4}.99</span></div><button>Add to list</button>`;
  const page = (main: string): string =>
    `<header>${menu(25)}<input type=search aria-label=Search></header><main>${main}</main><footer>${menu(40)}</footer>`;
  return {
    article: page(`<h1>${words(3)}</h1>${times(30, () => `<h2>${words(2)}</h2>${times(5, paragraph)}`)}`),
    shop: page(`<h1>${words(2)}</h1><ul>${times(120, card)}</ul>`),
    news: page(times(40, () => `<section><h2>${link(han(14))}</h2><p>${times(5, () => `${han(18)}。`)}</section>`)),
    form: page(
      `<form>${times(60, () => `<div><label>${words(2)} <input></label><small>${words(8)}</small></div>`)}</form>`,
    ),
  };
}

/** A table of about so many elements. */
export function tablePage(elements: number): string {
  const row = (at: number): string =>
    `<tr><td>${at}<td><a href="/o/${at}">Order ${at}</a><td><span>Paid</span><td><b>${at * 7}</b><td><button>Refund</button>`;
  return `<table>${times(elements / 10, row)}</table>`;
}
