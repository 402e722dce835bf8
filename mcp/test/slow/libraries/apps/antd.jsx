import { Button, DatePicker, Dropdown, Form, InputNumber, Radio, Select, Slider, Switch } from 'antd';
import { createRoot } from 'react-dom/client';

const ITEMS = Array.from({ length: 500 }, (_, at) => ({ value: `v${at}`, label: `Item ${at}` }));
const COLOURS = ['Red', 'Green', 'Dark green', 'Blue'].map((label) => ({ value: label.toLowerCase(), label }));
const FIELDS = {
  Plain: <Select options={ITEMS} />,
  Searchable: <Select options={ITEMS} showSearch optionFilterProp="label" />,
  Keyed: <Select options={ITEMS} showSearch />,
  Colours: <Select options={COLOURS} mode="multiple" />,
  Due: <DatePicker />,
  Shipped: <DatePicker format="DD/MM/YYYY" placeholder="DD/MM/YYYY" />,
  Stay: <DatePicker.RangePicker />,
  Folded: <Select options={COLOURS} mode="multiple" maxTagCount={1} />,
  Quantity: <InputNumber min={1} max={99} />,
  Urgent: <Switch />,
  Plan: <Radio.Group options={['Free', 'Pro']} optionType="button" />,
  Level: <Slider ariaLabelForHandle="Level" />,
};

function App() {
  const [form] = Form.useForm();
  window.form = form;
  const items = ['Rename', 'Archive'].map((label) => ({ key: label, label }));
  return (
    <Form form={form} style={{ width: 400 }} initialValues={{ Colours: ['red'], Folded: ['red', 'blue'] }}>
      <Dropdown menu={{ items, onClick: ({ key }) => form.setFieldValue('action', key) }}>
        <Button>Actions</Button>
      </Dropdown>
      {Object.entries(FIELDS).map(([name, field]) => (
        <Form.Item key={name} name={name} label={name}>
          {field}
        </Form.Item>
      ))}
    </Form>
  );
}

createRoot(document.getElementById('app')).render(<App />);
