export const EXIT = { success: 0, finding: 1, wrongCall: 2 };

/** A wrong call or an unusable environment. The user sees the message, with no stack trace. */
export class UsageError extends Error {}
