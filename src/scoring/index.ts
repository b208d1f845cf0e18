export * from './averages.ts';
export * from './limits.ts';
export * from './order.ts';
export * from './ranked.ts';
export * from './time.ts';
