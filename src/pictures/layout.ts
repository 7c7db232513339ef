export const WIDTH = 720;
export const HEIGHT = 480;
/** The height of a wide, low picture. */
export const LOW = 280;
/** The width left for a scene beside its meters. */
export const STAGE = 580;
/** The height of a page, for a graph; the room on it above the legend; and the size of one of its nodes. */
export const PAGE = 900;
export const GRAPH_ROOM = { width: 684, height: 788 };
export const GRAPH_BOX = { width: 150, height: 54 };
