import Sortable from 'sortablejs';

const app = document.getElementById('app');
app.style = 'display:grid;grid-template-columns:200px 200px;gap:16px;align-items:start';

function list(names, options) {
  const box = app.appendChild(document.createElement('div'));
  box.innerHTML = names.map((name) => `<div data-id="${name}" style="padding:6px">${name}</div>`).join('');
  return Sortable.create(box, { group: 'all', animation: 150, ...options });
}

const lists = [
  list(['Apple', 'Banana', 'Cherry', 'Damson']),
  list(['Leek', 'Onion', 'Pea'], { delay: 200 }),
  list(['Rice', 'Spelt', 'Wheat'], { forceFallback: true }),
  list([...'123456789'].map((digit) => `Tile${digit}`)),
];
lists.at(-1).el.style = 'display:grid;grid-template-columns:repeat(3,1fr)';

window.order = () => lists.map((sortable) => sortable.toArray().join(' '));
