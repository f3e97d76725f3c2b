import { calmOptimiser } from '../support/tuning.ts'
import { run } from './run.ts'

// A change is judged before, after and with its fixes, which is enough to wake the optimiser even for one small file.
calmOptimiser()

void run()
