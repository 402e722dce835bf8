// The types take lines that the built script does not have.
export interface Order {
  prices: number[];
  coupon?: { percent: number };
}

export function total(order: Order): number {
  const sum = order.prices.reduce((all, price) => all + price, 0);
  return sum * (1 - (order.coupon as { percent: number }).percent / 100);
}

export function sortSlowly(): void {
  const end = performance.now() + 600;
  while (performance.now() < end);
}
