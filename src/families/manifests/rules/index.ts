// Written by `npm run generate`.
import manifestApiVersion from './manifest/api-version.ts'
import manifestBounds from './manifest/bounds.ts'
import manifestChoice from './manifest/choice.ts'
import manifestDuplicateKey from './manifest/duplicate-key.ts'
import manifestMetadata from './manifest/metadata.ts'
import manifestPattern from './manifest/pattern.ts'
import manifestRequired from './manifest/required.ts'
import manifestType from './manifest/type.ts'
import manifestUnknownKey from './manifest/unknown-key.ts'

export default [
  manifestApiVersion,
  manifestBounds,
  manifestChoice,
  manifestDuplicateKey,
  manifestMetadata,
  manifestPattern,
  manifestRequired,
  manifestType,
  manifestUnknownKey,
]
