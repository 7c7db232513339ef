export const WIDTH = 720;
export const HEIGHT = 480;
/** The height of a wide, low picture. */
export const LOW = 280;
/** The width left for a scene beside its meters. */
export const STAGE = 580;
