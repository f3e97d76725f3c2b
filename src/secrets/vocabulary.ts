/** The keys that a family knows. */
export interface Vocabulary {
  readonly knows: (key: string) => boolean
}
