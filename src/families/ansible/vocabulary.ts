import type { Vocabulary } from '../../secrets/vocabulary.ts'
import { knownVariables } from './facts/variables.ts'

export const VOCABULARY: Vocabulary = { knows: (key) => knownVariables().has(key) }
