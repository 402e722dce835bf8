import { Cascader, Form, TreeSelect } from 'antd';
import { createRoot } from 'react-dom/client';

const node = (label, ...children) => ({ label, value: label.toLowerCase(), ...(children.length > 0 && { children }) });
const AREAS = [
  node('North', node('Oslo'), node('Bergen')),
  node('South', node('Coast', node('Faro'), node('Lagos')), node('Porto')),
  node('N/A'),
];
const rooms = (floor) => Array.from({ length: 30 }, (_, at) => ({ label: `Room ${at}`, value: `${floor}-${at}` }));
const FLOORS = ['Ground', 'Attic'].map((floor) => ({ label: floor, value: floor, children: rooms(floor) }));
const FIELDS = {
  Area: <Cascader options={AREAS} />,
  Hovered: <Cascader options={AREAS} expandTrigger="hover" />,
  Searched: <Cascader options={AREAS} showSearch />,
  Branch: <TreeSelect treeData={AREAS} />,
  Room: <TreeSelect treeData={FLOORS} />,
  Branches: <TreeSelect treeData={AREAS} treeCheckable />,
};

function App() {
  const [form] = Form.useForm();
  window.form = form;
  return (
    <Form form={form} style={{ width: 400 }} initialValues={{ Branches: ['oslo'] }}>
      {Object.entries(FIELDS).map(([name, field]) => (
        <Form.Item key={name} name={name} label={name}>
          {field}
        </Form.Item>
      ))}
    </Form>
  );
}

createRoot(document.getElementById('app')).render(<App />);
