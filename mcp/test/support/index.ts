export * from '../../scripts/packages.ts';
export * from './basics.ts';
export * from './browser.ts';
export * from './chromium.ts';
export * from './client.ts';
export * from './site.ts';
