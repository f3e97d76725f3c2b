export { bareMetal } from '../../../../../rules/plan/host/sample.ts'
