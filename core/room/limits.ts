/** The caps that keep a room's state, and so its snapshot, bounded. */
export const MAX_MEMBERS = 32;
/** Enough for everyone to sit at a table of two. */
export const MAX_TABLES = 16;
export const MAX_SEATS = 16;
export const MAX_CHAT_LINES = 100;
/** Those who left are remembered so that their old moves are not taken twice, and so that a split room can count them. */
export const MAX_DEPARTED = 64;
export const MAX_TOTALS = 48;

/** How long the seat of a member who lost their link is held. */
export const SEAT_HOLD_MS = 120_000;
