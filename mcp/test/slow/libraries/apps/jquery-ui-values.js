import 'jquery-ui-dist/jquery-ui.structure.css';

const $ = require('jquery');

Object.assign(window, { $, jQuery: $ });
require('jquery-ui-dist/jquery-ui.js');

$(
  '#app',
).html(`<style>.ui-slider { width: 300px; margin: 20px; border: 1px solid } .ui-slider-handle { background: gray }
  .ui-datepicker { background: white }</style>
  <div><div id="offset"></div><span id="shown">0</span></div>
  <div><label>Price <input id="prices" readonly value="$75 - $300"></label><div id="price"></div></div>
  <p><label>Seats <input id="seats" value="1"></label>
  <p><label>Arrival <input id="arrival"></label>
  <p><label>Return <input id="back" value="12/25/2026"></label>
  <p><label>Invoice <input id="invoice"></label>`);
$('#offset').slider({ min: -100, max: 100, slide: (_, { value }) => $('#shown').text(value) });
$('#price').slider({
  range: true,
  max: 500,
  step: 5,
  values: [75, 300],
  stop: (_, { values }) => $('#prices').val(values.map((value) => `$${value}`).join(' - ')),
});
$('#seats').spinner({ min: 1, max: 9 });
$('#arrival, #back').datepicker();
$('#invoice').datepicker({ dateFormat: 'yy-mm-dd' });
