import { registerRichText } from '@lexical/rich-text';
import { Checkbox, FormControl, FormControlLabel, InputLabel, MenuItem, Select as MuiSelect } from '@mui/material';
import { Form, Select, Switch } from 'antd';
import { $getRoot, createEditor } from 'lexical';
import { createRoot } from 'react-dom/client';

const optionsOf = (...labels) => labels.map((label) => ({ label, value: label }));
const editor = createEditor({ onError: reportError });
registerRichText(editor);
const chosen = {};

function App() {
  const [form] = Form.useForm();
  const notes = () => editor.getEditorState().read(() => $getRoot().getTextContent());
  window.state = () => ({ ...form.getFieldsValue(), ...chosen, notes: notes() });
  return (
    <Form form={form} style={{ width: 400 }}>
      <Form.Item name="city" label="City">
        <Select showSearch options={optionsOf('Lagos', 'Lima', 'Oslo')} />
      </Form.Item>
      <Form.Item name="tags" label="Tags">
        <Select mode="multiple" options={optionsOf('Red', 'Green', 'Blue')} />
      </Form.Item>
      <Form.Item name="live" label="Live">
        <Switch />
      </Form.Item>
      <FormControl fullWidth>
        <InputLabel id="size-label">Size</InputLabel>
        <MuiSelect
          id="size"
          labelId="size-label"
          defaultValue=""
          onChange={({ target }) => (chosen.size = target.value)}
        >
          <MenuItem value="Small">Small</MenuItem>
          <MenuItem value="Large">Large</MenuItem>
        </MuiSelect>
      </FormControl>
      <FormControlLabel label="Gift" control={<Checkbox id="gift" onChange={(_, on) => (chosen.gift = on)} />} />
    </Form>
  );
}

const notes = Object.assign(document.createElement('div'), { id: 'notes', contentEditable: true, ariaLabel: 'Notes' });
editor.setRootElement(document.body.appendChild(notes));
createRoot(document.getElementById('app')).render(<App />);
