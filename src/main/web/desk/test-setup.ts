import { vi } from 'vitest';

// The desk chooses its language as it loads.
vi.stubGlobal('localStorage', { getItem: () => 'en' });
