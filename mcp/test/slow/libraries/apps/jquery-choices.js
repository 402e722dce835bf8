import $ from 'jquery';
import 'jquery-ui-dist/jquery-ui.structure.css';

const state = {};
Object.assign(window, { state, jQuery: $ });
require('jquery-ui-dist/jquery-ui.js');

const options = (...labels) => labels.map((label) => `<option>${label}`).join('');
$('#app').html(`<style>.ui-menu { background: white }</style>
  <p><label for=town>Town</label> <input id=town>
  <p><label for=speed>Speed</label> <select id=speed>${options('Slow', 'Medium', 'Fast', 'Faster')}<option disabled>Warp</select>
  <ul id=menu style="width: 150px"><li><div>Books</div><li><div>Music</div><ul><li><div>Rock</div><li><div>Jazz</div><ul><li><div>Bebop</div></ul></ul></ul>`);
$('#town').autocomplete({
  source: ['Bath Spa', 'Bath', 'Bathgate', 'Conwy'],
  select: (_, { item }) => Object.assign(state, { town: item.value }),
});
$('#speed').selectmenu({ change: (_, { item }) => Object.assign(state, { speed: item.value }) });
$('#menu').menu({ select: (_, { item }) => Object.assign(state, { menu: item.children('div').text() }) });
