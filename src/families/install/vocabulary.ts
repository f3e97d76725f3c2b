import type { Vocabulary } from '../../secrets/vocabulary.ts'
import { isKeyName } from './facts/keys.ts'

export const VOCABULARY: Vocabulary = { knows: (key) => isKeyName(key.toLowerCase()) }
