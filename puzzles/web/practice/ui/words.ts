// Numbers in sentences.

export const withMinus = (number: string | number) => `${number}`.replace("-", "−");

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;
}

/** To so many significant digits, but never rounding away a whole number's. */
export function figure(number: number, digits = 3): string {
  const wanted = Math.min(21, Math.max(digits, Math.floor(Math.log10(Math.abs(number))) + 1));
  // Adding zero turns −0, which is what a small loss rounds to, into 0.
  return withMinus((number + 0).toLocaleString("en-US", { maximumSignificantDigits: wanted }));
}

export const MOST_DIGITS = 15;

/** A number of the reader's own, as it was typed. */
export const inFull = (amount: number) => figure(amount, MOST_DIGITS);

/** With cents, unless it is whole. */
export function dollars(amount: number): string {
  const cents = Math.round(Math.abs(amount) * 100), places = cents % 100 ? 2 : 0;
  const size = (cents / 100).toLocaleString("en-US", { minimumFractionDigits: places });
  // Without the joiner, a line can break after the sign and leave a loss looking like a gain.
  return `${amount < 0 && cents ? "−\u2060" : ""}$${size}`;
}

export function percent(share: number): string {
  return `${figure(Math.round(100 * share))}%`;
}

export function listing(words: string[]): string {
  return new Intl.ListFormat("en-GB").format(words); // The book uses no serial comma.
}
