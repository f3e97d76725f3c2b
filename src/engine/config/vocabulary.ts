import { Vocabulary } from '../../secrets/vocabulary.ts'

/** `.shiftlint.yml` has no place for a secret, and its rule ids only speak of them. */
export const CONFIG_VOCABULARY = new Vocabulary({ top: 'open' })
