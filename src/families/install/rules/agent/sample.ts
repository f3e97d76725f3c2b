export { agentHost, SINGLE_NODE, staticHost } from '../../../../rules/plan/host/sample.ts'
