const $ = require('jquery');
window.jQuery = $;
require('jquery-ui-dist/jquery-ui.js');

const list = (id, names) =>
  `<ul id="${id}" style="width:160px;min-height:30px;margin:8px">${names.map((name) => `<li id="${name}" style="padding:6px;margin:3px">${name}</li>`).join('')}</ul>`;

$('#app').html(
  `<div style="display:flex">${list('first', ['Apple', 'Banana', 'Cherry', 'Damson'])}${list('second', ['Leek', 'Onion', 'Pea'])}</div>${list('third', ['Rice', 'Spelt', 'Wheat'])}`,
);
$('ul').sortable({ connectWith: 'ul' });

const tiles = [...'123456789'].map((digit) => `<div id="Tile${digit}" class="tile">Tile${digit}</div>`);
$('#app').append(
  `<style>.tile { float: left; width: 50px; height: 50px; margin: 3px }</style><div id="grid" style="width:170px;height:170px">${tiles.join('')}</div>`,
);
$('#grid').sortable();

window.order = () => ['first', 'second', 'third', 'grid'].map((id) => $(`#${id}`).sortable('toArray').join(' '));
