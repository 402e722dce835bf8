// Tells a sign-in page by its address.

const SIGN_IN_PATH =
  /[/._-](log[-_]?(in|on)|sign[-_]?(in|on)|sso|authorize)(\.\w+|\/(identifier|new))?\/?$|^(login|signin|sso)\./i;

/** The host and the path. */
export const placeOf = (url: unknown): string => String(url).replace(/^\w+:\/\/(www\.)?|\/?([?#].*)?$/g, '');

export const isSignInAddress = (url: unknown): boolean => SIGN_IN_PATH.test(placeOf(url));
