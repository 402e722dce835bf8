// The contrast of text, as WCAG 2 defines it.

export type Rgb = [red: number, green: number, blue: number];

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: Rgb, other: Rgb): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** Level AA asks less of large text: 18 pt, or 14 pt in bold. */
export const contrastNeeded = (fontPx: number, weight: number): number =>
  fontPx >= 24 || (fontPx >= 18.66 && weight >= 700) ? 3 : 4.5;

export const hexOf = (colour: Rgb): string =>
  `#${colour.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
