//! Boards of falling candies: the duel and the wave games.
