// Written by `npm run generate`.
export default {
  hive: () => import('./hive/index.ts'),
  hosted: () => import('./hosted/index.ts'),
}
