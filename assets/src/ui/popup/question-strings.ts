// The texts of the questions and the grants, in each language.
import type { Language } from '../../shared/display.ts';
import { translator } from '../../shared/strings.ts';

export function questionStrings(language: Language) {
  const t = translator(language);
  const agent = (label: string): string => (label ? `${label} ` : t('An agent ', '智能体'));
  const script = t('Control it with a script (Playwright or Puppeteer)', '用脚本控制（Playwright 或 Puppeteer）');
  return {
    wantsToAct: (label: string): string => agent(label) + t('wants to act on', '想要操作'),
    wantsToSend: (label: string): string => agent(label) + t('wants to submit from', '想要从以下网站提交内容'),
    commands: {
      click: t('Click', '点击'),
      hover: t('Hover', '悬停'),
      fill: t('Fill in', '填写'),
      type: t('Type', '输入'),
      press: t('Press key', '按键'),
      selectText: t('Select text', '选中文字'),
      clipboardCopy: t('Copy', '复制'),
      clipboardPaste: t('Paste', '粘贴'),
      scroll: t('Scroll', '滚动'),
      drag: t('Drag', '拖动'),
      upload: t('Upload', '上传'),
      dialog: t('Answer dialog', '回应对话框'),
      eval: t('Run code', '运行代码'),
      openTab: t('Open tab', '新建标签页'),
      fillSecret: t('Fill in', '填写'),
      fetch: t('Send a request', '发送请求'),
      cookies: t('See the cookies, which hold your login', '查看 Cookie（含你的登录凭据）'),
      wait: t('Run code', '运行代码'),
      cdp: t('Send a DevTools command', '发送调试协议命令'),
      extract: t('Click through the pages of a list', '翻页提取数据'),
      closeTab: t('Close your tab', '关闭你的标签页'),
      navigate: t('Send a form again', '重新提交表单'),
      allow: t('Give the site a permission', '授予网站权限'),
      emulate: t('Emulate a device or its conditions', '模拟设备或网络环境'),
      mock: t('Answer requests with made-up data', '用模拟数据响应请求'),
      relay: script,
      relayTab: script,
    } as Record<string, string>,
    /** For the commands whose control is not the verb's object. */
    onControl: {
      type: (control: string): string => t(`Type in ${control}`, `在${control}中输入`),
      press: (control: string): string => t(`Press a key in ${control}`, `在${control}中按键`),
      hover: (control: string): string => t(`Hover over ${control}`, `悬停在${control}上`),
      upload: (control: string): string => t(`Upload to ${control}`, `上传到${control}`),
      clipboardPaste: (control: string): string => t(`Paste into ${control}`, `粘贴到${control}`),
    } as Record<string, (control: string) => string>,
    named: (name: string): string => `“${name}”`,
    andSubmit: t(', then submit', '，然后提交'),
    covers: (site: string): string => t(`Your answer covers all of ${site}.`, `你的选择适用于整个 ${site}。`),
    needsAllow: t('This runs only with “Allow for this task”.', '只有选择“本次任务允许”才会执行。'),
    noFields: t('No fields', '没有字段'),
    isPartial: t('It holds more than is shown here.', '还有部分内容未在此显示。'),
    answers: {
      allow: t('Allow for this task', '本次任务允许'),
      review: t('Show me each submission', '每次提交前让我确认'),
      deny: t('Deny', '拒绝'),
      send: t('Send', '发送'),
      sendAll: t('Send all to this address', '此地址一律发送'),
      stop: t('Stop', '拦截'),
    },
    meanings: {
      allow: t('It may do anything on this site until its task ends.', '任务结束前，它可以在此网站进行任何操作。'),
      review: t(
        'It may click and type. Whatever the page sends waits for you.',
        '它可以点击和输入，但页面提交的内容都需要你确认。',
      ),
      deny: t('It may only read this site.', '它只能读取此网站。'),
      sendAll: t('The same method and path, until the task ends.', '任务结束前，相同方法和路径的请求不再询问。'),
    } as Record<string, string>,
    grants: {
      allow: t('Allowed', '已允许'),
      review: t('You see each submission', '提交前确认'),
      deny: t('Denied', '已拒绝'),
    },
    takeBack: t('Take back', '撤销'),
  };
}
