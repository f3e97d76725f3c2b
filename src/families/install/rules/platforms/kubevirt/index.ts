// Written by `npm run generate`.
import kubevirtSettings from './settings.ts'

export default [
  kubevirtSettings,
]
