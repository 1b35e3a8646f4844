// How the descent helps its player. The autopilot and `hint` are the expert.
import type { Pilot } from '../../../engine/pilot.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { PILOTS } from './pilots.ts';

export const pilot: Pilot<DescentKnowledge> = { advise: PILOTS.expert };
