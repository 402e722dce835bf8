// The demo's shop. It keeps the orders, so that the demo can check what the browser really did.
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Order {
  items: string[];
  name: string;
  email: string;
  delivery: string;
}

export interface Shop {
  url: string;
  orders: Order[];
  close(): void;
}

const TEAS = [
  ['Sencha', 'Japan', '8.50'],
  ['Longjing 龙井', 'China', '12.00'],
  ['Assam', 'India', '6.00'],
];

const page = (title: string, body: string): string => `<!doctype html><meta charset="utf-8"><title>${title}</title>
<link rel="icon" href="data:,">
<style>
  body { font: 16px/1.5 system-ui; max-width: 34rem; margin: 3rem auto }
  table { width: 100% } th { text-align: left } label { display: block; margin: .5rem 0 } [role=alert] { color: #b00 }
</style><h1>${title}</h1>${body}`;

const FRONT = page(
  'Tea shop',
  `<table><tr><th>Tea<th>From<th>Price<th>
${TEAS.map(([name, origin, price]) => `<tr><td>${name}<td>${origin}<td>$${price}<td><button value="${name}">Add ${name}</button>`).join('\n')}
</table>
<p role="status">Your basket is empty.</p>
<form novalidate>
  <label>Name <input name="name"></label>
  <label>Email <input name="email" type="email"></label>
  <label>Delivery <select name="delivery"><option>Standard<option>Express</select></label>
  <button>Place order</button>
  <p role="alert"></p>
</form>
<script>
  const items = [];
  for (const button of document.querySelectorAll('td button')) button.onclick = () => {
    items.push(button.value);
    document.querySelector('[role=status]').textContent = 'In your basket: ' + items.join(', ');
  };
  document.forms[0].onsubmit = async (event) => {
    event.preventDefault();
    const body = JSON.stringify({ items, ...Object.fromEntries(new FormData(event.target)) });
    const response = await fetch('/orders', { method: 'POST', body });
    if (response.ok) location = '/thanks';
    else document.querySelector('[role=alert]').textContent = await response.text();
  };
</script>`,
);

const PAGES = new Map([
  ['/', FRONT],
  ['/thanks', page('Thank you', '<p>Your order is on its way. <a href="/">Back to the shop</a>')],
]);

export async function openShop(): Promise<Shop> {
  const orders: Order[] = [];
  const serve: RequestListener = async (request, response) => {
    if (request.method !== 'POST') {
      const html = PAGES.get(request.url ?? '');
      response.writeHead(html ? 200 : 404, { 'content-type': 'text/html' }).end(html);
      return;
    }
    const order: Order | undefined = await text(request)
      .then(JSON.parse)
      .catch(() => undefined);
    if (order?.email) orders.push(order);
    response.writeHead(order?.email ? 201 : 422).end(order?.email ? '' : 'Email is required');
  };
  const server = createServer(serve);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  function close(): void {
    server.close();
    // A browser keeps spare connections open, which would keep this process alive for a minute.
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, orders, close };
}
