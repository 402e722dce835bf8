import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { sortSlowly, total } from './cart.ts';
import './shop.css';

function Shop() {
  const [status, setStatus] = useState('');
  useEffect(() => {
    const socket = new WebSocket(`ws://${location.host}/live`);
    socket.onopen = () => socket.send('subscribe prices');
    socket.onmessage = () => setStatus('Live');
  }, []);
  const load = (url: string, method = 'GET') =>
    fetch(url, { method }).then(
      ({ ok }) => setStatus(ok ? 'Loaded' : `Could not ${method} ${url}`),
      () => {},
    );
  const actions = {
    Total: () => setStatus(String(total({ prices: [3, 4] }))),
    Pay: () => load('/api/pay', 'POST'),
    Stock: () => load('/api/stock'),
    Rates: () => load(`http://localhost:${location.port}/api/stock`),
    Sort: () => sortSlowly(),
  };
  return (
    <main>
      <p className="banner">Free delivery this week</p>
      <p className="hint">Prices include tax</p>
      {Object.entries(actions).map(([name, run]) => (
        <button key={name} type="button" onClick={run}>
          {name}
        </button>
      ))}
      <output>{status}</output>
    </main>
  );
}

createRoot(document.getElementById('root') as Element).render(<Shop />);
