/** A mistake in how shiftlint was called. Its message is all that the user needs. */
export class UsageError extends Error {}
