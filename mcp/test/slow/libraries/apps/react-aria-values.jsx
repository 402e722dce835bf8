import {
  Button,
  Checkbox,
  DateField,
  DateInput,
  DatePicker,
  DateSegment,
  Group,
  I18nProvider,
  Input,
  Label,
  NumberField,
  Radio,
  RadioGroup,
  Slider,
  SliderOutput,
  SliderThumb,
  SliderTrack,
  Switch,
  TextArea,
  TextField,
  TimeField,
} from 'react-aria-components';
import { createRoot } from 'react-dom/client';

window.state = {};
const keep = (name) => (value) => {
  window.state[name] = value && typeof value === 'object' ? value.toString() : value;
};
const segments = <DateInput>{(segment) => <DateSegment segment={segment} />}</DateInput>;
const EUROS = { style: 'currency', currency: 'EUR' };

createRoot(document.getElementById('app')).render(
  <I18nProvider locale="en-US">
    <TextField onChange={keep('name')}>
      <Label>Name</Label>
      <Input />
    </TextField>
    <TextField onChange={keep('notes')}>
      <Label>Notes</Label>
      <TextArea />
    </TextField>
    <NumberField onChange={keep('price')} maxValue={5000} formatOptions={EUROS}>
      <Label>Price</Label>
      <Input />
    </NumberField>
    <DateField onChange={keep('born')}>
      <Label>Born</Label>
      {segments}
    </DateField>
    <DatePicker onChange={keep('start')} granularity="minute">
      <Label>Start</Label>
      <Group>
        {segments}
        <Button>Open</Button>
      </Group>
    </DatePicker>
    <TimeField onChange={keep('alarm')}>
      <Label>Alarm</Label>
      {segments}
    </TimeField>
    <div lang="de">
      <I18nProvider locale="de-DE">
        <DateField onChange={keep('frist')}>
          <Label>Frist</Label>
          {segments}
        </DateField>
        <NumberField onChange={keep('menge')}>
          <Label>Menge</Label>
          <Input />
        </NumberField>
      </I18nProvider>
    </div>
    <Slider onChangeEnd={keep('budget')} defaultValue={100} maxValue={500} step={10} formatOptions={EUROS}>
      <Label>Budget</Label>
      <SliderOutput />
      <SliderTrack style={{ width: 300, height: 20 }}>
        <SliderThumb style={{ top: 10, width: 20, height: 20, background: 'gray' }} />
      </SliderTrack>
    </Slider>
    <Switch onChange={keep('wifi')}>Wi-Fi</Switch>
    <Checkbox onChange={keep('terms')} defaultSelected>
      Terms
    </Checkbox>
    <RadioGroup onChange={keep('pet')}>
      <Label>Pet</Label>
      <Radio value="cat">Cat</Radio>
      <Radio value="dog">Dog</Radio>
    </RadioGroup>
  </I18nProvider>,
);
