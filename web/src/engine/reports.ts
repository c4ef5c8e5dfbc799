// Reviewing many games, and a player's report from their reviews.

import type { Board, Color, Square } from "../game/board";
import type { GameRecord } from "../game/record";
import type { GameFilter, GameQuery, OpeningName } from "./archive";
import { defineMessage } from "./client";
import type { Source } from "./games";
import type { Phase, Review } from "./review";

export interface QueueCounts {
  queued: number;
  /** Those that had a review already. */
  reviewed: number;
}

// Each puts its games among the saved ones, where they wait for a review.
export const queueListed = defineMessage<Source & { games: { number: number }[] }, QueueCounts>(
  "queue_listed",
);
export const queueFound = defineMessage<GameQuery, QueueCounts>("queue_found");
export const queueSaved = defineMessage<object, QueueCounts>("queue_saved");

export const countQueued = defineMessage<object, { left: number }>("queue_size");
export const clearQueue = defineMessage<object, object>("queue_clear");

interface Queued {
  number: number;
  version: string;
}

export const nextQueued = defineMessage<object, { next?: Queued & { game: GameRecord } }>(
  "queue_next",
);
/** Nothing happens if the game has changed meanwhile. */
export const storeQueued = defineMessage<Queued & { review: Review }, object>("queue_store");

export type Losses = Record<Phase | "total", number>;

/** Of some games. A `number` is always that of a saved game. */
export interface Figure {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** In discs a game. */
  loss: Losses;
  numbers: number[];
}

export interface Visit {
  number: number;
  ply: number;
  move: Square;
  loss: number;
}

export interface ReportedGame {
  number: number;
  side: Color;
  opponent: string;
  date: string;
  result: "win" | "draw" | "loss" | null;
  loss: Losses;
}

export interface Report extends Record<Color | "all", Figure> {
  openings: (Figure & { side: Color; name: OpeningName | null; dealt: boolean })[];
  /** Oldest first. */
  trend: (Figure & { from: string; to: string })[];
  /** `held` counts the games in which the player was clearly winning. */
  wins: { held: number; thrown: (Visit & { phase: Phase; best_score: number; exact: boolean })[] };
  /** Those that recur, and were got wrong. Moves are as seen on `board`. */
  positions: { board: Board; best_move: Square; loss: number; visits: Visit[] }[];
  games: ReportedGame[];
}

/** With no player, it is the user's. */
export const playerReport = defineMessage<GameFilter, Report>("player_report");

export const reportedPlayers = defineMessage<
  object,
  { players: { name: string; games: number }[] }
>("reported_players");
