// A constructed style sheet is exempt from the page's CSP, and an important rule on :host beats the page's own.
export const STYLE = `
:host { all: initial !important; display: contents !important; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
.layer {
  position: fixed; inset: 0; width: auto; height: auto; margin: 0; padding: 0; border: 0; overflow: hidden;
  background: none; pointer-events: none; user-select: none; contain: strict; direction: ltr;
  font: 14px/1.45 system-ui, "PingFang SC", "Microsoft YaHei", sans-serif;
}
.layer::backdrop { display: none; }
.concealed { visibility: hidden; }
@media print { .layer { display: none !important; } }

.badge {
  position: absolute; right: 4px; bottom: 4px; display: flex; align-items: center; gap: 6px; padding: 0 9px 0 8px;
  height: 22px; border-radius: 11px; background: #1c1e26e6; box-shadow: 0 0 0 1px #fff5; color: #fff;
  font-size: 12px; font-weight: 600; white-space: nowrap;
}
.badge i { flex: none; width: 7px; height: 7px; border-radius: 50%; }
.badge.working { background: #5b54e8; }
.badge.working i { box-shadow: 0 0 0 1px #fff; }
.badge.quiet { height: auto; gap: 0; padding: 0; background: none; opacity: .7; }
.badge.quiet span { display: none; }
.badge.unplaced, .layer [data-yields] { visibility: hidden; }
@media (display-mode: fullscreen) { .badge:not(.working, .read) { visibility: hidden; } }

.question {
  position: absolute; right: min(92px, 7%); top: 12px; display: grid; max-width: 86%; padding: 9px 40px 9px 14px;
  border-radius: 12px; background: #1c1e26; color: #f2f3f7; box-shadow: 0 0 0 1.5px #f59e0b, 0 10px 32px #0006;
}
.question::after { content: "↑" / ""; position: absolute; right: 14px; top: 6px; color: #f59e0b; font-size: 18px; }

.cursor { position: absolute; left: 0; top: 0; will-change: translate; }
.cursor.glides { transition: translate .16s ease-out; }
@media (prefers-reduced-motion) { .cursor.glides { transition: none; } }
.cursor i, .cursor i::after {
  position: absolute; width: 19px; height: 22px; background: #fff;
  clip-path: polygon(0 0, 100% 58%, 50% 68%, 16% 100%);
}
.cursor i::after { content: ""; left: 1.6px; top: 2.6px; width: 14px; height: 16.5px; background: #5b54e8; }
.cursor span {
  position: absolute; left: 14px; top: 19px; padding: 1px 8px; border-radius: 3px 10px 10px; background: #5b54e8;
  color: #fff; font-size: 12px; font-weight: 600; white-space: nowrap;
}

.shield { position: absolute; inset: 0; pointer-events: auto; cursor: crosshair; }
.outline { position: absolute; background: #5b54e826; outline: 2px solid #5b54e8; pointer-events: none; }
.outline span {
  position: absolute; left: -2px; bottom: 100%; padding: 1px 6px; background: #5b54e8; color: #fff; font-size: 12px;
  white-space: pre;
}
.outline.at-top span { bottom: auto; top: 0; }

/* Above the corner in which Windows and Chrome show notifications. */
.panel {
  position: absolute; right: 16px; bottom: min(136px, 20%); width: min(340px, 100% - 32px); padding: 14px 16px;
  border-radius: 14px; background: #1c1e26; color: #f2f3f7; box-shadow: 0 0 0 1.5px #7f79f5, 0 10px 32px #0006;
  pointer-events: auto;
}
.panel.moved { bottom: auto; top: 16px; }
/* An emulated viewport may reach beyond the window's right and bottom. */
.panel.resized { inset: 16px auto auto 16px; }
.panel.resized.moved { top: 280px; }
.panel header, .panel footer { display: flex; align-items: center; justify-content: space-between; gap: 12px; }
.panel p { margin: 6px 0 12px; max-height: 40vh; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; }
small { color: #a9adbd; font-size: 12px; }
.panel > small { display: block; }
.panel .choices { justify-content: end; gap: 8px; margin-top: 12px; }
.panel.recording { width: auto; padding: 8px 8px 8px 14px; box-shadow: 0 0 0 1.5px #e5484d, 0 10px 32px #0006; }
.panel.recording header { gap: 8px; }
.recording b::before {
  content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 8px; border-radius: 50%; background: #e5484d;
}
button {
  flex: none; padding: 7px 18px; border: 0; border-radius: 8px; background: #5b54e8; color: #fff; font: inherit;
  font-weight: 600; cursor: pointer;
}
button:hover { filter: brightness(1.15); }
button:focus-visible { outline: 2px solid #fff; outline-offset: 2px; }
button.plain { background: #343744; }
button.move { padding: 0 6px; background: none; color: #a9adbd; }
`;
