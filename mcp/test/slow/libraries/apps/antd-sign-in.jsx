import { Button, Form, Input } from 'antd';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('app')).render(
  <Form onFinish={(values) => Object.assign(window, { sent: values })}>
    <Form.Item label="Code" name="code">
      <Input.OTP id="code" length={6} />
    </Form.Item>
    <Form.Item label="Password" name="password">
      <Input.Password />
    </Form.Item>
    <Button htmlType="submit">Sign in</Button>
  </Form>,
);
