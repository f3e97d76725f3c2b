import type { Vocabulary } from '../../secrets/vocabulary.ts'

/** `.shiftlint.yml` has no place for a secret. */
export const CONFIG_VOCABULARY: Vocabulary = { knows: () => true }
