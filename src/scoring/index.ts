export * from './limits.ts';
export * from './order.ts';
export * from './time.ts';
