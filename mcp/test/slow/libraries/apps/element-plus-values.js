import 'element-plus/dist/index.css';
import {
  ElCheckbox,
  ElDatePicker,
  ElForm,
  ElFormItem,
  ElInput,
  ElInputNumber,
  ElInputTag,
  ElSlider,
  ElSwitch,
  ElTimePicker,
} from 'element-plus';
import { createApp, h, reactive } from 'vue';

const state = reactive({ Urgent: false, Bare: true, Terms: false, Level: 20, Quantity: 1, Tags: ['old'] });
window.state = state;
const bound = (name, component, props) =>
  h(component, {
    ...props,
    modelValue: state[name],
    'onUpdate:modelValue': (value) => {
      state[name] = value;
    },
    onChange: (value) => {
      state[`${name}Committed`] = value;
    },
  });
const FIELDS = {
  Name: [ElInput],
  Notes: [ElInput, { type: 'textarea' }],
  Quantity: [ElInputNumber, { max: 99, precision: 1 }],
  Urgent: [ElSwitch],
  Terms: [ElCheckbox],
  Level: [ElSlider],
  Due: [ElDatePicker, { valueFormat: 'YYYY-MM-DD' }],
  Shipped: [ElDatePicker, { valueFormat: 'YYYY-MM-DD', format: 'DD/MM/YYYY', placeholder: 'DD/MM/YYYY' }],
  Alarm: [ElTimePicker, { valueFormat: 'HH:mm:ss' }],
  Tags: [ElInputTag],
};

createApp(() =>
  h(ElForm, { style: 'width: 400px' }, () => [
    bound('Bare', ElSwitch, { ariaLabel: 'Bare' }),
    ...Object.entries(FIELDS).map(([label, field]) => h(ElFormItem, { label }, () => bound(label, ...field))),
  ]),
).mount('#app');
