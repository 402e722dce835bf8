import { Autocomplete, Button, MenuItem, Slider, Switch, TextField, Tooltip } from '@mui/material';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const FILMS = ['Alien', 'Aliens', 'Amélie', 'Brazil', 'Casablanca', 'Heat'];

function App() {
  const [state, setState] = useState({
    name: 'Old',
    code: '',
    day: '',
    size: 'S',
    agreed: false,
    age: 10,
    film: null,
    films: ['Heat'],
    tag: '',
    volume: 30,
    dark: false,
  });
  window.state = state;
  const set = (key, value) => setState((old) => ({ ...old, [key]: value }));
  const bound = (key, clean = (value) => value) => ({
    value: state[key],
    onChange: (event) => set(key, clean(event.target.value)),
  });
  const input = (label) => (params) => <TextField {...params} label={label} />;
  return (
    <div style={{ display: 'grid', gap: 12, width: 400 }}>
      <input aria-label="Name" {...bound('name')} />
      <input aria-label="Order" {...bound('code', (value) => value.slice(0, 8))} />
      <input aria-label="Frozen" value="Ice" onChange={() => {}} />
      <input aria-label="Day" type="date" {...bound('day')} />
      <select aria-label="Size" {...bound('size')}>
        <option>S</option>
        <option>M</option>
      </select>
      <input aria-label="Agree" type="checkbox" checked={state.agreed} onChange={() => set('agreed', !state.agreed)} />
      <button type="button" disabled={state.name === 'Old'}>
        Save
      </button>
      <Tooltip title="Removes it for good" describeChild>
        <Button>Delete</Button>
      </Tooltip>
      <TextField select label="Age" {...bound('age')}>
        <MenuItem value={10}>Ten</MenuItem>
        <MenuItem value={20}>Twenty</MenuItem>
        <MenuItem value={30} disabled>
          Thirty
        </MenuItem>
      </TextField>
      <Autocomplete
        options={FILMS}
        value={state.film}
        onChange={(_, film) => set('film', film)}
        renderInput={input('Film')}
      />
      <Autocomplete
        multiple
        options={FILMS}
        value={state.films}
        onChange={(_, films) => set('films', films)}
        renderInput={input('Favourites')}
      />
      <Autocomplete freeSolo options={FILMS} onInputChange={(_, tag) => set('tag', tag)} renderInput={input('Tag')} />
      <Slider aria-label="Volume" {...bound('volume')} />
      <Switch inputProps={{ 'aria-label': 'Dark' }} checked={state.dark} onChange={(_, dark) => set('dark', dark)} />
    </div>
  );
}

createRoot(document.getElementById('app')).render(<App />);
